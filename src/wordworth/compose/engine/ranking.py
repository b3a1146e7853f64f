"""Which of many phrases read best, and in which order of their words."""

from collections.abc import Iterator
from itertools import combinations, permutations

import numpy as np

from wordworth.compose.engine.fluency import Fluency, as_matrix
from wordworth.compose.engine.vocabulary import Phrase
from wordworth.core.arrays import Floats, Ints, best_of_each, fingerprints

_MOST_WORDS_PERMUTED = 5  # 120 orders; a longer phrase is improved a move at a time
_MOST_WORDS_MOVED = 14  # 455 moves a step; a longer phrase stays as it was found
_DECIMALS = 3  # scores that agree this far are a tie, on every kind of machine


class Ranker:
    """Scores phrases against one field of rivals.

    Each voice shares out the same amount of probability among the rivals, and a phrase gets the
    sum of its shares. So the best clause and the best fragment both come near the top.
    """

    def __init__(self, fluency: Fluency, rivals: Ints, bonus: Floats | float = 0) -> None:
        self._fluency, self._rivals = fluency, rivals
        by_voice = fluency.judge(rivals).astype(float) + np.reshape(bonus, (-1, 1))
        self._totals = np.logaddexp.reduce(by_voice, axis=0)
        self._scores = self._mixed(by_voice)

    def _mixed(self, by_voice: Floats) -> Floats:
        scores: Floats = np.logaddexp.reduce(by_voice - self._totals, axis=1)
        return scores.round(_DECIMALS)

    def best_first(self, *, each_order: bool) -> tuple[Ints, Floats]:
        """Return the rivals and their scores. Unless `each_order`, the same words come once."""
        if each_order:
            kept = np.argsort(-self._scores, kind="stable")
        else:
            # The 0 at the end is the fingerprint of NO_WORD, which is -1.
            word_prints = np.append(fingerprints(len(self._fluency.sizes)), np.uint64(0))
            kept = best_of_each(word_prints[self._rivals].sum(axis=1), self._scores)
        return self._rivals[kept], self._scores[kept]

    def best_order(self, phrase: Phrase) -> Phrase:
        if not self._fluency.model.minds_order or len(phrase) > _MOST_WORDS_MOVED:
            return phrase
        while True:
            few = len(phrase) <= _MOST_WORDS_PERMUTED
            orders = list(permutations(phrase)) if few else [phrase, *_one_run_moved(phrase)]
            scores = self._mixed(self._fluency.judge(as_matrix(orders)))
            best = int(np.argmax(scores))
            if few or not best:
                return orders[best]
            phrase = orders[best]


def _one_run_moved(phrase: Phrase) -> Iterator[Phrase]:
    """Yield the phrase with each two neighbouring runs of words swapped."""
    for first, second, end in combinations(range(len(phrase) + 1), 3):
        yield phrase[:first] + phrase[second:end] + phrase[first:second] + phrase[end:]
