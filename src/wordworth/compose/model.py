"""The English language model: word triples, and the classes that words fall into."""

import os
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordworth.compose.arrays import Floats, Ints
from wordworth.version import __version__
from wordworth.wordlists.builtin import frequent_words, words_path
from wordworth.wordlists.cache import cache_key, cached
from wordworth.wordlists.packing import pack, unpack

SPECIALS = ("<s>", "</s>", "<unknown>")  # numbered after the words
STEPS_A_NAT = 6  # logarithms are stored as whole steps, in one byte
NO_PAIR = -1


def _from_planes(planes: Ints) -> Ints:
    return np.asarray(planes[0] + planes[1].astype(np.int64) * 256)


def _cell_keys(sizes: Ints, steps: Ints, width: int) -> Ints:
    """Return row * width + word for cells stored as row sizes and the steps between words."""
    sizes, climbed = _from_planes(sizes), np.cumsum(_from_planes(steps))
    starts = np.append(0, climbed)[np.cumsum(sizes) - sizes]
    climbed += np.repeat(np.arange(len(sizes)) * width - starts, sizes)
    return climbed.astype(np.min_scalar_type(climbed[-1]))


def _unpacked(path: str) -> bytes:
    with np.load(path) as stored:
        arrays = {name: stored[name] for name in stored}
    for name in ("pair", "triple"):
        sizes, steps = arrays.pop(f"{name}_sizes"), arrays.pop(f"{name}_steps")
        arrays[f"{name}_keys"] = _cell_keys(sizes, steps, len(arrays["spoken"]))
    layout = {name: (values.dtype.str, values.shape) for name, values in arrays.items()}
    return pack({"layout": layout}, [values.tobytes() for values in arrays.values()])


def _arrays() -> dict[str, NDArray[Any]]:
    path = words_path("model.npz")
    stat = os.stat(path)
    key = cache_key([f"model {__version__} {stat.st_size} {stat.st_mtime_ns}".encode()])
    header, sections = unpack(cached(key, lambda: _unpacked(path)))
    return {
        name: np.frombuffer(section, kind).reshape(shape)
        for (name, (kind, shape)), section in zip(header["layout"].items(), sections, strict=True)
    }


class Model:
    """Words are numbered as in `frequent_words`. Logarithms are natural."""

    def __init__(self) -> None:
        words, arrays = frequent_words(), _arrays()
        self.numbers = dict(zip(words, range(len(words)), strict=True))
        self.start, self.end, self.unknown = range(len(words), len(words) + len(SPECIALS))
        self.spoken: Floats = arrays["spoken"].astype(np.float32)
        self.written: Floats = arrays["written"].astype(np.float32)
        self.tiers: Ints = arrays["tiers"]
        self._classes, self._affinities = arrays["classes"], arrays["affinities"]
        self._word_back_off, self._pair_back_off = arrays["word_back_off"], arrays["pair_back_off"]
        self._pair_keys, self._pair_log_p = arrays["pair_keys"], arrays["pair_log_p"]
        self._triple_keys, self._triple_log_p = arrays["triple_keys"], arrays["triple_log_p"]

    def _find(self, keys: Ints, rows: Ints, words: Ints) -> Ints:
        """Return each (row, word) cell's place among the keys, or NO_PAIR."""
        wanted = (rows.astype(np.int64) * len(self.spoken) + words).astype(keys.dtype)
        places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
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
        possible = np.flatnonzero(seen & in_context)
        triple = self._find(self._triple_keys, pair[possible], word[possible])
        found = possible[triple != NO_PAIR]
        steps[found] = self._triple_log_p[triple[triple != NO_PAIR]] - alone[found]
        return steps / STEPS_A_NAT, new_pair

    def grammar(self, before: Ints, last: Ints, word: Ints) -> Floats:
        """Return how much likelier the word's class is after those two than anywhere."""
        steps = self._affinities[self._classes[before], self._classes[last], self._classes[word]]
        return np.asarray(np.divide(steps, STEPS_A_NAT, dtype=np.float32))


@cache
def english_model() -> Model:
    return Model()
