"""Rows and cells from a spreadsheet's own file."""

import io

from wordworth.core.errors import InputError, quote, refusal
from wordworth.core.messages import Message
from wordworth.files.reading import too_large
from wordworth.files.tables import MOST_COLUMNS, Row, cell_text

_BYTES_A_CELL = 8  # even an empty one takes a pointer


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def workbook_rows(content: bytes, name: str, limit: int, notes: list[Message]) -> list[Row]:
    """Return the cells, as text, of the first sheet of cells that a user would see."""
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > limit:
            raise too_large(f"{name}, unpacked,", limit)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [
            listed.name
            for listed in book.sheets_metadata
            if listed.typ == SheetTypeEnum.WorkSheet and listed.visible == SheetVisibleEnum.Visible
        ]
        if not shown:
            raise refusal(
                "empty_file",
                f"{name} has only charts and hidden sheets",
                "unhide the one to read",
                file=name,
            )
        sheet = book.get_sheet_by_name(shown[0])
        if sheet.height * sheet.width * _BYTES_A_CELL > limit:
            raise too_large(f"{name}, unpacked,", limit)
        cells = sheet.to_python()
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, UnicodeError):
        raise refusal(
            "damaged_file",
            f"{name} is a zip file but no whole .xlsx workbook",
            "save it again",
            file=name,
        ) from None
    except (OverflowError, ValueError):
        raise refusal(
            "bad_row",
            f"{name} has a cell that is formatted as a date or a time but is far out of range",
            "give it the format General",
            file=name,
        ) from None
    if len(shown) > 1:
        notes.append(
            Message(
                "first_sheet_only",
                f"{name}: only the first sheet, {quote(sheet.name)}, was read",
                file=name,
            )
        )
    # Empty columns on the left are put back, so that the second column is always B.
    empty = sheet.start[1] if sheet.start else 0
    margin = ("",) * empty if empty + sheet.width <= MOST_COLUMNS else ()
    return [(*margin, *map(cell_text, row)) for row in cells]
