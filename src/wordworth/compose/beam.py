"""A beam search that writes phrases from left to right, towards any goal."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wordworth.budget import Budget
from wordworth.compose.arrays import Floats, Ints, best_of_each, greatest, tags
from wordworth.compose.fluency import REPEAT_PENALTY, Fluency

States = NDArray[Any]  # what each partial phrase still has to do, one a row

_MOST_ENDINGS = 2500  # kept for each number of words


class Goal(Protocol):
    start: States

    def endings(self, states: States, used: int) -> tuple[Ints, Ints]:
        """Return the rows and words that reach the goal, after `used` words."""

    def moves(self, states: States, used: int) -> tuple[Ints, Ints, Floats]:
        """Return the rows and words that leave more to do, with a guess at that rest's score."""

    def after(self, states: States, words: Ints) -> States:
        """Return each state after its word."""


class Effort(NamedTuple):
    """How many partial phrases go on to another word, and how many are tried for a last word."""

    width: int
    trials: int


def search(
    goal: Goal, fluency: Fluency, effort: Effort, budget: Budget, fatigue: Floats
) -> Iterator[Ints]:
    """Yield matrices of finished phrases. `fatigue` is taken off each word's score."""
    word_tags = tags(len(fatigue))
    states, context = goal.start, fluency.opening()
    score: Floats = np.zeros(1, np.float32)
    promise = score
    # Trials are many, so each holds only its last word and the row of `earlier` that it extends.
    earlier = np.zeros((1, 0), np.int32)
    parents: Ints = np.zeros(1, np.intp)
    last = earlier
    for used in count():
        budget.check()
        rows, words = goal.endings(states, used)
        if len(rows):
            gain, ended = fluency.step(context.take(rows), words, first=not used)
            best = greatest(
                score[rows] + gain + fluency.closing(ended) - fatigue[words], _MOST_ENDINGS
            )
            rows = rows[best]
            yield np.column_stack([earlier[parents[rows]], last[rows], words[best]]).astype(
                np.int32
            )

        kept = greatest(promise, 2 * effort.width)
        earlier = np.hstack([earlier[parents[kept]], last[kept]])
        # Of the same words in different orders that end alike, only the best need go on.
        names = word_tags[earlier].sum(axis=1) + word_tags[earlier[:, -1:]].sum(axis=1) * np.uint64(
            3
        )
        distinct = best_of_each(names, promise[kept])[: effort.width]
        kept, earlier = kept[distinct], earlier[distinct]
        states, context, score = states[kept], context.take(kept), score[kept]

        rows, words, guess = goal.moves(states, used)
        if not len(rows):
            return
        repeated = np.zeros((len(kept), len(fatigue)), bool)
        repeated[np.arange(len(kept))[:, None], earlier] = True
        so_far = score[rows] - fatigue[words] - np.float32(REPEAT_PENALTY) * repeated[rows, words]
        tried = greatest(so_far + guess + fluency.alone[words], effort.trials)
        parents, words = rows[tried], words[tried]
        gain, context = fluency.step(context.take(parents), words, first=not used)
        score = so_far[tried] + gain
        promise = score + guess[tried]
        states, last = goal.after(states[parents], words), words[:, None].astype(np.int32)
