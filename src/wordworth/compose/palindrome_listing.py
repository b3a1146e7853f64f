"""Every palindrome, for when a beam finds too few."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from wordworth.budget import Budget, out_of_memory
from wordworth.compose.arrays import Ints, spans
from wordworth.compose.palindrome_walks import Walks
from wordworth.compose.vocabulary import Phrase

_MOST_STORED = 3_000_000  # edges


def every_palindrome(walks: Walks) -> Iterator[Phrase]:
    """Yield every palindrome, those of fewer words first. There may be no end to them."""
    graph, sizes = walks.graph, walks.fluency.sizes
    # Each level holds the distinct (layer, state, letters) that so many words reach, and the
    # edges into each; every path back from a finished one is a palindrome.
    nodes: Ints = np.zeros((1, 3), int)
    levels: list[tuple[Ints, Ints, Ints]] = []
    stored = 0
    for step in count(1):
        walks.budget.check()
        first, last = graph.first_edges[nodes[:, 1]], graph.first_edges[nodes[:, 1] + 1]
        if (stored := stored + int((last - first).sum())) > _MOST_STORED:
            raise out_of_memory()
        rows, edges = spans(first, last)
        words = graph.words[edges]
        reached = np.column_stack(
            [
                walks.layer_after(nodes[rows, 0], words),
                graph.targets[edges],
                nodes[rows, 2] + sizes[words],
            ]
        )
        viable = walks.viable(reached[:, 0], reached[:, 1], reached[:, 2], step)
        if not viable.any():
            return
        nodes, into = np.unique(reached[viable], axis=0, return_inverse=True)
        order = np.argsort(into.ravel(), kind="stable")
        levels.append((into.ravel()[order], rows[viable][order], edges[viable][order]))
        for node in walks.finished(nodes[:, 0], nodes[:, 1], nodes[:, 2], step):
            yield from map(walks.phrase, _paths_to(int(node), levels, walks.budget))


def _paths_to(node: int, levels: list[tuple[Ints, Ints, Ints]], budget: Budget) -> Iterator[Ints]:
    path = np.zeros(len(levels), int)
    stack = [(len(levels), node, 0)]
    while stack:
        depth, node, edge = stack.pop()
        if depth < len(levels):
            path[depth] = edge
        if not depth:
            budget.check()
            yield path
            continue
        into, rows, edges = levels[depth - 1]
        first, last = np.searchsorted(into, [node, node + 1])
        stack += [(depth - 1, rows[n], edges[n]) for n in reversed(range(first, last))]
