"""An equation's rows, commonest first, and their number.

Rows are ordered by their rarest entry, then their next rarest, and so on. So the first rows of all
are those made of the list's commonest entries alone, and the search tries a few entries first, and
more only when it needs to. Groups of forms that have nothing in common are solved apart. Their rows
are combined one at a time, and their counts are multiplied.
"""

from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush, nsmallest
from itertools import islice, pairwise
from typing import NamedTuple

from wordworth.core.budget import Budget, out_of_memory
from wordworth.core.errors import OutOfTime
from wordworth.indexing.block import as_mask
from wordworth.indexing.lexicon import Lexicon
from wordworth.search.equations.joining import Joiner, Pool, Table
from wordworth.search.equations.layouts import Cuts, Grid, Layouts
from wordworth.search.equations.lengths import Bounds, check_shapes
from wordworth.search.equations.planning import Planner, linked_forms
from wordworth.search.equations.terms import Equation
from wordworth.search.selection import Condition, select

# Each search tries this many times the entries of the last, over its number of forms: the more
# forms, the faster its rows multiply. Set by hand for the shortest wait for the first twenty rows.
# Trial: `equations`.
_GROWTH_TIMES_FORMS, _LEAST_GROWTH = 24, 2
_MOST_CELLS = 7_000_000  # in the rows that are remembered; with the overhead, about 250 MB
_ROW_OVERHEAD = 2  # cells
_SHOWN_LATE = 2000  # entries, in all the rows that are still shown after time has run out
_SPARE_ROWS = 5000  # beyond those wanted; the rest are dropped when as many more come

Ranks = tuple[int, ...]


class Entry(NamedTuple):
    form: int
    rank: int
    cuts: Cuts


Row = list[Entry]  # in the order of their forms


def _merit(ranks: Sequence[int]) -> tuple[list[int], Sequence[int]]:
    return sorted(ranks, reverse=True), ranks


class Solver:
    """`kinds` has the condition for each word that the forms have in braces."""

    def __init__(
        self, equation: Equation, lexicon: Lexicon, kinds: Mapping[str, Condition], budget: Budget
    ) -> None:
        check_shapes(equation, lexicon.speller.codes + lexicon.index.symbols)
        self._equation, self._lexicon, self._budget = equation, lexicon, budget
        self._late_rows = _SHOWN_LATE // len(equation.forms)
        self._layouts = Layouts(equation, Bounds(equation), budget)
        self._grids = {block.width: Grid(block) for block in lexicon.blocks()}
        self._pools: dict[str | None, Pool] = {
            None: {block.width: lexicon.shown(block) for block in lexicon.blocks()},
            **{word: self._pool(condition) for word, condition in kinds.items()},
        }
        planner = Planner(equation, self._layouts, lexicon, budget)
        self._orders = list(map(planner.order, linked_forms(equation)))

    def _pool(self, condition: Condition) -> Pool:
        pool = {}
        for block, rows in select(self._lexicon, [condition], self._budget):
            flags = bytearray(block.height)
            for row in rows:
                flags[row] = 1
            pool[block.width] = as_mask(flags)
        return pool

    def _tables(self, order: list[int], below: int | None = None) -> Iterator[Table]:
        """Yield the rows of some linked forms, of the entries `below` a rank if that is given."""
        pools = self._pools
        if below is not None:
            common = {width: grid.block.ranked_below(below) for width, grid in self._grids.items()}
            pools = {
                kind: {width: mask & common[width] for width, mask in pool.items()}
                for kind, pool in pools.items()
            }
        return Joiner(
            self._equation, order, self._layouts, self._grids, pools, self._budget
        ).tables()

    def count(self) -> int:
        total = 1
        for order in self._orders:
            rows: set[Ranks] = set()
            for table in self._tables(order) if total else ():
                rows.update(zip(*table.ranks, strict=True))
                _check_memory(len(rows), order)
            total *= len(rows)
        return total

    def _stage(self, order: list[int], shown: int, below: int, wanted: int) -> Iterator[Row]:
        """Yield the best rows whose rarest entry has a rank from `shown` up to `below`."""
        steps = sorted(range(len(order)), key=order.__getitem__)
        found: dict[Ranks, tuple[Cuts, ...]] = {}
        late, worst = None, below
        try:
            for table in self._tables(order, below):
                for ranks in zip(*map(table.ranks.__getitem__, steps), strict=True):
                    if shown <= max(ranks) <= worst:
                        found.setdefault(ranks, table.cuts)
                if len(found) > 2 * wanted + _SPARE_ROWS:
                    best = nsmallest(wanted, found, key=_merit)
                    found, worst = {ranks: found[ranks] for ranks in best}, max(best[-1])
                _check_memory(_ROW_OVERHEAD * len(found), order)
        except OutOfTime as error:
            late = error
        for ranks in nsmallest(min(wanted, self._late_rows) if late else wanted, found, key=_merit):
            placed = zip(steps, ranks, strict=True)
            yield [Entry(order[step], rank, found[ranks][step]) for step, rank in placed]
        if late:
            raise late

    def _linked_rows(self, order: list[int], wanted: int) -> Iterator[Row]:
        past = max((block.ranks[-1] + 1 for block in self._lexicon.blocks()), default=0)
        growth = max(_GROWTH_TIMES_FORMS // len(order), _LEAST_GROWTH)
        # Counted down from the whole list, so that the last search is not nearly the one before.
        stages = [past]
        while stages[-1]:
            stages.append(stages[-1] // growth)
        for below, shown in reversed(list(pairwise(stages))):
            yield from self._stage(order, shown, below, wanted)

    def rows(self, wanted: int) -> Iterator[Row]:
        """Yield the first so many rows. They may end in OutOfTime, after the best so far."""

        def combined(orders: list[list[int]]) -> Iterator[Row]:
            if len(orders) == 1:
                return islice(self._linked_rows(orders[0], wanted), wanted)
            half = len(orders) // 2
            return _each_with_each(combined(orders[:half]), combined(orders[half:]))

        for count, row in enumerate(islice(combined(self._orders), wanted)):
            if count > self._late_rows:
                self._budget.check()
            yield row


def _check_memory(rows: int, order: list[int]) -> None:
    if rows * (len(order) + _ROW_OVERHEAD) > _MOST_CELLS:
        raise out_of_memory()


def _each_with_each(left: Iterator[Row], right: Iterator[Row]) -> Iterator[Row]:
    """Yield every row of one source with every row of the other, keeping their order of merit.

    A pair is offered only once a better neighbour has been taken, so few are ever looked at.
    """
    lefts: list[Row] = []
    rights: list[Row] = []
    offered: list[tuple[object, int, int, Row]] = []

    def offer(first: int, other: int) -> None:
        lefts.extend(islice(left, max(first + 1 - len(lefts), 0)))
        rights.extend(islice(right, max(other + 1 - len(rights), 0) if lefts else 0))
        if first < len(lefts) and other < len(rights):
            row = sorted(lefts[first] + rights[other])
            heappush(offered, (_merit([entry.rank for entry in row]), first, other, row))

    offer(0, 0)
    while offered:
        _, first, other, row = heappop(offered)
        yield row
        offer(first, other + 1)
        if not other:
            offer(first + 1, 0)
