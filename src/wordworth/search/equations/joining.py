"""From the entries of one form to rows of them all.

A *table* holds unfinished rows whose variables have the same lengths, a list for each column. For
`AkB;AlB`, one has A = ["ba", "pi"] and B = ["e", "e"], from "bake" and "pike". The next form
is then either *looked up*, because its spelling is known ("bale", "pile"), or *joined* through an
index of its entries by the variables that it shares.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, compress, count, islice, product, repeat
from operator import add, itemgetter, ne
from typing import NamedTuple

from wordworth.core.budget import Budget
from wordworth.indexing.block import Mask
from wordworth.letters.speller import Letters
from wordworth.search.equations.layouts import Cuts, Grid, Layout, Layouts
from wordworth.search.equations.lengths import Lengths
from wordworth.search.equations.planning import is_lookup
from wordworth.search.equations.terms import Equation, Form, Variable

# These bound memory, and the time between two looks at the clock.
_TABLE_CELLS = 200_000
_MOST_INDEXED = 600_000  # entries and values, in all the indexes that are remembered
_INDEX_OVERHEAD = 10  # an empty index counts as so many

Pool = dict[int, Mask]  # for each length, the entries that a form may use


class Table(NamedTuple):
    """`ranks` and `cuts` have a member for each form so far, in the plan's order."""

    ranks: list[list[int]]
    values: dict[str, list[Letters]]
    lengths: Lengths
    cuts: tuple[Cuts, ...]

    @property
    def height(self) -> int:
        return len(self.ranks[0]) if self.ranks else 1

    def taking(self, rows: Sequence[int]) -> "Table":
        return self._replace(
            ranks=[list(map(column.__getitem__, rows)) for column in self.ranks],
            values={
                name: list(map(column.__getitem__, rows)) for name, column in self.values.items()
            },
        )


class _Entries(NamedTuple):
    """The entries that fit one layout. `places` finds them by their known variables, joined."""

    ranks: list[int]
    values: dict[str, list[Letters]]
    places: dict[Letters, list[int]]


class _Spellings(NamedTuple):
    """The rank of each run of letters, and the other ranks of those that several entries have."""

    first: dict[Letters, int]
    others: dict[Letters, list[int]]


def _backwards(words: Iterable[Letters]) -> Iterable[Letters]:
    return map(itemgetter(slice(None, None, -1)), words)


def _joined(columns: Sequence[Iterable[Letters]]) -> Iterable[Letters]:
    if len(columns) == 2:
        return map(add, *columns)
    return columns[0] if len(columns) == 1 else map("".join, zip(*columns, strict=False))


