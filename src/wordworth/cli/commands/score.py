from collections.abc import Iterator
from itertools import groupby

from wordworth.api.answers import Answer
from wordworth.api.commands.score import COMMAND
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.numerals import numeral
from wordworth.results import Explanation, WordWorth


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
    if call.given.get("explain"):
        show(answer, call, _working, _draw_working)
    elif call.given.get("compare"):
        show(
            answer,
            call,
            lambda row: [[row.scheme, row.worth, row.digit_sum, *[row.text] * by_line]],
            _draw_comparison,
        )
    else:
        show(
            answer,
            call,
            lambda row: [[row.worth, *[row.text] * by_line]],
            _draw_lines if by_line else None,
        )
    return 0


def _sign(working: Explanation) -> str:
    return " + " if working.combine != "product" else " × " if streams.is_utf8() else " x "


def _terms(word: WordWorth, working: Explanation) -> str:
    values = ((one.text, "none" if one.worth is None else one.worth) for one in word.values)
    return _sign(working).join(f"{letter}={value}" for letter, value in values)


def _total(working: Explanation) -> str:
    valued = [word for word in working.words if any(one.worth is not None for one in word.values)]
    terms = _sign(working).join(numeral(word.worth) for word in valued) if valued[1:] else ""
    if working.combine == "root":
        total = sum(one.worth or 0 for word in valued for one in word.values)
        return f"the digital root of {total}"
    return terms


def _working(working: Explanation) -> Iterator[Fields]:
    for word in working.words:
        yield word.text, _terms(word, working), word.worth
    if working.ignored:
        yield "ignored", " ".join(working.ignored)
    yield "total", _total(working), working.worth


def _draw_working(answer: Answer) -> None:
    from wordworth.cli.terminal import styled, table

    for working in answer.results:
        rows = [(word.text, _terms(word, working), word.worth) for word in working.words]
        total = styled("total", "bold"), _total(working), working.worth
        footer = f"ignored: {' '.join(working.ignored)}" if working.ignored else ""
        table(["word", "working", working.scheme], [*rows, total], footer)


def _draw_comparison(answer: Answer) -> None:
    from wordworth.cli.terminal import draw, styled, table

    for text, rows in groupby(answer.results, lambda row: row.text):
        draw(styled(text[:200], "bold"))
        table(["scheme", "worth", "digit sum"], [(r.scheme, r.worth, r.digit_sum) for r in rows])


def _draw_lines(answer: Answer) -> None:
    from wordworth.cli.terminal import table

    table(["text", answer.results[0].scheme], [(row.text, row.worth) for row in answer.results])
