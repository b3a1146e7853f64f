"""A grid in which each word stands exactly once."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, sqrt
from random import Random

from wordworth.letters.speller import Letters
from wordworth.worksheets.lettering import (
    STEPS,
    Censor,
    Grid,
    GridLayout,
    Square,
    Start,
    lines,
    one_of,
    shuffled,
)

WIDEST = 24  # squares that still print at 7 mm each
DIRECTIONS = {"easy": list(STEPS)[:2], "medium": list(STEPS)[:4], "hard": list(STEPS)}
_FULLNESS = {"easy": 0.6, "medium": 0.56, "hard": 0.52}  # the words' letters, for each square
# The order in which moves are tried, set by hand so that a grid fills in few steps: a gap when its
# turn comes, then the words that share letters, then mostly the longer ones.
_GAP_FIRST, _SHARING_BONUS, _SHORT_WORDS_LUCK = 99, 20, 6
_NARROWEST, _TRIES, _REFILLS = 8, 6, 30
# A grid that a message must fill exactly is searched for in short runs, each from a new start.
_PACKINGS, _SLANTED_PACKINGS, _STEPS_A_PACKING = 40, 6, 250
_MOST_SHARED, _MOST_OBLONG = 5, 3  # letters that words share; columns for each row


def _occurrences(
    word: Letters, runs: Sequence[tuple[Letters, list[Square]]]
) -> set[frozenset[Square]]:
    found = set()
    for text, squares in runs:
        start = text.find(word)
        while start >= 0:
            found.add(frozenset(squares[start : start + len(word)]))
            start = text.find(word, start + 1)
    return found


def _faults(layout: GridLayout, censor: Censor) -> list[set[Square]]:
    """Return the squares of each unfit word, and of each word that stands a second time."""
    runs, faults = list(lines(layout.grid)), censor.accidents(layout)
    for word, place in layout.places.items():
        faults += map(set, _occurrences(word, runs) - {frozenset(place.squares(len(word)))})
    return sorted(faults, key=sorted)


def _shared(grid: Grid, word: Letters, squares: list[Square]) -> int | None:
    """Return how many letters a word would share in a place, or None if it does not fit."""
    held = list(map(grid.get, squares))
    fits = all(
        held_letter in (None, letter) for held_letter, letter in zip(held, word, strict=True)
    )
    return len(held) - held.count(None) if fits else None


class SearchGrids:
    """Makes word searches of some words, less any that could not stand just once."""

    def __init__(self, words: Sequence[Letters], level: str, censor: Censor) -> None:
        self._level, self._censor, self._ways = level, censor, DIRECTIONS[level]
        self._words: list[Letters] = []
        self._inner: dict[Letters, tuple[Letters, int]] = {}  # "rain" stands within "rainbow"
        for word in sorted(
            (other for other in words if 1 < len(other) <= WIDEST), key=len, reverse=True
        ):
            ahead = [
                (other, n)
                for other in self._words
                for n in range(len(other))
                if other.startswith(word, n)
            ]
            is_behind = word != word[::-1] and any(word[::-1] in other for other in self._words)
            if not is_behind and not ahead:
                self._words.append(word)
            elif not is_behind and len(ahead) == 1:
                self._inner[word] = ahead[0]

    def _with_inner_words(self, layout: GridLayout) -> GridLayout:
        for word, (outer, start) in self._inner.items():
            place = layout.places[outer]
            layout.places[word] = Start(*place.squares(start + 1)[start], place.direction)
        return layout

    def _scattered(self, side: int, chance: Random) -> GridLayout | None:
        layout = GridLayout(side, side, {}, {})
        ways = shuffled(self._ways, chance)
        for turn, word in enumerate(self._words):
            # Each direction has its turn, or the diagonals, which fit less often, would be few.
            preferred = ways[turn % len(ways) :] + ways[: turn % len(ways)]
            starts = shuffled(product(range(side), range(side)), chance)
            for place in (Start(*start, way) for way in preferred for start in starts):
                squares = place.squares(len(word))
                is_inside = 0 <= min(squares[-1]) <= max(squares[-1]) < side
                if is_inside and _shared(layout.grid, word, squares) is not None:
                    layout.grid.update(zip(squares, word, strict=True))
                    layout.places[word] = place
                    break
            else:
                return None
        return self._with_inner_words(layout)

    def filled(self, filler: Letters, chance: Random) -> GridLayout | None:
        """Return a square grid whose other letters are drawn from `filler`."""
        if not self._words:
            return None
        letters = sum(map(len, self._words))
        least = max(ceil(sqrt(letters / _FULLNESS[self._level])), len(self._words[0]), _NARROWEST)
        for side, _ in product(range(min(least, WIDEST), WIDEST + 1), range(_TRIES)):
            if not (layout := self._scattered(side, chance)):
                continue
            free = [
                square for square in product(range(side), range(side)) if square not in layout.grid
            ]
            stale = free
            for _ in range(_REFILLS):
                layout.grid.update((square, one_of(filler, chance)) for square in stale)
                if not (faults := _faults(layout, self._censor)):
                    return layout
                if any(fault.isdisjoint(free) for fault in faults):
                    break
                stale = [square for square in free if any(square in fault for fault in faults)]
        return None

    def _through(self, square: Square, word: Letters, ways: Sequence[str]) -> Iterator[Start]:
        """Yield the places of a word in which a square is the first of its squares to be read."""
        for way in ways:
            down, right = STEPS[way]
            back = len(word) - 1 if (down, right) < (0, 0) else 0
            yield Start(square[0] - back * down, square[1] - back * right, way)

    def _packed(
        self, rows: int, columns: int, gaps: int, ways: Sequence[str], chance: Random
    ) -> GridLayout | None:
        """Cover a grid in reading order with the words, but for exactly so many `gaps`."""
        squares, layout = (
            list(product(range(rows), range(columns))),
            GridLayout(rows, columns, {}, {}),
        )
        grid, inside, steps = layout.grid, set(squares), _STEPS_A_PACKING

        def cover(start: int, words: list[Letters], gaps: int) -> bool:
            nonlocal steps
            empty = [n for n in range(start, len(squares)) if squares[n] not in grid]
            spare = sum(map(len, words)) + gaps - len(empty)  # letters that must be shared
            if spare < 0 or not words or not empty or (steps := steps - 1) < 0:
                return not words and not spare
            moves: list[tuple[float, Letters, Start | None]] = []
            for word in words:
                for place in self._through(squares[empty[0]], word, ways):
                    run = place.squares(len(word))
                    shared = _shared(grid, word, run) if {run[0], run[-1]} <= inside else None
                    if shared is not None and shared <= spare:
                        luck = chance.random() * (len(word) + _SHORT_WORDS_LUCK)
                        moves.append((luck + _SHARING_BONUS * shared, word, place))
            if gaps:
                moves.append((_GAP_FIRST if chance.random() * len(empty) < gaps else 0, "", None))
            for _, word, move in sorted(moves, key=lambda scored: -scored[0]):
                new = [
                    square
                    for square in (move.squares(len(word)) if move else ())
                    if square not in grid
                ]
                if move:
                    grid.update(zip(move.squares(len(word)), word, strict=True))
                    layout.places[word] = move
                if cover(
                    empty[0] + 1, [other for other in words if other != word], gaps - (not move)
                ):
                    return True
                for square in new:
                    del grid[square]
                if steps < 0:
                    break
            return False

        return self._with_inner_words(layout) if cover(0, self._words, gaps) else None

    def shapes(self, message: Letters) -> list[tuple[float, int, int]]:
        """Return how hard it is to fill, and the rows and columns, of each grid for a message."""
        area = sum(map(len, self._words)) + len(message)
        return sorted(
            (area - rows * columns + abs(rows - columns) / 4, rows, columns)
            for columns in range(max(map(len, self._words), default=WIDEST + 1), WIDEST + 1)
            for rows in range(ceil(columns / _MOST_OBLONG), min(columns + 3, WIDEST) + 1)
            if 0 <= area - rows * columns <= _MOST_SHARED
        )

    def spelling(self, message: Letters, chance: Random) -> GridLayout | None:
        """Return a grid whose other letters, in reading order, are a message and no more."""
        straight = [way for way in self._ways if 0 in STEPS[way]]
        for turn, (_, rows, columns) in product(range(_PACKINGS), self.shapes(message)[:3]):
            ways = (
                self._ways if turn < _SLANTED_PACKINGS else straight
            )  # these pack far more easily
            if layout := self._packed(rows, columns, len(message), ways, chance):
                free = [
                    square
                    for square in product(range(rows), range(columns))
                    if square not in layout.grid
                ]
                layout.grid.update(zip(free, message, strict=True))
                if not _faults(layout, self._censor):
                    return layout
        return None
