"""What every puzzle needs: seeded chance, squares and directions, and an eye for unfit words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from wordworth.language.language import Language, default_language, languages
from wordworth.letters.speller import Letters, Speller

T = TypeVar("T")
Square = tuple[int, int]  # a row and a column, from 0
Grid = dict[Square, str]

STEPS = {
    "E": (0, 1),
    "S": (1, 0),
    "SE": (1, 1),
    "NE": (-1, 1),
    "W": (0, -1),
    "N": (-1, 0),
    "NW": (-1, -1),
    "SW": (1, -1),
}
_SHORTEST_UNFIT, _LONGEST_UNFIT = 3, 10  # letters; a longer one does not come by chance


class Start(NamedTuple):
    row: int
    column: int
    direction: str

    def squares(self, length: int) -> list[Square]:
        down, right = STEPS[self.direction]
        return [(self.row + n * down, self.column + n * right) for n in range(length)]


class GridLayout(NamedTuple):
    rows: int
    columns: int
    grid: Grid
    places: dict[Letters, Start]


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    # Only `random` itself is promised to give the same numbers in every Python.
    return sorted(items, key=lambda _: chance.random())


def one_of(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def lines(grid: Mapping[Square, str]) -> Iterator[tuple[Letters, list[Square]]]:
    """Yield each unbroken run of a grid's letters, in all eight directions, with its squares."""
    for down, right in STEPS.values():
        for row, column in grid:
            if (row - down, column - right) not in grid:
                squares = [(row, column)]
                while (following := (squares[-1][0] + down, squares[-1][1] + right)) in grid:
                    squares.append(following)
                yield "".join(map(grid.__getitem__, squares)), squares


class Script(NamedTuple):
    """The letters that some words would hide among, and any languages that brought them."""

    letters: Letters
    languages: list[Language]


def script_of(letters: Letters, speller: Speller) -> Script:
    """Return the alphabet's letters; or, for words from outside it, those of their own script."""
    strangers = set(letters) - set(speller.codes)
    own = speller.codes if len(strangers) < len(set(letters)) else ""
    if len(strangers) * 2 < len(set(letters)) or not letters:
        return Script(speller.codes + "".join(sorted(strangers)), [])
    for language in languages():
        theirs = speller.encode(language.speller.spell(language.speller.codes))
        if not strangers.isdisjoint(theirs):
            return Script(own + theirs + "".join(sorted(strangers - set(theirs))), [language])
    return Script(own + "".join(sorted(strangers)), [])


class Censor:
    """Finds the words that are unfit for a class, of a sheet's languages and of the default one."""

    def __init__(self, spoken: Iterable[Language], speller: Speller) -> None:
        self._languages = list(dict.fromkeys([default_language(), *spoken]))
        self._speller, self._known = speller, dict[Letters, bool]()

    def _is_unfit(self, letters: Letters) -> bool:
        word = self._speller.spell(letters)
        return any(language.is_unfit(word) for language in self._languages)

    def _looks_rude(self, letters: Letters) -> bool:
        if letters not in self._known:
            word = self._speller.spell(letters)
            is_like = any(word in language.lookalikes for language in self._languages)
            self._known[letters] = is_like or self._is_unfit(letters)
        return self._known[letters]

    def spans(self, letters: Letters) -> Iterator[slice]:
        """Yield where an unfit word stands among some letters, or a respelling such as "wtf"."""
        for start in range(len(letters)):
            last = min(start + _LONGEST_UNFIT, len(letters))
            for end in range(start + _SHORTEST_UNFIT, last + 1):
                if self._looks_rude(letters[start:end]):
                    yield slice(start, end)

    def objects_to(self, letters: Letters) -> bool:
        """Say whether letters hold an unfit word, read either way, as "grass" does."""
        both_ways = (letters, letters[::-1])
        return any(self._is_unfit(way[span]) for way in both_ways for span in self.spans(way))

    def accidents(self, layout: GridLayout) -> list[set[Square]]:
        """Return the squares of each unfit word in a grid that is not within one of its words."""
        words = [set(place.squares(len(word))) for word, place in layout.places.items()]
        found = (set(run[span]) for text, run in lines(layout.grid) for span in self.spans(text))
        return [squares for squares in found if not any(map(squares.issubset, words))]
