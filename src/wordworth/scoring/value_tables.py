"""Which cells of a table are letters, and which their values."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest

from wordworth.core.errors import quote, refusal
from wordworth.core.messages import Message
from wordworth.files import tables
from wordworth.files.tables import Row, cell, plain_number, row_text
from wordworth.letters.speller import table_capitals

_VALUE_HEADER = re.compile(r"\bval|point|score|worth|pts", re.IGNORECASE)
_PAIR = r"([^\W\d_]{1,2})(?: ?[=:] ?|-)([-−]?\d+)"


def text_rows(text: str, name: str) -> list[Row]:
    lines = tables.content_lines(text, [])
    # Titles may outnumber the rows of a short table, so rows with a number decide.
    numbered = [line for line in lines if re.search(r"(?<![^\W\d]\s)\d[\W\s]*$|^\W*\d", line)]
    only_pairs = re.compile(rf"\s*(?:{_PAIR}(?:[\s,;]+|$))++").fullmatch
    if sum(map(bool, map(only_pairs, numbered))) * 2 > len(numbered):  # A=1, B=2 along a line
        return [
            row
            for line in lines
            for row in (re.findall(_PAIR, line) if only_pairs(line) else [re.split("[=:]", line)])
        ]
    separator = tables.find_separator(numbered or lines, "\t;,|=:")
    rows = tables.split_rows(lines, separator, name) if separator else list(map(str.split, lines))
    for row in rows if separator == ";" else []:
        _refuse_ambiguous(row, ",", name)
    return list(rows)


def _refuse_ambiguous(row: Row, mark: str, name: str) -> None:
    if any(re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}[{mark}]\d{{3}}", text) for text in row):
        raise refusal(
            "bad_row",
            f'{name}: in the row {quote(row_text(row))}, "{mark}" may mark thousands or decimals',
            "write the number without it",
            file=name,
        )


def _one_letter_a_row(rows: Iterable[Row]) -> Iterator[Row]:
    """Yield a row for each letter of a cell such as "A, E, I"."""
    for row in rows:
        groups = [
            n
            for n, text in enumerate(row)
            if re.fullmatch(r"[^\W\d_](?:[, ]+[^\W\d_]{1,2})+", text)
        ]
        if len(groups) != 1 or not any(map(plain_number, row)):
            yield row
            continue
        for letter in re.split("[, ]+", row[groups[0]]):
            yield [*row[: groups[0]], letter, *row[groups[0] + 1 :]]


def table_values(
    rows: Sequence[Row], name: str, tiles: Collection[str], notes: list[Message]
) -> dict[str, int]:
    """Return each letter's value, in alphabetical order."""

    def is_letter(text: str) -> bool:
        return text.lower() in tiles or (len(text) <= 2 and text.isalpha())

    rows = [[unicodedata.normalize("NFC", text) for text in row] for row in rows if any(row)]
    rows = list(_one_letter_a_row(rows))
    if _runs_across(rows, [sum(map(is_letter, row)) for row in rows]):
        rows = list(zip_longest(*rows, fillvalue=""))
    width = min(max(map(len, rows), default=0), 100)
    letter_counts = [sum(is_letter(cell(row, n)) for row in rows) for n in range(width)]
    if not any(letter_counts):
        raise refusal(
            "empty_file",
            f"{name} has no letters",
            "write a letter and its value on each row, as A,1",
            file=name,
        )
    letter_columns = [n for n in range(width) if letter_counts[n] * 2 > max(letter_counts)]
    pairs = _column_pairs(rows, name, letter_columns, width)

    capitals = str.maketrans(table_capitals(cell(row, n) for row in rows for n in letter_columns))
    values: dict[str, int] = {}
    skipped = []
    # A number past the last column in use is the rest of a value such as 1,000 or 2,5.
    past = Counter(
        max(n for n, text in enumerate(row) if text) for row in rows if any(row)
    ).most_common(1)[0][0]
    past = max(past, *map(max, pairs)) + 1
    for row in rows:
        lettered = [(cell(row, n), cell(row, m)) for n, m in pairs if is_letter(cell(row, n))]
        if not lettered:
            skipped.append(row_text(row))
        for letter, number in lettered:
            number = "" if pairs[-1][1] == past - 1 and plain_number(cell(row, past)) else number
            value = _whole_number(number, row, name)
            if values.setdefault(letter.translate(capitals).lower(), value) != value:
                raise refusal(
                    "bad_row",
                    f"{name}: the row {quote(row_text(row))} gives {letter} a second value",
                    "keep one",
                    file=name,
                )
    notes += tables.skipped_note(name, skipped)
    if all(len(letter) == 2 and letter[0] == letter[1] for letter in values):  # Aa, Bb, Cc
        values = {letter[0]: value for letter, value in values.items()}
    return dict(sorted(values.items(), key=lambda item: unicodedata.normalize("NFD", item[0])))


def _runs_across(rows: Sequence[Row], letter_counts: Sequence[int]) -> bool:
    """Say whether the letters fill one row, with their values in another."""
    lettered = [row for row, count in zip(rows, letter_counts, strict=True) if count > 2]
    return len(lettered) == 1 and sum(map(bool, letter_counts)) == 1 < len(rows)


def _column_pairs(
    rows: Sequence[Row], name: str, letter_columns: list[int], width: int
) -> list[tuple[int, int]]:
    """Return the column of values for each column of letters."""
    numbers = [sum(plain_number(cell(row, n)) is not None for row in rows) for n in range(width)]
    numeric = [n for n in range(width) if numbers[n] * 2 > max(numbers)]
    headers = [row for row in rows[:10] if sum(map(bool, row)) > 1]  # a title fills one cell
    headed = [n for n in range(width) if any(_VALUE_HEADER.search(cell(r, n)) for r in headers)]
    headed = [n for n in headed if n not in letter_columns and (numbers[n] or not numeric)]
    columns = headed or numeric
    if not columns:
        row = next(row for row in rows if 0 < len(cell(row, letter_columns[0])) <= 3)
        raise refusal(
            "bad_row",
            f"{name}: the row {quote(row_text(row))} has no value",
            "add a whole number",
            file=name,
        )
    if len(columns) == 1:
        return [(letter_columns[0], columns[0])]
    if len(columns) == len(letter_columns):  # blocks side by side, as on a printed sheet
        return list(zip(letter_columns, columns, strict=True))
    raise refusal(
        "which_column",
        f"{name} has several columns of numbers",
        'head just the right one "value"',
        file=name,
    )


def _whole_number(text: str, row: Row, name: str) -> int:
    number = plain_number(text)
    _refuse_ambiguous(row, ".", name)
    if number is None or "%" in text or (value := Decimal(number)) != value.to_integral_value():
        raise refusal(
            "bad_row",
            f"{name}: the row {quote(row_text(row))} has no whole number for its letter",
            "correct the value, or remove the row",
            file=name,
        )
    return int(value)
