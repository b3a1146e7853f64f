"""Conditions on a word's letters."""

from collections import Counter
from collections.abc import Callable, Container
from functools import cache

from wordworth.letters.speller import Letters
from wordworth.scoring.ranges import Range
from wordworth.search.selection import EVERY_ROW, Condition
from wordworth.wordlists.block import Block, Mask
from wordworth.wordlists.lexicon import Lexicon


def of_length(lengths: Container[int] | Range) -> Condition:
    return Condition(lambda block: EVERY_ROW if block.width in lengths else 0)


def only(letters: Container[str]) -> Condition:
    return Condition(lambda block: block.made_of(letters.__contains__))


def lacking(letters: Letters) -> Condition:
    return Condition(lambda block: block.made_of(lambda letter: letter not in letters))


def having(letters: Letters) -> Condition:
    """Keep words with at least these letters, each as often as it is given."""

    def sieve(block: Block) -> Mask:
        mask = EVERY_ROW if block.width >= len(letters) else 0
        for letter, times in Counter(letters).items():
            mask = mask and mask & block.totalling(letter.__eq__, times, None)
        return mask

    return Condition(sieve)


def _repeats(letters: Letters) -> list[int]:
    return list(map(letters.index, letters))


def shaped_like(letters: Letters) -> Condition:
    shape = _repeats(letters)
    return of_length([len(letters)])._replace(test=lambda word: _repeats(word) == shape)


def near(letters: Letters) -> Condition:
    """Keep words that are one letter changed, added or removed away."""

    def test(word: Letters) -> bool:
        short, long = sorted((word, letters), key=len)
        same = next((n for n, letter in enumerate(short) if letter != long[n]), len(short))
        return word != letters and short[same + (len(short) == len(long)) :] == long[same + 1 :]

    def sieve(block: Block) -> Mask:
        if abs(block.width - len(letters)) > 1:
            return 0
        return block.totalling(lambda letter: letter not in letters, 0, 1)

    return Condition(sieve, test)


def _semordnilap(lexicon: Lexicon) -> Callable[[Letters], bool]:
    @cache
    def words(width: int) -> set[Letters]:
        block = lexicon.index.blocks[width]
        return set(block.words(block.rows(lexicon.shown(block))))

    return lambda word: word[::-1] != word and word[::-1] in words(len(word))


def with_property(name: str, lexicon: Lexicon) -> Condition:
    if name == "palindrome":
        return Condition(test=lambda word: word == word[::-1])
    if name == "isogram":
        return Condition(test=lambda word: len(set(word)) == len(word))
    return Condition(test=_semordnilap(lexicon))
