"""Which cells of a table are words."""

import re
from collections.abc import Sequence
from itertools import chain

from wordworth.core.errors import quote, refusal, suggest
from wordworth.core.messages import Message, named
from wordworth.files.tables import MOST_COLUMNS, Row, cell, plain_number, row_text, sample
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.counts import counts_in, ends_in_total
from wordworth.wordlists.readers.headers import (
    MOST_TOP_ROWS,
    OTHER_NAME,
    WORD_CLASS,
    WORD_NAME,
    Filled,
    Header,
    as_name,
    names_in,
    top_of,
)
from wordworth.wordlists.readers.reading import ListReading, share

_DEFINITION_NAME = re.compile(r"^(?:def|meaning|clue|gloss|description|explanation|sense|hint)")
_LONGEST_CELL = 2  # words; a longer one is a definition or a remark


def table_entries(rows: Sequence[Row], reading: ListReading, *, headed: bool = False) -> Entries:
    """Return a table's words. `headed` says that its first row is known to be a header."""
    name, column = reading.name, reading.column
    gap = next((n for n, row in enumerate(rows[:MOST_TOP_ROWS]) if n and not any(row)), 0)
    set_off = sum(map(any, rows[:gap]))
    rows = [row for row in rows if any(row)]
    if len(rows) == 1 and not headed and not column:  # words side by side on one line
        return Entries([text for text in rows[0] if plain_number(text) is None])
    filled = _filled_columns(rows) if rows[headed:] else {}
    numeric = [n for n in filled if _is_numeric(filled[n])]
    if not (texts := [n for n in filled if n not in numeric]):
        return Entries([])

    top = 1 if headed else top_of(rows, set_off, filled, numeric, column)
    header, body = names_in(rows[:top], filled), rows[top:]
    reading.skipped += map(row_text, rows[headed:top])
    if not column and not numeric and not any(map(any, header)) and _are_ragged_words(body):
        cause = f"{name} has rows of unequal length, so every cell was read as a word"
        reading.notes.append(Message("read_as", cause, f"{named('column')} keeps one", file=name))
        return Entries([text for row in body for text in row if text])
    if column:
        word_column = _chosen_column(column, header, max(filled) + 1, name)
    else:
        word_column = _word_column(body, texts, header, name)
    if body and ends_in_total(body, numeric):
        reading.skipped.append(row_text(body[-1]))
        body = body[:-1]
    if body and not top and WORD_NAME.fullmatch(as_name(first := cell(body[0], word_column))):
        remedy = f"if it is a header, use {named('column')}"
        reading.notes.append(
            Message("read_as", f"{name}: {quote(first)} was read as a word", remedy, file=name)
        )
    body = _rows_with_words(body, word_column, reading)
    if (described := _definition_column(body, texts, header, word_column)) is not None:
        reading.define((row[word_column], cell(row, described)) for row in body)
    counts = counts_in(body, word_column, numeric, header, reading)
    return Entries([row[word_column] for row in body], counts)


def _definition_column(
    body: Sequence[Row], texts: list[int], header: Header, word_column: int
) -> int | None:
    """Return the column that is headed as definitions, or else the one whose cells are phrases."""
    others, some = [n for n in texts if n != word_column], sample(body)
    headed = (n for n in others if any(map(_DEFINITION_NAME.search, header[n])))
    filled = {n: [text for row in some if (text := cell(row, n))] for n in others}
    unheaded = (n for n in others if not any(header[n]))
    wordy = (n for n in unheaded if share(filled[n], lambda text: " " in text) > 0.5)
    return next(chain(headed, wordy), None)


def _are_ragged_words(body: Sequence[Row]) -> bool:
    """Say whether rows hold only words, and so unevenly that they have no columns."""
    some = [list(filter(None, row)) for row in sample(body)]
    later = [text for row in some for text in row[1:]]
    if len(set(map(len, some))) < 2 or any(text.count(" ") >= _LONGEST_CELL for text in later):
        return False
    labels = sum(" " in text or bool(WORD_CLASS.fullmatch(text.lower())) for text in later)
    has_digits = any(map(str.isdigit, "".join(later)))
    return not has_digits and labels * 2 < len(later) < 2 * len(set(later))


