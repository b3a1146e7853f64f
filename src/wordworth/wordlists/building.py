"""Merging, ordering and packing entries into an index."""

import re
from array import array
from collections.abc import Sequence
from itertools import accumulate, compress, groupby
from operator import not_
from unicodedata import category

from wordworth.letters.speller import Speller
from wordworth.numerals import counted
from wordworth.wordlists.block import little_endian
from wordworth.wordlists.entries import Entries
from wordworth.wordlists.index import PUNCTUATED, SPACED
from wordworth.wordlists.packing import pack


def merged(lists: Sequence[Entries], speller: Speller, common: Sequence[str]) -> Entries:
    """Return each entry once: by its own count, then its place in `common`, then as listed."""
    spellings: dict[str, str] = {}
    shares: dict[str, float] = {}
    for words, counts in lists:
        if (small := speller.lower(joined := "\n".join(words))) == joined:
            keys = words
            spellings.update(zip(words, words, strict=True))
        else:
            keys = small.split("\n")
            for key, word in zip(keys, words, strict=True):
                if key == word or key not in spellings:  # small letters win over Capitals
                    spellings[key] = word
        if counts and len(set(counts)) > 1:
            # Lists count on different scales, so each count becomes a share of its own list.
            total = sum(map(abs, counts))
            for key, count in zip(keys, counts, strict=True):
                shares[key] = shares.get(key, 0) + count / total
    first = {key: spellings.pop(key) for key in filter(spellings.__contains__, common)}
    if not shares:
        return Entries([*first.values(), *spellings.values()])
    first.update(spellings)
    least = min(0, *shares.values())
    order = sorted(first, key=lambda key: shares.get(key, least), reverse=True)
    return Entries([first[key] for key in order], [shares.get(key, least) for key in order])


def reads_as_english(words: Sequence[str], common: Sequence[str]) -> bool:
    """Say whether the English model suits a list: it has the usual words, or few others."""
    listed = set(map(str.lower, words[:100_000]))
    return len(listed.intersection(common[:1000])) > 600 or len(
        listed.intersection(common)
    ) > 0.6 * len(listed)


def build_index(
    entries: Entries,
    speller: Speller,
    *,
    notes: Sequence[str] = (),
    english: bool = False,
    flags: Sequence[int] = (),
    with_frequencies: int = 0,
) -> bytes:
    """Return the index of entries that are tidy, distinct and in order."""
    words = entries.words
    spellings = "\n".join(words)
    encoded = speller.encode(spellings, keep="\n")
    symbols = "".join(sorted(set(encoded) - {"\n"}))
    letters = words if encoded == spellings else encoded.split("\n")
    places = {ord(symbol): place for place, symbol in enumerate(symbols)}
    marks = bytearray(flags or len(words))
    for rank in compress(range(len(words)), map(not_, map(str.isalpha, words))):
        marks[rank] |= _punctuation_flags(words[rank], speller)

    widths = list(map(len, letters))
    by_width = array("I", sorted(range(len(words)), key=widths.__getitem__))
    present, sections = [], []
    for width, members in groupby(by_width, widths.__getitem__):
        ranks = array("I", members)
        if not width:
            foreign = counted(len(ranks), "entry", "entries")
            notes = [*notes, f"skipped {foreign} with no letter of the alphabet {speller.name}"]
            continue
        cells = "".join(map(letters.__getitem__, ranks)).translate(places)
        block_flags = bytes(map(marks.__getitem__, ranks))
        encoding = "latin-1" if len(symbols) <= 256 else "utf-32-le"
        present.append(width)
        sections += [
            cells.encode(encoding, "surrogatepass"),
            bytes(little_endian(ranks)),
            block_flags,
        ]
    del letters

    sizes = map(len, map(str.encode, words))
    offsets = array("I", accumulate(map((1).__add__, sizes), initial=0))  # 1 for each line end
    sections += [
        f"{spellings}\n".encode(),
        bytes(little_endian(offsets)),
        bytes(array("d", entries.counts or ())),
    ]
    header = {
        "symbols": symbols,
        "widths": present,
        "notes": list(notes),
        "english": english,
        "with_frequencies": with_frequencies,
    }
    return pack(header, sections)


def _punctuation_flags(word: str, speller: Speller) -> int:
    if " " in word:
        return PUNCTUATED | SPACED
    # The dot in Catalan's L·L is part of a letter.
    rest = re.sub("|".join(map(re.escape, speller.punctuated_letters)), "", speller.lower(word))
    return PUNCTUATED if any(category(character)[0] not in "LM" for character in rest) else 0
