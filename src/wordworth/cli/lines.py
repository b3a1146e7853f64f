"""Results as bare lines, with tabs between their fields."""

from collections.abc import Iterable
from itertools import islice

from wordworth.cli import streams
from wordworth.core.numerals import numeral
from wordworth.formats.text import visible

Fields = Iterable[str | int]

_LINES_A_WRITE = 2000


def _line(fields: Fields) -> str:
    return (
        "\t".join(visible(field) if isinstance(field, str) else numeral(field) for field in fields)
        + "\n"
    )


def write_lines(rows: Iterable[Fields]) -> None:
    lines = map(_line, rows)
    while batch := "".join(islice(lines, _LINES_A_WRITE)):
        streams.write(batch)
