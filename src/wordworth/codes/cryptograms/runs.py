"""A cryptogram with no spaces: keys that grow a letter at a time, and are then mended by words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from wordworth.codes.attempts import Coding
from wordworth.codes.ciphers import ring_letters
from wordworth.codes.cryptograms.grams import gram_costs
from wordworth.codes.cryptograms.shapes import OPEN
from wordworth.core.arrays import Ints, greatest

Key = tuple[int, ...]

# Set by hand on benchmarks/messages-tuning.txt. Trial: benchmarks/decoding.py.
_WORK, _WIDEST_BEAM = 900_000, 12_000  # the beam is the work shared among the letters
_EXCERPT, _AROUND = 250, 10  # letters from the start; and on each side of one that is rare there
_RARE = 3  # times; a letter no commoner than this is tried as every other
_WORDS, _LONGEST_WORD, _A_STRAY_LETTER = 60_000, 15, -7.0
_JUDGED, _MENDED, _KEYS = 150, 2, 8


def _excerpt(coded: list[int]) -> list[int]:
    excerpt, counts, place = coded[:_EXCERPT], Counter(coded[:_EXCERPT]), _EXCERPT
    while place < len(coded):
        if counts[coded[place]] < _RARE:
            excerpt += (more := coded[place - _AROUND : place + _AROUND])
            counts.update(more)
            place += _AROUND - 1
        place += 1
    return excerpt


def _reach(coded: Ints, decided: Ints, longest: int) -> Ints:
    """Return the length of the gram of decided letters that ends at each place."""
    places = np.arange(len(coded))
    last_open = np.maximum.accumulate(np.where(decided[coded], -1, places))
    return np.asarray(np.minimum(places - last_open, longest))


def _beam(coded: Ints, start: Sequence[int], coding: Coding) -> Ints:
    size, tables = len(start), gram_costs(coding.vocabulary(), coding.ring.codes)
    keys, costs = np.array([start], np.int32), np.zeros(1, np.int32)
    decided, letters = keys[0] != OPEN, np.arange(size, dtype=np.int32)

    def reach_with(letter: int) -> Ints:
        return _reach(coded, decided | (letters == letter), len(tables))

    def cost(end: int, length: int, letter: int) -> Ints:
        """Return a gram's cost under each key; if it has the letter, for each of its meanings."""
        gram, weight = np.zeros(len(keys), np.int32), 0
        for in_gram in coded[end - length + 1 : end + 1]:
            gram = gram * size + (0 if in_gram == letter else keys[:, in_gram])
            weight = weight * size + int(in_gram == letter)
        return np.asarray(tables[length - 1][gram[:, None] + (weight * letters if weight else 0)])

    while waiting := [letter for letter in np.unique(coded) if not decided[letter]]:
        coding.budget.check()
        letter = max(waiting, key=lambda letter: int(reach_with(letter).sum()))
        before, after = _reach(coded, decided, len(tables)), reach_with(letter)
        each = np.repeat(costs[:, None], size, axis=1)
        for end in np.flatnonzero(after != before).tolist():
            each += cost(end, after[end], letter)
            if before[end]:
                each -= cost(end, before[end], letter)
        is_free = np.ones(each.shape, bool)
        is_free[np.arange(len(keys))[:, None], keys[:, decided]] = False
        rows, meanings = np.nonzero(is_free)
        best = greatest(-each[rows, meanings], min(_WORK // len(coded), _WIDEST_BEAM))
        keys, costs = keys[rows[best]], each[rows[best], meanings[best]]
        keys[:, letter], decided[letter] = meanings[best], True
    return np.asarray(keys[np.argsort(costs, kind="stable")])


def _judge(coded: list[int], coding: Coding) -> Callable[[Key], float]:
    """Return the function that scores a key by the likeliest words that its text falls into."""
    vocabulary, ring = coding.vocabulary(), coding.ring.codes
    ranks = np.sort(np.concatenate([grid.ranks for grid in vocabulary.commonest(_WORDS)]))[::-1]
    words = coding.speller.encode_each(vocabulary.spellings(ranks))
    scores = dict(zip(words, vocabulary.chances(ranks)[0].tolist(), strict=True))
    openings = {word[:size] for word in words for size in range(1, len(word) + 1)}

    @cache
    def judge(key: Key) -> float:
        coding.budget.check()
        text = "".join([ring[key[letter]] for letter in coded])
        best = [place * _A_STRAY_LETTER for place in range(len(text) + 1)]
        for start in range(len(text)):
            best[start + 1] = max(best[start + 1], best[start] + _A_STRAY_LETTER)
            for end in range(start + 1, min(start + _LONGEST_WORD, len(text)) + 1):
                if (word := text[start:end]) not in openings:
                    break
                if word in scores and best[start] + scores[word] > best[end]:
                    best[end] = best[start] + scores[word]
        return best[-1]

    return judge


def _neighbours(key: Key, rare: Sequence[int], start: Sequence[int]) -> Iterator[Key]:
    """Yield the keys in which a rare letter means another, which gives up that meaning for it."""
    for letter in rare:
        for meant in (letter for letter in range(len(key)) if letter not in start):
            changed = [key[letter] if current == meant else current for current in key]
            changed[letter] = meant
            yield tuple(changed)


def keys(text: str, start: Sequence[int], coding: Coding) -> list[Key]:
    if not len(coding.vocabulary()):
        return []
    coded = _excerpt(list(map(coding.ring.codes.index, ring_letters(text, coding))))
    judge = _judge(coded, coding)
    found = list(map(tuple, _beam(np.array(coded), start, coding)[:_JUDGED].tolist()))
    rare = [
        letter
        for letter, times in Counter(coded).items()
        if times <= _RARE and start[letter] == OPEN
    ]
    for key in sorted(found, key=judge, reverse=True)[:_MENDED]:
        while rare:
            found += (
                near := sorted(_neighbours(key, rare, start), key=judge, reverse=True)[:_KEYS]
            )
            if judge(near[0]) <= judge(key):
                break
            key = near[0]
    return sorted(dict.fromkeys(found), key=judge, reverse=True)[:_KEYS]
