"""The files of words in a language's folder, and telling whether a list is English."""

import os
from collections.abc import Sequence
from functools import cache
from typing import Literal

from wordworth.files.locating import DATA
from wordworth.wordlists.index import Index
from wordworth.wordlists.packing import load

LANGUAGES = os.path.join(DATA, "languages")
ENGLISH = "en"

# A list is English if it has most of the commonest words, as a dictionary does, or if most of its
# own words are common, as those of a short list are.
_COMMONEST, _MOST = 1000, 0.6
_SHORT_LIST = 100_000  # over twice as many entries as there are common words


def language_path(code: str, name: str) -> str:
    return os.path.join(LANGUAGES, code, name)


@cache
def language_index(code: str) -> Index:
    return Index(load(language_path(code, "words.idx")))


@cache
def frequent_words(code: str) -> list[str]:
    """Return the words whose frequency is known, in small letters, commonest first."""
    with open(language_path(code, "frequent.txt"), encoding="utf-8") as file:
        return file.read().split()


@cache
def word_set(code: str, name: Literal["offensive", "delicate"]) -> frozenset[str]:
    with open(language_path(code, f"{name}.txt"), encoding="utf-8") as file:
        return frozenset(line.strip() for line in file if not line.startswith("#"))


def has_common_english(words: Sequence[str]) -> bool:
    known = frequent_words(ENGLISH)
    # Every entry is looked at, since a dictionary's common words lie all through the alphabet.
    if len(set(known[:_COMMONEST]).intersection(map(str.lower, words))) > _MOST * _COMMONEST:
        return True
    listed = set(map(str.lower, words[:_SHORT_LIST]))
    return len(listed.intersection(known)) > _MOST * len(listed)
