"""The beam's goal for an anagram: to use up every letter.

A *rest* is a row that counts each letter still to be used: (0, 1, 2) over "amo" is "moo". A word
*needs* such a row too, and using it is one subtraction. Each word that the user asked for gets a
column of its own, as if it were a letter that only that word supplies. So it must be used once,
and the search is free to choose where.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from wordworth.compose.anagram.foresight import Foresight, is_short
from wordworth.compose.anagram.outlook import Outlook
from wordworth.compose.anagram.puzzle import Puzzle, fewest_words, most_words
from wordworth.compose.engine.beam import Rests
from wordworth.compose.engine.fluency import Fluency
from wordworth.core.arrays import Floats, Ints, fingerprints, letter_counts, spans

# Set by hand so that the beam keeps rests that common words can still use up. Trial: `anagrams`.
_LENGTH_TO_LETTER_RATIO = 4  # inner words for each length, against those for each letter
# Where the number of words is fixed, a rest is marked down for each letter by which it would
# force them to be longer or shorter than is comfortable.
_LONGEST_COMFORTABLE, _OVERLONG_COST = 6, 1
_SHORTEST_COMFORTABLE, _OVERSHORT_COST = 3, 2


class UseUpLetters:
    def __init__(self, puzzle: Puzzle, fluency: Fluency, inner_words_a_length: int) -> None:
        vocabulary = fluency.vocabulary
        alphabet = sorted(set(puzzle.letters))
        optional, included = vocabulary.optional, len(vocabulary.included)
        self._allowed = puzzle.allowed << included  # here the included words count too
        counts = [*map(puzzle.letters.count, alphabet), *[1] * included]
        self.start: Rests = np.array([counts], np.int16)
        self._needs = np.zeros((len(vocabulary), len(counts)), np.int16)
        own_letters = letter_counts(vocabulary.letters[:optional], alphabet)
        self._needs[:optional, : len(alphabet)] = own_letters
        self._needs[optional:, len(alphabet) :] = np.eye(included)
        self._sizes = self._needs.sum(axis=1)
        slots = puzzle.slots.over(vocabulary).members if puzzle.slots else []
        self._fits_slot = [np.isin(np.arange(len(vocabulary)), list(slot)) for slot in slots]

        # A last word must need just what is left, so it is looked up by its row's fingerprint.
        self._column_prints = fingerprints(len(counts))
        prints = self._fingerprints(self._needs)
        self._by_print = np.argsort(prints, kind="stable")
        self._prints = prints[self._by_print]

        self._after_each_word: Callable[[Rests], tuple[Ints, Ints, Ints, Floats]]
        if is_short(puzzle.letters, included):
            foresight = Foresight(self.start[0], self._needs, fluency.alone)
            promise = fluency.alone + foresight.beside_each_word()
            inner = self._best_words(promise, inner_words_a_length)
            inner = inner[promise[inner] > -np.inf]
            self._after_each_word = partial(foresight.after_each_word, words=inner)
        else:
            inner = self._best_words(fluency.alone, inner_words_a_length)
            vowels = [*map(vocabulary.lexicon.speller.is_vowel, alphabet), *[False] * included]
            self._after_each_word = Outlook(
                self.start[0], self._needs, fluency.alone, inner, np.array(vowels, np.int16)
            ).after_each_word

    def _fingerprints(self, rows: Ints) -> Ints:
        prints: Ints = rows.astype(np.uint64) @ self._column_prints
        return prints

    def _best_words(self, scores: Floats, each: int) -> Ints:
        """Return the words to try anywhere but last: the best of each length, letter and slot.

        One overall cap would fill with short words, and leave a long text no way to finish.
        """
        order = np.argsort(-scores, kind="stable")
        sizes = self._sizes[order]
        by_length = (order[sizes == size][:each] for size in np.flatnonzero(np.bincount(sizes)))
        a_letter = each // _LENGTH_TO_LETTER_RATIO
        by_letter = (order[needs[order] > 0][:a_letter] for needs in self._needs.T)
        by_slot = (order[fits[order]][:each] for fits in self._fits_slot)
        return np.flatnonzero(np.bincount(np.concatenate([*by_length, *by_letter, *by_slot])))

    def endings(self, rests: Rests, used: int) -> tuple[Ints, Ints]:
        may_end = self._allowed >> used + 1 & 1
        short = np.flatnonzero(rests.sum(axis=1) <= self._sizes.max() * may_end)
        prints = self._fingerprints(rests[short])
        first = np.searchsorted(self._prints, prints).clip(max=len(self._prints) - 1)
        found = self._prints[first] == prints
        rows, places = spans(first[found], np.searchsorted(self._prints, prints[found], "right"))
        rows, words = short[found][rows], self._by_print[places]
        if self._fits_slot and len(rows):
            fits = self._fits_slot[used][words]
            return rows[fits], words[fits]
        return rows, words

    def moves(self, rests: Rests, used: int) -> tuple[Ints, Ints, Floats]:
        later = self._allowed >> used + 1  # the numbers of words that may follow this one
        if not later >> 1:  # none may
            return np.zeros(0, int), np.zeros(0, int), np.zeros(0)
        rows, words, left, guess = self._after_each_word(rests)
        fewest = fewest_words(later)
        possible = (left > 0) & (left >= fewest * self._sizes.min())
        if (most := most_words(later)) is not None:
            possible &= left <= most * self._sizes.max()
            guess -= _OVERLONG_COST * np.maximum(left - _LONGEST_COMFORTABLE * most, 0)
        if fewest > 1:
            guess -= _OVERSHORT_COST * np.maximum(_SHORTEST_COMFORTABLE * fewest - left, 0)
        if self._fits_slot:
            possible &= self._fits_slot[used][words]
        return rows[possible], words[possible], guess[possible].astype(np.float32)

    def after(self, rests: Rests, words: Ints) -> Rests:
        return rests - self._needs[words]
