"""The beam's goal for a phrase: to reach an exact worth.

A *rest* is a row of two numbers: the worth still to reach, and how many of the user's own words
are in. For 100, "her" (31) leaves (69, 0), and any word worth 69, such as "husband", ends it.
The worth of the user's words was taken off at the start. They go in as they were given, and the
ranking puts the words in their best order later.

The guess at a rest's score treats words' worths as a bell curve. A rest that some allowed number
of typical words would add up to is promising, and one that needs odd words is not.
"""

from collections.abc import Sequence
from math import log

import numpy as np

from wordworth.compose.engine.beam import Rests
from wordworth.compose.engine.fluency import Fluency
from wordworth.compose.phrase.arithmetic import Arithmetic
from wordworth.core.arrays import Floats, Ints, greatest, spans

# Set by hand so that a narrow beam still reaches the worth with natural words. Trial: `phrases`.
_INNER_WORDS = 2000  # tried anywhere but last: so many of the best, and of the best suited
_LAST_WORDS = 150  # tried for each rest, commonest first
_USUAL_EXTRA_WORDS = 2  # a good phrase has about so many more than the fewest that would do
_MOST_COUNTS_GUESSED = 12  # of more numbers of words than this, a sample is enough
_TO_COME_WEIGHT = 0.3  # a word to come costs only this part of a typical one, as context helps it
_INCLUDED_WEIGHT = 2  # a word of the user's still to place costs more, so it is not put off
_TAIL_SLOPE = 3  # far from the mean, surprise grows only with the distance, not its square

_LEAST_VARIANCE = 0.1  # so that words all of one worth still make a curve
_ROUNDING = 1e-6  # logarithms of products are not exact
_LARGEST_MACHINE_TERM = 2**52  # hundreds of these can be added within 64 bits


