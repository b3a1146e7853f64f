"""From a paste or a file to a teacher's list. The same text gives the same list either way."""

import csv
import io
import re

from wordworth.core.errors import quote, refusal
from wordworth.core.messages import Message
from wordworth.core.numerals import counted
from wordworth.files.reading import (
    LARGEST_TEXT,
    decode,
    file_label,
    plain_lines,
    read_bytes,
    unzipped,
)
from wordworth.files.workbooks import is_workbook, workbook_rows
from wordworth.indexing.entries import Entries, tidied
from wordworth.wordlists.readers.alternatives import with_alternatives
from wordworth.wordlists.readers.reading import Column, ListReading
from wordworth.wordlists.readers.shapes import entries_in, read_entries
from wordworth.wordlists.sources import affixes_beside
from wordworth.worksheets.own_list import vocabulary
from wordworth.worksheets.own_list.reader import OwnEntry, OwnList, read_lines

_TYPED = "the text"
# A longer list than this is a dictionary, and is read as one. A sheet has at most 500 words.
_MOST_LINES, _MOST_CHARACTERS = 2000, 100_000
_MOST_QUOTED = 12  # lines, in the note
_SHORTEST_ROW = 5  # words on a lone line; fewer may be a phrase
_SAID_OTHERWISE = ("skipped_rows", "skipped_definitions")  # notes; these are set aside, or clues
# JSON, a program's array, an Anki deck and rich text
_SAVED_BY_A_PROGRAM = re.compile(r"""\s*(?:[\[{]\s*["'{\[]|.{0,80}= *\[|#separator:|\{\\rtf)""")


def _from_word_list(found: Entries, reading: ListReading) -> OwnList:
    clues = {" ".join(word.split()): " ".join(clue.split()) for word, clue in reading.definitions}
    words = tidied(found, reading.name, reading.notes).words
    reading.notes[:] = [note for note in reading.notes if note.code not in _SAID_OTHERWISE]
    return OwnList(
        [OwnEntry(word, clues.get(word, ""), word) for word in words], "", reading.skipped
    )


def _with_each_word_apart(own: OwnList) -> OwnList:
    """Part "grey/gray", and a lone line of words that only spaces set off."""
    entries = own.entries
    if len(entries) == 1 and not entries[0].clue:
        words = entries[0].word.split()
        if len(words) >= _SHORTEST_ROW and not vocabulary.is_entry(entries[0].word):
            entries = [entries[0]._replace(word=word) for word in words]
    parted = [
        entry._replace(word=word)
        for entry in entries
        for word in ([entry.word] if entry.clue else _spellings(entry.word))
    ]
    return own._replace(entries=parted)


def _spellings(word: str) -> list[str]:
    return with_alternatives(Entries([word, "", ""])).words[:-2] if "/" in word else [word]


def _without_repeats(own: OwnList) -> OwnList:
    firsts: dict[str, OwnEntry] = {}
    repeats = []
    for entry in own.entries:
        first = firsts.setdefault(entry.word, entry)
        if first is not entry:
            firsts[entry.word] = first._replace(clue=first.clue or entry.clue)
            repeats.append(f"{entry.line if entry.clue else entry.word} (a second time)")
    return OwnList(list(firsts.values()), own.title, [*own.set_aside, *repeats])


def _finished(own: OwnList, name: str) -> OwnList:
    if not own.entries:
        lines = [*filter(None, [own.title]), *own.set_aside]
        cause = f"{name} has no words" + (f", as {quote(lines[-1])} is none" if lines else "")
        remedy = "write one word on each line, with any clue after a colon"
        raise refusal("empty_file", cause, remedy, file=name)
    return _without_repeats(own)


def _is_a_dictionary(text: str) -> bool:
    is_long = len("".join(text.split())) > _MOST_CHARACTERS
    return is_long or len(re.findall(r"\S[^\r\n]*", text)) > _MOST_LINES


def typed_list(text: str, column: Column, notes: list[Message], name: str = _TYPED) -> OwnList:
    if column or _SAVED_BY_A_PROGRAM.match(text) or _is_a_dictionary(text):
        reading = ListReading(name, column, notes, keeps_definitions=True)
        return _finished(_from_word_list(entries_in(plain_lines(text), reading), reading), name)
    return _finished(_with_each_word_apart(read_lines(text)), name)


def _workbook_text(content: bytes, name: str, notes: list[Message]) -> str:
    """Return a workbook's first sheet as it is when its cells are copied and pasted."""
    text = io.StringIO()
    rows = workbook_rows(content, name, LARGEST_TEXT, notes)
    csv.writer(text, dialect="excel-tab").writerows(rows)
    return text.getvalue()


def saved_list(path: str, column: Column, encoding: str | None, notes: list[Message]) -> OwnList:
    name = file_label(path)
    content = unzipped(read_bytes(path, LARGEST_TEXT), name, LARGEST_TEXT)
    if column or path.lower().endswith(".dic"):
        reading = ListReading(name, column, notes, keeps_definitions=True)
        found = read_entries(content, reading, encoding, affixes_beside(path))
        return _finished(_from_word_list(found, reading), name)
    if is_workbook(content):
        return typed_list(_workbook_text(content, name, notes), None, notes, name)
    return typed_list(decode(content, name, encoding, notes), None, notes, name)


def account_of(own: OwnList) -> list[Message]:
    """Return the note that names each line which gave no word."""
    parts = [f"{quote(own.title)} is the title"] if own.title else []
    if own.set_aside:
        shown = ", ".join(map(quote, own.set_aside[:_MOST_QUOTED]))
        more = len(own.set_aside) - _MOST_QUOTED
        parts.append(f"set aside: {shown}" + (f" and {more:,} more" if more > 0 else ""))
    cause = "; ".join([f"the list has {counted(len(own.entries), 'word')}", *parts])
    return [Message("own_list", cause, count=len(own.entries))] if parts else []
