"""What the ranking learns on: *fields* of rival anagrams, as the beam finds them.

Each is of the letters of a phrase from a book, or of two names drawn at random. So none is of a
text that has a known anagram. A few more are of palindromes, worths and long texts.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ranking.drawn_phrases import Words, draw, scrambled
from wordworth import WordList, anagrams, palindromes, phrases
from wordworth.compose.anagram.best import AnagramSearches
from wordworth.compose.anagram.request import Anagrams
from wordworth.compose.composer import ComposeRequest
from wordworth.compose.engine.driver import quick_phrases
from wordworth.compose.engine.fluency import as_phrase
from wordworth.compose.engine.ranking import Ranker

_FROM_BOOKS, _OF_NAMES = 1400, 2400  # clauses, and as many fragments; pairs of names
_OF_EACH_OTHER, _OTHER_RIVALS = 70, 100  # fields of each other kind, and the results of each
_SCREENS, _ON_A_SCREEN = 2000, 40
_RIVALS = 1500  # about as many as the critic reads
_COMMONEST_NAMES, _LETTERS = 4000, range(10, 18)


class Field(NamedTuple):
    """`rivals` are in the search's order, best first. A book's phrase is `drawn`."""

    rivals: list[Words]
    drawn: Words = ()


def _rivals(words: Words) -> list[Words]:
    text = scrambled(words)
    puzzle = Anagrams(text, None, ComposeRequest()).puzzle()
    searches = AnagramSearches(puzzle, len(text), shortlisted=False)
    fluency, plan = searches.fluency, searches.quick()
    if not plan or not len(found := quick_phrases(plan, fluency)):
        return []
    best, _ = Ranker(fluency, found).best_first(each_order=True)
    return [fluency.vocabulary.spell(as_phrase(row)) for row in best[:_RIVALS]]


def _pairs_of_names() -> Iterator[Words]:
    names = [one.lower() for one in WordList("names") if one.isascii() and one.isalpha()]
    chance = random.Random(0)
    while True:
        pair = tuple(chance.sample(names[:_COMMONEST_NAMES], 2))
        if len("".join(pair)) in _LETTERS:
            yield pair


def fields_of_names() -> list[Field]:
    found = (Field(_rivals(pair)) for pair in islice(_pairs_of_names(), _OF_NAMES))
    return [field for field in found if field.rivals]


def fields_of_books(books: Sequence[Path]) -> list[Field]:
    drawn = draw(books, _FROM_BOOKS, held_out=False)
    found = (Field(_rivals(one), one) for of_a_kind in drawn.values() for one in of_a_kind)
    return [field for field in found if field.rivals]


def fields_of_screens() -> list[Field]:
    """Return what the ranking of today likes best, so that the next learns from its mistakes."""
    pairs = islice(_pairs_of_names(), _OF_NAMES, _OF_NAMES + _SCREENS)
    found = (anagrams(" ".join(pair), limit=_ON_A_SCREEN) for pair in pairs)
    return [Field([one.words for one in screen]) for screen in found]


def fields_of_others() -> list[Field]:
    """Return results that are longer than most anagrams, or are made in other ways."""
    chance, pairs, limit = random.Random(0), _pairs_of_names(), _OTHER_RIVALS
    words = list(WordList("common"))[100:_COMMONEST_NAMES]
    found = []
    for _ in range(_OF_EACH_OTHER):
        name, *more = *next(pairs), *next(pairs)
        word, worth = chance.choice(words), chance.randrange(60, 400)
        for results in (
            anagrams(" ".join(more), limit=limit),
            anagrams(" ".join([name, *more, word]), limit=limit),
            palindromes(include=chance.choice([word, name.title()]), limit=limit),
            phrases(worth=worth, include=chance.choice([word, name.title(), ()]), limit=limit),
        ):
            found.append(Field([one.words for one in results]))
    return [field for field in found if field.rivals]
