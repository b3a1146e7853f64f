"""Reading signs letter by letter, for a name or any other word that the list lacks."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wordworth.codes.attempts import UNKNOWN_LETTER
from wordworth.codes.vocabulary import Dictionary
from wordworth.core.arrays import Floats, on_grid
from wordworth.letters.speller import Letters

_SAMPLE = 20_000  # words, from which the pairs of letters are counted
_BREAKS = 0.2  # the share of letters that start a word, and so owe nothing to the one before
_SMOOTHING = 0.2  # added to each count
_STRANGE_LETTER = -7.0  # one that no word has
_ANY_LETTER = -3.5  # one that a key leaves open


class Spelling(NamedTuple):
    """The likeliest letters for a run: where each starts, and the score so far; then the end."""

    letters: Letters
    places: list[int]
    scores: list[float]


class Speaker:
    """It knows which letters follow which in a list's words."""

    def __init__(self, vocabulary: Dictionary) -> None:
        symbols, size = vocabulary.symbols, len(vocabulary.symbols)
        counts = np.full((size, size), _SMOOTHING)
        for cells, _ in vocabulary.commonest(_SAMPLE):
            pairs = cells[:, :-1].astype(np.intp) * size + cells[:, 1:]
            counts += np.bincount(pairs.ravel(), minlength=size * size).reshape(size, size)
        alone = counts.sum(axis=0) / counts.sum()
        after = (1 - _BREAKS) * counts / counts.sum(axis=1, keepdims=True) + _BREAKS * alone

        def by_letter(chances: Floats) -> dict[Letters, float]:
            scores = dict(zip(symbols, on_grid(np.log(chances)).tolist(), strict=True))
            return scores | {UNKNOWN_LETTER: _ANY_LETTER}

        self._alone = by_letter(alone)
        self._after = dict(zip(symbols, map(by_letter, after), strict=True))

    def _score(self, last: Letters, letter: Letters) -> float:
        return self._after.get(last, self._alone).get(letter, _STRANGE_LETTER)

    def spelling(self, signs: str, table: Mapping[Letters, str] | None) -> Spelling:
        """Return the likeliest letters. The signs must be such that some letters give them."""
        if table is None:
            scores = np.cumsum([0, *map(self._score, " " + signs, signs)]).tolist()
            return Spelling(signs, list(range(len(signs) + 1)), scores)
        meanings: dict[str, list[Letters]] = {}
        for letter, sign in table.items():
            meanings.setdefault(sign, []).append(letter)
        sizes = sorted(set(map(len, meanings)) - {0})
        # For each place and the letter that ends there: the score, and the place and letter before.
        best: list[dict[Letters, tuple[float, int, Letters]]] = [{} for _ in range(len(signs) + 1)]
        best[0][""] = (0, 0, "")
        for place, here in enumerate(best[:-1]):
            steps = [
                (place + size, letter)
                for size in sizes
                if place + size <= len(signs)
                for letter in meanings.get(signs[place : place + size], ())
            ]
            is_stray = not steps and not any(signs[place] in sign for sign in meanings)
            for end, letter in [(place + 1, signs[place])] if is_stray else steps:
                if here:
                    ways = (
                        (here[before][0] + self._score(before, letter), place, before)
                        for before in here
                    )
                    best[end][letter] = max(ways)
        place, letter = len(signs), max(best[-1], key=best[-1].__getitem__)
        letters, places, scores = [], [], []
        while place:
            letters.append(letter)
            places.append(place)
            score, place, letter = best[place][letter]
            scores.append(score)
        return Spelling("".join(letters[::-1]), [0, *places[::-1]], [0, *scores[::-1]])
