"""A network that expects the next word, as a far larger language model taught it to.

The trigram model knows only the pairs that it has heard. This one can tell by their vectors that
"rusty hinge" is likelier than "rusty cloud", though it has met neither. From the last three words
it works out a vector that the next word's should agree with.

`tools/learn_ranking.py` makes its file.
"""

from typing import NamedTuple

import numpy as np

from wordworth.core.arrays import Floats, Ints, on_grid
from wordworth.language.network import Network, Runs

STEPS_A_NAT = 4  # a word's commonness is stored as whole steps, in one byte


class Expectation(NamedTuple):
    """Each is a natural logarithm, with a row for each phrase."""

    gains: Floats  # for each place, how much likelier the word is there than anywhere
    endings: Floats  # the chance that a phrase ends where it does


class Predictor(Network):
    def commonness(self, numbers: Ints) -> Floats:
        """Return the logarithm of each word's share of the words in short phrases."""
        return np.asarray(self.arrays["commonness"][numbers] / STEPS_A_NAT)

    def expectation(self, runs: Runs) -> Expectation:
        """What is said of a shorter phrase's padding means nothing."""
        found, before = self.outputs(runs), runs.at[:, :-1]
        agreement = np.einsum("ijk,ijk->ij", found[before, :-2], self.vectors(runs.phrases))
        return Expectation(
            on_grid(agreement + found[before, -2]), on_grid(found[runs.at[:, -1], -1])
        )
