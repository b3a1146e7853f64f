"""Rows and cells, from text as a spreadsheet saves it or from a workbook."""

import csv
import re
from collections.abc import Sequence
from typing import TypeVar

from wordworth.core.errors import quote, refusal
from wordworth.core.messages import Message

Row = Sequence[str]
T = TypeVar("T")

MOST_COLUMNS = 100  # any further right are not looked at

NUMBER = r"[-+−]?(?:\d{1,3}(?:[,.'\xa0\u202f]\d{3})+|\d+)?[.,]?\d+(?:[eE][-+]?\d{1,3})?%?"
_NUMBER = re.compile(NUMBER)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,.])\d{3}(?:\1\d{3})*")
# A column headed # and a spreadsheet's #N/A or #REF! start no comment.
_REMARK = re.compile(r"#(?!\s*[,;\t]|N/A|[A-Z/0]+[!?])|//|```|sep=.$")


def content_lines(text: str, skipped: list[str]) -> list[str]:
    """Return the lines that are not comments. Empty ones stay, because they set off a title."""
    lines = text.split("\n")
    if not any(mark in text for mark in ("#", "//", "```", "sep=")):
        return lines
    skipped += filter(_REMARK.match, lines)
    return [line for line in lines if not _REMARK.match(line)]


def sample(items: Sequence[T]) -> Sequence[T]:
    """Return items from all over a sequence: enough to judge its layout by."""
    return items[:: len(items) // 1000 + 1]


def find_separator(lines: Sequence[str], separators: str) -> str | None:
    """Return the first of the separators that most lines have outside quotes."""
    bare = [re.sub('"[^"]*"', "x", line) for line in sample(lines) if line.strip()]
    shares = {mark: sum(mark in line for line in bare) / (len(bare) or 1) for mark in separators}
    most = max(shares.values())
    return next((mark for mark in separators if shares[mark] > max(0.5, most * 0.7)), None)


def split_rows(lines: Sequence[str], separator: str, name: str) -> list[Row]:
    """Return rows of cells. A quoted cell may hold separators and line breaks, as spreadsheets
    write it; but a quotation mark that is just part of a word never swallows the rows below.
    """
    rows: list[Row] = []
    place = 0
    while place < len(lines):
        line = lines[place]
        cells, used = _quoted_row(lines, place, separator) if '"' in line else (None, 0)
        if cells is None:
            cells = line.split(separator)
            # Tabs seldom come with quoting, and a lone mark is an entry of a frequency list.
            if used and separator != "\t" and '"' not in map(str.strip, cells):
                raise refusal(
                    "bad_row",
                    f"{name}: the quotation marks of the row {quote(line)} do not pair up, "
                    "or its cell is too long",
                    "correct that row",
                    file=name,
                )
        rows.append(tuple(map(str.strip, cells)))
        place += used or 1
    return rows


def _quoted_row(lines: Sequence[str], first: int, separator: str) -> tuple[list[str] | None, int]:
    """Return the cells of a row and how many lines it takes; or None and 1 if it is ill quoted."""
    following = (lines[place].strip(" ") + "\n" for place in range(first, len(lines)))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None, 1
    if inner := lines[first + 1 : first + reader.line_num]:
        opens_with_nothing = any("\n" in cell and cell[0] in separator + "\n" for cell in cells)
        are_rows = {line.count(separator) for line in inner} == {lines[first].count(separator)}
        has_tab = separator == "\t" and any("\n" in cell and "\t" in cell for cell in cells)
        if opens_with_nothing or has_tab or (are_rows and len(inner) > 1):
            return None, 1
    return cells, reader.line_num


def cell_text(value: object) -> str:
    """Return a cell as a spreadsheet shows it, which keeps even 1066 as a float."""
    if isinstance(value, float):
        return f"{value:.15g}"  # a spreadsheet's own precision
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def plain_number(text: str, decimal_marks: str = "") -> str | None:
    """Return a cell's number as Python writes one, or None. `1,000` and `1.000` are thousands,
    unless the mark is known to be a decimal one.
    """
    if text.isdecimal():
        return text
    text = re.sub(r"(?<=\d)[ '\xa0\u202f](?=\d{3})", "", text)
    if not _NUMBER.fullmatch(text):
        return None
    text = text.replace("−", "-").removesuffix("%")
    if (grouped := _GROUPED.fullmatch(text)) and grouped[1] not in decimal_marks:
        return re.sub("[,.]", "", text)
    return re.sub(r"[,.](?=.*[,.])", "", text).replace(",", ".")


def decimal_marks(column: Sequence[str]) -> str:
    """Return the marks that some cell of a column uses as only a decimal mark can be used."""
    joined = "\n".join(sample(column))
    return "".join(m for m in ".," if re.search(rf"(?m)^-?0[{m}]|[{m}](?!\d{{3}}\b)\d", joined))


def skipped_note(name: str, rows: Sequence[str]) -> list[Message]:
    """Return the note that names a file's titles, headers, totals and comments, if it has any."""
    if not rows:
        return []
    shown = ", ".join(map(quote, rows[:3])) + (
        f" and {len(rows) - 3:,} more" if len(rows) > 3 else ""
    )
    cause = f"{name}: skipped as a title, header, total or comment: {shown}"
    return [Message("skipped_rows", cause, file=name, count=len(rows))]


def row_text(row: Row) -> str:
    return ", ".join(filter(None, row))
