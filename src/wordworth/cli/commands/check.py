import sys
from itertools import takewhile

from wordworth.api.answers import Answer
from wordworth.api.commands.check import COMMAND
from wordworth.checks import Verdict
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import write_lines
from wordworth.cli.output import answer_to, show
from wordworth.core.errors import InputError
from wordworth.core.messages import Message
from wordworth.files.reading import LARGEST_TEXT, read_text
from wordworth.search.verdicts import OF_ONE_TEXT


def parser() -> Parser:
    return Parser(
        "check [TEXT [OTHER]]",
        "Check one text (palindrome, pangram, isogram, word) or two (anagram,\n"
        "semordnilap), and give the reasons. It asks for texts that are not given.",
        "\"Madam, I'm Adam.\"\ndormitory 'dirty room'\n--is palindrome never odd or even\n"
        "--is anagram --proper stop pots\n--is word -l game qi\n"
        "--is word --each -l game qi za xu",
        COMMAND,
        helps={"having": "check only this; print yes or no, and set the exit status (repeatable)"},
    )


def run(call: Call) -> int:
    encoding = call.given.get("encoding")
    asked = [name.lower() for name in call.given.get("having", ())]
    if call.given.get("each") and not asked:
        asked = call.given["having"] = ["word"]
    single = bool(asked) and asked[0] in OF_ONE_TEXT
    COMMAND.checked(call.given)  # find a bad option before anything is asked
    if not call.words:  # and a bad alphabet or list
        COMMAND.run({**call.given, "text": "", "other": None if single else ""})
    texts = [call.text] if single and call.text is not None else call.words
    if not texts or (asked and not single and len(texts) == 1):
        prompts = ["Text: ", "Other text: " if asked else "Other text (or nothing): "]
        texts = texts + _ask(prompts[len(texts) : 1 if single else 2], encoding)
        if not texts or (asked and not single and len(texts) == 1):
            raise InputError("the input ended before the text to check; give a line for each text")
        if not asked and not texts[-1].strip():
            texts = texts[:1]
    if len(texts) > 2:
        raise InputError(f"check takes one text or two, not {len(texts)}; put each in quotes")

    answer = answer_to("check", call, text=texts[0], other=texts[1] if len(texts) > 1 else None)
    holds = all(verdict.holds for verdict in answer.results)
    if asked and call.format not in ("csv", "json"):
        write_lines([[_yes_or_no(holds)], *([verdict.reason] for verdict in answer.results)])
        for note in answer.results.notes:
            streams.say(note)
    else:
        show(
            answer,
            call,
            lambda verdict: [[verdict.property, _yes_or_no(verdict.holds), verdict.reason]],
            _draw,
        )
    return 1 if asked and not holds else 0


def _ask(prompts: list[str], encoding: str | None) -> list[str]:
    if sys.stdin.isatty():
        answers = (streams.ask(prompt, encoding, aside=True) for prompt in prompts)
        return [text or "" for text in takewhile(lambda text: text is not None, answers)]
    # A pipe is read whole, so that no line of it goes unchecked.
    print("".join(prompts), file=sys.stderr, flush=True)
    notes: list[Message] = []
    text = read_text("-", LARGEST_TEXT, encoding, notes)
    for note in notes:
        streams.say(note)
    lines = text.removesuffix("\n").split("\n") if text else []
    if len(prompts) == 1:
        return ["\n".join(lines)] if lines else []
    if any(map(str.strip, lines[2:])):
        raise InputError("the input has over two lines; to check it as one text, add --is PROPERTY")
    return lines[:2]


def _yes_or_no(holds: bool) -> str:
    return "yes" if holds else "no"


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import Cell, styled, table

    def row(verdict: Verdict) -> list[Cell]:
        colour = "bold green" if verdict.holds else "red"
        return [verdict.property, styled(_yes_or_no(verdict.holds), colour), verdict.reason]

    table(["property", "is it?", "why"], map(row, answer.results))
