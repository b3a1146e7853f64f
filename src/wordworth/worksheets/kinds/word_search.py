"""A word search. Its leftover letters may spell a message."""

from collections.abc import Sequence
from random import Random

from wordworth.core.errors import quote, refusal
from wordworth.language.topics import Clued
from wordworth.worksheets.kinds.search_grids import SearchGrids
from wordworth.worksheets.lettering import GridLayout
from wordworth.worksheets.versions import Materials, PuzzleKind, Version, by_letters, placed

_WORD_CHOICES = 3  # sets of words that are tried with a message
# The words' own letters are the harder to see them among. So many copies of those join so many
# of the alphabet, and the spare squares are filled from them all.
_COPIES_OF_OWN = {"easy": 0, "medium": 1, "hard": 3}
_COPIES_OF_ALPHABET = 3


def _grids(words: Sequence[Clued], materials: Materials) -> SearchGrids:
    return SearchGrids(
        list(by_letters(words, materials.speller)), materials.level, materials.censor
    )


def _with_message(
    words: Sequence[Clued], spares: Sequence[Clued], materials: Materials, chance: Random
) -> GridLayout:
    """A spare may take the last word's place, so that the letters make up a rectangle."""
    letters = materials.speller.encode(materials.message)
    choices = [words, *([*words[:-1], spare] for spare in spares)]
    every = (_grids(choice, materials) for choice in choices)
    fitting = [grids for grids in every if grids.shapes(letters)]
    for grids in sorted(fitting, key=lambda grids: grids.shapes(letters)[0])[:_WORD_CHOICES]:
        if layout := grids.spelling(letters, chance):
            return layout
    raise refusal(
        "message_does_not_fit",
        f"no grid was found that these words and {quote(materials.message)} fill exactly",
        "make the message a little longer or shorter",
        "or change the number of words",
        option="message",
    )


def _set(
    words: Sequence[Clued], spares: Sequence[Clued], materials: Materials, chance: Random
) -> Version:
    layout: GridLayout | None
    if materials.message:
        clued = by_letters([*words, *spares], materials.speller)
        layout = _with_message(words, spares, materials, chance)
    else:
        clued = by_letters(words, materials.speller)
        own = "".join(clued) * _COPIES_OF_OWN[materials.level]
        layout = _grids(words, materials).filled(
            own + materials.filler * _COPIES_OF_ALPHABET, chance
        )
    places = layout.places if layout else {}
    hidden = [letters for letters in clued if letters in places]
    return Version([placed(clued[letters].word, places[letters]) for letters in hidden], layout)


WORD_SEARCH = PuzzleKind(_set, "a word must fit the grid, and stand in it exactly once")
