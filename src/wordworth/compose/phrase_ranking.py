"""The phrases of an exact worth that read best."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import log

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.arrays import Floats, Ints, greatest, spans
from wordworth.compose.beam import Effort, States, search
from wordworth.compose.driver import Plan, Spelled, Taste, for_each_word, ranked
from wordworth.compose.fluency import Fluency
from wordworth.compose.phrase_sums import Sums, every_phrase
from wordworth.compose.vocabulary import Phrase, Vocabulary
from wordworth.scoring.scorer import Scorer

_COMMON_WORDS = 25_000  # the first search keeps to these
_MOVERS = 2000
_STRICTNESS = 8.0
_LETTER_BONUS = 0.9  # small talk is short, so substance is paid by the letter
_MOST_COUNTS_GUESSED = 12


class _Worth:
    """The goal of an exact worth. A state is the rest to reach, and how many included words are in.

    Their worth was taken off at the start, and they go in as given, to be reordered later.
    """

    def __init__(
        self, sums: Sums, terms: Sequence[int], counts: Sequence[int], fluency: Fluency
    ) -> None:
        self._sums, self._counts = sums, counts
        self._free, self._required = len(terms), len(fluency.sizes) - len(terms)
        # Python's own integers where machine ones could overflow.
        small = max(map(abs, [*terms, sums.start or 0])) < 2**52
        self._terms = np.array(
            [*terms, *[sums.done] * self._required], np.int64 if small else object
        )
        self.start: States = np.array([[sums.start, 0]], self._terms.dtype)
        self._by_term = np.argsort(self._terms[: self._free], kind="stable")
        self._sorted = self._terms[self._by_term]

        alone, sizes = fluency.alone[: self._free], self._scale(self._terms[: self._free])
        weights = np.exp(alone - alone.max()).astype(float)
        self._mean = np.average(sizes, weights=weights)
        self._variance = np.average((sizes - self._mean) ** 2, weights=weights) + 0.1
        self._typical = float(np.average(alone, weights=weights))
        self._least, self._most = sizes.min(), sizes.max()
        # Words that are good anyway, and words that are good for their share of this worth.
        share = self._scale(self.start[:, 0])[0] / max(min(counts[-1], counts[0] + 2), 1)
        suited = alone - (sizes - share) ** 2 / self._variance
        self._movers = np.union1d(greatest(alone, _MOVERS), greatest(suited, _MOVERS))

    def _scale(self, terms: Ints) -> Floats:
        """Return terms on a scale where they add up."""
        if self._sums.multiplies:
            return np.array([log(abs(term) or 1) for term in terms.tolist()])
        return np.asarray(terms.astype(float) * (not self._sums.modulus))

    def _guess(self, rests: Ints, used: int) -> Floats:
        """Return the score of the likeliest number of words whose worths come to each rest."""
        distinct, places = np.unique(rests, return_inverse=True)
        sizes, best = self._scale(distinct), np.full(len(distinct), -np.inf)
        counts = [count - used for count in self._counts if count >= used]
        for count in counts[:: len(counts) // _MOST_COUNTS_GUESSED + 1] + counts[-1:]:
            reachable = (count * self._least - 1e-6 <= sizes) & (sizes <= count * self._most + 1e-6)
            surprise = (sizes - count * self._mean) ** 2 / (2 * max(count, 1) * self._variance)
            best = np.maximum(
                best,
                np.where(
                    reachable,
                    0.3 * count * self._typical - np.minimum(surprise, 3 * surprise**0.5),
                    -np.inf,
                ),
            )
        return np.asarray(best[places])

    def endings(self, states: States, used: int) -> tuple[Ints, Ints]:
        rests, placed = states.T
        open_rows = np.flatnonzero(
            (placed == self._required) & (used + 1 - self._required in self._counts)
        )
        first, last = (
            np.searchsorted(self._sorted, rests[open_rows], side) for side in ("left", "right")
        )
        rows, places = spans(first, np.minimum(last, first + 150))
        closed = np.flatnonzero(
            (placed == self._required - 1)
            & (rests == self._sums.done)
            & (used + 1 - self._required in self._counts)
        )
        last_included = np.full(len(closed), len(self._terms) - 1)
        return np.append(open_rows[rows], closed), np.append(self._by_term[places], last_included)

    def moves(self, states: States, used: int) -> tuple[Ints, Ints, Floats]:
        rests, placed = states[:, 0], states[:, 1].astype(int)
        possible = np.full(
            (len(states), len(self._movers)), used + 1 < self._counts[-1] + self._required
        )
        waiting = np.flatnonzero((placed < self._required) & possible[:, 0])
        if self._sums.multiplies:
            distinct, places = np.unique(rests, return_inverse=True)
            possible &= (distinct[:, None] % self._terms[self._movers] == 0)[places]
        rows, columns = np.nonzero(possible)
        rows, words = (
            np.append(rows, waiting),
            np.append(self._movers[columns], self._free + placed[waiting]),
        )
        after = self.after(states[rows], words)
        guess = np.empty(len(rows), np.float32)
        for count in np.unique(placed[:, None] + [0, 1]):
            same = after[:, 1] == count
            owed = self._typical * 2 * (self._required - count)
            guess[same] = self._guess(after[same, 0], used + 1 - count) + owed
        kept = np.isfinite(guess)
        return rows[kept], words[kept], guess[kept]

    def after(self, states: States, words: Ints) -> States:
        rests, terms, sums = states[:, 0], self._terms[words], self._sums
        rests = rests // terms if sums.multiplies else rests - terms
        return np.column_stack(
            [rests % sums.modulus if sums.modulus else rests, states[:, 1] + (words >= self._free)]
        )


def best_phrases(
    sums: Sums,
    counts: Sequence[int],
    scorer: Scorer,
    vocabulary_of: Callable[[int | None], Vocabulary],
    budget: Budget,
) -> Iterator[Spelled]:
    """Yield phrases, the best first. `counts` are the numbers of words besides the included."""

    @cache
    def words(commonest: int | None) -> tuple[Fluency, list[int]]:
        vocabulary = vocabulary_of(commonest)
        worths = map(scorer.worth, vocabulary.letters[: vocabulary.free])
        return Fluency(vocabulary), list(map(sums.term, worths))

    def plans() -> Iterator[Plan]:
        for commonest in (None,) if sums.multiplies else (_COMMON_WORDS, None):
            fluency, terms = words(commonest)
            if not terms or (start := sums.start) is None:
                continue
            least, most = min(terms), max(terms)
            if reach := [count for count in counts if sums.within_reach(start, count, least, most)]:
                goal = _Worth(sums, terms, [n for n in reach if n <= 4 * reach[0] + 6], fluency)
                width = max(300 // (reach[0] + len(fluency.vocabulary.included) + 1), 10)
                effort, rounds = Effort(width, 30 * width), 3 if 2 < reach[0] < 30 else 1
                yield Plan(partial(search, goal, fluency, effort, budget), fluency, rounds)

    def everything() -> tuple[Fluency, Iterator[Phrase]]:
        fluency, terms = words(None)
        found = every_phrase(sums, terms, counts, budget)
        return fluency, (phrase + fluency.vocabulary.required for phrase in found)

    taste = Taste(_STRICTNESS, for_each_word(lambda word: _LETTER_BONUS * min(len(word), 7)))
    return ranked(plans(), everything, taste, budget)
