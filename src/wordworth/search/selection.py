"""Running a search's conditions over a word list."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from wordworth.core.budget import Budget
from wordworth.indexing.block import Block, Mask
from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters
from wordworth.scoring.ranges import Range

EVERY_ROW: Mask = -1

Valuer = Callable[[Block, Sequence[int]], Sequence[int]]  # the worths of some rows of a block


class Condition(NamedTuple):
    """A sieve works on a whole block at once; a test then looks at the letters of each word that
    is left, and `spelled` last at how the list spells it.
    """

    sieve: Callable[[Block], Mask] | None = None
    test: Callable[[Letters], object] | None = None
    worth: tuple[Valuer, Range] | None = None
    spelled: Callable[[str], object] | None = None


def select(
    lexicon: Lexicon, conditions: Sequence[Condition], budget: Budget
) -> Iterator[tuple[Block, Sequence[int]]]:
    """Yield each block that has rows meeting every condition, with those rows."""
    for block in lexicon.blocks():
        budget.check()
        mask = lexicon.shown(block)
        for condition in conditions:
            if condition.sieve and mask:
                mask &= condition.sieve(block)
        rows = block.rows(mask) if mask else []
        for condition in conditions:
            if condition.worth and rows:
                valuer, wanted = condition.worth
                worths = valuer(block, rows)
                accepted = set(filter(wanted.__contains__, budget.watching(set(worths))))
                rows = list(compress(rows, map(accepted.__contains__, worths)))
        for condition in conditions:
            if condition.test and rows:
                words = block.words(rows)
                passed = set(filter(condition.test, budget.watching(words)))
                rows = list(compress(rows, map(passed.__contains__, words)))
        for condition in conditions:
            if condition.spelled and rows:
                spellings = lexicon.index.spellings(map(block.ranks.__getitem__, rows))
                rows = list(compress(rows, map(condition.spelled, budget.watching(spellings))))
        if rows:
            yield block, rows
