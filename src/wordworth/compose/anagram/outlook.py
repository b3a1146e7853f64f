"""A guess at the best score that the letters still left of a long text can earn.

Without it the beam would spend the easy letters first, and end with "jqvx". It has three parts:

chance     how likely the rest is, as so many letters drawn at random in the proportions in which
           good words use them: "aert" is likely, and "jqvx" is not
cost       what its letters usually cost, so that a phrase is not ahead just for having used fewer
imbalance  how far its share of vowels is from the usual one, which real words keep to more closely
           than chance does
"""

from math import lgamma

import numpy as np

from wordworth.core.arrays import Floats, Ints, on_grid, spans

# These were tuned for how often the beam finds the best phrase.
_CHANCE_WEIGHT, _IMBALANCE_WEIGHT = 1.5, 0.5
_MOST_SURPLUS, _SURPLUS_POWER = 9, 0.5  # a letter in surplus is wanted up to three times as much

_VOWEL_VARIANCE = 0.25  # of each letter, as of a coin's toss
_LEAST_VARIANCE = 0.5  # so that a rest of one or two letters is not judged too harshly
# The prices settle well within so many steps, if no step is larger than this.
_NEWTON_STEPS, _SCALING_STEPS = 20, 100
_LARGEST_STEP, _DAMPING = 3, 4
_LEAST_USAGE = 1e-6  # keeps a logarithm finite
_IMPOSSIBLE = -1e4  # far below any sum of real logarithms


class Outlook:
    """`text` counts the letters to use, and `vowels` marks the columns that are vowels. `needs`
    and `scores` have a row for each word, and some of the `words` may be tried.
    """

    def __init__(self, text: Ints, needs: Ints, scores: Floats, words: Ints, vowels: Ints) -> None:
        self._words, needs, scores = words, needs[words], scores[words]
        self._needs, self._vowels, self._sizes = needs, vowels, needs.sum(axis=1)
        self._prices, usage = _prices(text, needs.astype(float), scores)
        self._log_usage = np.log(usage)
        self._vowel_share = float(np.exp(self._log_usage) @ vowels)
        self._log_factorial = on_grid(np.array([lgamma(n + 1) for n in range(text.sum() + 1)]))
        # A *copy* is the first e, the second e, and so on, as far as any word needs.
        self._copy_letter, self._copy_number = spans(np.zeros(len(text), int), needs.max(axis=0))
        self._takes_copy = (needs[:, self._copy_letter] > self._copy_number).T.astype(np.float32)

    def after_each_word(self, rests: Ints) -> tuple[Ints, Ints, Ints, Floats]:
        """Return each rest and word that fits in it, the letters then left, and their outlook."""
        # The chance of a rest is size! * product(usage^count / count!). Taking 2 of 5 e's divides
        # count! by 5 * 4: a factor for each copy taken. So one product of matrices adds up those
        # logarithms for every rest and word, and shows where a copy is not there to take.
        copies = rests[:, self._copy_letter] - self._copy_number
        logs = on_grid(np.where(copies > 0, np.log(copies.clip(1), dtype=float), _IMPOSSIBLE))
        taken = logs @ self._takes_copy
        cells = np.flatnonzero(taken > _IMPOSSIBLE / 2)
        rows, words = np.divmod(cells, taken.shape[1])

        def left_of(by_letter: Floats) -> Floats:
            return np.asarray((rests @ by_letter)[rows] - (self._needs @ by_letter)[words])

        left = rests.sum(axis=1)[rows] - self._sizes[words]
        factorials = self._log_factorial[left] - self._log_factorial[rests].sum(axis=1)[rows]
        chance = left_of(self._log_usage) + taken.ravel()[cells] + factorials
        excess_vowels = left_of(self._vowels) - self._vowel_share * left
        imbalance = excess_vowels**2 / (_VOWEL_VARIANCE * left + _LEAST_VARIANCE)
        guess = _CHANCE_WEIGHT * chance - left_of(self._prices) - _IMBALANCE_WEIGHT * imbalance
        return rows, self._words[words], left, guess


def _prices(text: Ints, needs: Floats, scores: Floats) -> tuple[Floats, Floats]:
    """Return what each letter usually costs, and the share that each has in good words.

    The price is the refund for each letter at which the words' scores become probabilities that
    add up to 1. To hurry the text's surplus letters into words, theirs are then raised.
    Otherwise its q's would be put off until no u was left for them.
    """
    prices = np.zeros(needs.shape[1])

    def usage_now() -> Floats:
        """Return the letters' shares at these prices, and step towards a total of 1."""
        weights = scores + needs @ prices
        total = np.logaddexp.reduce(weights)
        usage = np.exp(weights - total) @ needs + _LEAST_USAGE
        prices[:] -= total / usage.sum()  # Newton's method
        return np.asarray(usage / usage.sum())

    for _ in range(_NEWTON_STEPS):
        usual = usage_now()
    wanted = text * np.clip(text / text.sum() / usual, 1, _MOST_SURPLUS) ** _SURPLUS_POWER
    for _ in range(_SCALING_STEPS):  # iterative scaling: raise what is used too little
        shortfall = np.log(wanted / wanted.sum() / usage_now())
        prices += shortfall.clip(-_LARGEST_STEP, _LARGEST_STEP) / _DAMPING
    return prices, usual
