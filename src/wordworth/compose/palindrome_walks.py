"""The graph of palindromes, with what a walk through it can still gain and achieve."""

from typing import NamedTuple

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.arrays import Flags, Floats, Ints
from wordworth.compose.fluency import Fluency
from wordworth.compose.palindrome_graph import START, Graph
from wordworth.compose.vocabulary import Phrase
from wordworth.scoring.ranges import Range

LETTER_BONUS = 1.35  # about what a letter costs in a good palindrome, so that length is neutral
MIRROR_PENALTY = 5.0  # for a word whose only trick is to be another one backwards
_MOST_UNORDERED = 4  # more included words than this go in as given
_LOOKAHEAD = 10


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
        self.fluency, self.shape, self.budget = fluency, shape, budget
        vocabulary = fluency.vocabulary
        self.graph = graph = Graph(vocabulary.letters, budget)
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
        self.onward = np.maximum(onward - max(onward.max(), -1e3), -200)
        self.to_close = self._distances(np.minimum(self._gains(), -0.5))
        self.fewest_letters = -self._distances(-fluency.sizes[graph.words].astype(float))
        self._fewest_words = -self._distances(-np.ones(len(graph.words)))
        graph.keep(np.lexsort([-(self._gains() + self.onward[graph.targets]), graph.sources]))
        self.edge_gains = self._gains()

    def _gains(self) -> Floats:
        words, evens = self.graph.words, self.graph.targets == START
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

    def layer_after(self, layers: Ints | int, words: Ints) -> Ints:
        return np.asarray(
            self._next_layer[layers, np.maximum(words - self.fluency.vocabulary.free + 1, 0)]
        )

    def _distances(self, gains: Floats) -> Floats:
        """Return the best total of gains from each layer and state to a finished palindrome."""
        graph = self.graph
        table = np.full((len(self._next_layer) + 1, len(graph.closes)), -np.inf)  # row -1: nowhere
        table[-2, graph.closes] = 0
        for layer in reversed(range(len(self._next_layer))):
            self.budget.check()
            after = self.layer_after(layer, graph.words)
            np.maximum.at(table[layer], graph.sources, gains + table[after, graph.targets])
            table[layer] = graph.best_paths(np.where(after == layer, gains, -np.inf), table[layer])
        return table

    def all_included(self, layers: Ints) -> Flags:
        return np.asarray(layers == len(self._next_layer) - 1)

    def viable(self, layers: Ints, states: Ints, letters: Ints, words: int) -> Flags:
        """Say which walks can still finish within the shape."""
        most_letters, most_words = (
            1e9 if one.high is None else min(one.high, 1e9) for one in self.shape
        )
        fits = letters + self.fewest_letters[layers, states] <= most_letters
        return np.asarray(fits & (words + self._fewest_words[layers, states] <= most_words))

    def finished(self, layers: Ints, states: Ints, letters: Ints, words: int) -> Ints:
        closed = self.all_included(layers) & self.graph.closes[states]
        rows = np.flatnonzero(closed & (words in self.shape.words))
        return rows[_members(self.shape.letters, letters[rows])]

    def phrase(self, edges: Ints) -> Phrase:
        graph = self.graph
        words, on_right = graph.words[edges], graph.on_right[graph.sources[edges]]
        return (*words[~on_right].tolist(), *words[on_right][::-1].tolist())
