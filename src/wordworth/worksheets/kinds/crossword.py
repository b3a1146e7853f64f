"""A criss-cross with clues. A word that has no clue gets its own letters, mixed."""

from collections.abc import Sequence
from random import Random

from wordworth.language.topics import Clued
from wordworth.worksheets.kinds.criss_cross import criss_cross
from wordworth.worksheets.kinds.scramble import scrambled
from wordworth.worksheets.versions import Materials, PuzzleKind, Version, by_letters, placed


def _clue(clued: Clued, materials: Materials, chance: Random) -> str:
    if clued.clue:
        return clued.clue
    return " ".join(map(materials.speller.upper, scrambled(clued.word, materials, chance) or "?"))


def _set(
    words: Sequence[Clued], spares: Sequence[Clued], materials: Materials, chance: Random
) -> Version:
    wanted = list(by_letters(words, materials.speller))
    clued = by_letters([*words, *spares], materials.speller)
    layout = criss_cross(wanted, list(clued)[len(wanted) :], materials.censor, chance)
    places = layout.places if layout else {}
    found = [
        placed(clued[letters].word, places[letters], _clue(clued[letters], materials, chance))
        for letters in sorted(places, key=places.__getitem__)
    ]
    return Version(found, layout)


CROSSWORD = PuzzleKind(
    _set,
    "a word must fit the grid, cross another and differ from the rest",
    has_clues=True,
    fewest_words=2,
)
