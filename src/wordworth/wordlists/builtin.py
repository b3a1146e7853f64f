"""The English lists that ship in the package. One index holds all three."""

import os
from functools import cache

from wordworth.files.locating import DATA
from wordworth.wordlists.index import Index

DEFAULT_LIST = "large"
# Each list contains those before it; its place here is its tier in the index.
BUILT_IN_LISTS = {
    "common": "everyday words",
    "standard": "a desk dictionary",
    "large": "a word-game dictionary (the default)",
}
SOURCE = "SCOWL 2020.12.07, ordered by CMU's en-us language model"
LICENCE = (
    "SCOWL: Copyright 2000-2018 Kevin Atkinson, permissive. "
    "UKACD, part of large: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. "
    "Frequencies: Copyright Carnegie Mellon University and Alpha Cephei Inc., BSD 2-clause. "
    "Ranking also draws on WordNet 3.0, Copyright 2006 by Princeton University. "
    "The full notices are in the package, under wordworth/data/licences."
)


def words_path(name: str) -> str:
    return os.path.join(DATA, "words", name)


@cache
def english_index() -> Index:
    with open(words_path("english.idx"), "rb") as file:
        return Index(file.read())


@cache
def frequent_words() -> list[str]:
    """Return the words whose frequency is known, in small letters, commonest first."""
    index = english_index()
    return index.commonest(index.with_frequencies).lower().split()


@cache
def word_set(name: str) -> frozenset[str]:
    """Return one of the shipped sets of words: `offensive` or `delicate`."""
    with open(words_path(f"{name}.txt"), encoding="utf-8") as file:
        return frozenset(line.strip() for line in file if not line.startswith("#"))
