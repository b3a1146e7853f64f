"""Counting anagrams as an unbounded knapsack, in a table with an axis for each letter.

A cell counts the ways to leave that rest. Once the words with the rarest letter are in, only
the cells with none of it left still matter, so the table loses an axis.
"""

from itertools import groupby
from typing import Any

import numpy as np

from wordworth.compose.anagram.puzzle import Allowed, Puzzle

_LARGEST_EXACT_FLOAT = 2**53


def count_by_table(puzzle: Puzzle) -> int:
    if puzzle.allowed >= 0:
        return _count(puzzle, puzzle.allowed)
    too_few = ~puzzle.allowed
    return _count(puzzle, -1) - (too_few and _count(puzzle, too_few))


def _count(puzzle: Puzzle, allowed: Allowed) -> int:
    # Floats never wrap around, so a count too large for them is sure to be noticed.
    count = _fill(puzzle, allowed, float)
    return count if count is not None else _fill(puzzle, allowed, object) or 0


def _fill(puzzle: Puzzle, allowed: Allowed, kind: type) -> int | None:
    """Return the count, or None if it outgrew `kind`."""
    words_left = [allowed.bit_length() - 1] if allowed > 0 else []  # one more axis, if limited
    sizes = [*puzzle.counts, *words_left]
    table: Any = np.zeros([size + 1 for size in sizes], kind)
    table[tuple(sizes)] = 1
    needs = {
        bag: puzzle.unpack(bag) + [1] * len(words_left)
        for bag in sorted(puzzle.words, reverse=True)
    }
    by_rarest = groupby(needs, lambda bag: next(n for n, need in enumerate(needs[bag]) if need))
    classes = {axis: list(bags) for axis, bags in by_rarest}
    for axis, have in enumerate(puzzle.counts):
        for bag in classes.get(axis, ()):
            puzzle.budget.check()
            need, *others = needs[bag][axis:]
            source = [slice(n, None) for n in others]
            target = [slice(None, -n or None) for n in others]
            spellings = len(puzzle.words[bag])
            # A word that fits twice needs a pass for each spelling, to count their mixtures.
            passes, weight = (spellings, 1) if 2 * need <= have else (1, spellings)
            for left in list(range(have, need - 1, -1)) * passes:
                ways = table[left, *source]
                table[left - need, *target] += ways if weight == 1 else ways * weight
        table = table[0, ...].copy()
        if kind is float and table.max() >= _LARGEST_EXACT_FLOAT:
            return None
    if not words_left:
        return int(table[()]) if allowed else 0
    return sum(int(ways) for used, ways in enumerate(table[::-1]) if allowed >> used & 1)
