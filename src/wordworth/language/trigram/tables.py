"""The tables of a trigram model: how likely each word is after the two before it.

Only the pairs and triples that were seen are stored. Any other *backs off*: a triple that is
missing costs its first pair's back-off weight and is then judged as a pair, and a pair that is
missing costs its first word's back-off weight and is then judged as one word.

A pair is known by its place among the sorted keys `first * WORDS + second`, and a triple by its
place among the keys `pair * WORDS + third`. So one binary search finds either.
"""

import os
from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordworth.core.arrays import Floats, Ints
from wordworth.core.version import __version__
from wordworth.indexing.cache import cache_key, cached
from wordworth.indexing.packing import pack, unpack

SPECIALS = ("<s>", "</s>", "<unknown>")  # numbered after the words
STEPS_A_NAT = 6  # natural logarithms are stored as whole steps, in one byte
NO_PAIR = -1
NOUN, PLURAL, UNFINISHED = 1, 3, 4  # the roles of words that have no other; a plural has NOUN's bit

Arrays = Mapping[str, NDArray[Any]]


class Tables:
    """Words are numbered by their place in `words`, commonest first."""

    def __init__(self, words: Sequence[str], arrays: Arrays) -> None:
        self._numbers = dict(zip(words, range(len(words)), strict=True))
        self.start, self.end, self.unknown = range(len(words), len(words) + len(SPECIALS))
        self.spoken: Floats = arrays["spoken"].astype(np.float32)
        self.written: Floats = arrays["written"].astype(np.float32)
        self.tiers: Ints = arrays["tiers"]
        self.roles: Ints = arrays["roles"]
        self._classes, self._affinities = arrays["classes"], arrays["affinities"]
        self._word_back_off, self._pair_back_off = arrays["word_back_off"], arrays["pair_back_off"]
        self._pair_keys, self._pair_log_p = arrays["pair_keys"], arrays["pair_log_p"]
        self._triple_keys, self._triple_log_p = arrays["triple_keys"], arrays["triple_log_p"]

    def numbers_of(self, spellings: Sequence[str]) -> Ints:
        numbers = map(self._numbers.get, spellings, repeat(self.unknown))
        return np.fromiter(numbers, np.int32, len(spellings))

    def _find(self, keys: Ints, firsts: Ints, words: Ints) -> Ints:
        """Return the place of each (first, word) among the keys, or NO_PAIR."""
        wanted = (firsts.astype(np.int64) * len(self.spoken) + words).astype(keys.dtype)
        order = np.argsort(wanted, axis=None)  # in rising order, the searches share the cache
        places = np.empty(wanted.shape, np.intp)
        places.flat[order] = np.searchsorted(keys[:-1], wanted.flat[order])
        return np.where(keys[places] == wanted, places, NO_PAIR)

    def association(self, pair: Ints, last: Ints, word: Ints) -> tuple[Floats, Ints]:
        """Return log P(word | the two before) - log P(word), and the pair that `word` ends.

        `pair` is the one that `last` ended.
        """
        alone = self.spoken[word] * STEPS_A_NAT
        new_pair = self._find(self._pair_keys, last, word)
        seen = new_pair != NO_PAIR
        steps = np.where(seen, self._pair_log_p[new_pair] - alone, self._word_back_off[last])
        in_context = pair != NO_PAIR
        steps += self._pair_back_off[pair] * in_context
        possible = np.flatnonzero(seen & in_context)  # a triple was seen only if both pairs were
        triple = self._find(self._triple_keys, pair[possible], word[possible])
        found = possible[triple != NO_PAIR]
        steps[found] = self._triple_log_p[triple[triple != NO_PAIR]] - alone[found]
        return steps / STEPS_A_NAT, new_pair

    def pairs(self) -> tuple[Ints, Ints, Floats]:
        """Return both words of each pair that was seen, and log P(second | first)."""
        firsts, seconds = np.divmod(self._pair_keys, len(self.spoken))
        return firsts, seconds, self._pair_log_p / STEPS_A_NAT

    def grammar(self, before: Ints, last: Ints, word: Ints) -> Floats:
        """Return how much likelier the word's class is after those two than anywhere."""
        steps = self._affinities[self._classes[before], self._classes[last], self._classes[word]]
        return np.asarray(np.divide(steps, STEPS_A_NAT, dtype=np.float32))


def _from_planes(planes: Ints) -> Ints:
    """Return numbers that are stored as a row of low bytes and a row of high bytes."""
    return np.asarray(planes[0] + planes[1].astype(np.int64) * 256)


def _keys(sizes: Ints, steps: Ints, width: int) -> Ints:
    """Return sorted keys from their shipped form: how many words follow each first, and the
    steps from each of those words to the next.
    """
    sizes, climbed = _from_planes(sizes), np.cumsum(_from_planes(steps))
    starts = np.append(0, climbed)[np.cumsum(sizes) - sizes]
    climbed += np.repeat(np.arange(len(sizes), dtype=np.int64) * width - starts, sizes)
    return climbed.astype(np.min_scalar_type(climbed[-1]))


def with_keys(shipped: Arrays) -> Arrays:
    """Return the shipped arrays, which are made to be small, as they are searched."""
    arrays = dict(shipped)
    for name in ("pair", "triple"):
        sizes, steps = arrays.pop(f"{name}_sizes"), arrays.pop(f"{name}_steps")
        arrays[f"{name}_keys"] = _keys(sizes, steps, len(arrays["spoken"]))
    return arrays


def _for_the_cache(path: str) -> bytes:
    with np.load(path) as shipped:
        arrays = with_keys(shipped)
    layout = {name: (values.dtype.str, values.shape) for name, values in arrays.items()}
    return pack({"layout": layout}, [values.tobytes() for values in arrays.values()])


def shipped_tables(path: str, words: Sequence[str]) -> Tables:
    stat = os.stat(path)
    key = cache_key([f"model {__version__} {stat.st_size} {stat.st_mtime_ns}".encode()])
    header, sections = unpack(cached(key, lambda: _for_the_cache(path)))
    arrays = {
        name: np.frombuffer(section, kind).reshape(shape)
        for (name, (kind, shape)), section in zip(header["layout"].items(), sections, strict=True)
    }
    return Tables(words, arrays)