class Joiner:
    """Finds the rows of some forms, taken in order. `pools` has one for each form's kind."""

    def __init__(
        self,
        equation: Equation,
        order: Sequence[int],
        layouts: Layouts,
        grids: dict[int, Grid],
        pools: dict[str | None, Pool],
        budget: Budget,
    ) -> None:
        self._forms = [equation.forms[number] for number in order]
        self._layouts, self._grids, self._pools, self._budget = layouts, grids, pools, budget
        self._unequal = {pair for names in equation.differing for pair in combinations(names, 2)}
        variables = {name for form in self._forms for name in form.variables}
        self._batch = _TABLE_CELLS // (len(order) + len(variables))
        self._spellings: dict[tuple[str | None, int], _Spellings] = {}
        self._indexes: dict[tuple[int, Cuts], _Entries] = {}
        self._indexed = 0

    def tables(self) -> Iterator[Table]:
        """Yield every row. One that its forms fit in several ways comes once for each."""
        waiting: list[Iterator[Table]] = [iter([Table([], {}, {}, ())])]
        while waiting:
            self._budget.check()
            if (table := next(waiting[-1], None)) is None:
                waiting.pop()
            elif len(table.ranks) == len(self._forms):
                yield table
            elif is_lookup(form := self._forms[len(table.ranks)], table.lengths):
                waiting.append(self._looked_up(table, form))
            else:
                waiting.append(self._joined_with(table, form))

    def _spellings_of(self, kind: str | None, width: int) -> _Spellings:
        if (kind, width) not in self._spellings:
            block = self._grids[width].block
            rows = block.rows(self._pools[kind][width])
            words, ranks = block.words(rows), block.ranks_of(rows)
            first, others = dict(zip(words, ranks, strict=True)), defaultdict(list)
            if len(first) < len(words):
                for place in compress(count(), map(ne, map(first.__getitem__, words), ranks)):
                    others[words[place]].append(ranks[place])
            self._spellings[kind, width] = _Spellings(first, others)
        return self._spellings[kind, width]

    def _looked_up(self, table: Table, form: Form) -> Iterator[Table]:
        columns: list[Iterable[Letters]] = []
        cuts = [0]
        for piece in form.pieces:
            cuts.append(cuts[-1] + self._layouts.extent([piece], table.lengths)[0])
            if isinstance(piece, Variable):
                values = table.values[piece.name]
                columns.append(_backwards(values) if piece.backwards else values)
            else:
                columns.append(repeat(piece.literal or "", table.height))
        if not (form.low <= cuts[-1] <= form.high and self._pools[form.kind].get(cuts[-1])):
            return
        first, others = self._spellings_of(form.kind, cuts[-1])
        words = list(_joined(columns))
        if first.keys().isdisjoint(words):
            return
        rows = list(compress(count(), map(first.__contains__, words)))
        ranks = [first[words[row]] for row in rows]
        if others:
            more = [(row, rank) for row in rows for rank in others.get(words[row], ())]
            rows, ranks = rows + [row for row, _ in more], ranks + [rank for _, rank in more]
        for start in range(0, len(rows), self._batch):
            kept = table.taking(rows[start : start + self._batch])
            kept.ranks.append(ranks[start : start + self._batch])
            yield kept._replace(cuts=(*table.cuts, tuple(cuts)))

    def _entries(self, form: Form, layout: Layout, shared: list[str]) -> _Entries:
        block = self._grids[layout.cuts[-1]].block
        rows, values = block.rows(layout.mask), dict[str, list[Letters]]()
        for piece, start, end in zip(form.pieces, layout.cuts, layout.cuts[1:], strict=False):
            if isinstance(piece, Variable) and piece.name not in values:
                cut = block.stretches(rows, start, end)
                values[piece.name] = list(_backwards(cut)) if piece.backwards else cut
        places = defaultdict(list)
        for place, key in enumerate(_joined([values.pop(name) for name in shared])):
            places[key].append(place)
        return _Entries(block.ranks_of(rows), values, places)

    def _indexed_entries(self, step: int, layout: Layout, shared: list[str]) -> _Entries:
        if (entries := self._indexes.get((step, layout.cuts))) is None:
            entries = self._entries(self._forms[step], layout, shared)
            if self._indexed > _MOST_INDEXED:
                self._indexes, self._indexed = {}, 0
            self._indexes[step, layout.cuts] = entries
            self._indexed += len(entries.ranks) * (1 + len(entries.values)) + _INDEX_OVERHEAD
        return entries

    def _pairs(
        self, table: Table, entries: _Entries, shared: list[str]
    ) -> Iterator[tuple[int, int]]:
        """Yield each row of the table with each of the entries that agree with it."""
        if not shared:
            return product(range(table.height), range(len(entries.ranks)))
        found = list(map(entries.places.get, _joined([table.values[name] for name in shared])))
        return chain.from_iterable(
            zip(repeat(row), places) for row, places in enumerate(found) if places
        )

    def _each_layout(self, form: Form, known: Lengths) -> Iterator[Layout]:
        low, high = self._layouts.extent(form.pieces, known)
        for width, pool in self._pools[form.kind].items():
            if pool and low <= width <= high:
                yield from self._layouts.of(form, self._grids[width], known, pool)

    def _joined_with(self, table: Table, form: Form) -> Iterator[Table]:
        step, shared = len(table.ranks), sorted(form.variables & table.lengths.keys())
        for layout in self._each_layout(form, table.lengths):
            # A table is not worth making if its lengths leave the next form no entry.
            following = self._forms[step + 1 : step + 2]
            if all(any(self._each_layout(step, layout.lengths)) for step in following):
                placed = table._replace(lengths=layout.lengths, cuts=(*table.cuts, layout.cuts))
                for joined in self._with_layout(placed, step, layout, shared):
                    if (kept := self._all_different(joined, table.lengths)).height:
                        yield kept

    def _with_layout(
        self, table: Table, step: int, layout: Layout, shared: list[str]
    ) -> Iterator[Table]:
        if not step:  # the first form's entries are the rows, and are needed only once
            ranks, values, _ = self._entries(self._forms[step], layout, shared)
            yield table._replace(ranks=[ranks], values=values)
            return
        entries = self._indexed_entries(step, layout, shared)
        pairs = self._pairs(table, entries, shared)
        while batch := list(islice(pairs, self._batch)):
            self._budget.check()
            places = list(map(itemgetter(1), batch))
            joined = table.taking(list(map(itemgetter(0), batch)))
            joined.ranks.append(list(map(entries.ranks.__getitem__, places)))
            for name, column in entries.values.items():
                joined.values[name] = list(map(column.__getitem__, places))
            yield joined

    def _all_different(self, table: Table, checked: Lengths) -> Table:
        for name, other in self._unequal:
            lengths = table.lengths
            is_new = name not in checked or other not in checked
            if is_new and name in lengths and lengths[name] == lengths.get(other):
                differ = map(ne, table.values[name], table.values[other])
                table = table.taking(list(compress(count(), differ)))
        return table
