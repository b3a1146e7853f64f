"""Walks through the graph of palindromes: a beam for good ones, and a full walk for all."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from wordworth.budget import Budget, out_of_memory
from wordworth.compose.arrays import Flags, Floats, Ints, greatest, spans
from wordworth.compose.fluency import NO_WORD, REPEAT_PENALTY, Fluency
from wordworth.compose.palindrome_graph import START, Graph
from wordworth.compose.vocabulary import Phrase
from wordworth.scoring.ranges import Range

LETTER_BONUS = 1.35  # about what a letter costs in a good palindrome, so that length is neutral
MIRROR_PENALTY = 5.0  # for a word whose only trick is to be another one backwards
_MOST_UNORDERED = 4  # more included words than this go in as given
_LOOKAHEAD = 10
_MOST_STORED = 3_000_000


class Shape(NamedTuple):
    """The numbers of letters and of words that a palindrome may have."""

    letters: Range
    words: Range


def _members(wanted: Range, numbers: Ints) -> Flags:
    distinct, places = np.unique(numbers, return_inverse=True)
    return np.array([number in wanted for number in distinct.tolist()], bool)[places]


class Walks:
    """A graph, with what each state is worth. A layer is a set of included words that are in."""

    def __init__(self, fluency: Fluency, shape: Shape, budget: Budget) -> None:
        self._fluency, self._shape, self._budget = fluency, shape, budget
        vocabulary = fluency.vocabulary
        self._graph = graph = Graph(vocabulary.letters, budget)
        spelled = set(vocabulary.letters)
        self._mirrors = np.array(
            [len(word) > 1 and word[::-1] in spelled for word in vocabulary.letters], bool
        )
        self._word_gains = fluency.alone + LETTER_BONUS * fluency.sizes
        self._word_gains[vocabulary.free :] = 0
        self._next_layer = self._layers(len(vocabulary.included))

        onward = np.zeros(len(graph.closes))  # how well a long walk can go on from each state
        for _ in range(_LOOKAHEAD):
            onward = graph.extended(self._gains(), onward)
        self._onward = np.maximum(onward - max(onward.max(), -1e3), -200)
        self._to_close = self._distances(np.minimum(self._gains(), -0.5))
        self._fewest_letters = -self._distances(-fluency.sizes[graph.words].astype(float))
        self._fewest_words = -self._distances(-np.ones(len(graph.words)))
        graph.keep(np.lexsort([-(self._gains() + self._onward[graph.targets]), graph.sources]))
        self._edge_gains = self._gains()

    def _gains(self) -> Floats:
        words, evens = self._graph.words, self._graph.targets == START
        return np.asarray(self._word_gains[words] - MIRROR_PENALTY * (evens & self._mirrors[words]))

    def _layers(self, included: int) -> Ints:
        """Return the layer after each word, from each layer; -1 where it may not be used."""
        masks = (
            range(2**included)
            if included <= _MOST_UNORDERED
            else [2**n - 1 for n in range(included + 1)]
        )
        numbers = {mask: number for number, mask in enumerate(masks)}
        after = [
            [-1 if mask >> n & 1 else numbers.get(mask | 1 << n, -1) for n in range(included)]
            for mask in masks
        ]
        return np.column_stack(
            [np.arange(len(masks)), np.array(after, int).reshape(len(masks), included)]
        )

    def _layer_after(self, layers: Ints | int, words: Ints) -> Ints:
        return np.asarray(
            self._next_layer[layers, np.maximum(words - self._fluency.vocabulary.free + 1, 0)]
        )

    def _distances(self, gains: Floats) -> Floats:
        """Return the best total of gains from each layer and state to a finished palindrome."""
        graph = self._graph
        table = np.full((len(self._next_layer) + 1, len(graph.closes)), -np.inf)  # row -1: nowhere
        table[-2, graph.closes] = 0
        for layer in reversed(range(len(self._next_layer))):
            self._budget.check()
            after = self._layer_after(layer, graph.words)
            np.maximum.at(table[layer], graph.sources, gains + table[after, graph.targets])
            table[layer] = graph.best_paths(np.where(after == layer, gains, -np.inf), table[layer])
        return table

    def _viable(self, layers: Ints, states: Ints, letters: Ints, words: int) -> Flags:
        """Say which walks can still finish within the shape."""
        most_letters, most_words = (
            1e9 if one.high is None else min(one.high, 1e9) for one in self._shape
        )
        fits = letters + self._fewest_letters[layers, states] <= most_letters
        return np.asarray(fits & (words + self._fewest_words[layers, states] <= most_words))

    def _finished(self, layers: Ints, states: Ints, letters: Ints, words: int) -> Ints:
        closed = (layers == len(self._next_layer) - 1) & self._graph.closes[states]
        rows = np.flatnonzero(closed & (words in self._shape.words))
        return rows[_members(self._shape.letters, letters[rows])]

    def _phrase(self, edges: Ints) -> Phrase:
        graph = self._graph
        words, on_right = graph.words[edges], graph.on_right[graph.sources[edges]]
        return (*words[~on_right].tolist(), *words[on_right][::-1].tolist())

    def beam(self, width: int, fanout: int, fatigue: Floats) -> Iterator[Phrase]:
        """Yield good palindromes. Only the `fanout` best edges of a state are tried."""
        graph, fluency, shape = self._graph, self._fluency, self._shape
        least_letters, least_words = (max(one.low or 0, 0) for one in shape)
        least_letters = max(least_letters, int(min(self._fewest_letters[0, START], 1e6)))
        states, layers, letters = (np.zeros(1, int) for _ in range(3))
        score: Floats = np.zeros(1)
        inner: Ints = np.full((1, 2), NO_WORD)  # the innermost word of each side
        paths: Ints = np.zeros((1, 0), np.int32)
        usable, numbers = np.unique(graph.words, return_inverse=True)
        used: Flags = np.zeros((1, len(usable)), bool)
        for step in count(1):
            self._budget.check()
            first = graph.first_edges[states]
            rows, edges = spans(first, np.minimum(graph.first_edges[states + 1], first + fanout))
            words, targets = graph.words[edges], graph.targets[edges]
            next_layers, sizes = (
                self._layer_after(layers[rows], words),
                letters[rows] + fluency.sizes[words],
            )
            far = (sizes + 12 < least_letters) | (step + 4 < least_words)
            to_close = self._to_close[next_layers, targets]
            hope = np.where(
                far & (next_layers == len(self._next_layer) - 1),
                self._onward[targets],
                to_close + far * self._onward[targets],
            )
            if shape.words.high and least_letters:  # few words must be long ones
                hope -= 2 * np.maximum(
                    least_letters - sizes - 5 * min(shape.words.high - step, 1e6), 0
                )
            totals = (
                score[rows]
                + self._edge_gains[edges]
                - fatigue[words]
                - REPEAT_PENALTY * used[rows, numbers[edges]]
            )
            in_range = (sizes < max(least_letters + 14, 28)) | (step < least_words + 3)
            tried = np.flatnonzero(self._viable(next_layers, targets, sizes, step) & in_range)
            tried = tried[greatest((totals + hope)[tried], 10 * width)]
            if not len(tried):
                return

            rows, edges, words = rows[tried], edges[tried], words[tried]
            sides = graph.on_right[states[rows]].astype(int)
            outer = inner[rows, sides]
            links = fluency.between(np.where(sides, words, outer), np.where(sides, outer, words))
            totals = totals[tried] + links * (outer != NO_WORD)
            done = self._finished(next_layers[tried], targets[tried], sizes[tried], step)
            for n in done[greatest(totals[done], width // 3 + 1)]:
                yield self._phrase(np.append(paths[rows[n]], edges[n]))

            kept = greatest(totals + hope[tried], width)
            rows, edges, score, tried = rows[kept], edges[kept], totals[kept], tried[kept]
            states, layers, letters = targets[tried], next_layers[tried], sizes[tried]
            paths, inner, used = (
                np.column_stack([paths[rows], edges.astype(np.int32)]),
                inner[rows],
                used[rows],
            )
            inner[np.arange(len(kept)), sides[kept]] = words[kept]
            used[np.arange(len(kept)), numbers[edges]] = True

    def everything(self) -> Iterator[Phrase]:
        """Yield every palindrome, those of fewer words first. There may be no end to them."""
        graph, sizes = self._graph, self._fluency.sizes
        # Each level holds the distinct (layer, state, letters) that so many words reach, and the
        # edges into each; every path back from a finished one is a palindrome.
        nodes: Ints = np.zeros((1, 3), int)
        levels: list[tuple[Ints, Ints, Ints]] = []
        stored = 0
        for step in count(1):
            self._budget.check()
            first, last = graph.first_edges[nodes[:, 1]], graph.first_edges[nodes[:, 1] + 1]
            if (stored := stored + int((last - first).sum())) > _MOST_STORED:
                raise out_of_memory()
            rows, edges = spans(first, last)
            words = graph.words[edges]
            reached = np.column_stack(
                [
                    self._layer_after(nodes[rows, 0], words),
                    graph.targets[edges],
                    nodes[rows, 2] + sizes[words],
                ]
            )
            viable = self._viable(reached[:, 0], reached[:, 1], reached[:, 2], step)
            if not viable.any():
                return
            nodes, into = np.unique(reached[viable], axis=0, return_inverse=True)
            order = np.argsort(into.ravel(), kind="stable")
            levels.append((into.ravel()[order], rows[viable][order], edges[viable][order]))
            for node in self._finished(nodes[:, 0], nodes[:, 1], nodes[:, 2], step):
                yield from map(self._phrase, self._paths_to(int(node), levels))

    def _paths_to(self, node: int, levels: list[tuple[Ints, Ints, Ints]]) -> Iterator[Ints]:
        path = np.zeros(len(levels), int)
        stack = [(len(levels), node, 0)]
        while stack:
            depth, node, edge = stack.pop()
            if depth < len(levels):
                path[depth] = edge
            if not depth:
                self._budget.check()
                yield path
                continue
            into, rows, edges = levels[depth - 1]
            first, last = np.searchsorted(into, [node, node + 1])
            stack += [(depth - 1, rows[n], edges[n]) for n in reversed(range(first, last))]
