"""Answers as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from wordworth.formats.text import visible
from wordworth.numerals import numeral
from wordworth.results import Record

_FORMULA = re.compile(r"\s*(?!-\d+$)[-+=@＝＋－＠]")


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_text, value))
    if isinstance(value, Record):
        fields = vars(value)
        return f"{fields['text']}={_text(fields['worth'])}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return numeral(value) if isinstance(value, int) else "" if value is None else str(value)


def _cell(value: object) -> str:
    text = visible(_text(value))
    # A leading apostrophe keeps a spreadsheet from running the cell as a formula.
    return f"'{text}" if _FORMULA.match(text) else text


def csv_rows(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    for row in rows:
        cells = list(map(_cell, row))
        # Where spreadsheets split at semicolons, an unquoted one could start a formula too.
        quoting = csv.QUOTE_ALL if any(";" in cell for cell in cells) else csv.QUOTE_MINIMAL
        csv.writer(out, lineterminator="\n", quoting=quoting).writerow(cells)  # type: ignore[arg-type]
    return out.getvalue()


def to_csv(records: Sequence[Record]) -> str:
    """Return a header of field names, and a row for each record."""
    header = list(vars(records[0])) if records else ["text"]
    return csv_rows([header, *(vars(record).values() for record in records)])
