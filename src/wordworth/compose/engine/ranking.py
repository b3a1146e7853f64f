"""Which of many phrases read best, and in which order of their words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, permutations

import numpy as np

from wordworth.compose.engine.fluency import Fluency, as_matrix, as_phrase
from wordworth.compose.engine.vocabulary import Phrase
from wordworth.core.arrays import Floats, Ints, best_of_each, fingerprints, greatest

_MOST_WORDS_PERMUTED = 5  # 120 orders; a longer phrase is improved a move at a time
_MOST_WORDS_MOVED = 14  # 455 moves a step; a longer phrase stays as it was found
_DECIMALS = 3  # scores that agree this far are a tie, on every kind of machine

Judge = Callable[[Ints], Floats]  # gives each phrase's score in each voice


class Ranker:
    """Scores phrases against one field of rivals, by the fluency unless there is another `judge`.

    Each voice shares out the same amount of probability among the rivals, and a phrase gets the
    sum of its shares. So the best clause and the best fragment both come near the top.
    """

    def __init__(
        self,
        fluency: Fluency,
        rivals: Ints,
        bonus: Floats | float = 0,
        judge: Judge | None = None,
        judged: Floats | None = None,
    ) -> None:
        """`judged` is what the judge says of the rivals, if that is known already."""
        self._fluency, self._rivals, self._judge = fluency, rivals, judge or fluency.judge
        judged = self._judge(rivals) if judged is None else judged
        by_voice = judged.astype(float) + np.reshape(bonus, (-1, 1))
        self._totals = np.logaddexp.reduce(by_voice, axis=0)
        self._scores = self._mixed(by_voice)

    def leaders(self, count: int) -> Ints:
        """Return the places of the best rivals."""
        return greatest(self._scores, count)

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

    def best_orders(self, phrases: Sequence[Phrase]) -> list[Phrase]:
        """Return each phrase with its words in their best order."""
        best = list(phrases)
        movable = (n for n, phrase in enumerate(best) if len(phrase) <= _MOST_WORDS_MOVED)
        unsettled = list(movable) if self._fluency.model.minds_order else []
        while unsettled:
            orders = {n: _other_orders(best[n]) for n in unsettled}
            scores = self._mixed(self._judge(as_matrix(list(chain(*orders.values())))))
            unsettled = []
            for n, own in orders.items():
                chosen, scores = int(scores[: len(own)].argmax()), scores[len(own) :]
                best[n] = own[chosen]
                if chosen and len(best[n]) > _MOST_WORDS_PERMUTED:
                    unsettled.append(n)
        return best


def near_orders(phrases: Ints) -> tuple[Ints, Ints]:
    """Return the orders that are one move from some short phrases, and the row that each is of."""
    moved = {
        row: list(_one_run_moved(phrase))
        for row, phrase in enumerate(map(as_phrase, phrases))
        if len(phrase) <= _MOST_WORDS_PERMUTED
    }
    rows = [row for row, orders in moved.items() for _ in orders]
    return as_matrix(list(chain(*moved.values()))), np.array(rows, int)


def _other_orders(phrase: Phrase) -> list[Phrase]:
    """Return the orders to try next, and first the phrase's own."""
    if len(phrase) <= _MOST_WORDS_PERMUTED:
        return list(permutations(phrase))
    return [phrase, *_one_run_moved(phrase)]


def _one_run_moved(phrase: Phrase) -> Iterator[Phrase]:
    """Yield the phrase with each two neighbouring runs of words swapped."""
    for first, second, end in combinations(range(len(phrase) + 1), 3):
        yield phrase[:first] + phrase[second:end] + phrase[first:second] + phrase[end:]
