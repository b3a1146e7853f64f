"""A small neural network that reads phrases three words at a time, by a vector for each word.

Its weights and its hidden values are whole steps of a power of two. Their sums are then exact in
32 bits, so machines agree, in whatever order they add.
"""

import numpy as np

from wordworth.core.arrays import Floats, Ints
from wordworth.indexing.packing import Packed, unpack

WINDOW = 3  # words
WEIGHT_STEPS, HIDDEN_STEPS = 4096, 32  # to a unit
# After the words' rows come the trigram model's three SPECIALS, and then one for any name.
START, A_NAME = -4, -1


class Runs:
    """The different runs of words in some phrases. Rivals share most, so each is read once.

    `phrases` are rows of the trigram model's numbers, and `counts` say how many words each has.
    `at[row, n]` is the run that ends with a phrase's first n words; past its last, the whole.
    """

    def __init__(self, phrases: Ints, counts: Ints) -> None:
        self.phrases, self.counts = phrases, counts
        padded = np.hstack([np.full((len(phrases), WINDOW), START), phrases])
        self.words, places = np.unique(padded, return_inverse=True)
        places, width = places.reshape(padded.shape).astype(np.int64), phrases.shape[1] + 1
        keys = sum(places[:, n : n + width] * len(self.words) ** n for n in range(WINDOW))
        ends = np.minimum(np.arange(width), counts[:, None])
        keys, at = np.unique(np.take_along_axis(keys, ends, axis=1), return_inverse=True)
        self.at: Ints = at.reshape(len(phrases), width)
        # For each place in a run, every run's word there, as a place in `words`.
        self.members = [keys // len(self.words) ** n % len(self.words) for n in range(WINDOW)]


class Network:
    """`arrays` are all that its file holds, as they are stored."""

    def __init__(self, packed: Packed) -> None:
        self.header, sections = unpack(packed)
        self.arrays = {
            name: np.frombuffer(section, kind).reshape(shape)
            for (name, (kind, shape)), section in zip(
                self.header["layout"].items(), sections, strict=True
            )
        }
        self._inner, self._inner_bias, self._outer, self._outer_bias = map(
            self.weights, ("inner", "inner_bias", "outer", "outer_bias")
        )

    def weights(self, name: str) -> Floats:
        return self.arrays[name] / np.float32(WEIGHT_STEPS)

    def vectors(self, numbers: Ints) -> Floats:
        return np.asarray(self.arrays["vectors"][numbers], np.float32)

    def outputs(self, runs: Runs) -> Floats:
        """Return a row for each run."""
        vectors = self.vectors(runs.words) * np.float32(HIDDEN_STEPS)
        hidden = np.tile(self._inner_bias * np.float32(HIDDEN_STEPS), (len(runs.members[0]), 1))
        for layer, members in zip(self._inner, runs.members, strict=True):
            hidden += (vectors @ layer)[members]
        np.rint(np.maximum(hidden, 0, out=hidden), out=hidden)
        return np.asarray(hidden @ self._outer / np.float32(HIDDEN_STEPS) + self._outer_bias)
