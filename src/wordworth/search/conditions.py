"""Conditions on a word's letters."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Container
from functools import cache

from wordworth.indexing.block import Block, Mask
from wordworth.indexing.index import PUNCTUATED
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.meanings import as_key
from wordworth.letters.speller import Letters, Speller
from wordworth.scoring.ranges import Range
from wordworth.search.selection import EVERY_ROW, Condition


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


def other_than(words: Collection[Letters]) -> Condition:
    def sieve(block: Block) -> Mask:
        mask = EVERY_ROW
        for word in words:
            mask &= ~block.spelling(word) if len(word) == block.width else EVERY_ROW
        return mask

    return Condition(sieve)


def among(spellings: Collection[str], lexicon: Lexicon) -> Condition:
    """Keep the entries that are spelled as one of these, but for case, accents and hyphens."""
    letters = set(lexicon.speller.encode_each(list(spellings)))

    def plain(entry: str) -> str:
        # A built-in list has both "shoe shop" and "shoe-shop", and one of them is enough.
        return as_key(entry) if lexicon.is_shipped else as_key(entry).replace("-", " ")

    wanted = set(map(plain, spellings))
    return Condition(test=letters.__contains__, spelled=lambda entry: plain(entry) in wanted)


def enumerated(lengths: tuple[int, ...], speller: Speller) -> Condition:
    """Keep the entries whose words have these lengths. A hyphen breaks a word as a space does."""

    def has_lengths(entry: str) -> bool:
        if entry.isalpha():
            return len(lengths) <= 1
        words = map(speller.encode, re.split(r"[-‐‑–\s]", entry))
        return tuple(map(len, filter(None, words))) == lengths

    def sieve(block: Block) -> Mask:
        if block.width != sum(lengths):
            return 0
        return block.flagged(PUNCTUATED) if len(lengths) > 1 else EVERY_ROW

    return Condition(sieve, spelled=has_lengths)


def of_words(count: int) -> Condition:
    """Keep the entries of so many words. One with a hyphen is one word, as clues count them."""
    return Condition(
        lambda block: block.flagged(PUNCTUATED) if count > 1 else EVERY_ROW,
        spelled=lambda entry: len(entry.split()) == count,
    )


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
