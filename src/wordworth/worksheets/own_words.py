"""A teacher's own words, from a file or as they were typed."""

from contextlib import suppress

from wordworth.errors import InputError
from wordworth.files.reading import LARGEST_TEXT, file_label, plain_lines, read_bytes
from wordworth.files.tables import find_separator
from wordworth.numerals import counted
from wordworth.wordlists.entries import tidied
from wordworth.wordlists.list_files import read_entries
from wordworth.wordlists.list_tables import Column

_TYPED = "the text"


def _listed(
    content: bytes, name: str, column: Column, encoding: str | None, notes: list[str]
) -> list[str]:
    return tidied(read_entries(content, name, column, encoding, notes), name, notes).words


def _required(words: list[str], name: str) -> list[str]:
    if not words:
        raise InputError(f"{name} has no words; write one word on each line")
    return words


def file_words(path: str, column: Column, encoding: str | None, notes: list[str]) -> list[str]:
    """Return the entries of a word list in any shape, each once."""
    name = file_label(path)
    words = _listed(read_bytes(path, LARGEST_TEXT), name, column, encoding, notes)
    return _required(list(dict.fromkeys(words)), name)


def typed_words(text: str, column: Column, notes: list[str]) -> list[str]:
    """Return a word for every line that has a letter. Nothing typed is taken for a title.

    The text is read as a word list, which strips "1." and splits "cat, dog", only where that
    loses no line, or where it plainly is a table or JSON.
    """
    if column:
        return _required(_listed(text.encode(), _TYPED, column, "utf-8", notes), _TYPED)
    filled = [" ".join(line.split()) for line in plain_lines(text).split("\n") if line.strip()]
    lines = [line for line in filled if any(map(str.isalpha, line))]
    with suppress(InputError):
        list_notes: list[str] = []
        words = _listed(text.encode(), _TYPED, None, "utf-8", list_notes)
        rows = text.strip().splitlines()
        separator = find_separator(rows, "\t;,|")
        is_table = separator and all(separator in row for row in rows if row.strip())
        if words and (len(words) >= len(lines) or is_table or text.lstrip().startswith(("[", "{"))):
            notes += list_notes
            return words
    if skipped := len(filled) - len(lines):
        notes.append(f"skipped {counted(skipped, 'line')} with no letters")
    return _required(lines, _TYPED)
