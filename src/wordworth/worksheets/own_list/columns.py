"""A list in columns: its cells, its header, and which columns hold the words and the clues."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordworth.core.messages import named
from wordworth.worksheets.own_list import vocabulary
from wordworth.worksheets.own_list.lines import ListLine, has_letters, two_ways
from wordworth.worksheets.own_list.signs import COLUMN, Cut, is_word_class, without_word_class

LONGEST_WORD = 2  # words; a longer cell is a clue, unless the dictionary has it
_FEWEST_ROWS = 3  # that show a pattern; two rows of two words are just four words
ASK_FOR_A_HEADER = "put a header above the list, such as Word, Clue"


class Columns(NamedTuple):
    """The places of the words and of the clues among a row's `width` cells."""

    word: int
    clue: int | None
    width: int


def cells_of(text: str, separator: str) -> list[str]:
    """Return a row's cells, without the quotation marks that a spreadsheet puts round them."""
    if '"' in text:
        try:
            reader = csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True)
            return [cell.strip() for cell in next(reader)]
        except csv.Error:
            pass  # the marks are the teacher's own
    return [cell.strip() for cell in text.split(separator)]


def is_wordy(cell: str) -> bool:
    return len(cell.split()) > LONGEST_WORD and not vocabulary.is_entry(cell)


def _names_words(cell: str) -> bool:
    return len(cell.split()) <= LONGEST_WORD and vocabulary.has_one_of("word_column", cell)


def _names_clues(cell: str) -> bool:
    is_short = len(cell.split()) <= LONGEST_WORD and cell[:1].isupper()
    return vocabulary.is_one_of("clue_column", cell) or (
        is_short and vocabulary.has_one_of("clue_column", cell)
    )


def names_both_columns(word: str, clue: str) -> bool:
    return vocabulary.is_one_of("word_column", word) and vocabulary.is_one_of("clue_column", clue)


def _is_in_sequence(cells: Sequence[str]) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := re.fullmatch(r"(\d{1,4})[.)]?", cell))]
    is_counted = all(after == before + 1 for before, after in pairwise(numbers))
    return len(numbers) == len(cells) > 1 and is_counted


def _column(rows: Sequence[Sequence[str]], place: int) -> list[str]:
    return [row[place] for row in rows if place < len(row) and row[place]]


def _is_of_words(cells: Sequence[str]) -> bool:
    """Say whether a column could be the words, unlike one of numbers, classes or clues."""
    repeats = len(cells) >= _FEWEST_ROWS and len(set(cells)) * 2 <= len(cells)
    words = [cell for cell in cells if has_letters(cell) and not is_word_class(cell)]
    return not repeats and sum(not is_wordy(cell) for cell in words) * 2 > len(cells)


def _is_of_clues(cells: Sequence[str]) -> bool:
    phrases = [cell for cell in cells if " " in cell and not vocabulary.is_entry(cell)]
    others = [cell for cell in cells if " " not in cell and not has_letters(cell)]
    return (len(phrases) + len(others)) * 2 >= len(cells) > 0 and not _is_in_sequence(cells)


def headed_columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns | None:
    """Return the columns that a row names, or None if it is no header."""
    filled = [place for place, cell in enumerate(header) if cell]
    words = [place for place in filled if _names_words(header[place])]
    clues = [place for place in filled if _names_clues(header[place])]
    exact = [place for place in words if vocabulary.is_one_of("word_column", header[place])]
    if len(exact) > 1 and clues == [] and len(filled) == 2:  # "Word, Answer"
        exact, clues = exact[:1], exact[1:]
    words = exact or words
    clues = [place for place in clues if place not in words]
    others = [place for place in filled if place not in (*words, *clues)]
    if len(filled) < 2 or len(words) > 1 or not rows or any(map(is_wordy, header[:1])):
        return None
    if not words:  # "Animal, Description"
        words = [place for place in others if _is_of_words(_column(rows, place))]
        is_header = len(words) == 1 and any(_is_of_clues(_column(rows, column)) for column in clues)
        return Columns(words[0], clues[0], len(header)) if is_header else None
    if not clues:  # "word, count" is a header, but not "word, work" or "word, a unit of speech"
        is_styled = all(header[place][0].isupper() for place in filled)
        below = {place: _column(rows, place) for place in others}
        is_unlike = any(
            not _is_of_words(below[column]) and " " not in header[column] for column in others
        )
        is_capital_below = any(cell[0].isupper() for cell in _column(rows, words[0]))
        if not (is_unlike or (is_styled and not is_capital_below)):
            return None
        clues = [column for column in others if any(map(has_letters, below[column]))]
        clues = [column for column in clues if _is_of_clues(below[column]) or len(filled) == 2]
    return Columns(words[0], clues[0] if clues else None, len(header))


