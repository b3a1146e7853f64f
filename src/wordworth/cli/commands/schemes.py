from itertools import groupby
from typing import cast

from wordworth.api.answers import Answer
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import answer_to, show
from wordworth.results import AlphabetInfo, SchemeInfo


def parser() -> Parser:
    return Parser("schemes", "Show the built-in schemes, their values and sources.", "\n--json")


def run(call: Call) -> int:
    answer = answer_to("schemes", call)
    return show(
        answer, call, lambda one: [[one.text, one.description, _values(one), one.source]], _draw
    )


def _values(scheme: SchemeInfo) -> str:
    """Return the values with their letters, as `a,e=1 d,g=2`."""
    by_value = groupby(sorted(scheme.values, key=lambda one: one.worth or 0), lambda one: one.worth)
    return " ".join(f"{','.join(one.text for one in same)}={value}" for value, same in by_value)


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import ACCENT, styled, table

    def about(scheme: SchemeInfo) -> str:
        return scheme.description + (f"; bingo {scheme.bingo}" if scheme.bingo else "")

    rows = []
    for scheme in answer.results:
        details = styled(about(scheme)).append("\n").append(_values(scheme), ACCENT)
        if scheme.source:
            details.append(f"\nsource: {scheme.source}", "dim")
        rows.append((styled(scheme.text, "bold"), details))
    alphabets = ", ".join(one.text for one in cast(list[AlphabetInfo], answer.fields["alphabets"]))
    table(["scheme", "values"], rows, f"alphabets: {alphabets}")
