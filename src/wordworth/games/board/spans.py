"""The spans of a position that a rack might fill, each with the most that it could score."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from wordworth.games.board.position import EMPTY, Position, Square, run_from
from wordworth.games.board.rules import RACK_SIZE, Rules
from wordworth.games.board.word_sets import WordSets
from wordworth.letters.speller import Letters
from wordworth.scoring.equipment import BLANK, PREMIUMS


class Cell(NamedTuple):
    """A square, as seen by the moves that go one way through it.

    A tile has its `letter` and its `value`. In an empty square `value` is the highest of the rack's
    that may go there. If it has a cross word, only the `allowed` letters may; `cross_times` is then
    what multiplies that word, and `cross_value` what its other tiles add up to.
    """

    letter: Letters
    value: int
    letter_times: int = 1
    word_times: int = 1
    is_anchor: bool = False
    allowed: Letters | None = None
    cross_times: int = 0
    cross_value: int = 0


class Line(NamedTuple):
    start: Square
    across: bool
    cells: list[Cell]


Span = tuple[int, Line, int, int]  # the most that it could score; its line, start and end


class Spans:
    def __init__(self, position: Position, rack: Letters, rules: Rules, words: WordSets) -> None:
        self._position, self._rack, self._rules, self._words = position, rack, rules, words
        self._values = {letter: max(rules.values.get(letter, 0), 0) for letter in rack}
        highest = sorted(map(self._values.__getitem__, rack), reverse=True)
        self._best_totals = [0, *accumulate(highest)]
        self._open = {sign: Cell(EMPTY, highest[0], *times) for sign, times in PREMIUMS.items()}
        self._tiles = {
            square: Cell(letter, 0 if is_blank else rules.values[letter])
            for square, (letter, is_blank) in position.tiles.items()
        }

    def _cell(self, square: Square, across: bool) -> Cell:
        cell = self._tiles.get(square) or self._open[self._rules.layout[square[0]][square[1]]]
        if square not in self._position.anchors:
            return cell
        _, best, letter_times, word_times, *_ = cell
        before = [self._tiles[place] for place in self._position.beside(square, not across, -1)]
        after = [self._tiles[place] for place in self._position.beside(square, not across, 1)]
        if not before and not after:
            return Cell(EMPTY, best, letter_times, word_times, True)
        allowed = self._words.between(
            "".join([tile.letter for tile in before]), "".join([tile.letter for tile in after])
        )
        held = [letter for letter in allowed if letter in self._values]
        best = max(map(self._values.__getitem__, held), default=0)
        allowed = allowed if BLANK in self._rack else "".join(held)
        beside = sum([tile.value for tile in before + after])
        return Cell(EMPTY, best, letter_times, word_times, True, allowed, word_times, beside)

    def __iter__(self) -> Iterator[Span]:
        position = self._position
        # An empty board is the same both ways.
        for across in (True, False) if position.tiles else (True,):
            starts = {(row, 0) if across else (0, column) for row, column in position.anchors}
            for start in sorted(starts):
                cells = [
                    self._cell(place, across) for place in run_from(start, across, position.size)
                ]
                yield from self._along(Line(start, across, cells))

    def _along(self, line: Line) -> Iterator[Span]:
        cells, most, best_totals = line.cells, len(self._rack), self._best_totals
        is_free = [*(cell.letter == EMPTY for cell in cells), True]  # at both ends, by index -1
        anchors = [place for place, cell in enumerate(cells) if cell.is_anchor]
        for start in range(len(cells) - 1):
            if anchors[-1] < start:
                return
            if not is_free[start - 1]:
                continue
            placed = main = crossing = 0
            times, is_joined, crosses = 1, False, False
            for end in range(start, len(cells)):
                _, value, by, word_by, is_anchor, allowed, cross_by, beside = cells[end]
                if not is_free[end]:
                    main += value
                elif placed == most or allowed == "":
                    break
                else:
                    placed += 1
                    main += (by - 1) * value
                    times *= word_by
                    if is_anchor:
                        crossing += cross_by * (beside + by * value)
                        is_joined, crosses = True, cross_by > 0
                # One tile that makes two words counts once, as a move across.
                is_repeat = placed == 1 and crosses and not line.across
                if is_joined and is_free[end + 1] and end > start and not is_repeat:
                    bonus = self._rules.bonus if placed == RACK_SIZE else 0
                    bound = (main + best_totals[placed]) * times + crossing + bonus
                    yield bound, line, start, end + 1
