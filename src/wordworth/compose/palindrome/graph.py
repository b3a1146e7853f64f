"""Every way to build a palindrome from its ends inwards.

A *state* is an overhang, with the side that is behind and so takes the next word. An *edge* is a
word that matches the overhang. From "never" ahead on the left, "even" on the right leads to "r"
ahead on the left, and "revenge" does not match. A state *closes* if its overhang is a palindrome.
There are few overhangs, so the graph is built whole.
"""

from array import array
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from wordworth.core.arrays import Flags, Floats, Ints
from wordworth.core.budget import Budget, out_of_memory
from wordworth.letters.speller import Letters

EVEN = 0  # the state with no overhang, where every walk starts; the left takes the next word
# For speed, an overhang is given up if no word starts with its first one, two or three letters.
_OPENING_SIZES = (1, 2, 3)
_MOST_STATES = 1_200_000  # this bounds memory
_STATES_A_CHECK = 1000  # between two looks at the clock


class Graph:
    """The edges that can still lead to a palindrome, sorted by source.

    `sources`, `targets` and `words` have an entry for each edge; `on_right` and `closes` have one
    for each state. A state's edges run from its `first_edges` up to the next state's.
    """

    def __init__(self, words: Sequence[Letters], budget: Budget) -> None:
        # The right half is read backwards, so both sides are matched from their first letter.
        sides = _Side(words), _Side([word[::-1] for word in words])
        states: list[tuple[int, Letters]] = [(0, "")]  # the side to add to, and the overhang
        numbers: tuple[dict[Letters, int], ...] = ({"": EVEN}, {"": EVEN})
        sources, targets, chosen = array("i"), array("i"), array("i")
        for source, (side, overhang) in enumerate(states):  # it grows as states are found
            if not source % _STATES_A_CHECK:
                budget.check()
                if len(states) > _MOST_STATES:
                    raise out_of_memory()
            for word, crosses, rest in sides[side].matching(overhang):
                behind = side ^ crosses
                if (target := numbers[behind].get(rest)) is None:
                    if not sides[behind].may_match(rest) and rest != rest[::-1]:
                        continue
                    target = numbers[behind][rest] = len(states)
                    states.append((behind, rest))
                sources.append(source)
                targets.append(target)
                chosen.append(word)
        self.on_right: Flags = np.array([side for side, _ in states], bool)
        self.closes: Flags = np.array([overhang == overhang[::-1] for _, overhang in states])
        self.sources, self.targets, self.words = map(np.array, (sources, targets, chosen))
        alive = np.isfinite(
            self.best_paths(np.zeros(len(chosen)), np.where(self.closes, 0, -np.inf))
        )
        self.keep(np.flatnonzero(alive[self.targets]))

    def keep(self, edges: Ints) -> None:
        """Keep only some edges, in the order given, which must still be by source."""
        self.sources, self.targets, self.words = (
            column[edges] for column in (self.sources, self.targets, self.words)
        )
        self.first_edges: Ints = np.searchsorted(self.sources, np.arange(len(self.closes) + 1))

    def extended(self, gains: Floats, values: Floats) -> Floats:
        """Return for each state the best gain of one edge plus the value of where it leads."""
        best = np.full(len(values), -np.inf)
        np.maximum.at(best, self.sources, gains + values[self.targets])
        return best

    def best_paths(self, gains: Floats, values: Floats) -> Floats:
        """Return each state's best total of edges' gains, plus the value of where they end.

        No gain may be positive, or a circle would improve for ever.
        """
        while ((better := np.maximum(values, self.extended(gains, values))) > values).any():
            values = better
        return values


class _Side:
    """The words as one side reads them: from the outside in."""

    def __init__(self, words: Sequence[Letters]) -> None:
        self._places = sorted(range(len(words)), key=words.__getitem__)
        self._sorted = [words[place] for place in self._places]
        self._exact: dict[Letters, list[int]] = {}
        for place, word in enumerate(words):
            self._exact.setdefault(word, []).append(place)
        self._openings = {word[:size] for word in words for size in _OPENING_SIZES}

    def may_match(self, overhang: Letters) -> bool:
        """Rule out most overhangs that no word fits, which is quicker than to keep them."""
        exact = self._exact
        return overhang[:3] in self._openings or overhang[:1] in exact or overhang[:2] in exact

    def matching(self, overhang: Letters) -> list[tuple[int, bool, Letters]]:
        """Return each word that fits, whether it uses the overhang up, and the new overhang."""
        found: list[tuple[int, bool, Letters]] = []
        size = len(overhang)
        for end in range(1, size):
            opening = overhang[:end]
            if end in _OPENING_SIZES and opening not in self._openings:
                return found
            for place in self._exact.get(opening, ()):
                found.append((place, False, overhang[end:]))
        n, words = bisect_left(self._sorted, overhang), self._sorted
        while n < len(words) and words[n].startswith(overhang):
            found.append((self._places[n], True, words[n][size:]))
            n += 1
        return found