def _require_one_reading(lines: Sequence[ListLine], rows: Sequence[Sequence[str]]) -> None:
    """Refuse rows of short cells that could as well be words with their clues."""
    filled = [[cell for cell in row if has_letters(cell)] for row in rows]
    are_pairs = len(rows) >= _FEWEST_ROWS and all(len(row) == 2 for row in filled)
    is_running_on = any(line.text.endswith(",") for line in lines)
    wordy = (line for line, row in zip(lines, filled, strict=True) if any(map(is_wordy, row[1:])))
    doubtful = lines[-1] if are_pairs and not is_running_on else next(wordy, None)
    if doubtful and len(rows) > 1:
        remedies = "put one word on each line", f"or {ASK_FOR_A_HEADER}"
        raise two_ways(doubtful, "several words", "a word and its clue", *remedies)


def unheaded_columns(lines: Sequence[ListLine], separator: str) -> Columns | None:
    """Return the columns of rows that have no header, or None if every cell is a word."""
    rows = [cells_of(line.text, separator) for line in lines]
    width = max(map(len, rows))
    columns = [_column(rows, place) for place in range(width)]
    full = [place for place, cells in enumerate(columns) if len(cells) * 2 > len(rows)]
    clues = [place for place in full if _is_of_clues(columns[place])]
    words = [place for place in full if _is_of_words(columns[place])]
    if len(rows) == 1 and (width > 2 or not any(map(is_wordy, rows[0]))):
        return None
    if words[:1] == [0] and clues == [0] and len(words) > 1:  # short phrases, and then words
        clues = [0] if any(map(is_wordy, columns[0])) else []
    words = [place for place in words if place not in clues] or words[:1]
    clues = [place for place in clues if place not in words]
    has_classes = any(all(map(is_word_class, columns[place])) for place in full)
    if not clues and not has_classes:
        _require_one_reading(lines, rows)
        return None
    word = words[0] if words else 0
    is_free_text = separator in ",;" and clues[:1] == [word + 1]  # its commas are the clue's own
    if len(words) > 1 and not is_free_text:
        remedies = ASK_FOR_A_HEADER, f"or choose the words with {named('column')}"
        first, other = (f"the word {columns[place][-1]}" for place in words[:2])
        raise two_ways(lines[-1], first, other, *remedies)
    clues = [place for place in clues if place != word]
    if is_free_text or (separator in ",;" and not words):
        return Columns(word, word + 1, word + 2)
    wordiest = max(clues, key=lambda place: len(" ".join(columns[place]).split()), default=None)
    return Columns(word, wordiest, width)


def _with_clue_whole(text: str, separator: str, columns: Columns) -> list[str]:
    """Return the cells of a row that has too many, because its clue holds the separator."""
    assert columns.clue is not None
    *before, rest = text.split(separator, columns.clue)
    clue, *after = rest.rsplit(separator, columns.width - columns.clue - 1)
    return [cell.strip() for cell in (*before, clue, *after)]


def cut_row(text: str, separator: str, columns: Columns) -> Cut:
    cells = cells_of(text, separator)
    if any(cells[columns.width :]) and columns.clue is not None and separator != "\t":
        cells = _with_clue_whole(text.rstrip(separator), separator, columns)
    cells += [""] * columns.width
    word = without_word_class(cells[columns.word])
    clue = "" if columns.clue is None else cells[columns.clue]
    return Cut(word, clue, COLUMN if word and sum(map(bool, cells)) > 1 else "")
