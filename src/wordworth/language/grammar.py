"""Which rows of words are sentences or phrases, by the automaton that a language ships.

Its table gives, for a *state* and a word, the next state. Words that behave alike are one *sort*.
tools/data/grammar.toml has the English rules.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import repeat

import numpy as np

from wordworth.core.arrays import Flags, Ints, spans
from wordworth.indexing.packing import Packed, unpack
from wordworth.language.model import NO_WORD

START, DEAD = 1, 0  # states; nothing goes on from the dead one
NO_SORT = 0  # of a word that has no place in the grammar
MOST_WORDS = 17  # of a sentence that may be asked for
_FEW_WORDS = 10_000  # so many take as long to find by halving as a dictionary takes to make


class PhraseForm(IntEnum):
    """What a row of words is. A fragment is such as "wood store", which may or may not be meant."""

    NONE = 0
    FRAGMENT = 1
    PHRASE = 2
    SENTENCE = 3


class Grammar:
    """`forms[state]` is what the words so far are.

    Most states tell only a few groups of sorts apart, and many the same groups. So a state has a
    *pattern*, which gives each sort's *exit*, and a target for each exit.
    """

    def __init__(self, packed: Packed) -> None:
        header, (words, *arrays, forms) = unpack(packed)
        sorts, patterns, exits, sizes, self._targets = (
            np.frombuffer(array, "<u2") for array in arrays
        )
        self._words, self._sorts = str(words, "utf-8").split("\n"), sorts  # alphabetical
        self._capitals = {word.capitalize(): word for word in header["capitals"]}
        self._exits, self._sort_count = exits, header["sorts"]
        self._patterns, self._sizes = patterns.astype(np.int32), sizes.astype(np.intp)
        self._firsts = (np.cumsum(self._sizes) - self._sizes).astype(np.int32)
        self._rows = self._patterns * self._sort_count
        self.forms: Ints = np.frombuffer(forms, np.uint8)
        self._guesses, self._starts_with_vowel = (
            header["guesses"],
            re.compile(header["vowel"]).match,
        )

    def after(self, states: Ints | int, sorts: Ints | int) -> Ints:
        exits = self._exits.take(self._rows.take(states) + sorts)
        return np.asarray(self._targets.take(self._firsts.take(states) + exits))

    def steps(self, sorts: Ints) -> tuple[Ints, Ints]:
        """Return each pair of live states that a word of one of some sorts leads from and to."""
        exits = self._exits.reshape(-1, self._sort_count)[:, np.unique(sorts)]
        is_taken = np.zeros((len(exits), self._sizes.max()), bool)
        is_taken[np.arange(len(exits))[:, None], exits] = True
        sources, own = spans(0 * self._sizes, self._sizes)
        kept = is_taken[self._patterns[sources], own] & (self._targets != DEAD)
        return sources[kept], self._targets[kept].astype(np.intp)

    def _sort_of(self, word: str) -> int:
        word = self._capitals.get(word, word)
        place = bisect_left(self._words, word, hi=len(self._words) - 1)
        return int(self._sorts[place]) if self._words[place] == word else NO_SORT

    @cached_property
    def _by_word(self) -> dict[str, int]:
        by_word = dict(zip(self._words, self._sorts.tolist(), strict=True))
        by_word.update({word: self._sort_of(word) for word in self._capitals})
        return by_word

    def sorts(self, words: Sequence[str]) -> Ints:
        """Return each word's sort. Only a capital makes a name, and a name is nothing else."""
        if len(words) < _FEW_WORDS:
            return np.fromiter(map(self._sort_of, words), np.intp, len(words))
        return np.fromiter(map(self._by_word.get, words, repeat(NO_SORT)), np.intp, len(words))

    def guessed_sort(self, word: str) -> int:
        """Return the sort of a user's own word. One that is not known may be any name or noun."""
        if sort := self._sort_of(word) or self._sort_of(word.capitalize()):
            return sort
        kind = "name" if word[0].isupper() else "plural" if word.endswith("s") else "singular"
        sound = "vowel" if self._starts_with_vowel(word.lower()) else "consonant"
        return int(self._guesses[f"{kind} {sound}"])


class Automaton:
    """The grammar for some words, which it knows by their places."""

    def __init__(self, grammar: Grammar, sorts: Ints) -> None:
        self._grammar, self.sorts, self.forms = grammar, sorts.astype(np.int32), grammar.forms
        self.ends: Flags = self.forms == PhraseForm.SENTENCE

    def after(self, states: Ints, words: Ints) -> Ints:
        return self._grammar.after(states, self.sorts[words])

    def following(self, word: int) -> Ints:
        """Return the state after a word, from each state."""
        return self._grammar.after(np.arange(len(self.forms)), int(self.sorts[word]))

    def form_of(self, rows: Ints) -> Ints:
        """Return what each row of words is. Shorter ones are padded with NO_WORD."""
        states = np.full(len(rows), START)
        for words in rows.T:
            states = np.where(words == NO_WORD, states, self.after(states, words))
        return np.asarray(self.forms[states])

    @cached_property
    def _steps(self) -> tuple[Ints, Ints]:
        return self._grammar.steps(self.sorts)

    def leading_to(self, states: Flags) -> Flags:
        """Return the states from which one word leads to one of these."""
        sources, targets = self._steps
        leading = np.zeros(len(states), bool)
        leading[sources[states[targets]]] = True
        return leading

    def orders(self, words: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Yield each order of some words that is a sentence."""
        hopeless: set[tuple[int, tuple[int, ...]]] = set()

        def onward(state: int, left: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            if not left and self.ends[state]:
                yield ()
            if (state, left) in hopeless or not left:
                return
            hopeless.add((state, left))
            targets = self.after(np.array(state), np.array(left)).tolist()
            for place, target in enumerate(targets):
                if target != DEAD and left[place] not in left[:place]:
                    for rest in onward(target, left[:place] + left[place + 1 :]):
                        hopeless.discard((state, left))
                        yield left[place], *rest

        return onward(START, tuple(words))
