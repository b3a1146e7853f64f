from itertools import groupby

from wordworth.api.commands.schemes import Schemes
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import answer_to, show
from wordworth.scoring.catalogue import SchemeInfo


def parser() -> Parser:
    return Parser("schemes", "Show the built-in schemes, their values and sources.", "\n--json")


def run(call: Call) -> int:
    answer = answer_to("schemes", call)
    assert isinstance(answer, Schemes)
    return show(
        answer,
        call,
        lambda scheme: [[scheme.text, scheme.description, _values(scheme), scheme.source]],
        _draw,
    )


def _values(scheme: SchemeInfo) -> str:
    """Return the values with their letters, as `a,e=1 d,g=2`."""
    by_value = groupby(
        sorted(scheme.values, key=lambda letter: letter.worth or 0), lambda letter: letter.worth
    )
    return " ".join(
        f"{','.join(letter.text for letter in same)}={value}" for value, same in by_value
    )


def _draw(answer: Schemes) -> None:
    from wordworth.cli.terminal import ACCENT, styled, table

    def about(scheme: SchemeInfo) -> str:
        return scheme.description + (f"; bingo {scheme.bingo}" if scheme.bingo else "")

    rows = []
    for scheme in answer.results:
        details = styled(about(scheme)).append("\n").append(_values(scheme), ACCENT)
        if scheme.source:
            details.append(f"\nsource: {scheme.source}", "dim")
        rows.append((styled(scheme.text, "bold"), details))
    alphabets = ", ".join(alphabet.text for alphabet in answer.alphabets)
    table(["scheme", "values"], rows, f"alphabets: {alphabets}")
