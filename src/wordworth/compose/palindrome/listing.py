"""Every palindrome, for when the beam finds too few.

Walks of one word, then of two, and so on are followed all at once. Those that reach the same
*node* (layer, state and number of letters) have the same future, so each level keeps a node once,
with the edges that lead into it. Every path back from a finished node is then a palindrome.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from wordworth.compose.engine.vocabulary import Phrase
from wordworth.compose.palindrome.graph import EVEN
from wordworth.compose.palindrome.walks import Walks
from wordworth.core.arrays import Ints, spans
from wordworth.core.budget import Budget, out_of_memory

_MOST_STORED = 3_000_000  # edges; this bounds memory


class _Level(NamedTuple):
    """The edges that add one more word, sorted by the node that they lead into."""

    into: Ints
    parents: Ints  # nodes of the level before
    edges: Ints


def every_palindrome(walks: Walks) -> Iterator[Phrase]:
    """Yield every palindrome, those of fewer words first. There may be no end to them."""
    graph, sizes = walks.graph, walks.fluency.sizes
    layers, states, letters = np.array([[0], [EVEN], [0]])  # the one node that has no words
    levels: list[_Level] = []
    stored = 0
    for used in count(1):
        walks.budget.check()
        first, last = graph.first_edges[states], graph.first_edges[states + 1]
        if (stored := stored + int((last - first).sum())) > _MOST_STORED:
            raise out_of_memory()
        rows, edges = spans(first, last)
        words = graph.words[edges]
        reached = np.column_stack(
            [
                walks.layer_after(layers[rows], words),
                graph.targets[edges],
                letters[rows] + sizes[words],
            ]
        )
        viable = walks.viable(reached[:, 0], reached[:, 1], reached[:, 2], used)
        if not viable.any():
            return
        nodes, into = np.unique(reached[viable], axis=0, return_inverse=True)
        layers, states, letters = nodes.T
        order = np.argsort(into.ravel(), kind="stable")
        levels.append(_Level(into.ravel()[order], rows[viable][order], edges[viable][order]))
        for node in walks.finished(layers, states, letters, used):
            yield from map(walks.phrase, _paths_to(int(node), levels, walks.budget))


def _paths_to(node: int, levels: list[_Level], budget: Budget) -> Iterator[Ints]:
    path = np.zeros(len(levels), int)
    stack = [(len(levels), node, 0)]
    while stack:
        depth, node, edge = stack.pop()
        if depth < len(levels):
            path[depth] = edge
        if not depth:
            budget.check()
            yield path.copy()
            continue
        into, parents, edges = levels[depth - 1]
        first, last = np.searchsorted(into, [node, node + 1])
        stack += [(depth - 1, parents[n], edges[n]) for n in reversed(range(first, last))]
