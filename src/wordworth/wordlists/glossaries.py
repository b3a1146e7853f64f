"""The definitions that a user's list gives beside its words."""

import re
from collections.abc import Iterator

from wordworth.core.version import __version__
from wordworth.indexing.cache import cache_key, cached
from wordworth.indexing.packing import pack
from wordworth.wordlists.sources import ListSource

_PARTS_OF_SPEECH = {
    "n": "noun",
    "v": "verb",
    "vt": "verb",
    "vi": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "pron": "pronoun",
    "prep": "preposition",
    "conj": "conjunction",
    "interj": "interjection",
}
_PART = "|".join([*_PARTS_OF_SPEECH, *_PARTS_OF_SPEECH.values()])
# "a pet [n -S]", as Zyzzyva writes it; "(n) a pet"; "n. a pet"
_MARKED_PART = re.compile(rf"\s*\[({_PART})\b[^\[\]]*\]$|^\(({_PART})\.?\)\s*|^({_PART})\.\s*")


def _key(word: str) -> bytes:
    from unicodedata import normalize

    spaced = " ".join(normalize("NFC", word).casefold().replace("’", "'").split())
    return f"\n{spaced}\t".encode("utf-8", "replace")


def _packed(source: ListSource) -> bytes:
    from wordworth.wordlists.readers.reading import ListReading
    from wordworth.wordlists.readers.shapes import read_entries

    reading = ListReading(source.name, source.column, [], keeps_definitions=True)
    read_entries(source.content or b"", reading, source.encoding, source.affixes)
    rows = (_key(word) + " ".join(text.split()).encode() for word, text in reading.definitions)
    return pack({}, [b"".join(rows) + b"\n"])


def definitions_in(source: ListSource, word: str) -> Iterator[tuple[str, str]]:
    """Yield each part of speech, or "", and definition that a user's file has for a word."""
    if source.content is None or source.given:
        return
    recipe = ascii((__version__, "definitions", source.column, source.encoding)).encode()
    packed, key = cached(cache_key([recipe, source.content]), lambda: _packed(source)), _key(word)
    end = 0
    while (start := packed.find(key, end)) >= 0:
        end = packed.find(b"\n", start + len(key))
        text = packed[start + len(key) : end].decode()
        mark = found[found.lastindex or 0] if (found := _MARKED_PART.search(text)) else ""
        if definition := _MARKED_PART.sub("", text, count=1):
            yield _PARTS_OF_SPEECH.get(mark, mark), definition
