"""Reading, filtering and merging lists: the work that the cache saves."""

import json
import re
from collections.abc import Sequence

from wordworth.errors import InputError
from wordworth.letters.alphabets import built_in_alphabet
from wordworth.letters.speller import Speller
from wordworth.numerals import counted
from wordworth.wordlists.building import build_index, merged
from wordworth.wordlists.builtin import built_in_lexicon
from wordworth.wordlists.entries import Entries, check_size, tidied
from wordworth.wordlists.index import OFFENSIVE
from wordworth.wordlists.language_files import ENGLISH, frequent_words, language_in, word_set
from wordworth.wordlists.readers.reading import Reading
from wordworth.wordlists.readers.shapes import read_entries
from wordworth.wordlists.sources import ListSource


def index_of(sources: Sequence[ListSource], speller: Speller, filtered: bool | None) -> bytes:
    notes: list[str] = []
    lists = [_entries_of(source, filtered, notes) for source in sources]
    check_size(sum(len(entries.words) for entries in lists), "the merged list")
    is_built_in = [source.content is None for source in sources]
    # One built-in list is in order already, with names and phrases among its words.
    entries = merged(lists, speller, () if is_built_in == [True] else frequent_words(ENGLISH))
    del lists
    language = ENGLISH if all(is_built_in) else language_in(entries.words)
    return build_index(entries, speller, notes=notes, language=language)


def _entries_of(source: ListSource, filtered: bool | None, notes: list[str]) -> Entries:
    name, content = source.name, source.content
    if content is None:
        hidden = 0 if filtered is False else OFFENSIVE
        return Entries(list(built_in_lexicon(name, built_in_alphabet(), hidden)))
    noted = len(notes)
    if source.given:
        entries = Entries(*json.loads(content))
    else:
        reading = Reading(name, source.column, notes)
        entries = read_entries(content, reading, source.encoding, source.affixes)
    entries = tidied(entries, name, notes)
    if not entries.words:
        why = "".join(f" ({note.removeprefix(f'{name}: ')})" for note in notes[noted:])
        raise InputError(f"{name} has no words{why}; a list has one word on each line")
    if filtered:
        offensive = word_set(ENGLISH, "offensive")
        keep = [offensive.isdisjoint(re.split(r"\W+", word.lower())) for word in entries.words]
        if hidden := keep.count(False):
            notes.append(f"{name}: the filter hid {counted(hidden, 'entry', 'entries')}")
        return entries.keeping(keep)
    return entries
