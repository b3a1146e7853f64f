"""A word list that is open for searching."""

from collections.abc import Iterable, Iterator, Sequence

from wordworth.letters.speller import Letters, Speller
from wordworth.wordlists.block import Block, Mask, as_mask
from wordworth.wordlists.index import TIER, Index


class Lexicon:
    """An index, less the entries above `tier` and those with a `hidden` flag."""

    def __init__(
        self, name: str, index: Index, speller: Speller, *, hidden: int = 0, tier: int = TIER
    ) -> None:
        self.name = name
        self.index = index
        self.speller = speller
        self._shown = bytes(not flags & hidden and flags & TIER <= tier for flags in range(256))

    @property
    def notes(self) -> Sequence[str]:
        return self.index.notes

    def shown(self, block: Block) -> Mask:
        return as_mask(bytes(block.flags).translate(self._shown))

    def blocks(self) -> Iterable[Block]:
        return self.index.blocks.values()

    def count_flagged(self, flag: int) -> int:
        has_flag = bytes(bool(flags & flag) for flags in range(256))
        return sum(bytes(block.flags).translate(has_flag).count(1) for block in self.blocks())

    def __len__(self) -> int:
        return sum(self.shown(block).bit_count() for block in self.blocks())

    def __iter__(self) -> Iterator[str]:
        ranks = (
            block.ranks[row] for block in self.blocks() for row in block.rows(self.shown(block))
        )
        return iter(self.index.spellings(sorted(ranks)))

    def ranks_of(self, letters: Letters) -> list[int]:
        """Return the ranks of the entries that have exactly these letters, commonest first."""
        if (block := self.index.blocks.get(len(letters))) is None:
            return []
        mask = self.shown(block)
        for place, letter in enumerate(letters):
            mask &= block.having(place, letter.__eq__)
        return [block.ranks[row] for row in block.rows(mask)]
