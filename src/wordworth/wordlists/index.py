"""A word list, packed and ready to search.

The sections are the blocks' cells, ranks and flags; then the spellings, their offsets and their
counts, by rank.
"""

from collections.abc import Iterable

from wordworth.letters.clusters import code_of
from wordworth.wordlists.block import Block, whole_numbers
from wordworth.wordlists.packing import Packed, unpack

# An entry's flags. The low two bits hold the smallest built-in list that has it.
TIER, OFFENSIVE, PUNCTUATED, SPACED = 3, 4, 8, 16


class Index:
    """Entries are numbered by rank, commonest first, and held in one block for each length."""

    def __init__(self, packed: Packed) -> None:
        header, sections = unpack(packed)
        self.symbols = "".join(one if len(one) == 1 else code_of(one) for one in header["symbols"])
        self.notes: list[str] = header["notes"]
        self.language: str | None = header["language"]
        self.with_frequencies: int = header["with_frequencies"]
        *parts, self._spellings, offsets, self._packed_counts = sections
        self._offsets = whole_numbers(offsets)
        self.blocks = {
            width: Block(width, self.symbols, *parts[3 * n : 3 * n + 3])
            for n, width in enumerate(header["widths"])
        }

    def spellings(self, ranks: Iterable[int]) -> list[str]:
        text, offsets = self._spellings, self._offsets
        return [str(text[offsets[rank] : offsets[rank + 1] - 1], "utf-8") for rank in ranks]

    def commonest(self, count: int) -> str:
        """Return the first spellings, one a line."""
        return str(self._spellings[: self._offsets[count]], "utf-8")

    @property
    def counts(self) -> memoryview:
        """The list's own counts by rank, as doubles; empty if it has none."""
        return self._packed_counts
