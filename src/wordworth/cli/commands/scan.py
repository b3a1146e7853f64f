from collections.abc import Iterable

from wordworth.api.answers import Answer
from wordworth.api.commands.scan import COMMAND
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.errors import InputError
from wordworth.results import Sighting


def parser() -> Parser:
    return Parser(
        "scan FILE --for KIND",
        "Find accidents in running text: pangram windows, the shortest first; or\n"
        "palindromes of whole words, or words hidden across a word break, the longest\n"
        "first. - is standard input.",
        "book.txt --for pangram -n 3\nbook.txt --for palindrome\n- --for words --length 6..",
        COMMAND,
        without=["file"],
    )


def run(call: Call) -> int:
    if len(call.words) != 1:
        raise InputError("scan takes one FILE, or - for standard input")
    call.given["file"] = call.words[0]
    if call.words == ["-"]:
        streams.hint_at_typing("the text")
    return show(answer_to("scan", call), call, _line, _draw)


def _flat(sighting: Sighting) -> str:
    return " ".join(sighting.text.split())


def _line(one: Sighting) -> Iterable[Fields]:
    return [[f"{one.line}:{one.column}", _flat(one), *filter(None, [one.word])]]


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import ACCENT, Cell, footer, styled, table

    def among_its_words(one: Sighting) -> Cell:
        return styled(one.before) + styled(_flat(one), f"bold {ACCENT}") + styled(one.after)

    rows = (
        (one.letters, f"{one.line}:{one.column}", one.word or "", among_its_words(one))
        for one in answer.results
    )
    table(["letters", "line:column", "word", "text"], rows, footer(answer, "find"))
