"""The best score that each rest of a short text can earn, worked out for every rest beforehand.

A short text has few enough rests to list. They are numbered as by an odometer with a wheel for each
letter, so using a word takes the word's number from the rest's. The beam then keeps no phrase that
cannot be finished, and few that only poor words could finish.
"""

from collections import Counter
from math import prod

import numpy as np

from wordworth.core.arrays import Floats, Ints, best_of_each, spans
from wordworth.letters.speller import Letters

# Most texts of 22 letters have fewer rests, and so many take about a tenth of a second.
_MOST_RESTS = 400_000
_MOST_COPIES = 32  # a *copy* is the first e, the second e, and so on; each takes one bit
# What a word of a good phrase usually gains from those before it. Tuned for how many of a far wider
# beam's best phrases are found.
_USUAL_GAIN = 1.5


def is_short(letters: Letters, included: int = 0) -> bool:
    """Say whether some letters, and so many words that must be used, have few enough rests."""
    if len(letters) + included > _MOST_COPIES:
        return False
    return prod(count + 1 for count in Counter(letters).values()) << included <= _MOST_RESTS


class Foresight:
    """`text` counts the letters to use. `needs` and `scores` have a row for each word."""

    def __init__(self, text: Ints, needs: Ints, scores: Floats) -> None:
        self._text, self._sizes = text, needs.sum(axis=1)
        # The letter in fewest words turns slowest, as most rests have it and must try its words.
        wheels = np.argsort(-np.count_nonzero(needs, axis=0), kind="stable")
        self._steps = np.zeros(len(text), np.intp)
        self._steps[wheels] = np.cumprod([1, *text[wheels[:-1]] + 1])
        self._numbers, self._copies = needs @ self._steps, self._copies_of(needs)
        self._best = np.full(text @ self._steps + 1, -np.inf, np.float32)
        self._best[0] = 0
        waiting = best_of_each(self._numbers, scores)  # of words with the same letters, the best
        for place, letter in enumerate(wheels):
            # Some word must use a rest's slowest letter, so no other word need be tried first.
            is_due = self._numbers[waiting] < self._steps[letter] * (text[letter] + 1)
            words, waiting = waiting[is_due], waiting[~is_due]
            rows, others = self._beside(needs[words], wheels[:place])
            self._try(letter, words[rows], others, scores[words][rows] + np.float32(_USUAL_GAIN))

    def _beside(self, needs: Ints, letters: Ints) -> tuple[Ints, Ints]:
        """Return each word's row, paired with each bag of these letters that fits beside it."""
        rows, bags = np.arange(len(needs)), np.zeros(len(needs), np.intp)
        for letter in letters:
            spare = (self._text[letter] - needs[:, letter])[rows]
            kept, counts = spans(0 * spare, spare + 1)
            rows, bags = rows[kept], bags[kept] + counts * self._steps[letter]
        return rows, bags

    def _try(self, letter: int, words: Ints, others: Ints, gains: Floats) -> None:
        """Settle the rests whose slowest letter is this, first those that have fewest of it."""
        step, numbers = self._steps[letter], self._numbers[words]
        for count in range(1, self._text[letter] + 1):
            fits = np.flatnonzero(numbers < step * (count + 1))
            left = others[fits] + (count - numbers[fits] // step) * step
            np.maximum.at(self._best, left + numbers[fits], self._best[left] + gains[fits])

    def _copies_of(self, rows: Ints) -> Ints:
        first_bits = np.cumsum(self._text) - self._text
        return np.asarray(((1 << rows.astype(np.int64)) - 1 << first_bits).sum(axis=1), np.uint32)

    def beside_each_word(self) -> Floats:
        """Return the best that the text's other letters can earn; minus infinity for nothing."""
        return np.asarray(self._best[len(self._best) - 1 - self._numbers])

    def after_each_word(self, rests: Ints, words: Ints) -> tuple[Ints, Ints, Ints, Floats]:
        """Return each rest and word that fits in it, the letters then left, and their best."""
        fits = (~self._copies_of(rests)[:, None] & self._copies[words]) == 0
        rows, columns = np.divmod(np.flatnonzero(fits), max(len(words), 1))
        best = self._best[(rests @ self._steps)[rows] - self._numbers[words][columns]]
        live = np.flatnonzero(best > -np.inf)
        rows, words = rows[live], words[columns[live]]
        return rows, words, rests.sum(axis=1)[rows] - self._sizes[words], best[live]
