"""Sorts words into classes by their neighbours, and learns which classes follow which.

Most pairs in an anagram were never seen in training. Classes still tell "old west action"
(adjective, noun, noun) from the same words shuffled.
"""

import numpy as np
from numpy.typing import NDArray

OWN_CLASS = 40  # the commonest words behave like no others
SHARED_CLASSES = 60
_ROUNDS = 40
_SMOOTHING = 30  # the weight, in words of text, of a shorter context's estimate

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


def _neighbours(pairs: Ints, counts: Floats, classes: Ints) -> Floats:
    """Return for each word the shares of the classes before it, then of those after it."""
    size = classes.max() + 1
    sides = []
    for word, other in (pairs.T[::-1], pairs.T):
        seen = np.bincount(word * size + classes[other], counts, len(classes) * size)
        seen = seen.reshape(-1, size) + 1e-9
        sides.append(seen / seen.sum(axis=1, keepdims=True))
    return np.hstack(sides)


def cluster(pairs: Ints, counts: Floats, words: int, specials: int) -> Ints:
    """Return the class of each word, and of the `specials` that are numbered after the words."""
    shared = slice(OWN_CLASS, words)
    classes = np.arange(words + specials)
    classes[shared] = OWN_CLASS + classes[shared] % SHARED_CLASSES
    classes[words:] = OWN_CLASS + SHARED_CLASSES + np.arange(specials)
    weights = np.sqrt(np.bincount(pairs[:, 1], counts, len(classes)))[shared]
    for turn in range(_ROUNDS):  # k-means, by relative entropy
        shares = _neighbours(pairs, counts, classes)[shared]
        if turn:
            members = np.eye(SHARED_CLASSES)[classes[shared] - OWN_CLASS] * weights[:, None]
            centres = members.T @ shares / (members.sum(axis=0)[:, None] + 1e-9)
        else:
            centres = shares[
                np.geomspace(5, 4000, SHARED_CLASSES).astype(int) + np.arange(SHARED_CLASSES)
            ]
            centres = 0.9 * centres + 0.1 * shares.mean(axis=0)
        classes[shared] = OWN_CLASS + (shares @ np.log(centres + 1e-6).T).argmax(axis=1)
    return classes


def affinities(
    classes: Ints, pairs: Ints, pair_counts: Floats, triples: Ints, triple_counts: Floats
) -> Floats:
    """Return log P(c | a, b) - log P(c) for every three classes a, b and c."""
    size = classes.max() + 1

    def tally(runs: Ints, counts: Floats) -> Floats:
        shape = (size,) * runs.shape[1]
        return np.bincount(
            np.ravel_multi_index(classes[runs].T, shape), counts, size ** len(shape)
        ).reshape(shape)

    def smoothed(seen: Floats, fallback: Floats) -> Floats:
        return (seen + _SMOOTHING * fallback) / (seen.sum(axis=-1, keepdims=True) + _SMOOTHING)

    after_one = tally(pairs, pair_counts)
    alone = (after_one.sum(axis=0) + 1) / after_one.sum()
    return np.log(smoothed(tally(triples, triple_counts), smoothed(after_one, alone)) / alone)
