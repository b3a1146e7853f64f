"""A network that foretells what a reader will make of a phrase.

Each run of three words leaves some impressions, and the last run more. They are added up, with
those of the phrase's *traits*, which the critic measures. A last layer turns the total into odds.

`tools/learn_ranking.py` makes its file.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wordworth.core.arrays import Floats
from wordworth.language.network import Network, Runs


class Odds(NamedTuple):
    """Each is the natural logarithm of the odds, for each phrase."""

    good: Floats  # that it is well-formed, in words that most people know
    striking: Floats  # that it is also worth showing to someone


class Taster(Network):
    def odds(self, runs: Runs, traits: Mapping[str, Floats]) -> Odds:
        of_any, of_last = np.hsplit(self.outputs(runs), 2)
        is_word = np.arange(runs.phrases.shape[1]) < runs.counts[:, None]
        totals = np.einsum("ijk,ij->ik", of_any[runs.at[:, 1:]], is_word.astype(np.float32))
        measures = np.column_stack([traits[name] for name in self.header["traits"]])
        impressions = (
            totals / np.sqrt(runs.counts)[:, None]
            + of_last[runs.at[:, -1]]
            + measures.astype(float) @ self.arrays["of_traits"]
            + self.arrays["of_traits_bias"]
        )
        return Odds(*(impressions.clip(0) @ self.arrays["verdict"] + self.arrays["verdict_bias"]).T)
