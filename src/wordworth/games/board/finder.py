"""Finding a rack's moves, a span at a time.

With RETAINS on the rack, the span `..e.` takes the words of four letters that are an E and three
letters of the rack, that have the E third, and that make a cross word wherever there is one. Each
of those is a bit set, so the words come from a few ANDs. Only they are then scored.

For the best few, the spans are taken in order of the most that they could score, until none that
is left could do better.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, pairwise, product
from math import inf
from operator import itemgetter, mul
from typing import NamedTuple

from wordworth.core.budget import Budget
from wordworth.games.board.lines import Line, Lines
from wordworth.games.board.position import Move
from wordworth.games.board.spans import Cell, Span, Spans, Track
from wordworth.games.board.word_sets import Bits, Tally
from wordworth.letters.speller import Letters
from wordworth.scoring.equipment import BLANK

_ROUNDING = 1e-6  # sums of tenths are not exact

Places = tuple[int, ...]
# These sort best first: minus its worth, the number of blanks and the word's rank; then the row,
# column, direction, word and blanks of a Move; then its score, and the number of the tiles it uses.
Found = tuple[float, int, int, int, int, bool, Letters, Places, int, int]


class Ranked(NamedTuple):
    """`used` is the sum of the numbers that `Leaves` gives to the tiles that it uses."""

    move: Move
    score: int
    worth: float
    used: int


class Leaves(NamedTuple):
    """What the rest of a rack is worth. Some of its tiles are known by the sum of their `numbers`.

    `after` is by that sum for the tiles that are used. `best` is by how many are, and then by how
    many of those are blanks. `keeping` is by how many are used, and then by a tile that is not.
    """

    numbers: Mapping[Letters, int]
    after: Mapping[int, float]
    best: Sequence[Sequence[float]]
    keeping: Sequence[Mapping[Letters, float]]


@lru_cache(4096)
def _blank_places(gaps: Places, needed: tuple[Places, ...], blanks: int) -> list[Places]:
    """Return each way to lay some blanks in the gaps, with one in each `needed` group of gaps."""
    ways: set[Places] = set()
    for forced in product(*([gaps[n] for n in group] for group in needed)):
        if len(set(forced)) == len(forced):
            free = [place for place in gaps if place not in forced]
            for more in range(blanks - len(forced) + 1):
                ways.update(tuple(sorted(forced + others)) for others in combinations(free, more))
    return sorted(ways)


class MoveFinder:
    """The legal moves of one rack. A move's *worth* is its score, and the value of any `leaves`."""

    def __init__(
        self, lines: Lines, rack: Letters, budget: Budget, leaves: Leaves | None = None
    ) -> None:
        self._rules, self._words, self._budget, self._leaves = (
            lines.rules,
            lines.words,
            budget,
            leaves,
        )
        self._most_kept = list(map(max, leaves.best)) if leaves else [0.0] * (len(rack) + 1)
        self._spans = Spans(lines, rack, self._most_kept)
        tiles, self._blanks = rack.replace(BLANK, ""), rack.count(BLANK)
        self._tiles = "".join(sorted(tiles, key=self._rules.face_values.__getitem__, reverse=True))
        self._values_without = {
            tile: [self._rules.face_values[other] for other in self._tiles if other != tile]
            for tile in self._tiles
        }
        self._tally = cache(self._tally_of)
        self._spelled = cache(self._spelled_around)
        self._needed = cache(self._blanks_needed)

    def _tally_of(self, length: int) -> Tally | None:
        words = self._words.of_length(length)
        return Tally(words, self._tiles) if words else None

    def _spelled_around(self, on_board: Letters, gaps: int, blanks: int) -> Bits:
        """Return the words that are some letters of the board, anywhere, and so many tiles."""
        if not (tally := self._tally(len(on_board) + gaps)):
            return 0
        needed, tiles = gaps - blanks, self._tiles
        fitting, shared = tally.with_at_least(needed), ""
        for n, letter in enumerate(on_board, 1):
            if not fitting:
                return 0
            fitting &= tally.words.with_at_least(letter, on_board.count(letter, 0, n))
            if letter in tiles:
                shared += letter
        if fitting and shared and needed > 0:
            # A letter on the board was counted as one of the rack's, unless the word has it so
            # often that the rack's are used as well. Where it was, one more tile must be found.
            using = [fitting, *(tally.with_at_least(needed + n + 1) for n in range(len(shared)))]
            for n, letter in enumerate(shared, 1):
                often = tiles.count(letter) + shared.count(letter, 0, n)
                spare = tally.words.with_at_least(letter, often) & fitting
                using = [more | fewer & spare for fewer, more in pairwise(using)]
            fitting &= using[0]
        return fitting

    def _blanks_needed(self, placed: Letters) -> tuple[Places, ...]:
        """Return, for each of some letters that the rack lacks, where that letter is among them."""
        lacking = placed
        for letter in self._tiles:
            lacking = lacking.replace(letter, "", 1)
        return tuple(
            [tuple([n for n, tile in enumerate(placed) if tile == wanted]) for wanted in lacking]
        )

    def _in_place(self, fitting: Bits, track: Track, start: int, end: int) -> Bits:
        """Return those of some words that suit a span's tiles and its cross words."""
        words = self._words.of_length(end - start)
        assert words
        for place, allowed in track.limits:
            if place >= end:
                break
            if place >= start and not (fitting := fitting & words.at_any(place - start, allowed)):
                return 0
        self._budget.check()
        return fitting

    def _within(self, spare: float, fitting: Bits, cells: list[Cell], times: int) -> Bits:
        """Drop the words that fall more than so many points short of a span's bound.

        The bound has the rack's best tiles, and the very best on each square that multiplies it.
        """
        words, value = self._words.of_length(len(cells)), self._rules.face_values
        assert words
        for place, (_, best, by, _, _, _, _, cross_by, _) in enumerate(cells):
            if (extra := (by - 1) * times + by * cross_by) * best > spare:
                good = [tile for tile in self._tiles if extra * (best - value[tile]) <= spare]
                fitting &= words.at_any(place, "".join(good))
        return fitting

    def _with_vital_tiles(
        self, needed: float, fitting: Bits, weights: list[int], placed: int
    ) -> Bits:
        """Keep the words that have each tile without which no move could be worth so much."""
        words, heaviest = self._words.of_length(len(weights)), sorted(weights, reverse=True)
        assert words
        for tile, others in self._values_without.items():
            kept = self._leaves.keeping[placed].get(tile, -inf) if self._leaves else 0
            if sum(map(mul, heaviest, others)) + kept < needed:
                fitting &= words.with_at_least(tile, 1)
        return fitting

    def _ranked(self, fitting: Bits, length: int) -> dict[Letters, int]:
        words = self._words.of_length(length)
        return words.ranked(fitting) if words and fitting else {}

    def _ways(self, word: Letters, gaps: Places, blanks: int) -> list[Places]:
        """Return each set of places where up to so many blanks may lie."""
        if not self._blanks:
            return [()]
        return _blank_places(gaps, self._needed("".join([word[n] for n in gaps])), blanks)

    def _spans_of(self, lines: Iterable[Line]) -> Iterator[Span]:
        return chain.from_iterable(map(self._spans.along, lines))

    def count(self, lines: Iterable[Line]) -> int:
        total = 0
        for _, track, start, end, on_board, placed in self._spans_of(lines):
            fitting = self._spelled(on_board, placed, self._blanks)
            if fitting and (fitting := self._in_place(fitting, track, start, end)):
                gaps, words = _gaps(track.cells[start:end]), self._ranked(fitting, end - start)
                total += sum([len(self._ways(word, gaps, self._blanks)) for word in words])
        return total

    def _scoring(self, cells: list[Cell], placed: int) -> tuple[int, int, list[int]]:
        """Return what a span scores whatever is placed, and the factors of its word and tiles."""
        times, on_board, crossing = 1, 0, 0
        for is_tile, value, _, word_by, _, _, _, cross_by, beside in cells:
            if is_tile:
                on_board += value
            else:
                times *= word_by
                crossing += cross_by * beside
        weights = [
            0 if cell.is_tile else cell.letter_times * (times + cell.cross_times) for cell in cells
        ]
        bonus = self._rules.bonus if placed == self._rules.rack_size else 0
        return times * on_board + crossing + bonus, times, weights

    def _affordable(self, placed: int, shortfall: float) -> int:
        """Return the most blanks that a move can use, if its leave must be worth so much; or -1."""
        blanks = self._blanks
        while self._leaves and blanks >= 0 and self._leaves.best[placed][blanks] < shortfall:
            blanks -= 1
        return blanks

    def _found(self, lines: Iterable[Line], limit: int, floor: float = -inf) -> list[Found]:
        """Return the best moves. Of equals, those with fewer blanks, then commoner words, lead."""
        found: list[Found] = []
        value, leaves, usable = self._rules.face_values.__getitem__, self._leaves, self._blanks
        slack = inf if self._rules.has_negative_tiles else 0  # a blank may then gain
        most_found = limit + limit // 4  # sorting after every move would cost a large limit dearly
        spans, spelled = (
            sorted(self._spans_of(lines), key=itemgetter(0), reverse=True),
            self._spelled,
        )
        for bound, track, start, end, on_board, placed in spans:
            if (spare := bound - floor + _ROUNDING) < 0:
                break
            if leaves and self._blanks:  # a blank is worth so much that most moves must keep it
                usable = max(self._affordable(placed, self._most_kept[placed] - spare), 0)
            fitting = spelled(on_board, placed, usable)
            if not (fitting and (fitting := self._in_place(fitting, track, start, end))):
                continue
            gaps = _gaps(cells := track.cells[start:end])
            (base, times, weights), (across, number, *_) = self._scoring(cells, placed), track.line
            if fitting := self._within(spare + slack, fitting, cells, times):
                needed = floor - base - slack - _ROUNDING
                fitting = self._with_vital_tiles(needed, fitting, weights, placed)
            words = self._ranked(fitting, end - start)
            row, column = (number, start) if across else (start, number)
            most_kept = self._most_kept[len(gaps)] + slack
            for word, rank in words.items():
                points = list(map(mul, map(value, word), weights))
                if (full := base + sum(points)) + most_kept < floor:
                    continue
                if leaves and self._blanks:
                    usable = self._affordable(len(gaps), floor - full - slack - _ROUNDING)
                    if usable < 0:
                        continue
                for blanks in self._ways(word, gaps, usable):
                    score, used = full, 0
                    for place in blanks:
                        score -= points[place]
                    worth: float = score
                    if leaves:
                        for place in gaps:
                            used += leaves.numbers[BLANK if place in blanks else word[place]]
                        worth += leaves.after[used]
                    if worth >= floor:
                        found.append(
                            (
                                -worth,
                                len(blanks),
                                rank,
                                row,
                                column,
                                across,
                                word,
                                blanks,
                                score,
                                used,
                            )
                        )
                if len(found) > most_found:
                    found.sort()
                    del found[limit:]
                    floor = -found[-1][0]
        found.sort()
        return found[:limit]

    def best(self, lines: Iterable[Line], limit: int) -> Iterator[tuple[Move, int]]:
        """Yield the best moves, with their scores."""
        return ((Move(*found[3:8]), found[8]) for found in self._found(lines, limit))

    def ranked(self, lines: Iterable[Line], limit: int, floor: float = -inf) -> Iterator[Ranked]:
        """Yield the best moves that are worth the `floor` or more."""
        for found in self._found(lines, limit, floor):
            yield Ranked(Move(*found[3:8]), found[8], -found[0], found[9])


def _gaps(cells: list[Cell]) -> Places:
    return tuple([place for place, cell in enumerate(cells) if not cell.is_tile])
