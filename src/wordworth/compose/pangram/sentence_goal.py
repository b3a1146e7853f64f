"""The goal of a sentence that has every letter, for the engine's beam.

A *rest* has four columns: the letters still needed, as bits; the user's words still to place, as
bits; how many letters have been used; and the state in the grammar. Every letter used costs the
same, and every letter still needed is expected to cost its *price*, which is high for q and low
for e. So "wizards" is a promising word, and "students" is not.

Any word may follow any rest, which is too many to try. So this goal asks the grammar first, and
offers only the best of what it allows.
"""

from typing import NamedTuple

import numpy as np

from wordworth.compose.engine.beam import Rests
from wordworth.compose.engine.fluency import Fluency
from wordworth.compose.engine.sentences import Steps
from wordworth.core.arrays import Flags, Floats, Ints, letter_counts, on_grid
from wordworth.language.grammar import START
from wordworth.scoring.ranges import Range

# Set by hand for sentences that are short and still read well. Trial: `sentences`.
LETTER_COST = 2.0  # beside a word's score, which is about -6 for an ordinary one
_COST_BY_LEAST_LENGTH = (40, 72), (LETTER_COST, -LETTER_COST)  # a long sentence needs long words
_PRICE_SCALE = 1.9  # a price is the cost, plus this times the surprise of finding it in a word
_VOWELS_A_CONSONANT, _VOWEL_SHARE = 0.5, 0.25
_LEAST_SHARE = 1e-4  # of words that have a letter; this bounds its price
_WORDS_A_LETTER, _WORDS_A_SORT = 300, 6  # only the best so many of each are tried
_COMMON_WORD = -7.5  # the least score of a word that is tried for its sort alone
_MOVE_MARGIN = 9.0  # a move is offered if it is so near to its rest's best
_ENDINGS_A_REST, _WORDS_AT_ONCE = 6, 256  # last words are tried in batches, until a rest has enough
# Under a limit, a rest pays for each letter of room that it lacks, if it is to have some to spare.
_SPARE_SHARE, _CRAMP_COST = 0.25, 12.0
# Under a limit of fewer than so many letters for each of the alphabet, more moves are tried.
_CRAMPED_UNDER, _CRAMPED_WIDENING = 1.35, 2.5
_FAR = 10**6  # letters; no sentence is near a limit so high

_NEEDED, _WAITING, _SIZE, _STATE = range(4)


class Demands(NamedTuple):
    lengths: Range
    words: Range
    absent: int  # so many letters may be missing
    no_repeats: bool