def _filled_columns(rows: Sequence[Row]) -> Filled:
    # Titles and headers are at the top, so lower or numbered rows show what each column holds.
    upper = min(len(rows) // 2, MOST_TOP_ROWS)
    lower = [*(row for row in rows[:upper] if any(map(plain_number, row))), *sample(rows[upper:])]
    width = min(max(map(len, lower)), MOST_COLUMNS)
    columns = (list(filter(None, (cell(row, n) for row in lower))) for n in range(width))
    return {n: cells for n, cells in enumerate(columns) if cells}


def _is_numeric(texts: Sequence[str]) -> bool:
    numbers = sum(not text[:1].isalpha() and any(map(str.isdigit, text)) for text in texts)
    return numbers * 2 >= len(texts)


def _rows_with_words(body: list[Row], word_column: int, reading: ListReading) -> list[Row]:
    if not (stray := [row for row in body if not cell(row, word_column)]):
        return body
    if len(stray) * 2 > len(body) + MOST_TOP_ROWS and not reading.column:
        raise refusal(
            "which_column",
            f"{reading.name} has no word in most of its rows, such as {quote(row_text(stray[0]))}",
            "save it with one word on each line",
            f"or choose with {named('column')}",
            file=reading.name,
        )
    reading.skipped += map(row_text, stray)
    return [row for row in body if cell(row, word_column)]


def _chosen_column(column: str | int, header: Header, width: int, name: str) -> int:
    wanted = as_name(str(column))
    for n, names in enumerate(header):
        if isinstance(column, str) and wanted in names:
            return n
    if wanted.isdecimal() and len(wanted) < 4 and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    choices = [names[-1] for names in header if any(names)] + [str(n + 1) for n in range(width)]
    raise refusal(
        "which_column",
        f"{name} has no column {quote(column)}",
        suggest(wanted, choices),
        option="column",
        file=name,
        choices=choices,
    )


def _word_column(body: Sequence[Row], texts: list[int], header: Header, name: str) -> int:
    some = sample(body)
    headed = [n for n, names in enumerate(header) if "word" in names]
    if headed and not any(cell(row, n) for row in some for n in headed):
        raise refusal(
            "which_column",
            f"{name} has nothing under {quote('word')}",
            f"choose with {named('column')}",
            option="column",
            file=name,
        )
    cells = {n: [text for row in some if (text := cell(row, n))] for n in texts}
    if len(titled := [n for n in texts if any(map(WORD_NAME.fullmatch, header[n]))]) == 1:
        return titled[0]

    def is_label(n: int) -> bool:
        distinct = len(set(cells[n]))
        repeats = distinct * 3 <= len(cells[n]) or distinct == 1 < len(cells[n])
        return repeats or all(WORD_CLASS.fullmatch(text.lower()) for text in cells[n])

    def is_prose(n: int) -> bool:
        return sum(text.count(" ") for text in cells[n]) > 1.25 * len(cells[n])

    def is_sparse(n: int) -> bool:
        return len(cells[n]) < 0.7 * max(map(len, cells.values()))

    candidates = titled or texts
    for rules_out in (
        lambda n: any(map(OTHER_NAME.fullmatch, header[n])),
        is_sparse,
        is_label,
        is_prose,
    ):
        candidates = [n for n in candidates if not rules_out(n)] or candidates
    if len(candidates) == 1:
        return candidates[0]
    shown = ", ".join(
        f"{n + 1} ({quote((header[n] or cells[n] or [''])[-bool(header[n])])})"
        for n in candidates[:6]
    )
    raise refusal(
        "which_column",
        f"{name} has words in more than one column: {shown}",
        "keep only one",
        f"or give its name or number as {named('column')}",
        option="column",
        file=name,
        choices=[str(n + 1) for n in candidates],
    )
