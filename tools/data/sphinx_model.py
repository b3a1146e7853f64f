"""Reads CMU Sphinx's binary trigram model, which Sphinx's own tools fail to export."""

import math
import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_MAGIC = b"Trie Language Model"
_TO_NATS = math.log(1.0001)


class Grams(NamedTuple):
    """Runs of words, one a row, with natural logarithms of their probabilities and back-offs."""

    words: NDArray[np.int64]
    log_p: NDArray[np.float64]
    back_off: NDArray[np.float64]


class SphinxModel(NamedTuple):
    vocabulary: list[str]
    singles: Grams
    pairs: Grams
    triples: Grams


def _fields(
    data: bytes, start: int, rows: int, widths: list[int]
) -> tuple[list[NDArray[np.int64]], int]:
    """Return the columns of bit-packed records, and where the next section starts."""
    size = (rows * sum(widths) + 7) // 8
    bits = np.unpackbits(np.frombuffer(data, np.uint8, size, start), bitorder="little")
    records = bits[: rows * sum(widths)].reshape(rows, -1)
    columns = np.split(records, np.cumsum(widths)[:-1], axis=1)
    return [part @ (1 << np.arange(part.shape[1])) for part in columns], start + size + 8


def read(path: Path) -> SphinxModel:
    data = path.read_bytes()
    order, singles, pairs, triples = struct.unpack_from("<BIII", data, len(_MAGIC))
    if not data.startswith(_MAGIC) or order != 3:
        raise SystemExit(f"{path} is no Sphinx trigram model")
    start = len(_MAGIC) + 17
    tables = np.frombuffer(data, "<f4", 3 << 16, start).reshape(3, -1).astype(float) * _TO_NATS
    start += 12 << 16
    words = np.frombuffer(data, [("p", "<f4"), ("b", "<f4"), ("first", "<u4")], singles + 1, start)
    start += words.nbytes
    word_bits = singles.bit_length()
    widths = [word_bits, 16, 16, triples.bit_length()]
    (earlier, back_off, pair_p, first_triple), start = _fields(data, start, pairs + 1, widths)
    (earliest, triple_p), start = _fields(data, start, triples + 1, [word_bits, 16])
    vocabulary = data[start + 4 :].decode().split("\0")[:singles]

    # The trie runs backwards: a word leads to the words before it. Fewer pairs are in use than
    # the header says, so the last word record gives their number.
    last = np.repeat(np.arange(singles), np.diff(words["first"].astype(int)))
    pair_words = np.column_stack([earlier[: len(last)], last])
    owner = np.repeat(np.arange(len(last)), np.diff(first_triple[: len(last) + 1]))
    triple_words = np.column_stack([earliest[: len(owner)], pair_words[owner]])
    single_p, single_back_off = (words[key][:-1].astype(float) * _TO_NATS for key in "pb")
    return SphinxModel(
        vocabulary,
        Grams(np.arange(singles)[:, None], single_p, single_back_off),
        Grams(pair_words, tables[0][pair_p[: len(last)]], tables[1][back_off[: len(last)]]),
        Grams(triple_words, tables[2][triple_p[: len(owner)]], np.zeros(len(owner))),
    )
