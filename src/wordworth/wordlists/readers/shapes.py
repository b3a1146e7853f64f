"""Reading a list file of any shape, and refusing one that has none of them."""

import re

from wordworth.core.errors import quote, refusal
from wordworth.files import tables, workbooks
from wordworth.files.reading import LARGEST_FILE, decode, unzipped
from wordworth.files.tables import sample
from wordworth.indexing.entries import Entries, can_be_entry, check_size
from wordworth.wordlists.readers.alternatives import with_alternatives
from wordworth.wordlists.readers.anki import anki_entries
from wordworth.wordlists.readers.columns import table_entries
from wordworth.wordlists.readers.definitions import defined_entries
from wordworth.wordlists.readers.delimited import delimited_entries
from wordworth.wordlists.readers.hunspell import declared_encoding, hunspell_entries
from wordworth.wordlists.readers.json_data import json_entries
from wordworth.wordlists.readers.numbered import numbered_entries
from wordworth.wordlists.readers.plain import plain_entries
from wordworth.wordlists.readers.program_array import array_entries
from wordworth.wordlists.readers.reading import Lines, ListReading, share

# The most particular first. A file that has none of these shapes is one entry a line.
_SHAPES = (array_entries, json_entries, defined_entries, numbered_entries, delimited_entries)

_BULLET = re.compile(r"^\s*(?:[-*–·]\s+|[•▪●○◦]\s*|o\t)")
# Columns that runs of spaces set off; those of a table with a separator are only padding.
_ALIGNED = re.compile(r"""[^\t,;|"]{0,80}?[^\s,;|"'=:] {2,}[^\s,;|=#/][^\t]*""")
# Signs of code or markup, as in `word=cat`; or of a pronunciation, as in `cat K AE T`.
_NO_WORD = re.compile(r'[=<>{}\[\]|\\/@$%^~`]|\S[:;]\S|" +"|^\S*[a-z]\S*(?: +[A-Z]{1,2}){2,}$')


def read_entries(
    content: bytes, reading: ListReading, encoding: str | None, affixes: bytes | None = None
) -> Entries:
    """Return a file's entries as it spells them. `affixes` is the .aff file beside a .dic."""
    name = reading.name
    content = unzipped(content, name, LARGEST_FILE)
    if workbooks.is_workbook(content):
        rows = workbooks.workbook_rows(content, name, LARGEST_FILE, reading.notes)
        return _checked(with_alternatives(table_entries(rows, reading)), reading)
    encoding = encoding or declared_encoding(affixes or b"", name)
    text = decode(content, name, encoding, reading.notes)
    return entries_in(text, reading, affixes, encoding)


def entries_in(
    text: str, reading: ListReading, affixes: bytes | None = None, encoding: str | None = None
) -> Entries:
    """Return the entries of a list that is already plain lines of text."""
    stems = hunspell_entries(text, affixes, encoding, reading)
    return _checked(stems or with_alternatives(_text_entries(text, reading)), reading)


def _checked(entries: Entries, reading: ListReading) -> Entries:
    _refuse_remains(entries, reading.name)
    reading.notes += tables.skipped_note(reading.name, reading.skipped)
    return entries


def _text_entries(text: str, reading: ListReading) -> Entries:
    if text.startswith("{\\rtf"):
        raise refusal(
            "not_a_list", f"{reading.name} is rich text", "save it as plain text", file=reading.name
        )
    if not text.lstrip().startswith(("[", "{")):  # JSON may take several lines for an entry
        check_size(text.count("\n"), reading.name)
    if deck := anki_entries(text, reading):
        return deck
    lines = Lines(tables.content_lines(text, reading.skipped))
    if share(lines.some, _BULLET.match):
        lines = Lines([_BULLET.sub("", line) for line in lines.every])
    if "  " in lines.text and share(lines.some, _ALIGNED.fullmatch) > 0.5:
        lines = Lines([re.sub(" {2,}", "\t", line.strip()) for line in lines.every])
    found = (shape(lines, reading) for shape in _SHAPES)
    return next(filter(None, found), None) or plain_entries(lines, reading)


def _refuse_remains(entries: Entries, name: str) -> None:
    """Refuse a file that is mostly something else: its few words would pass for the whole list."""
    some = [" ".join(word.split()) for word in sample(entries.words) if word.strip()]
    others = [word for word in some if not can_be_entry(word) or _NO_WORD.search(word)]
    if len(others) * 2 > len(some):
        raise refusal(
            "not_a_list",
            f"{name} has no words, or mostly other things, such as {quote(others[0])}",
            "save it with one word on each line",
            file=name,
        )
