"""Answers as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping

from wordworth.core.numerals import numeral
from wordworth.core.records import Record
from wordworth.formats.text import visible

_FORMULA = re.compile(r"\s*(?!-\d+$)[-+=@＝＋－＠]")


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_text, value))
    if isinstance(value, Mapping):
        return " ".join(f"{name}={letters}" for name, letters in value.items())
    if isinstance(value, Record):
        return value._as_cell()
    if isinstance(value, bool):
        return "yes" if value else "no"
    return numeral(value) if isinstance(value, int) else "" if value is None else str(value)


def _cell(value: object) -> str:
    text = visible(_text(value))
    # A leading apostrophe keeps a spreadsheet from running the cell as a formula.
    return f"'{text}" if _FORMULA.match(text) else text


def _line(values: Iterable[object]) -> str:
    out, cells = io.StringIO(), list(map(_cell, values))
    # Where spreadsheets split at semicolons, an unquoted one could start a formula too.
    if any(";" in cell for cell in cells):
        csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_ALL).writerow(cells)
    else:
        csv.writer(out, lineterminator="\n").writerow(cells)
    return out.getvalue()


def csv_lines(records: Iterable[Record]) -> Iterator[str]:
    """Yield a header of field names, and a line for each record."""
    for number, record in enumerate(records):
        if not number:
            yield _line(record._fields)
        yield _line(map(vars(record).__getitem__, record._fields))
