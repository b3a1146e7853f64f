"""The English lists that ship in the package. One index holds all three."""

from wordworth.letters.speller import Speller
from wordworth.wordlists.language_files import ENGLISH, language_index
from wordworth.wordlists.lexicon import Lexicon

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


def built_in_lexicon(name: str, speller: Speller, hidden: int) -> Lexicon:
    tier = list(BUILT_IN_LISTS).index(name)
    return Lexicon(name, language_index(ENGLISH), speller, hidden=hidden, tier=tier)
