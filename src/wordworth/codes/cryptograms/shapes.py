"""A cryptogram with its spaces: a beam of keys, which each word in turn extends.

A key is a row with the plain letter of each letter of the code, by their places in the ring.
"""

import re
from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from wordworth.codes.attempts import Coding, Run, pieces_of
from wordworth.codes.reading.edges import UNLISTED_PRICE
from wordworth.core.arrays import Floats, Ints, fingerprints, greatest, spans

OPEN = -1

# Set by hand on benchmarks/messages-tuning.txt. Trial: benchmarks/decoding.py.
_BEAM, _MOST_TRIED = 4000, 400_000  # keys kept after each word, and those made to choose them from
_MOST_FITS = 12_000  # words of one shape
_MOST_WORDS = 60  # distinct ones, which settle any key; more are taken only for their new letters
_A_LETTER_UNLISTED = -3.2
_ODD_APOSTROPHE = -2.0  # for a word with none, where the code has one
_A_KNOWN_LETTER = 2.3  # how far one narrows a word's fits: to about a tenth
_KEYS = 12


class _Word(NamedTuple):
    """The distinct `letters` of a coded word, and those of each word that fits, likeliest first."""

    letters: Ints
    fits: Ints
    scores: Floats
    numbers: Ints
    unlisted: float


class _Keys(NamedTuple):
    """`used` has a bit for each plain letter, and `numbers` the model's number for each word."""

    rows: Ints
    used: Ints
    scores: Floats
    numbers: Ints

    def take(self, chosen: Ints) -> "_Keys":
        return _Keys(*(column[chosen] for column in self))


def _bits(letters: Ints) -> Ints:
    return np.asarray(np.where(letters == OPEN, 0, 1 << np.maximum(letters, 0).astype(np.int64)))


def _word(text: str, coding: Coding) -> _Word:
    vocabulary, ring = coding.vocabulary(), coding.ring.codes
    in_ring = np.array([ring.find(letter) for letter in vocabulary.symbols], np.int8)
    # A letter that the cipher leaves alone, such as ä, must be just that in the word.
    coded = [
        (letter, is_turned and letter in ring)
        for character in text
        for is_turned in [bool(coding.ring.encode(character))]
        for letter in coding.speller.encode(character)
    ]
    empty = np.zeros((0, len(coded)), np.uint8), np.zeros(0, np.int32)
    cells, ranks = vocabulary.grids.get(len(coded), empty)
    firsts: dict[str, int] = {}
    rows = np.arange(len(ranks))
    for place, (letter, is_turned) in enumerate(coded):
        column = cells[rows, place]
        if not is_turned:
            rows = rows[column == vocabulary.symbols.find(letter)]
        elif letter in firsts:
            rows = rows[column == cells[rows, firsts[letter]]]
        else:
            is_new = (column[:, None] != cells[rows][:, list(firsts.values())]).all(axis=1)
            rows, firsts[letter] = rows[is_new & (in_ring[column] != OPEN)], place
    rows = rows[:_MOST_FITS]
    scores, numbers = vocabulary.chances(ranks[rows])
    if mark := re.search("['’]", text):
        words = vocabulary.spellings(ranks[rows])
        scores -= _ODD_APOSTROPHE * np.array(
            [2 * (entry.find("'") == mark.start()) - 1 for entry in words]
        )
    order = np.argsort(-scores, kind="stable")
    fits = in_ring[cells[rows[order]][:, list(firsts.values())]]
    letters = np.array([ring.index(letter) for letter in firsts], np.intp)
    unlisted = UNLISTED_PRICE + _A_LETTER_UNLISTED * len(coded)
    return _Word(letters, fits, scores[order], numbers[order], unlisted)


