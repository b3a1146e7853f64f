"""What words mean. The English meanings are WordNet's, corrected and added to.

A *key* is a word or phrase in small letters, and a *synset* is one meaning, which several words
may share. A *sense* joins a key to a synset. An inflected key has its *base's* senses: "geese" has
those of "goose". The file is mapped and searched where it lies, so a lookup reads only a few pages.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, repeat
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args
from unicodedata import normalize

from wordworth.indexing.block import whole_numbers
from wordworth.indexing.packing import Packed, unpack

if TYPE_CHECKING:
    from wordworth.core.arrays import Ints

HIDDEN = "!"  # in the file, this stands before an offensive word, or a meaning's label
NO_KEY = -1
WHOLE_SHARE = 255  # so that a sense's share of its word's uses fits in a byte
PARTS_OF_SPEECH = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "pronoun",
    "e": "preposition",
    "c": "conjunction",
    "d": "determiner",
    "t": "article",
    "i": "interjection",
    "m": "modal verb",
    "o": "contraction",
}
Label = Literal[
    "slur", "obscene", "sex", "drugs", "demeaning", "cruelty"
]  # why a meaning is hidden
LABELS: tuple[Label, ...] = get_args(Label)
_LONGEST_PHRASE = 10  # words
_SHORTEST_OPENING = 3  # letters; fewer would take in thousands of words
_FEW_WORDS = 3000  # so many binary searches take about as long as making a dictionary


class Synset(NamedTuple):
    part_of_speech: str
    definition: str
    words: tuple[str, ...]
    label: Label | None


class _Lines:
    """Lines of UTF-8, each found by where it starts."""

    def __init__(self, starts: memoryview, text: memoryview) -> None:
        self.starts, self.text = whole_numbers(starts), text

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, place: int) -> str:
        return str(self.text[self.starts[place] : self.starts[place + 1] - 1], "utf-8")


def as_key(word: str) -> str:
    """Return a word as WordNet has it: in small letters, with no accents or curly apostrophes."""
    spaced = " ".join(word.lower().replace("’", "'").split())
    if spaced.isascii():
        return spaced
    return "".join(
        character for character in normalize("NFD", spaced) if not "\u0300" <= character <= "\u036f"
    )


class Meanings:
    """Keys, senses and synsets are known by their numbers. A key's senses are numbered from its
    `first_senses` up to the next key's, commonest first.
    """

    def __init__(self, packed: Packed) -> None:
        sections = unpack(packed)[1]
        self.keys, self.synsets = _Lines(*sections[0:2]), _Lines(*sections[5:7])
        self.first_senses, self.sense_synsets, self.steps_to_base = map(
            whole_numbers, sections[2:5]
        )
        self._first_kinds, self._kinds = map(whole_numbers, sections[7:9])
        # For each sense, its share of its key's uses; for each key, its frequency on a log scale.
        self.shares, self.fame = sections[9:11]

    def number_of(self, word: str) -> int:
        """Return the number of a word's key, or NO_KEY. A hyphen may stand for a space."""
        key = as_key(word)
        for spelling in dict.fromkeys([key, key.replace("-", " "), key.replace(" ", "-")]):
            place = bisect_left(self.keys, spelling)
            if place < len(self.keys) and self.keys[place] == spelling:
                return place
        return NO_KEY

    @cached_property
    def _numbers(self) -> dict[str, int]:
        keys = str(self.keys.text, "utf-8").split("\n")
        return dict(zip(keys, range(len(self.keys)), strict=False))

    def numbers_of(self, words: Sequence[str]) -> list[int]:
        if len(words) < _FEW_WORDS:
            return list(map(self.number_of, words))
        numbers = list(map(self._numbers.get, map(str.lower, words), repeat(NO_KEY)))
        for place, word in enumerate(words):
            if numbers[place] == NO_KEY and not (word.isalpha() and word.isascii()):
                numbers[place] = self.number_of(word)
        return numbers

    def senses(self, key: int) -> list[tuple[int, int]]:
        """Return each of a key's synsets, with the key that is the base of that sense."""
        places = range(*self.first_senses[key : key + 2]) if key != NO_KEY else ()
        return [(self.sense_synsets[n], (key + self.steps_to_base[n]) % 2**32) for n in places]

    def is_noun(self, synset: int) -> bool:
        return self._part(synset) == "n"

    def _part(self, synset: int) -> str:
        return self.synsets[synset].partition("\t")[0][-1]

    def of_form(self, phrase: str) -> list[tuple[int, int]]:
        """Return the senses of a phrase that has one word inflected: "gave up", "polar bears"."""
        pieces, found = re.split("([ -])", as_key(phrase)), dict[int, int]()
        for n in range(0, len(pieces), 2) if 1 < len(pieces) < 2 * _LONGEST_PHRASE else ():
            key = self.number_of(pieces[n])
            readings = {
                (base, self._part(synset)) for synset, base in self.senses(key) if base != key
            }
            for base, part in sorted(readings):
                whole = self.number_of("".join([*pieces[:n], self.keys[base], *pieces[n + 1 :]]))
                # A verb is inflected at its start or, if it has hyphens, at its end.
                if part == "n" or n == 0 or (n + 1 == len(pieces) and " " not in pieces):
                    found |= {
                        synset: whole
                        for synset, _ in self.senses(whole)
                        if self._part(synset) == part
                    }
        return list(found.items())

    def forms_of(self, base: int) -> list[int]:
        """Return the keys that are a key or its regular forms."""
        # A form starts as its base does, but for the last letter: "wade", "wading".
        opening = self.keys[base][: max(len(self.keys[base]) - 1, _SHORTEST_OPENING)]
        nearby = range(bisect_left(self.keys, opening), bisect_left(self.keys, opening + "~"))
        return [key for key in nearby if any(its_base == base for _, its_base in self.senses(key))]

    def is_hidden(self, synset: int) -> bool:
        return self.synsets[synset].startswith(HIDDEN)

    def synset(self, number: int, *, filtered: bool) -> Synset | None:
        """Return a synset. If `filtered`, a labelled one is None, and offensive words are gone."""
        part, definition, *words = self.synsets[number].split("\t")
        if filtered and part.startswith(HIDDEN):
            return None
        shown = (
            word.removeprefix(HIDDEN) for word in words if not (filtered and word[0] == HIDDEN)
        )
        label = LABELS[int(part[1])] if part.startswith(HIDDEN) else None
        return Synset(PARTS_OF_SPEECH[part[-1]], definition, tuple(shown), label)

    def has_kinds(self, synset: int) -> bool:
        return self._first_kinds[synset] < self._first_kinds[synset + 1]

    def links(self) -> tuple["Ints", "Ints"]:
        """Return a parent and one of its kinds or instances, for every such pair."""
        import numpy as np

        counts = np.diff(np.asarray(self._first_kinds)).astype(np.intp)
        return np.repeat(np.arange(len(counts)), counts), np.asarray(self._kinds)

    def just_above(self, synsets: Collection[int]) -> set[int]:
        """Return what some synsets are kinds or instances of."""
        places = compress(count(), map(synsets.__contains__, self._kinds))
        return {bisect_right(self._first_kinds, place) - 1 for place in places}

    def below(self, synsets: Sequence[int]) -> Iterator[int]:
        """Yield the kinds and instances of some synsets, the kinds of those, and so on."""
        waiting, seen = list(synsets), set[int]()
        while waiting:
            parent = waiting.pop()
            for kind in self._kinds[self._first_kinds[parent] : self._first_kinds[parent + 1]]:
                if kind not in seen:
                    seen.add(kind)
                    waiting.append(kind)
                    yield kind
