"""Following the grammar from both ends of a palindrome at once.

The left side is in a state of the automaton, as any opening is. The right side is an *ending*: the
set of states from which its words would finish a sentence. The two sides make one if that has the
left side's state.
"""

import numpy as np

from wordworth.core.arrays import Flags, Ints
from wordworth.language.grammar import Automaton

NO_ENDING, EMPTY_ENDING = 0, 1  # of words that finish no sentence, and of no words


class Parsing:
    """Endings are numbered as they are met."""

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._endings = [np.zeros_like(automaton.ends), automaton.ends]
        self._numbers = {ending.tobytes(): n for n, ending in enumerate(self._endings)}
        self._longer: dict[tuple[int, int], int] = {}
        self._following: dict[int, Ints] = {}

    def with_word(self, ending: int, word: int) -> int:
        """Return an ending with a word put before it."""
        sort = int(self._automaton.sorts[word])
        if (ending, sort) not in self._longer:
            if sort not in self._following:
                self._following[sort] = self._automaton.following(word)
            states = self._endings[ending].take(self._following[sort])
            number = self._numbers.setdefault(states.tobytes(), len(self._endings))
            if number == len(self._endings):
                self._endings.append(states)
            self._longer[ending, sort] = number
        return self._longer[ending, sort]

    def are_sentences(self, states: Ints, endings: Ints) -> Flags:
        pairs = zip(states.tolist(), endings.tolist(), strict=True)
        return np.array([self._endings[ending][state] for state, ending in pairs], bool)
