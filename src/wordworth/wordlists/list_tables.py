"""Which cells of a table are words."""

import re
from collections import Counter
from collections.abc import Sequence

from wordworth.errors import InputError, quote, suggest
from wordworth.files.tables import Row, cell, plain_number, row_text, sample
from wordworth.messages import named
from wordworth.wordlists.entries import Entries
from wordworth.wordlists.list_counts import NUMBER_NAMES, counts_in, ends_in_total

Column = str | int | None

_WORD_NAME = re.compile(r"(?:head)?words?|entry|entries|terms?|lemma|spelling|answer|text|token")
_OTHER_NAME = re.compile(
    r"definitions?|meanings?|clues?|glossary|notes?|remarks?|comments?|examples?|description"
    r"|pos|part of speech|category|tags?|type"
)
_NAMES = (_WORD_NAME, *NUMBER_NAMES, _OTHER_NAME)
_NO_NUMBER = re.compile(r"#.+|n/?a|nan|null|none|-?inf(?:inity)?|\W*|.*\d")
_WORD_CLASS = re.compile(
    r"(?:n|v|a|r|adj|adv|prep|conj|pron|det|interj|noun|verb|adjective|adverb|pronoun"
    r"|preposition|conjunction)\.?"
)


def table_entries(
    rows: Sequence[Row],
    name: str,
    column: Column,
    skipped: list[str],
    notes: list[str],
    *,
    headed: bool = False,
) -> Entries:
    """Return a table's words. `headed` says that its first row is known to be a header."""
    set_off = next((n for n, row in enumerate(rows[:10]) if n and not any(row)), 0)
    set_off = sum(map(any, rows[:set_off]))
    rows = [row for row in rows if any(row)]
    if len(rows) == 1 and not headed and not column:  # words side by side on one line
        return Entries([text for text in rows[0] if plain_number(text) is None])
    if not rows[headed:]:
        return Entries([])

    # Titles and headers are at the top, so lower or numbered rows show what each column holds.
    upper = min(len(rows) // 2, 10)
    lower = [*(row for row in rows[:upper] if any(map(plain_number, row))), *sample(rows[upper:])]
    columns = [[cell(row, n) for row in lower] for n in range(min(max(map(len, lower)), 100))]
    filled = {n: list(filter(None, cells)) for n, cells in enumerate(columns) if any(cells)}
    numeric = [n for n in filled if _is_numeric(filled[n])]
    texts = [n for n in filled if n not in numeric]
    if not texts:
        return Entries([])

    top = 1 if headed else _header_end(rows, texts, numeric, column)
    header = [
        [_name(cell(row, n)) for row in rows[:top] if _is_full(row, filled)] for n in range(100)
    ]
    if not top and 0 < set_off < len(rows) and _are_titles(rows[:set_off], filled):
        top = set_off
    while not any(header) and top < min(5, len(rows) - 1) and _is_title(rows[top], filled):
        top += 1
    skipped += map(row_text, rows[headed:top])
    body = rows[top:]
    if column:
        word_column = _chosen_column(column, header, max(filled) + 1, name)
    else:
        word_column = _word_column(body, texts, header, name)
    if body and ends_in_total(body, numeric):
        skipped.append(row_text(body[-1]))
        body = body[:-1]
    if body and not top and _WORD_NAME.fullmatch(_name(first := cell(body[0], word_column))):
        notes.append(
            f"{name}: {quote(first)} was read as a word; if it is a header, use {named('column')}"
        )
    if stray := [row for row in body if not cell(row, word_column)]:
        skipped += map(row_text, stray)
        body = [row for row in body if cell(row, word_column)]
    counts = counts_in(body, word_column, numeric, header, name, notes)
    return Entries([row[word_column] for row in body], counts)


def _name(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").split())


def _is_name(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in _NAMES)


def _is_numeric(texts: Sequence[str]) -> bool:
    return sum(not text[:1].isalpha() and any(map(str.isdigit, text)) for text in texts) * 2 >= len(
        texts
    )


def _is_full(row: Row, filled: dict[int, list[str]]) -> bool:
    return sum(map(bool, row)) >= min(2, len(filled))


def _are_titles(rows: Sequence[Row], filled: dict[int, list[str]]) -> bool:
    if len(filled) == 1:
        return all(_is_title(row, filled) for row in rows)
    return not any(_is_full(row, filled) for row in rows)


def _is_title(row: Row, filled: dict[int, list[str]]) -> bool:
    """Say whether a row is a lone cell of several words, above entries that have one."""
    text, entries = row_text(row), filled.get(next(n for n, one in enumerate(row) if one), [])
    phrases = sum(" " in entry for entry in entries)
    return (
        sum(map(bool, row)) == 1
        and " " in text
        and not text.islower()
        and phrases * 5 <= len(entries)
    )


def _header_end(rows: Sequence[Row], texts: list[int], numeric: list[int], column: Column) -> int:
    """Return how many rows there are down to the end of the header; 0 if there is none."""
    end = 0
    for count, row in enumerate(rows[:10], 1):
        names = [_name(text) for text in row if text]
        over_numbers = [_name(cell(row, n)) for n in numeric]
        known = sum(map(_is_name, names))
        if any(not _NO_NUMBER.fullmatch(one) for one in over_numbers):
            end = count
        elif any(plain_number(one) for one in over_numbers) and any(cell(row, n) for n in texts):
            break
        elif not end and isinstance(column, str) and _name(column) in names:
            end = count
        elif not end and not numeric and len(names) > 1:
            below = sample(rows[count:])
            stands_out = all(text[:1].isupper() for text in row if text) and all(
                not cell(other, n)[:1].isupper() for other in below for n in texts
            )
            return count if known * 2 > len(names) or stands_out or _names_words(names) else 0
        elif (
            not end and numeric and len(parts := names[0].split()) > 1 and all(map(_is_name, parts))
        ):
            end = count  # "word count" over columns that only a space divides
    return end


def _names_words(names: Sequence[str]) -> bool:
    """Say whether a row heads a column "word", rather than classing or defining that word."""
    describes = any(_WORD_CLASS.fullmatch(one) or one.count(" ") > 1 for one in names)
    return ("word" in names or "words" in names) and not describes


def _chosen_column(column: str | int, header: list[list[str]], width: int, name: str) -> int:
    wanted = _name(str(column))
    for n, names in enumerate(header):
        if isinstance(column, str) and wanted in names:
            return n
    if wanted.isdecimal() and len(wanted) < 4 and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    choices = [names[-1] for names in header if any(names)] + [str(n + 1) for n in range(width)]
    raise InputError(f"{name} has no column {quote(column)}; {suggest(wanted, choices)}", "column")


def _word_column(body: Sequence[Row], texts: list[int], header: list[list[str]], name: str) -> int:
    some = sample(body)
    headed = [n for n, names in enumerate(header) if "word" in names]
    if headed and not any(cell(row, n) for row in some for n in headed):
        raise InputError(
            f"{name} has nothing under {quote('word')}; choose with {named('column')}", "column"
        )
    cells = {n: [text for row in some if (text := cell(row, n))] for n in texts}
    if len(titled := [n for n in texts if any(map(_WORD_NAME.fullmatch, header[n]))]) == 1:
        return titled[0]

    def is_label(n: int) -> bool:
        repeats = len(cells[n]) > 3 and len(Counter(cells[n])) * 3 <= len(cells[n])
        return repeats or all(_WORD_CLASS.fullmatch(text.lower()) for text in cells[n])

    def is_prose(n: int) -> bool:
        return sum(text.count(" ") for text in cells[n]) > 1.25 * len(cells[n])

    def is_sparse(n: int) -> bool:
        return len(cells[n]) < 0.7 * max(map(len, cells.values()))

    candidates = titled or texts
    for rules_out in (
        lambda n: any(map(_OTHER_NAME.fullmatch, header[n])),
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
    raise InputError(
        f"{name} has words in more than one column: {shown}; keep only one; "
        f"or give its name or number as {named('column')}",
        "column",
    )
