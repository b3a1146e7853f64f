"""Where a table's titles and header end, and what the header calls each column."""

import re
from collections.abc import Sequence

from wordworth.files.tables import MOST_COLUMNS, Row, cell, plain_number, row_text, sample
from wordworth.wordlists.readers.counts import NUMBER_NAMES
from wordworth.wordlists.readers.reading import Column

Header = list[list[str]]  # for each column, its names in small letters; it may have several or none
Filled = dict[int, list[str]]  # for each column that has any, a sample of its cells

MOST_TOP_ROWS = 10  # titles and header together
_MOST_TITLES = 5

WORD_NAME = re.compile(r"(?:head)?words?|entry|entries|terms?|lemma|spelling|answer|text|token")
OTHER_NAME = re.compile(
    r"definitions?|meanings?|clues?|glossary|notes?|remarks?|comments?|examples?|description"
    r"|pos|part of speech|category|tags?|type"
)
_NAMES = (WORD_NAME, *NUMBER_NAMES, OTHER_NAME)
_NO_NUMBER = re.compile(r"#.+|n/?a|nan|null|none|-?inf(?:inity)?|\W*|.*\d")
WORD_CLASS = re.compile(
    r"(?:n|v|a|r|adj|adv|prep|conj|pron|det|interj|noun|verb|adjective|adverb|pronoun"
    r"|preposition|conjunction)\.?"
)


def top_of(
    rows: Sequence[Row], set_off: int, filled: Filled, numeric: list[int], column: Column
) -> int:
    """Return how many rows stand above the entries. The first `set_off` are above an empty one."""
    texts = [n for n in filled if n not in numeric]
    if top := _header_end(rows, texts, numeric, column):
        return top
    if 0 < set_off < len(rows) and _are_titles(rows[:set_off], filled):
        top = set_off
    while top < min(_MOST_TITLES, len(rows) - 1) and _is_title(rows[top], filled):
        top += 1
    return top


def names_in(top: Sequence[Row], filled: Filled) -> Header:
    """Return the names in the rows above the entries. A title, which fills one cell, has none."""
    headers = [row for row in top if len(filled) == 1 or _is_full(row, filled)]
    return [[as_name(cell(row, n)) for row in headers] for n in range(MOST_COLUMNS)]


def as_name(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").split())


def _is_name(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in _NAMES)


def _is_full(row: Row, filled: Filled) -> bool:
    return sum(map(bool, row)) >= min(2, len(filled))


def _are_titles(rows: Sequence[Row], filled: Filled) -> bool:
    if len(filled) == 1:
        return all(_is_title(row, filled) for row in rows)
    return not any(_is_full(row, filled) for row in rows)


def _is_title(row: Row, filled: Filled) -> bool:
    """Say whether a row is a lone cell that ends in a colon, or has more words than entries."""
    text, entries = row_text(row), filled.get(next(n for n, cell in enumerate(row) if cell), [])
    phrases = sum(" " in entry for entry in entries)
    stands_out = " " in text and not text.islower() and phrases * 5 <= len(entries)
    return sum(map(bool, row)) == 1 and (stands_out or text.endswith(":"))


def _header_end(rows: Sequence[Row], texts: list[int], numeric: list[int], column: Column) -> int:
    """Return how many rows there are down to the end of the header; 0 if there is none."""
    end = 0
    for count, row in enumerate(rows[:MOST_TOP_ROWS], 1):
        names = [as_name(text) for text in row if text]
        over_numbers = [as_name(cell(row, n)) for n in numeric]
        known = sum(map(_is_name, names))
        if any(not _NO_NUMBER.fullmatch(cell) for cell in over_numbers):
            end = count
        elif any(plain_number(cell) for cell in over_numbers) and any(cell(row, n) for n in texts):
            break
        elif not end and isinstance(column, str) and as_name(column) in names:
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
    describes = any(WORD_CLASS.fullmatch(cell) or cell.count(" ") > 1 for cell in names)
    return ("word" in names or "words" in names) and not describes
