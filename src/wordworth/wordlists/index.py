"""A word list as one run of bytes, ready to search.

The layout is a checksum, a line of JSON that gives the sections' sizes, and the sections: the
blocks' cells, ranks and flags; then the spellings, their offsets and their counts, by rank.
"""

import json
import zlib
from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from wordworth.wordlists.block import Block, little_endian

# An entry's flags. The low two bits hold the smallest built-in list that has it.
TIER, OFFENSIVE, PUNCTUATED, SPACED = 3, 4, 8, 16


def pack(header: dict[str, Any], sections: list[bytes]) -> bytes:
    head = json.dumps({**header, "sizes": list(map(len, sections))}).encode() + b"\n"
    checksum = 0
    for part in (head, *sections):
        checksum = zlib.crc32(part, checksum)
    return b"".join([checksum.to_bytes(4, "little"), head, *sections])


def is_whole(packed: bytes) -> bool:
    return (
        len(packed) > 4 and zlib.crc32(memoryview(packed)[4:]).to_bytes(4, "little") == packed[:4]
    )


class Index:
    """Entries are numbered by rank, commonest first, and held in one block for each length."""

    def __init__(self, packed: bytes) -> None:
        start = packed.index(b"\n", 4) + 1
        header = json.loads(packed[4:start])
        self.symbols: str = header["symbols"]
        self.notes: list[str] = header["notes"]
        self.english: bool = header["english"]
        self.with_frequencies: int = header["with_frequencies"]
        bounds = pairwise(accumulate(header["sizes"], initial=start))
        sections = [memoryview(packed)[low:high] for low, high in bounds]
        *parts, self._spellings, self._packed_offsets, self._packed_counts = sections
        self.blocks = {
            width: Block(width, self.symbols, *parts[3 * n : 3 * n + 3])
            for n, width in enumerate(header["widths"])
        }

    @cached_property
    def _offsets(self) -> "array[int]":
        return little_endian(array("I", bytes(self._packed_offsets)))

    def spellings(self, ranks: Iterable[int]) -> list[str]:
        text, offsets = self._spellings, self._offsets
        return [str(text[offsets[rank] : offsets[rank + 1] - 1], "utf-8") for rank in ranks]

    def commonest(self, count: int | None = None) -> list[str]:
        """Return the first spellings, or all of them."""
        end = self._offsets[-1 if count is None else min(count, len(self._offsets) - 1)]
        return str(self._spellings[:end], "utf-8").split("\n")[:-1]

    @property
    def counts(self) -> memoryview:
        """The list's own counts by rank, as doubles; empty if it has none."""
        return self._packed_counts
