"""Keeping any generator to sentences: its beam walks the grammar together with its goal."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from wordworth.compose.engine.beam import Goal, Rests
from wordworth.compose.engine.fluency import Fluency, as_matrix, automaton_for
from wordworth.compose.engine.vocabulary import Phrase, Vocabulary
from wordworth.core.arrays import Flags, Floats, Ints
from wordworth.core.budget import Budget
from wordworth.language.grammar import DEAD, MOST_WORDS, NO_SORT, START
from wordworth.scoring.ranges import Range

_MOST_ORDERS = 200  # of one set of words, from which the best is chosen
# For each word that a sentence must still have. Set by hand so that the beam does not fill with
# openings that are far from an end. Trial: `sentences`.
_OWED_COST = 1.5


def for_sentences(vocabulary: Vocabulary) -> Vocabulary:
    """Return a vocabulary without the words that no sentence has a place for."""
    sorts = automaton_for(vocabulary).sorts
    return vocabulary.narrowed(np.flatnonzero(sorts != NO_SORT).tolist())


class Steps:
    """How far each state is from the end of a sentence of so many `words`.

    The user's words that are still `waiting` for a place are bits, the first word's lowest.
    """

    def __init__(self, fluency: Fluency, words: Range) -> None:
        assert fluency.automaton
        self.automaton = automaton = fluency.automaton
        self._least, self._most = words.low or 1, min(words.high or MOST_WORDS, MOST_WORDS)
        # For each number of words, the states from which just so many can end a sentence;
        self._ending = [automaton.ends]
        for _ in range(self._most):
            self._ending.append(automaton.leading_to(self._ending[-1]))
        # and the same, where one of them is a word of the user's.
        self._ending_with: list[list[Flags]] = []
        required = fluency.vocabulary.required
        for word in required:
            own, following = [np.zeros_like(automaton.ends)], automaton.following(word)
            for ending in self._ending[:-1]:
                own.append(ending[following] | automaton.leading_to(own[-1]))
            self._ending_with.append(own)
        optional = np.zeros(fluency.vocabulary.optional, np.int64)
        self.bits: Ints = np.append(optional, 1 << np.arange(len(required), dtype=np.int64))
        self.near_end: Flags = self._ending[1]

    def _guesses(self, used: int, waiting: int) -> Floats:
        own = [endings for n, endings in enumerate(self._ending_with) if waiting >> n & 1]
        guesses = np.full(len(self.near_end), -np.inf, np.float32)
        fewest = max(self._least - used, len(own), 1)
        for count in reversed(range(fewest, self._most - used + 1)):
            can = np.logical_and.reduce(
                [self._ending[count], *(by_count[count] for by_count in own)]
            )
            guesses[can] = -_OWED_COST * count
        return guesses

    def moving(self, states: Ints, waiting: Ints, used: int) -> Floats:
        """Return a guess at the score of the words still owed, by phrases of `used` words that
        must go on; minus infinity for a dead end.
        """
        if not waiting.any():
            return np.asarray(self._guesses(used, 0)[states])
        counts = np.bincount(waiting.ravel().astype(np.intp))
        table = np.array([self._guesses(used, size) for size in np.flatnonzero(counts).tolist()])
        return np.asarray(table[(np.cumsum(counts > 0) - 1)[waiting], states])


class Sentence:
    """A goal that must also be a sentence. A rest gains two last columns: the user's words that
    are waiting, and its state in the grammar.
    """

    def __init__(self, goal: Goal, fluency: Fluency, words: Range) -> None:
        self._goal, self._steps = goal, Steps(fluency, words)
        self._automaton, self._bits = self._steps.automaton, self._steps.bits
        self.start: Rests = np.column_stack([goal.start, np.array([[self._bits.sum(), START]])])

    def _own(self, rests: Rests) -> tuple[Rests, Ints, Ints]:
        inner = rests[:, :-2].astype(self._goal.start.dtype)
        return inner, rests[:, -2].astype(np.int64), rests[:, -1].astype(np.int32)

    def endings(self, rests: Rests, used: int) -> tuple[Ints, Ints]:
        inner, _, states = self._own(rests)
        near = np.flatnonzero(self._steps.near_end[states])
        rows, words = self._goal.endings(inner[near], used)
        ends = self._automaton.ends[self._automaton.after(states[near[rows]], words)]
        return near[rows[ends]], words[ends]

    def moves(self, rests: Rests, used: int) -> tuple[Ints, Ints, Floats]:
        inner, waiting, states = self._own(rests)
        rows, words, guess = self._goal.moves(inner, used)
        states = self._automaton.after(states[rows], words)
        live = np.flatnonzero(states != DEAD)
        rows, words = rows[live], words[live]
        owed = self._steps.moving(states[live], waiting[rows] & ~self._bits[words], used + 1)
        kept = np.flatnonzero(np.isfinite(owed))
        return rows[kept], words[kept], guess[live[kept]] + owed[kept]

    def after(self, rests: Rests, words: Ints) -> Rests:
        inner, waiting, states = self._own(rests)
        own = [waiting & ~self._bits[words], self._automaton.after(states, words)]
        return np.column_stack([self._goal.after(inner, words), *own])


def as_sentences(phrases: Iterable[Phrase], fluency: Fluency, budget: Budget) -> Iterator[Phrase]:
    """Yield each set of words that can be a sentence, in the best order that is one."""
    automaton = automaton_for(fluency.vocabulary)
    for phrase in phrases:
        budget.check()
        if len(phrase) <= MOST_WORDS and (
            orders := list(islice(automaton.orders(phrase), _MOST_ORDERS))
        ):
            yield orders[int(fluency.judge(as_matrix(orders)).mean(axis=1).argmax())]
