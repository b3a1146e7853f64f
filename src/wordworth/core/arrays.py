"""Names for the kinds of numpy array that the ranked searches pass around, and a few idioms."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# The widths vary, to save memory, and numpy's annotations cannot follow them through arithmetic.
Ints = NDArray[Any]
Floats = NDArray[Any]
Flags = NDArray[np.bool_]

_GRID_STEPS = 1024  # in 32 bits, that leaves room for sums up to 16,384


def on_grid(scores: Floats) -> Floats:
    """Return scores as 32-bit multiples of a small power of two.

    Machines add a matrix's terms in different orders, and their logarithms differ in the last bit.
    Work those out in 64 bits and put them on the grid: they then agree, and their sums are exact.
    """
    return np.asarray(np.rint(scores * _GRID_STEPS), np.float32) / np.float32(_GRID_STEPS)


def spans(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Return every index from each start up to its end, and which span each came from."""
    sizes = (ends - starts).astype(np.intp, copy=False)  # all that `repeat` takes in a browser
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts - (np.cumsum(sizes) - sizes))[owners]


def greatest(values: Floats, count: int) -> Ints:
    """Return the indexes of the greatest values, rising. Ties go to the earlier one."""
    if len(values) <= count:
        return np.arange(len(values))
    least = np.partition(values, -count)[-count]
    chosen = values > least
    chosen[np.flatnonzero(values == least)[: count - np.count_nonzero(chosen)]] = True
    return np.flatnonzero(chosen)


def best_of_each(keys: Ints, values: Floats) -> Ints:
    """Return the index of the greatest value for each distinct key, greatest first."""
    order = np.argsort(-values, kind="stable")
    return order[np.sort(np.unique(keys[order], return_index=True)[1])]


def fingerprints(count: int) -> NDArray[np.uint64]:
    """Return a fixed random-looking number for each of so many things.

    The sum of some things' numbers then identifies that multiset, whatever its order.
    """
    mixed = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):  # SplitMix64
        mixed = (mixed ^ mixed >> np.uint64(shift)) * np.uint64(factor)
    return np.asarray(mixed ^ mixed >> np.uint64(31))


def letter_counts(words: Sequence[str], alphabet: Sequence[str]) -> Ints:
    """Return a row for each word, counting those of its letters that are in an alphabet."""
    codes = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
    columns = np.full(
        max([int(codes.max(initial=0)), *map(ord, alphabet)]) + 1, len(alphabet), np.int32
    )
    columns[list(map(ord, alphabet))] = range(len(alphabet))
    rows = np.repeat(np.arange(len(words), dtype=np.int32), list(map(len, words)))
    counts = np.zeros((len(words), len(alphabet) + 1), np.int16)
    np.add.at(counts.reshape(-1), rows * np.int64(counts.shape[1]) + columns[codes], np.int16(1))
    return counts[:, :-1]
