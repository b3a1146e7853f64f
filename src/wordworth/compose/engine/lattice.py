"""The phrases that lead through a *lattice*: nodes that are joined by words.

Every edge leads to the finish or to a later node, so one pass in order settles what can be reached.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from wordworth.compose.engine import beam
from wordworth.compose.engine.beam import Effort, Rests
from wordworth.compose.engine.driver import Plan
from wordworth.compose.engine.fluency import Fluency
from wordworth.compose.engine.vocabulary import Phrase, gather
from wordworth.core.arrays import Floats, Ints, spans
from wordworth.core.budget import Budget
from wordworth.indexing.block import Block, Mask
from wordworth.indexing.lexicon import Lexicon
from wordworth.search.selection import Condition

# Set by hand for natural paths in a fraction of a second. Trial: `carriers`.
_EFFORT = Effort(width=120, trials=3000)
_WORDS_AN_EDGE = 150  # the commonest so many are tried in the quick search

START, FINISH = 0, 1  # nodes; the others follow


class Edge(NamedTuple):
    """Each of these rows of a block leads from one node to another."""

    source: int
    target: int
    block: Block
    mask: Mask


class Lattice:
    """The quick and the exhaustive search of some edges, among the `commonest` words or all."""

    def __init__(
        self, lexicon: Lexicon, edges: list[Edge], budget: Budget, commonest: int | None
    ) -> None:
        self._budget = budget
        useful, finishing = defaultdict[int, Mask](int), {FINISH}
        for edge in sorted(edges, key=lambda edge: -edge.source):
            if edge.target in finishing:
                finishing.add(edge.source)
        reached, kept = {START}, []
        for edge in sorted(edges, key=lambda edge: edge.source):
            if edge.source in reached and edge.target in finishing:
                reached.add(edge.target)
                kept.append(edge)
                useful[edge.block.width] |= edge.mask
        sieve = Condition(lambda block: useful[block.width])
        words = gather(lexicon, [sieve], budget, commonest=commonest)
        places = dict(zip(words.ranks, range(len(words)), strict=True))
        self.fluency = Fluency(words)
        self._onward: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for source, target, block, mask in kept:
            budget.check()
            found = map(places.get, map(block.ranks.__getitem__, block.rows(mask)))
            self._onward[source] += ((place, target) for place in found if place is not None)

    def quick(self) -> Plan | None:
        tried = []
        for source, onward in self._onward.items():
            taken = Counter[int]()
            for word, target in sorted(onward):
                taken[target] += 1
                if taken[target] <= _WORDS_AN_EDGE:
                    tried.append((source, target, word))
        if not tried:
            return None
        search = partial(beam.search, _Paths(tried, self.fluency), self.fluency, _EFFORT)
        return Plan(partial(search, self._budget))

    def exhaustive(self) -> Iterator[Phrase]:
        waiting: list[tuple[int, Phrase]] = [(START, ())]
        while waiting:
            self._budget.check()
            node, phrase = waiting.pop()
            if node == FINISH:
                yield phrase
            waiting += ((target, (*phrase, word)) for word, target in self._onward[node])


class _Paths:
    """The beam's goal. A rest has a flag for each node where the phrase may stand, since one word
    can lead to several.
    """

    def __init__(self, edges: list[tuple[int, int, int]], fluency: Fluency) -> None:
        self._sources, self._targets, self._words = np.array(sorted(edges)).T
        nodes = int(max(self._sources.max(), self._targets.max())) + 1
        self.start: Rests = np.arange(nodes)[None, :] == START
        self._first = np.searchsorted(self._sources, np.arange(nodes + 1))
        self._by_word = np.argsort(self._words, kind="stable")
        self._best = np.where(np.arange(nodes) == FINISH, 0, -np.inf)  # from there to the finish
        for node in reversed(range(FINISH + 1, nodes)):
            onward = slice(*self._first[node : node + 2])
            scores = fluency.alone[self._words[onward]] + self._best[self._targets[onward]]
            self._best[node] = scores.max(initial=-np.inf)

    def _edges(self, rests: Rests) -> tuple[Ints, Ints]:
        rows, nodes = np.nonzero(rests)
        owners, edges = spans(self._first[nodes], self._first[nodes + 1])
        return rows[owners], edges

    def endings(self, rests: Rests, used: int) -> tuple[Ints, Ints]:
        rows, edges = self._edges(rests)
        ends = self._targets[edges] == FINISH
        return rows[ends], self._words[edges[ends]]

    def moves(self, rests: Rests, used: int) -> tuple[Ints, Ints, Floats]:
        rows, edges = self._edges(rests)
        guess = self._best[self._targets[edges]].astype(np.float32)
        on = (self._targets[edges] != FINISH) & np.isfinite(guess)
        return rows[on], self._words[edges[on]], guess[on]

    def after(self, rests: Rests, words: Ints) -> Rests:
        in_order = self._words[self._by_word]
        rows, places = spans(
            *(np.searchsorted(in_order, words, side) for side in ("left", "right"))
        )
        edges, after = self._by_word[places], np.zeros_like(rests)
        taken = rests[rows, self._sources[edges]]
        after[rows[taken], self._targets[edges[taken]]] = True
        return after