def _pairs(keys: _Keys, word: _Word) -> tuple[Ints, Ints]:
    """Return each key with each of the word's fits that agrees with it."""
    found = [(np.zeros(0, np.intp), np.zeros(0, np.intp))]
    so_far, marks = keys.rows[:, word.letters], fingerprints(len(word.letters))
    decided = (so_far != OPEN) @ marks
    for which in np.unique(decided):
        rows = np.flatnonzero(decided == which)
        known = so_far[rows[0]] != OPEN
        has = word.fits[:, known].astype(np.uint64) @ marks[known]
        wanted = so_far[rows][:, known].astype(np.uint64) @ marks[known]
        order = np.argsort(has, kind="stable")
        low, high = (np.searchsorted(has[order], wanted, side) for side in ("left", "right"))
        # The keys are in order, and a better one may try more of the fits.
        allowed = _MOST_TRIED / np.log(_BEAM) / (rows + 1)
        owners, places = spans(low, np.minimum(high, low + allowed.astype(np.intp) + 1))
        chosen, fits = rows[owners], order[places]
        is_free = keys.used[chosen] & _bits(word.fits[:, ~known]).sum(axis=1)[fits] == 0
        found.append((chosen[is_free], fits[is_free]))
    chosen, fits = map(np.concatenate, zip(*found, strict=True))
    return chosen, fits


def _extended(keys: _Keys, word: _Word, times: int, unknown: int) -> _Keys:
    chosen, fits = _pairs(keys, word)
    # Each key may also pass over the word, as a name that the list lacks.
    scores = np.append(
        keys.scores[chosen] + times * word.scores[fits], keys.scores + times * word.unlisted
    )
    best = greatest(scores, _BEAM)
    best = best[np.argsort(-scores[best], kind="stable")]
    is_fit = best < len(fits)
    rows, used, _, numbers = keys.take(np.append(chosen, np.arange(len(keys.scores)))[best])
    fits = fits[best[is_fit]]
    rows[np.ix_(is_fit, word.letters)] = word.fits[fits]
    used[is_fit] |= _bits(word.fits[fits]).sum(axis=1)
    number = np.full(len(best), unknown, np.int32)
    number[is_fit] = word.numbers[fits]
    return _Keys(rows, used, scores[best], np.column_stack([numbers, number]))


def _telling(counts: Counter[str]) -> list[str]:
    """Return enough of the words to settle each letter."""
    chosen, seen = list[str](), Counter[str]()
    for text, _ in counts.most_common():
        if len(chosen) < _MOST_WORDS or any(seen[letter] < 3 for letter in text):
            chosen.append(text)
            seen.update(set(text))
    return chosen


def keys(text: str, start: Sequence[int], coding: Coding) -> list[list[int]]:
    vocabulary = coding.vocabulary()
    pieces = pieces_of(text, coding.speller, has_breaks=True)
    texts = ["".join(piece.shown) for piece in pieces if isinstance(piece, Run)]
    counts = Counter(texts)
    waiting = {
        written: _word(written, coding) for written in coding.budget.watching(_telling(counts))
    }
    first = np.array([start], np.int8)
    beam = _Keys(first, _bits(first).sum(axis=1), np.zeros(1), np.zeros((1, 0), np.int32))
    met, columns = first[0] != OPEN, dict[str, int]()

    def choices(option: str) -> float:
        word = waiting[option]
        return log(len(word.fits) + 1) - _A_KNOWN_LETTER * int(met[word.letters].sum())

    while waiting:
        coding.budget.check()
        word = waiting.pop(coded_word := min(waiting, key=choices))
        beam = _extended(beam, word, counts[coded_word], vocabulary.unknown)
        met[word.letters], columns[coded_word] = True, len(columns)
    scores, context = beam.scores, vocabulary.start(len(beam.scores))
    for coded_word in [coded_text for coded_text in texts if coded_text in columns][
        : 2 * _MOST_WORDS
    ]:
        gains, context = vocabulary.step(context, beam.numbers[:, columns[coded_word]])
        scores = scores + gains
    order = np.argsort(-(scores + vocabulary.finish(context)), kind="stable")
    return list(map(list, dict.fromkeys(map(tuple, beam.rows[order[: 4 * _KEYS]].tolist()))))[
        :_KEYS
    ]
