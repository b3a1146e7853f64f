"""A beam search that writes phrases from left to right, towards any goal.

It keeps a few hundred unfinished phrases, the *beam*. Each turn it finishes those that one more
word can finish, then tries further words after them all and keeps the most promising. A phrase's
*promise* is its score so far, plus the goal's guess at the score of what is still to come.

For an anagram of "dormitory", the goal's *rest* is the letters left. After one turn the beam
holds "dirty" with the rest "moor", "my" with "dioorrt", and so on. In the next, "room" finishes
the first, and the second is soon outbid, because the guess for so awkward a rest is low.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wordworth.compose.engine.fluency import Fluency
from wordworth.core.arrays import Floats, Ints, best_of_each, fingerprints, greatest
from wordworth.core.budget import Budget

Rests = NDArray[Any]  # what each unfinished phrase still has to do, one a row

# For each number of words, the model sees so many phrases and keeps these: far more than are read.
_ENDINGS_TRIED, _MOST_ENDINGS = 5000, 2500
_ROOM_FOR_DOUBLES = 2  # times the width are kept, until those of the same words are merged
_LAST_WORD_WEIGHT = np.uint64(3)  # any number but 0 makes the last word part of a fingerprint


class Goal(Protocol):
    """`used` is how many words each phrase has so far. Answers name a row of `rests` and a word."""

    start: Rests

    def endings(self, rests: Rests, used: int) -> tuple[Ints, Ints]:
        """Return the rows and words that reach the goal."""

    def moves(self, rests: Rests, used: int) -> tuple[Ints, Ints, Floats]:
        """Return the rows and words that leave more to do, with a guess at the score of that."""

    def after(self, rests: Rests, words: Ints) -> Rests:
        """Return each rest after its word."""


class Effort(NamedTuple):
    """How many phrases go on to another word, and how many are tried for a last word."""

    width: int
    trials: int


def search(
    goal: Goal, fluency: Fluency, effort: Effort, budget: Budget, handicaps: Floats
) -> Iterator[Ints]:
    """Yield matrices of finished phrases. `handicaps` are taken off the words' scores."""
    word_prints = fingerprints(len(handicaps))
    rests, state = goal.start, fluency.start()
    score: Floats = np.zeros(1, np.float32)
    promise = score
    # Trials are many, so each holds only its last word and the row of `beam` that it extends.
    beam = np.zeros((1, 0), np.int32)
    parents: Ints = np.zeros(1, np.intp)
    last = beam
    for used in count():
        budget.check()
        rows, words = goal.endings(rests, used)
        if len(rows):
            tried = greatest(score[rows] + fluency.alone[words] - handicaps[words], _ENDINGS_TRIED)
            rows, words = rows[tried], words[tried]
            gain, ended = fluency.step(state.take(rows), words)
            totals = score[rows] + gain + fluency.finish(ended) - handicaps[words]
            best = greatest(totals, _MOST_ENDINGS)
            rows, words = rows[best], words[best]
            yield np.column_stack([beam[parents[rows]], last[rows], words]).astype(np.int32)

        kept = greatest(promise, _ROOM_FOR_DOUBLES * effort.width)
        beam = np.hstack([beam[parents[kept]], last[kept]])
        # Of the same words in different orders that end alike, only the best need go on.
        prints = word_prints[beam].sum(axis=1)
        prints += word_prints[beam[:, -1:]].sum(axis=1) * _LAST_WORD_WEIGHT
        distinct = best_of_each(prints, promise[kept])[: effort.width]
        kept, beam = kept[distinct], beam[distinct]
        rests, state, score = rests[kept], state.take(kept), score[kept]

        rows, words, guess = goal.moves(rests, used)
        if not len(rows):
            return
        has_word = np.zeros((len(kept), len(handicaps)), bool)
        has_word[np.arange(len(kept))[:, None], beam] = True
        so_far = (
            score[rows] - handicaps[words] - fluency.repeat_costs[words] * has_word[rows, words]
        )
        # The model is the costly part, so it sees only the moves that promise most without it.
        tried = greatest(so_far + guess + fluency.rough_step(state, rows, words), effort.trials)
        parents, words = rows[tried], words[tried]
        gain, state = fluency.step(state.take(parents), words)
        score = so_far[tried] + gain
        promise = score + guess[tried]
        rests, last = goal.after(rests[parents], words), words[:, None].astype(np.int32)
