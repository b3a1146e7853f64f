"""A criss-cross in one piece, in which every run of letters is one of the words.

Words are added one at a time, each where it crosses most and widens the grid least. That is done
many times from different starts, and the best grid is kept.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from wordworth.letters.speller import Letters
from wordworth.worksheets.lettering import STEPS, Censor, Grid, GridLayout, Square, Start, shuffled

WIDEST = 22  # squares that still print at 8 mm each
_WORDS_TRIED = 900  # in all the tries together, which then take about a fifth of a second
_FEWEST_TRIES, _MOST_TRIES = 12, 60
_CROSSING_WORTH = 14  # squares of area; set by looking at sheets of twelve words
_OTHER_WAY = {"E": "S", "S": "E"}


class _Draft:
    def __init__(self, first: Letters) -> None:
        self.grid: Grid = {}
        self.places: dict[Letters, Start] = {}
        self._open: defaultdict[str, dict[Square, str]] = defaultdict(
            dict
        )  # by letter: its free way
        self._box, self.crossings = (0, 0, 0, 0), 0
        self.add(first, Start(0, 0, "E"))

    def _box_with(self, word: Letters, place: Start) -> tuple[int, int, int, int]:
        (top, left, bottom, right), (down, across) = self._box, STEPS[place.direction]
        end = place.row + down * (len(word) - 1), place.column + across * (len(word) - 1)
        return min(top, place.row), min(left, place.column), max(bottom, end[0]), max(right, end[1])

    def add(self, word: Letters, place: Start) -> None:
        self._box, self.places[word] = self._box_with(word, place), place
        for square, letter in zip(place.squares(len(word)), word, strict=True):
            if square in self.grid:
                del self._open[letter][square]
                self.crossings += 1
            else:
                self.grid[square], self._open[letter][square] = letter, _OTHER_WAY[place.direction]

    def _crossings(self, word: Letters, place: Start) -> int:
        """Return how many words a word would cross in a place; 0 if it may not stand there."""
        grid, (row, column, way), count = self.grid, place, 0
        down, right = STEPS[way]
        if (row - down, column - right) in grid:
            return 0
        for letter in word:
            if (row, column) in grid:
                if self._open[letter].get((row, column)) != way:
                    return 0
                count += 1
            elif (row + right, column + down) in grid or (row - right, column - down) in grid:
                return 0
            row, column = row + down, column + right
        return 0 if (row, column) in grid else count

    def moves(self, word: Letters) -> Iterator[tuple[int, Start]]:
        for n, letter in enumerate(word):
            for (row, column), way in self._open[letter].items():
                place = Start(row - n * STEPS[way][0], column - n * STEPS[way][1], way)
                if crossings := self._crossings(word, place):
                    top, left, bottom, right = box = self._box_with(word, place)
                    if max(bottom - top, right - left) < WIDEST:
                        yield _CROSSING_WORTH * crossings - _cost(box), place

    def merit(self) -> int:
        return _CROSSING_WORTH * self.crossings - _cost(self._box)

    def layout(self) -> GridLayout:
        top, left, bottom, right = self._box
        grid = {(row - top, column - left): letter for (row, column), letter in self.grid.items()}
        places = {
            word: Start(row - top, column - left, way)
            for word, (row, column, way) in self.places.items()
        }
        return GridLayout(bottom - top + 1, right - left + 1, grid, places)


def _cost(box: tuple[int, int, int, int]) -> int:
    """Return a grid's area, and more if it is tall, as the clues must fit below it."""
    rows, columns = box[2] - box[0] + 1, box[3] - box[1] + 1
    return rows * columns + max(rows - columns, 0) * rows // 2


def _drafted(words: list[Letters], spares: Sequence[Letters], chance: Random) -> _Draft:
    order = sorted(words, key=lambda word: -len(word) * (0.4 + chance.random()))
    draft, waiting = _Draft(order[0]), order[1:]
    for others in ([], [], list(spares)):  # a word may find a place once later ones stand
        for word in [*waiting, *others]:
            if len(draft.places) < len(words) and (moves := shuffled(draft.moves(word), chance)):
                draft.add(word, max(moves, key=lambda move: move[0])[1])
        waiting = [word for word in waiting if word not in draft.places]
    return draft


def criss_cross(
    words: Sequence[Letters], spares: Sequence[Letters], censor: Censor, chance: Random
) -> GridLayout | None:
    """Return the best grid of the most words. `spares` may stand in for those that do not fit."""
    if not (usable := [word for word in words if 1 < len(word) <= WIDEST]):
        return None
    tries = min(max(_WORDS_TRIED // len(usable), _FEWEST_TRIES), _MOST_TRIES)
    drafts = [_drafted(usable, spares, chance) for _ in range(tries)]

    def standing(draft: _Draft) -> tuple[int, int, int]:
        return len(draft.places), sum(word in draft.places for word in usable), draft.merit()

    layouts = (draft.layout() for draft in sorted(drafts, key=standing, reverse=True))
    return next((layout for layout in layouts if not censor.accidents(layout)), None)
