from collections.abc import Iterable

from wordworth.api.answers import Answer
from wordworth.api.commands.scan import COMMAND
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.core.errors import InputError
from wordworth.scanning.prose import Sighting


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


def _line(sighting: Sighting) -> Iterable[Fields]:
    return [[f"{sighting.line}:{sighting.column}", _flat(sighting), *filter(None, [sighting.word])]]


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import ACCENT, Cell, footer, styled, table

    def among_its_words(sighting: Sighting) -> Cell:
        return (
            styled(sighting.before)
            + styled(_flat(sighting), f"bold {ACCENT}")
            + styled(sighting.after)
        )

    rows = (
        (
            sighting.letters,
            f"{sighting.line}:{sighting.column}",
            sighting.word or "",
            among_its_words(sighting),
        )
        for sighting in answer.results
    )
    table(["letters", "line:column", "word", "text"], rows, footer(answer, "find"))
