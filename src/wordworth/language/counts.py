"""The model for a language of which only a list's own counts are known, or not even those."""

from typing import NamedTuple

import numpy as np

from wordworth.core.arrays import Flags, Floats, Ints, on_grid
from wordworth.language.model import Words

# Set by hand for phrases of few, whole words in a language with no model. Trial: `anagrams`.
_FLAT_COST = 10.0  # of any word, in a list with no counts: so fewer words win
_SCRAP_COST = 4.0  # shared among a word's letters: so "ab cd" beats "a bcd"


class _Phrases(NamedTuple):
    """All that there is to remember: how many phrases there are."""

    rows: int

    def take(self, rows: Ints) -> "_Phrases":
        return _Phrases(len(rows))


class CountsModel:
    """It has one voice, and a word scores the same wherever it stands."""

    minds_order = False

    def __init__(self, words: Words) -> None:
        commonness = -_FLAT_COST if words.log_shares is None else words.log_shares
        self.alone: Floats = on_grid(commonness - _SCRAP_COST / words.sizes)[:, None]

    def start(self, count: int) -> _Phrases:
        return _Phrases(count)

    def resume(self, words: Ints) -> _Phrases:
        return _Phrases(len(words))

    def step(self, state: _Phrases, words: Ints) -> tuple[Floats, _Phrases]:
        return self.finish(state), state

    def is_heard(self, state: _Phrases) -> Flags:
        return np.zeros(state.rows, bool)

    def finish(self, state: _Phrases) -> Floats:
        return np.zeros((state.rows, 1), np.float32)