class CoverAlphabet:
    def __init__(self, fluency: Fluency, demands: Demands) -> None:
        vocabulary = fluency.vocabulary
        self._demands, self._alone = demands, fluency.alone
        self._steps = Steps(fluency, demands.words)
        self._automaton = self._steps.automaton
        counts = letter_counts(vocabulary.letters, vocabulary.lexicon.speller.codes)
        self._has: Ints = np.asarray(counts > 0)
        self._bits = 1 << np.arange(self._has.shape[1], dtype=np.int64)
        self._letters, self._sizes = self._has @ self._bits, fluency.sizes.astype(np.float32)
        self._own, self._own_bits = self._steps.bits, self._steps.bits[vocabulary.optional :]
        self.start: Rests = np.array([[self._bits.sum(), self._own_bits.sum(), 0, START]], np.int64)

        is_cramped = (demands.lengths.high or _FAR) < _CRAMPED_UNDER * len(self._bits)
        self._widening = _CRAMPED_WIDENING if is_cramped else 1
        surprise = -np.log(self._has.mean(axis=0).clip(_LEAST_SHARE))
        self._cost = float(np.interp(min(demands.lengths.low or 0, _FAR), *_COST_BY_LEAST_LENGTH))
        speller = vocabulary.lexicon.speller
        self._is_vowel = np.array(list(map(speller.is_vowel, speller.codes)), np.float32)
        # Vowels are needed again and again, so the consonants pay for them.
        letters = np.where(self._is_vowel, _VOWEL_SHARE, 1 + _VOWELS_A_CONSONANT)
        self._prices = on_grid(LETTER_COST * letters + _PRICE_SCALE * surprise)
        self._worths = on_grid(fluency.alone - np.float32(self._cost) * self._sizes)
        self._tried = np.union1d(self._bargains(), np.array(vocabulary.required, int))
        self._supplies = self._has[self._tried].T.astype(np.float32)
        self._last = self._tried[np.argsort(-self._worths[self._tried], kind="stable")]
        # A rest that needs two letters which no last word has together cannot end yet.
        in_last = self._has[self._last].astype(np.float32)
        self._apart = (in_last.T @ in_last == 0).astype(np.float32)

    def _bargains(self) -> Ints:
        """Return the words that supply the most for their cost: for each letter, and each sort."""
        gains: Floats = self._worths + self._has @ self._prices
        fit = (self._has.sum(axis=1) == self._sizes) | (not self._demands.no_repeats)
        order = np.flatnonzero(fit)[np.argsort(-gains[fit], kind="stable")]
        by_letter = [
            order[has[order]][: int(_WORDS_A_LETTER * self._widening)] for has in self._has.T
        ]
        # A small sort is of the words that a sentence is built with, such as "is" and "my".
        sorts = self._automaton.sorts[order]
        grouped = np.argsort(sorts, kind="stable")
        places = np.arange(len(order)) - np.searchsorted(sorts[grouped], sorts[grouped])
        is_common = self._alone[order[grouped]] > _COMMON_WORD
        return np.concatenate([*by_letter, order[grouped[(places < _WORDS_A_SORT) & is_common]]])

    def _needs(self, rests: Rests) -> Floats:
        """Return a 1 for each rest and each letter that it needs."""
        return np.asarray(rests[:, [_NEEDED]] & self._bits > 0, np.float32)

    def _repeats(self, rests: Rests, words: Ints) -> Flags:
        return np.asarray(self._letters[words] & ~rests[:, [_NEEDED]] != 0)

    def _finishing(self, rests: Rests, words: Ints) -> tuple[Ints, Ints]:
        """Return the rows and words that end the sentence with all done."""
        lengths, _, absent, no_repeats = self._demands
        lacking = rests[:, [_NEEDED]] & ~self._letters[words]
        enough = np.bitwise_count(lacking) <= absent if absent else lacking == 0
        if no_repeats:
            enough &= ~self._repeats(rests, words)
        rows, columns = np.divmod(np.flatnonzero(enough), len(words))
        _, waiting, sizes, states = rests[rows].T
        words = words[columns]
        sizes = sizes + self._sizes[words].astype(int)
        done = self._automaton.ends[self._automaton.after(states, words)]
        done &= waiting == self._own[words]
        done &= np.isin(sizes, lengths.within(0, int(sizes.max(initial=0))))
        return rows[done], words[done]

    def endings(self, rests: Rests, used: int) -> tuple[Ints, Ints]:
        found, needs = [np.zeros((2, 0), int)], self._needs(rests)
        may_end = self._steps.near_end[rests[:, _STATE]] & (used + 1 in self._demands.words)
        if not self._demands.absent:
            may_end &= ((needs @ self._apart) * needs).sum(axis=1) == 0
        waits = rests[:, _WAITING] != 0
        if len(near := np.flatnonzero(may_end & waits)):  # only the user's word can end these
            rows, words = self._finishing(rests[near], np.flatnonzero(self._own))
            found.append(np.array([near[rows], words]))
        wanted = _ENDINGS_A_REST * (may_end & ~waits)
        for first in range(0, len(self._last), _WORDS_AT_ONCE):
            near, batch = np.flatnonzero(wanted > 0), self._last[first : first + _WORDS_AT_ONCE]
            if not len(near):
                break
            rows, words = self._finishing(rests[near], batch)
            # The rows rise, so this is how many better words each one's rest has in this batch.
            kept = np.arange(len(rows)) - np.searchsorted(rows, rows) < wanted[near[rows]]
            found.append(np.array([near[rows[kept]], words[kept]]))
            wanted -= np.bincount(near[rows], minlength=len(rests))
        rows, words = np.hstack(found)
        return rows, words

    def _cramp(self, rests: Rests, needs: Floats, limit: int) -> Floats:
        """Return what each move loses for leaving little room under a limit of length."""
        left = needs.sum(axis=1, keepdims=True) - self._demands.absent - needs @ self._supplies
        room = (limit - rests[:, [_SIZE]]).astype(np.float32) - self._sizes[self._tried]
        vowels = (needs @ self._is_vowel)[:, None] - (needs * self._is_vowel) @ self._supplies
        consonants = left - vowels
        usual = consonants + np.maximum(vowels, consonants * np.float32(_VOWELS_A_CONSONANT))
        lack = np.maximum(usual * np.float32(1 + _SPARE_SHARE) - room, 0)
        return np.where(room >= np.maximum(left, 1), np.float32(_CRAMP_COST) * lack, np.inf)

    def moves(self, rests: Rests, used: int) -> tuple[Ints, Ints, Floats]:
        tried, needs = self._tried, self._needs(rests)
        pairs, state_rows = np.unique(rests[:, [_STATE, _WAITING]], axis=0, return_inverse=True)
        states = self._automaton.after(pairs[:, :1], tried)
        by_state = self._steps.moving(states, pairs[:, 1:] & ~self._own[tried], used + 1)
        # A word of the user's is paid for in advance, so that it is not put off.
        is_own = self._own[tried] > 0
        by_state += np.where(is_own, 0, self._worths[tried])
        gains = (needs * self._prices) @ self._supplies + by_state[state_rows.ravel()]
        if (limit := self._demands.lengths.high) is not None:
            gains -= self._cramp(rests, needs, min(limit, _FAR))
        if self._demands.no_repeats:
            gains[self._repeats(rests, tried)] = -np.inf
        waiting = rests[:, [_WAITING]] & self._own_bits > 0
        gains[:, is_own] = np.where(waiting, gains[:, is_own], -np.inf)

        offered = gains > gains.max(axis=1, keepdims=True) - _MOVE_MARGIN * self._widening
        offered[:, is_own] = np.isfinite(gains[:, is_own])
        rows, columns = np.divmod(np.flatnonzero(offered), len(tried))
        ahead = waiting @ self._worths[tried[is_own]] - needs @ self._prices
        ahead -= self._cost * rests[:, _SIZE]
        # The beam adds a word's own score itself.
        return (
            rows,
            tried[columns],
            gains[rows, columns] + ahead[rows] - self._alone[tried[columns]],
        )

    def after(self, rests: Rests, words: Ints) -> Rests:
        needed, waiting, size, state = rests.T
        return np.column_stack(
            [
                needed & ~self._letters[words],
                waiting & ~self._own[words],
                size + self._sizes[words].astype(int),
                self._automaton.after(state, words),
            ]
        )
