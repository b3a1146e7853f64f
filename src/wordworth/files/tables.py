"""Rows and cells, from text as a spreadsheet saves it or from a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from wordworth.errors import InputError, quote
from wordworth.files.reading import too_large

Row = Sequence[str]
T = TypeVar("T")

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


def split_rows(lines: Iterable[str], separator: str, name: str) -> list[Row]:
    quoting = csv.reader((line.strip(" ") + "\n" for line in lines), delimiter=separator,
                         skipinitialspace=True, strict=True)  # fmt: skip
    try:
        return [tuple(map(str.strip, row)) for row in quoting]
    except csv.Error as error:
        raise InputError(
            f"{name}, near row {quoting.line_num}: the quotation marks do not pair up, or a cell "
            f"is too long ({error}); correct that row"
        ) from None


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def workbook_rows(content: bytes, name: str, limit: int, notes: list[str]) -> list[Row]:
    """Return the cells of a workbook's first sheet, as text."""
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > limit:
            raise too_large(f"{name}, unpacked,", limit)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = book.get_sheet_by_index(0)
        if sheet.height * sheet.width > limit // 8:
            raise too_large(f"{name}, unpacked,", limit)
        cells = sheet.to_python()
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, UnicodeError):
        raise InputError(
            f"{name} is a zip file but no whole .xlsx workbook; save it again"
        ) from None
    if len(book.sheet_names) > 1:
        notes.append(f"{name}: only the first sheet, {quote(sheet.name)}, was read")
    return [tuple(map(cell_text, row)) for row in cells]


def cell_text(value: object) -> str:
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


def skipped_note(name: str, rows: Sequence[str]) -> list[str]:
    """Return the note that names a file's titles, headers, totals and comments, if it has any."""
    if not rows:
        return []
    shown = ", ".join(map(quote, rows[:3])) + (f" and {len(rows) - 3:,} more" if rows[3:] else "")
    return [f"{name}: skipped as a title, header, total or comment: {shown}"]


def row_text(row: Row) -> str:
    return ", ".join(filter(None, row))
