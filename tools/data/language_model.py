"""Cuts CMU's trigram model down to our words, and adds what WordNet's prose says about them."""

import re
import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from data import word_classes
from data.sphinx_model import Grams, SphinxModel
from wordworth.language.trigram.tables import SPECIALS, STEPS_A_NAT

_SPOKEN_WORDS = 3e6  # how much text the trigram model counts as, beside WordNet's 1.4 million

Ints = NDArray[np.int64]
Arrays = dict[str, NDArray[np.generic]]


def _renumbered(grams: Grams, numbers: Ints) -> Grams:
    """Return the runs whose words we all have, under our numbers and sorted."""
    words = numbers[grams.words]
    kept = np.flatnonzero((words >= 0).all(axis=1))
    kept = kept[np.lexsort(words[kept].T[::-1])]
    return Grams(words[kept], grams.log_p[kept], grams.back_off[kept])


def _written_text(folder: Path, numbers: dict[str, int]) -> Ints:
    """Return WordNet's definitions and examples as word numbers, with sentence marks."""
    start, end, unknown = (numbers[mark] for mark in SPECIALS)
    text: list[int] = []
    for path in sorted(folder.glob("data.*")):
        for gloss in re.findall(r"\| (.*)", path.read_text("latin-1")):
            for clause in re.split(r'[;:()"]', gloss.lower()):
                if words := re.findall(r"[a-z]+(?:'[a-z]+)?", clause):
                    text += [start, *(numbers.get(word, unknown) for word in words), end]
    return np.array(text)


def _runs(text: Ints, size: int, end: int) -> Ints:
    runs = np.lib.stride_tricks.sliding_window_view(text, size)
    return runs[(runs[:, :-1] != end).all(axis=1)]


def _bytes(logs: NDArray[np.float64], steps: int = STEPS_A_NAT) -> NDArray[np.int8]:
    return np.clip(np.round(logs * steps), -128, 127).astype(np.int8)


def rows(name: str, firsts: Ints, size: int, words: Ints) -> Arrays:
    """Return sorted (row, word) cells as row sizes and steps, in byte planes that deflate well."""
    sizes = np.bincount(firsts, minlength=size)
    steps = np.where(np.diff(firsts, prepend=-1) == 0, np.diff(words, prepend=0), words)
    planes = (np.array([part & 255, part >> 8], np.uint8) for part in (sizes, steps))
    return dict(zip((f"{name}_sizes", f"{name}_steps"), planes, strict=True))


def arrays(model: SphinxModel, words: list[str], tiers: list[int], wordnet: Path) -> Arrays:
    """Return the shipped model for `words`, all of which the Sphinx model has."""
    numbers = {word.lower(): number for number, word in enumerate([*words, *SPECIALS])}
    size, (start, end, unknown) = len(numbers), (numbers[mark] for mark in SPECIALS)
    ours = np.array([numbers.get(word, -1) for word in model.vocabulary])
    singles, pairs, triples = (_renumbered(grams, ours) for grams in model[1:])
    spoken, back_off = np.zeros(size), np.zeros(size)
    spoken[singles.words[:, 0]], back_off[singles.words[:, 0]] = singles.log_p, singles.back_off
    spoken[start], spoken[unknown] = spoken[end], spoken[: len(words)].min()

    keys = pairs.words @ [size, 1]
    context = np.searchsorted(keys, triples.words[:, :2] @ [size, 1]).clip(max=len(keys) - 1)
    has_context = keys[context] == triples.words[:, :2] @ [size, 1]
    triples, context = Grams(*(part[has_context] for part in triples)), context[has_context]

    text = _written_text(wordnet, numbers)
    pair_counts = np.exp(spoken[pairs.words[:, 0]] + pairs.log_p) * _SPOKEN_WORDS
    triple_counts = pair_counts[context] * np.exp(triples.log_p)
    pooled = []
    for grams, counts in ((pairs, pair_counts), (triples, triple_counts)):
        written = _runs(text, grams.words.shape[1], end)
        pooled += [np.vstack([grams.words, written]), np.append(counts, np.ones(len(written)))]
    classes = word_classes.cluster(*pooled[:2], len(words), len(SPECIALS))
    return {
        "spoken": spoken.astype(np.float16),
        "written": np.log((np.bincount(text, minlength=size) + 0.5) / len(text)).astype(np.float16),
        "tiers": np.array([*tiers, *[0] * len(SPECIALS)], np.uint8),
        "classes": classes.astype(np.uint8),
        "affinities": _bytes(word_classes.affinities(classes, *pooled)),
        "word_back_off": _bytes(back_off),
        **rows("pair", pairs.words[:, 0], size, pairs.words[:, 1]),
        "pair_log_p": _bytes(pairs.log_p),
        "pair_back_off": _bytes(pairs.back_off),
        **rows("triple", context, len(keys), triples.words[:, 2]),
        "triple_log_p": _bytes(triples.log_p),
    }


def save(contents: Arrays, path: Path) -> None:
    """Write an .npz file with no dates in it, so that a rebuild gives the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, values in contents.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                np.save(file, values)
