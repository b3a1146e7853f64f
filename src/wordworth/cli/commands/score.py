from collections.abc import Iterator
from itertools import groupby

from wordworth.api.commands.score import COMMAND, Comparisons, Explanations, Scores
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.core.numerals import numeral
from wordworth.scoring.worths import Explanation, WordWorth


def parser() -> Parser:
    return Parser(
        "score [TEXT]",
        "Print a text's worth. With no TEXT, score each line of the input or --file.",
        "wizard\n-s product --explain one hundred\n--compare geocaching\n"
        "-s scrabble-es churro\n--file spelling.txt --format csv",
        COMMAND,
    )


def run(call: Call) -> int:
    if call.text is None and "file" not in call.given:
        call.given["file"] = "-"
        streams.hint_at_typing("one text a line")
    answer = answer_to("score", call, text=call.text)
    by_line = call.text is None

    def with_text(text: str, *fields: str | int) -> list[Fields]:
        return [[*fields, text] if by_line else fields]

    match answer:
        case Explanations():
            show(answer, call, _working, _draw_working)
        case Comparisons():
            show(
                answer,
                call,
                lambda row: with_text(row.text, row.scheme, row.worth, row.digit_sum),
                _draw_comparison,
            )
        case Scores():
            draw = _draw_lines if by_line else None
            show(answer, call, lambda row: with_text(row.text, row.worth), draw)
    return 0


def _sign(working: Explanation) -> str:
    return " + " if working.combine != "product" else " × " if streams.is_utf8() else " x "


def _terms(word: WordWorth, working: Explanation) -> str:
    values = (
        (letter.text, "none" if letter.worth is None else letter.worth) for letter in word.values
    )
    return _sign(working).join(f"{letter}={value}" for letter, value in values)


def _total(working: Explanation) -> str:
    valued = [
        word for word in working.words if any(letter.worth is not None for letter in word.values)
    ]
    terms = _sign(working).join(numeral(word.worth) for word in valued) if len(valued) > 1 else ""
    if working.combine == "root":
        total = sum(letter.worth or 0 for word in valued for letter in word.values)
        return f"the digital root of {total}"
    return terms


def _working(working: Explanation) -> Iterator[Fields]:
    for word in working.words:
        yield word.text, _terms(word, working), word.worth
    if working.ignored:
        yield "ignored", " ".join(working.ignored)
    yield "total", _total(working), working.worth


def _draw_working(answer: Explanations) -> None:
    from wordworth.cli.terminal import styled, table

    for working in answer.results:
        rows = [(word.text, _terms(word, working), word.worth) for word in working.words]
        total = styled("total", "bold"), _total(working), working.worth
        footer = f"ignored: {' '.join(working.ignored)}" if working.ignored else ""
        table(["word", "working", working.scheme], [*rows, total], footer)


def _draw_comparison(answer: Comparisons) -> None:
    from wordworth.cli.terminal import draw, styled, table

    for text, rows in groupby(answer.results, lambda row: row.text):
        draw(styled(text[:200], "bold"))
        table(["scheme", "worth", "digit sum"], [(r.scheme, r.worth, r.digit_sum) for r in rows])


def _draw_lines(answer: Scores) -> None:
    from wordworth.cli.terminal import table

    table(["text", answer.results[0].scheme], [(row.text, row.worth) for row in answer.results])
