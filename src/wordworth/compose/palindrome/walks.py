"""What a walk through the graph can still gain and achieve, from each state.

A walk must also take each word that the user asked for. So it is in a *layer* as well as a state:
the set of those words that it has. With "drawer" asked for, layer 0 is before that word, layer 1
is after it, and only the last layer can finish. A listed word can come again as an optional one;
a word that the list lacks can come again as itself, and the walk stays in its layer.
"""

from collections.abc import Sequence

import numpy as np

from wordworth.compose.engine.fluency import Fluency
from wordworth.compose.engine.vocabulary import UNLISTED, Phrase, Word
from wordworth.compose.palindrome.graph import EVEN, Graph
from wordworth.compose.palindrome.shape import PalindromeShape
from wordworth.core.arrays import Flags, Floats, Ints
from wordworth.core.budget import Budget
from wordworth.scoring.ranges import Range

# Set by hand for palindromes that read well and are no mere mirror of words. Trial: `palindromes`.
LETTER_BONUS = 1.35  # about what a letter costs in a good palindrome, so that length is neutral
# For the cheap trick of "step" against "pets". The search cannot see a word's opposite, so it
# charges any word that evens the sides and is a word backwards too; `best` charges more exactly.
MIRROR_PENALTY = 5.0
_LOOKAHEAD = 10  # words, to judge how well a long walk can go on
_LEAST_COST = 0.5  # of a word on the way to a finish, so that going round in circles never pays

# Each included word doubles the layers, so more than this are placed from the outside inwards in
# the order that they were given.
_MOST_UNORDERED = 4
_DEAD_END = 200  # the most that a state loses for having no way to go on
_NOWHERE = -1  # the layer after a word that may not be used
HUGE = 10**9  # stands for "no limit" among machine numbers


def _members(wanted: Range, numbers: Ints) -> Flags:
    distinct, places = np.unique(numbers, return_inverse=True)
    return np.array([number in wanted for number in distinct.tolist()], bool)[places]


def _next_layers(words: Sequence[Word]) -> Ints:
    """Return a row for each layer: the layer after an optional word, then after each included."""
    included = len(words)
    every_set, in_order = range(2**included), [2**n - 1 for n in range(included + 1)]
    sets = every_set if included <= _MOST_UNORDERED else in_order  # a bit for each word
    layers = {had: layer for layer, had in enumerate(sets)}
    listed = sum(1 << n for n, word in enumerate(words) if word.rank != UNLISTED)

    def after(had: int, word: int) -> int:
        return _NOWHERE if had & word & listed else layers.get(had | word, _NOWHERE)

    return np.array(
        [
            [layers[word_set], *(after(word_set, 1 << n) for n in range(included))]
            for word_set in sets
        ]
    )


class Walks:
    """A graph, and these tables about it:

    edge_gains[edge]               its word's score, with no context
    onward[state]                  how well a long walk can go on from there; 0 is the best
    to_finish[layer, state]        the best score of a way from there to a finish, if no word gains
    fewest_letters[layer, state]   the fewest letters on such a way
    """

    def __init__(self, fluency: Fluency, shape: PalindromeShape, budget: Budget) -> None:
        self.fluency, self.shape, self.budget = fluency, shape, budget
        self.graph = graph = Graph(fluency.vocabulary.letters, budget)
        self._next_layer = _next_layers(fluency.vocabulary.included)
        gains = self._edge_gains()

        onward = np.zeros(len(graph.closes))
        for _ in range(_LOOKAHEAD):
            onward = graph.extended(gains, onward)
        best = max(onward.max(), -HUGE)  # finite, even if every state is a dead end
        self.onward = np.maximum(onward - best, -_DEAD_END)
        self.to_finish = self._best_to_finish(np.minimum(gains, -_LEAST_COST))
        self.fewest_letters = -self._best_to_finish(-fluency.sizes[graph.words].astype(float))
        self._fewest_words = -self._best_to_finish(-np.ones(len(graph.words)))
        # Each state's best edges go first, so that a narrow search can try only those.
        order = np.lexsort([-(gains + self.onward[graph.targets]), graph.sources])
        graph.keep(order)
        self.edge_gains = gains[order]

    def _edge_gains(self) -> Floats:
        fluency, graph, words = self.fluency, self.graph, self.fluency.vocabulary.letters
        gains = fluency.alone + LETTER_BONUS * fluency.sizes
        gains[fluency.vocabulary.optional :] = 0  # every result has the included words
        listed = set(words)
        reverses = np.array([len(word) > 1 and word[::-1] in listed for word in words], bool)
        mirrors = (graph.targets == EVEN) & reverses[graph.words]
        return np.asarray(gains[graph.words] - MIRROR_PENALTY * mirrors)

    def layer_after(self, layers: Ints | int, words: Ints) -> Ints:
        # Every optional word has column 0, and the included words 1, 2 and so on.
        columns = np.maximum(words - self.fluency.vocabulary.optional + 1, 0)
        return np.asarray(self._next_layer[layers, columns])

    def _best_to_finish(self, gains: Floats) -> Floats:
        """Return the best total of edges' gains from each layer and state to a finish."""
        graph, layers = self.graph, len(self._next_layer)
        table = np.full((layers + 1, len(graph.closes)), -np.inf)  # the extra row is _NOWHERE
        table[layers - 1, graph.closes] = 0
        for layer in reversed(range(layers)):
            self.budget.check()
            after = self.layer_after(layer, graph.words)
            # First the edges into later layers, which are known; then the ways within this one.
            np.maximum.at(table[layer], graph.sources, gains + table[after, graph.targets])
            table[layer] = graph.best_paths(np.where(after == layer, gains, -np.inf), table[layer])
        return table

    def all_included(self, layers: Ints) -> Flags:
        return np.asarray(layers == len(self._next_layer) - 1)

    def viable(self, layers: Ints, states: Ints, letters: Ints, words: int) -> Flags:
        """Say which walks, of so many letters and words, can still finish within the shape."""
        most_letters, most_words = (
            HUGE if sizes.high is None else min(sizes.high, HUGE) for sizes in self.shape
        )
        fits = letters + self.fewest_letters[layers, states] <= most_letters
        if most_words < HUGE:
            fits &= words + self._fewest_words[layers, states] <= most_words
        return np.asarray(fits)

    def finished(self, layers: Ints, states: Ints, letters: Ints, words: int) -> Ints:
        """Return the rows of the walks that are results as they stand."""
        closed = self.all_included(layers) & self.graph.closes[states]
        rows = np.flatnonzero(closed & (words in self.shape.words))
        return rows[_members(self.shape.letters, letters[rows])]

    def phrase(self, edges: Ints) -> Phrase:
        graph = self.graph
        words, on_right = graph.words[edges], graph.on_right[graph.sources[edges]]
        return (*words[~on_right].tolist(), *words[on_right][::-1].tolist())
