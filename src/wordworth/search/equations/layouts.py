"""The ways in which a form can lie on the entries of one length.

A *layout* gives each piece its place. On five letters, `AkB` has three: A has one letter, two or
three. Once the places are fixed, every condition is one on columns, so the block finds the rows
that fit all at once: "bakes" and "joker" fit the second layout, since their third column is k.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordworth.core.budget import Budget
from wordworth.indexing.block import Block, Mask
from wordworth.letters.speller import Letters
from wordworth.search.equations.lengths import Bounds, Lengths
from wordworth.search.equations.terms import (
    Equation,
    Filler,
    Form,
    Piece,
    Run,
    Variable,
    run_length,
)
from wordworth.search.patterns import any_letter
from wordworth.search.selection import EVERY_ROW

_MASK_BYTES = 2_000_000  # remembered for each block, in each of its three caches

Cuts = tuple[int, ...]  # where each piece of a form starts, and last where the entry ends


class Grid:
    """A block that remembers its answers, since many layouts ask the same of it."""

    def __init__(self, block: Block) -> None:
        self.block = block
        remembering = lru_cache(_MASK_BYTES // block.height + block.width)
        self._having, self.same = remembering(block.having), remembering(block.same)
        self.filled = remembering(self._filled)

    def _jumbled(self, letters: Letters, start: int) -> Mask:
        mask = EVERY_ROW
        for letter, times in Counter(letters).items():
            at_least = [mask] + [0] * times  # the rows that have it so many times, so far
            for place in range(start, start + len(letters)) if mask else ():
                here = self.block.having(place, letter.__eq__)
                for count in range(times, 0, -1):
                    at_least[count] |= at_least[count - 1] & here
            mask = at_least[times]
        return mask

    def _run(self, run: Run, place: int) -> Mask:
        mask = EVERY_ROW
        for element in run:
            if mask and isinstance(element, str):
                mask &= self._jumbled(element, place)
            elif mask and element is not any_letter:
                mask &= self._having(place, element)
            place += run_length((element,))
        return mask

    def _filled(self, filler: Filler, start: int, end: int) -> Mask:
        """Return the rows that a filler fits, between places that suit its length."""
        first, *later = filler.runs
        slack, place = end - start - filler.shortest, start + run_length(first)
        # For each number of letters that the stars so far may take, the rows that fit so far.
        reached = [self._run(first, start)] * (slack + 1)
        for run in later[:-1]:
            mask = 0
            for taken, before in enumerate(reached):
                mask |= before and before & self._run(run, place + taken)
                reached[taken] = mask
            place += run_length(run)
        return reached[-1] & self._run(later[-1], place + slack) if later else reached[-1]


class Layout(NamedTuple):
    cuts: Cuts
    lengths: Lengths  # of the form's variables, and of those that were known before
    mask: Mask


class Layouts:
    def __init__(self, equation: Equation, bounds: Bounds, budget: Budget) -> None:
        self._bounds, self._budget = bounds, budget
        self._shapes: dict[Variable, list[Filler]] = {}
        for name, filler, _ in equation.shapes:
            self._shapes.setdefault(Variable(name), []).append(filler)
            self._shapes.setdefault(Variable(name, True), []).append(filler.backwards())

    def extent(self, pieces: Sequence[Piece], lengths: Lengths) -> tuple[int, int]:
        """Return the least and the most letters that some pieces can take."""
        low = high = 0
        for piece in pieces:
            if isinstance(piece, Filler):
                low, high = low + piece.shortest, high + piece.longest
            else:
                low += lengths.get(piece.name, self._bounds.low[piece.name])
                high += lengths.get(piece.name, self._bounds.high[piece.name])
        return low, high

    def _variable_mask(self, grid: Grid, pieces: Sequence[Piece], cuts: Cuts) -> Mask:
        """Return the rows that suit the last of some pieces, which is a variable."""
        variable, (start, end), mask = pieces[-1], cuts[-2:], EVERY_ROW
        assert isinstance(variable, Variable)
        for earlier, first in zip(pieces[:-1], cuts, strict=False):
            if isinstance(earlier, Variable) and earlier.name == variable.name:
                places = range(start, end)[:: 1 if earlier == variable else -1]
                for twin, place in enumerate(places, first):
                    mask = mask and mask & grid.same(twin, place)
                return mask
        for shape in self._shapes.get(variable, ()):
            mask &= grid.filled(shape, start, end)
        return mask

    def of(self, form: Form, grid: Grid, known: Lengths, rows: Mask) -> Iterator[Layout]:
        """Yield the layouts that some of the `rows` fit, given the lengths that are `known`."""
        width, pieces = grid.block.width, form.pieces
        waiting = [Layout((0,), known, rows)] if form.low <= width <= form.high else []
        while waiting:
            self._budget.check()
            cuts, lengths, mask = layout = waiting.pop()
            if (placed := len(cuts) - 1) == len(pieces):
                yield layout
                continue
            piece, start = pieces[placed], cuts[-1]
            low, high = self.extent([piece], lengths)
            low_after, high_after = self.extent(pieces[placed + 1 :], lengths)
            for end in range(
                min(start + high, width - low_after), max(start + low, width - high_after) - 1, -1
            ):
                if isinstance(piece, Filler):
                    settled, fit = lengths, grid.filled(piece, start, end)
                else:
                    settled = {**lengths, piece.name: end - start}
                    fit = self._bounds.allow(piece.name, settled) and self._variable_mask(
                        grid, pieces[: placed + 1], (*cuts, end)
                    )
                if fit := fit & mask:
                    waiting.append(Layout((*cuts, end), settled, fit))