class ReachWorth:
    """`terms` are the optional words' worths, and `counts` how many of those a phrase may have."""

    def __init__(
        self, arithmetic: Arithmetic, terms: Sequence[int], counts: Sequence[int], fluency: Fluency
    ) -> None:
        self._arithmetic, self._counts = arithmetic, counts
        self._optional, self._included = len(terms), len(fluency.sizes) - len(terms)
        small = max(map(abs, [*terms, arithmetic.start or 0])) < _LARGEST_MACHINE_TERM
        every_term = [*terms, *[arithmetic.done] * self._included]
        self._terms = np.array(every_term, np.int64 if small else object)
        self.start: Rests = np.array([[arithmetic.start, 0]], self._terms.dtype)
        self._by_term = np.argsort(self._terms[: self._optional], kind="stable")
        self._sorted_terms = self._terms[self._by_term]

        scores = fluency.alone[: self._optional]
        amounts = self._amounts(self._terms[: self._optional])
        likelihoods = np.exp(scores - scores.max(), dtype=float)
        self._mean = np.average(amounts, weights=likelihoods)
        spread = np.average((amounts - self._mean) ** 2, weights=likelihoods)
        self._variance = spread + _LEAST_VARIANCE
        self._typical_score = float(np.average(scores, weights=likelihoods))
        self._least, self._most = amounts.min(), amounts.max()
        # Words that are good anyway, and words that are good for their share of this worth.
        usual_count = max(min(counts[-1], counts[0] + _USUAL_EXTRA_WORDS), 1)
        share = self._amounts(self.start[:, 0])[0] / usual_count
        suited = scores - (amounts - share) ** 2 / self._variance
        self._inner = np.union1d(greatest(scores, _INNER_WORDS), greatest(suited, _INNER_WORDS))
        # Words of one worth leave the same rest, so a guess is made for one example of each.
        _, first, self._example_of = np.unique(
            self._terms[self._inner], return_index=True, return_inverse=True
        )
        self._examples = self._inner[first]

    def _amounts(self, terms: Ints) -> Floats:
        """Return terms on a scale where they add up. Any root is as near as any other, so is 0."""
        if self._arithmetic.multiplies:
            return np.array([log(abs(term) or 1) for term in terms.tolist()])
        return np.asarray(terms.astype(float) * (not self._arithmetic.modulus))

    def _guess(self, worths: Ints, used: int) -> Floats:
        """Return the score of the likeliest number of further words that come to each worth."""
        distinct, places = np.unique(worths, return_inverse=True)
        amounts, best = self._amounts(distinct), np.full(len(distinct), -np.inf)
        counts = [count - used for count in self._counts if count >= used]
        for count in counts[:: len(counts) // _MOST_COUNTS_GUESSED + 1] + counts[-1:]:
            lowest, highest = count * self._least - _ROUNDING, count * self._most + _ROUNDING
            surprise = (amounts - count * self._mean) ** 2 / (2 * max(count, 1) * self._variance)
            surprise = np.minimum(surprise, _TAIL_SLOPE * surprise**0.5)
            score = _TO_COME_WEIGHT * count * self._typical_score - surprise
            reachable = (lowest <= amounts) & (amounts <= highest)
            best = np.maximum(best, np.where(reachable, score, -np.inf))
        return np.asarray(best[places])

    def endings(self, rests: Rests, used: int) -> tuple[Ints, Ints]:
        worths, placed = rests.T
        may_end = used + 1 - self._included in self._counts
        # Either an optional word of just the worth that is left comes last,
        ready = np.flatnonzero((placed == self._included) & may_end)
        first = np.searchsorted(self._sorted_terms, worths[ready], "left")
        past = np.searchsorted(self._sorted_terms, worths[ready], "right")
        rows, places = spans(first, np.minimum(past, first + _LAST_WORDS))
        # or the worth is reached already, and the user's last word does.
        reached = (placed == self._included - 1) & (worths == self._arithmetic.done) & may_end
        last_included = np.full(np.count_nonzero(reached), len(self._terms) - 1)
        return (
            np.append(ready[rows], np.flatnonzero(reached)),
            np.append(self._by_term[places], last_included),
        )

    def _guesses(self, rests: Rests, words: Ints, used: int) -> Floats:
        """Return a guess at what is still to come, after each rest's word."""
        worths, placed = self.after(rests, words).T
        guess = np.empty(len(words), np.float32)
        for count in range(self._included + 1):
            if (same := placed == count).any():
                to_place = self._typical_score * _INCLUDED_WEIGHT * (self._included - count)
                guess[same] = self._guess(worths[same], used + 1 - count) + to_place
        return guess

    def moves(self, rests: Rests, used: int) -> tuple[Ints, Ints, Floats]:
        worths, placed = rests[:, 0], rests[:, 1].astype(int)
        may_go_on = used + 1 < self._counts[-1] + self._included
        possible = np.full((len(rests), len(self._examples)), may_go_on)
        if self._arithmetic.multiplies:
            distinct, places = np.unique(worths, return_inverse=True)
            possible &= (distinct[:, None] % self._terms[self._examples] == 0)[places]
        rows, columns = np.nonzero(possible)
        by_worth = np.full(possible.shape, -np.inf, np.float32)
        by_worth[rows, columns] = self._guesses(rests[rows], self._examples[columns], used)
        by_word = by_worth[:, self._example_of]
        rows, columns = np.nonzero(inner := np.isfinite(by_word))

        waiting = np.flatnonzero((placed < self._included) & may_go_on)  # for the user's next word
        own = self._optional + placed[waiting]
        kept = np.isfinite(guess := self._guesses(rests[waiting], own, used))
        return (
            np.append(rows, waiting[kept]),
            np.append(self._inner[columns], own[kept]),
            np.append(by_word[inner], guess[kept]),
        )

    def after(self, rests: Rests, words: Ints) -> Rests:
        worths, terms, arithmetic = rests[:, 0], self._terms[words], self._arithmetic
        worths = worths // terms if arithmetic.multiplies else worths - terms
        if arithmetic.modulus:
            worths = worths % arithmetic.modulus
        return np.column_stack([worths, rests[:, 1] + (words >= self._optional)])
