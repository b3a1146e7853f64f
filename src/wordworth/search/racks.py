"""Words that a rack of tiles can make."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import mul

from wordworth.letters.speller import Letters
from wordworth.scoring.scorer import Scorer
from wordworth.search.selection import Condition, Valuer
from wordworth.wordlists.block import Block, Mask, as_mask

BLANK = "?"
BINGO_TILES = 7
USUAL_BINGO = 50
_WIDEST_BYTE_COUNT = 127  # past this width, a count of letters takes more than a byte


class Rack:
    """Tiles and blanks to draw on, and letters on the board that count as tiles."""

    def __init__(self, tiles: Letters, board: Letters = "") -> None:
        self.blanks = tiles.count(BLANK)
        self.size = len(tiles) + len(board)
        self.board = board
        self._tiles = Counter(tiles.replace(BLANK, "") + board)
        self._tiles_used = lru_cache(1)(self._count_tiles_used)

    def condition(self) -> Condition:
        """Keep words that need no more blanks than there are."""
        return Condition(self._sieve)

    def _sieve(self, block: Block) -> Mask:
        if not len(self.board) < block.width <= self.size:
            return 0
        if block.width > _WIDEST_BYTE_COUNT:
            words = block.words(range(block.height))
            return as_mask(bytes(len(self.blanks_in(word)) <= self.blanks for word in words))
        covered = sum(map(as_mask, self._tiles_used(block)))
        enough = bytes(block.width - count <= self.blanks for count in range(256))
        return as_mask(covered.to_bytes(block.height, "little").translate(enough))

    def _count_tiles_used(self, block: Block) -> list[bytes]:
        """Return, for each letter of the rack, how many of its tiles each row takes."""
        return [
            bytes(block.totals(letter.__eq__)).translate(bytes(min(n, tiles) for n in range(256)))
            for letter, tiles in self._tiles.items()
        ]

    def blanks_in(self, word: Letters) -> Letters:
        """Return the letters that blanks must stand for: only those with no tile, to lose least."""
        for letter, tiles in self._tiles.items():
            word = word.replace(letter, "", tiles)
        return word

    def valuer(self, scorer: Scorer, bingo: bool) -> Valuer:
        """Return a valuer that scores only the real tiles, and adds the bonus if asked."""
        bonus = USUAL_BINGO if scorer.bingo is None else scorer.bingo

        @cache
        def worth(used: tuple[int, ...]) -> int:
            return scorer.worth("".join(map(mul, self._tiles, used)))

        def worths(block: Block, rows: list[int]) -> list[int]:
            used: Iterable[tuple[int, ...]]
            if block.width > _WIDEST_BYTE_COUNT or not self._tiles:
                tiles = self._tiles.items()
                used = (
                    tuple(min(word.count(one), n) for one, n in tiles) for word in block.words(rows)
                )
            else:
                used = zip(
                    *(map(one.__getitem__, rows) for one in self._tiles_used(block)), strict=True
                )
            extra = bonus if bingo and block.width - len(self.board) == BINGO_TILES else 0
            return [points + extra for points in map(worth, used)]

        return worths
