"""The signals of what sort of entry a candidate is, and whether the clue suggests that sort."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

import numpy as np

from wordworth.core.arrays import Floats, Ints
from wordworth.crosswords.clues.candidates import Candidates, Signals
from wordworth.crosswords.clues.printed import PrintedClue, words_of
from wordworth.language.meanings import as_key

_EVERYDAY_WORDS = 3000  # any of these is as likely an answer as another
_SHORTEST_ROOT = 4  # letters
_SMALL = 0b100000  # the bit that makes an ASCII capital a small letter, and that " " and "-" have


class _EntryText:
    """Entries as the lines of one text, so that numpy can count in all of them at once."""

    def __init__(self, words: Sequence[str]) -> None:
        self._text = np.frombuffer(("\n".join(words) + "\n").encode(), np.uint8)
        self._starts = np.append(0, np.flatnonzero(self._text == ord("\n"))[:-1] + 1)
        self._small = self._text | _SMALL

    def count(self, characters: str) -> Floats:
        is_counted = np.zeros(256, np.int16)
        is_counted[list(characters.encode())] = 1
        return np.asarray(np.add.reduceat(is_counted[self._small], self._starts), float)

    def have_capitals(self) -> Floats:
        return np.asarray(self._text[self._starts] < ord("a"), float)

    def have_word_starting(self, roots: Iterable[str]) -> Floats:
        found, lowered = np.zeros(len(self._starts)), self._text.tobytes().lower()
        for root in roots:
            places = (match.start() for match in re.finditer(re.escape(root.encode()), lowered))
            at_starts = [place for place in places if not lowered[place - 1 : place].isalpha()]
            found[np.searchsorted(self._starts, at_starts, "right") - 1] = 1
        return found


def abbreviations_among(candidates: Candidates) -> Floats:
    abbreviations = candidates.language.thesaurus.abbreviations
    return np.asarray(np.isin(candidates.keys, abbreviations, kind="table"), float)


def by_entries(clue: PrintedClue, candidates: Candidates, ranks: Ints, is_short: Floats) -> Signals:
    """`ranks` are the candidates' places in their list, and `is_short` marks the abbreviations."""
    spellings, definitions = _EntryText(candidates.words), list(map(words_of, clue.definitions))
    long_words = (word for words in definitions for word in words if len(word) >= _SHORTEST_ROOT)
    clue_has_name = any(word.istitle() for words in definitions for word in words[1:])
    is_name = spellings.have_capitals() * (1 - is_short)
    is_phrase = np.minimum(spellings.count(" -"), 1)
    rarity, nothing = np.log(np.maximum(ranks / _EVERYDAY_WORDS, 1)), np.zeros(len(candidates))
    easy_letters = spellings.count(candidates.language.clue_wording["easy_letters"])
    return {
        "rarity": rarity,
        "great_rarity": rarity**2,
        "name": is_name,
        "name_beside_name": is_name if clue_has_name else nothing,
        "short": is_short,
        "short_as_hinted": is_short if clue.asks_for_short or clue.hints_at_short else nothing,
        "phrase": is_phrase,
        "phrase_rarity": is_phrase * rarity,
        "repeats": spellings.have_word_starting(
            {as_key(word)[:_SHORTEST_ROOT] for word in long_words}
        ),
        "crosses": easy_letters / np.maximum(spellings.count(ascii_lowercase), 1),
    }
