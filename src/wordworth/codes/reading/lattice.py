"""The likeliest paths of words from the first sign to the last, by a beam at each place."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordworth.codes.reading.edges import Edges
from wordworth.codes.vocabulary import Context, Dictionary
from wordworth.core.arrays import Floats, Ints
from wordworth.core.budget import Budget

_NOTHING = -1
_FURTHEST_BEHIND = 22.0  # no context makes up for more


class _OpenPaths(NamedTuple):
    """Each has its last edge, and the number in the trail of the path that this edge extends."""

    scores: Floats
    ends: Ints
    edges: Ints
    parents: Ints
    before: Ints
    last: Ints
    pair: Ints

    def take(self, rows: Ints) -> "_OpenPaths":
        return _OpenPaths(*(column[rows] for column in self))

    def joined(self, other: "_OpenPaths") -> "_OpenPaths":
        return _OpenPaths(*map(np.concatenate, zip(self, other, strict=True)))

    @property
    def context(self) -> Context:
        return Context(self.before, self.last, self.pair)


def _best(paths: _OpenPaths, width: int, alike: int) -> _OpenPaths:
    """Keep only so many `alike` in their last two words, or old doubts would crowd out the new."""
    order = np.argsort(-paths.scores, kind="stable")[: width * 8]
    order = order[paths.scores[order] >= paths.scores[order[0]] - _FURTHEST_BEHIND]
    if len(order) > alike:
        states = paths.before[order].astype(np.int64) << 32 | paths.last[order]
        grouped = np.argsort(states, kind="stable")
        earlier = np.arange(len(order)) - np.searchsorted(states[grouped], states[grouped])
        order = order[np.sort(grouped[earlier < alike])]
    return paths.take(order[:width])


def best_paths(
    edges: Edges, size: int, vocabulary: Dictionary, width: int, count: int, budget: Budget
) -> Iterator[tuple[float, list[int]]]:
    """Yield the score and the edges of the best paths over so many signs, the best first."""
    trail_edges: list[int] = []
    trail_parents: list[int] = []

    def extended(paths: _OpenPaths, low: int, high: int) -> _OpenPaths:
        rows = np.repeat(np.arange(len(paths.scores)), high - low)
        chosen = np.tile(np.arange(low, high), len(paths.scores))
        gains, context = vocabulary.step(paths.context.take(rows), edges.numbers[chosen])
        scores = paths.scores[rows] + edges.scores[chosen] + gains
        parents = rows + len(trail_edges)
        trail_edges.extend(paths.edges.tolist())
        trail_parents.extend(paths.parents.tolist())
        return _OpenPaths(scores, edges.ends[chosen], chosen, parents, *context)

    nothing, alike = np.array([_NOTHING]), max(min(count, width // 2), 1)
    waiting = _OpenPaths(np.zeros(1), np.array([0]), nothing, nothing, *vocabulary.start(1))
    places, firsts = np.unique(edges.starts, return_index=True)
    for place, low, high in zip(places, firsts, [*firsts[1:], len(edges.starts)], strict=False):
        budget.check()
        if not len(arrived := np.flatnonzero(waiting.ends == place)):
            continue
        here = _best(waiting.take(arrived), width, alike)
        if silent := np.count_nonzero(edges.ends[low:high] == place):
            here = _best(here.joined(extended(here, low, low + silent)), width, alike)
        waiting = waiting.take(np.flatnonzero(waiting.ends > place))
        waiting = waiting.joined(extended(here, low + silent, high))
    done = waiting.take(np.flatnonzero(waiting.ends == size))
    scores = done.scores + vocabulary.finish(done.context)
    for row in np.argsort(-scores, kind="stable")[:count]:
        path, parent = [int(done.edges[row])], int(done.parents[row])
        while trail_edges[parent] != _NOTHING:
            path.append(trail_edges[parent])
            parent = trail_parents[parent]
        yield float(scores[row]), path[::-1]
