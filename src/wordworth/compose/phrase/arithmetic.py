"""The arithmetic of reaching an exact worth with several words."""

from collections.abc import Sequence
from math import gcd, prod

from wordworth.core.numerals import numeral
from wordworth.scoring.scorer import Scorer
from wordworth.search.selection import Condition
from wordworth.search.worths import letters_dividing

MOST_WORDS = 250
_ROOT_MODULUS = 9  # digital roots add up like remainders of 9
_LONGEST_FACTOR_SHOWN = 60  # digits


def why_impossible(target: int, scorer: Scorer, symbols: str) -> str | None:
    """Return why no letters at all can have a worth, or None if some might."""
    values = {value for value in map(scorer.value, symbols) if value is not None}
    if not values:
        return f"{scorer.name} has no value for any letter of the list"
    if target < 0 <= min(values) or target == 0 < min(values):
        return f"every letter is worth at least {min(values)}"
    if scorer.combine == "root":
        return "a digital root has one digit" if abs(target) > _ROOT_MODULUS else None
    if scorer.combine == "sum":
        step = gcd(*values)
        return (
            f"every letter's value is a multiple of {step}"
            if (target % step if step else target)
            else None
        )
    if target == 0:
        return None if 0 in values else "no letter is worth 0"
    left, letters = abs(target), prod(values - {0})
    while (shared := gcd(left, letters)) > 1:
        left //= shared
    if left > 1:
        factor = numeral(left)[:_LONGEST_FACTOR_SHOWN]
        return f"it has the factor {factor}, which no letters' values multiply to"
    return None


def usable_words(target: int, scorer: Scorer) -> list[Condition]:
    """Return the conditions that a word has a value and, in a product, divides the target."""
    valued = Condition(lambda block: ~block.made_of(lambda letter: scorer.value(letter) is None))
    if scorer.combine != "product" or not target:
        return [valued]
    return [
        valued,
        Condition(letters_dividing(target, scorer), lambda word: target % scorer.worth(word) == 0),
    ]


class Arithmetic:
    """What is left to reach, the *rest*, as each word's *term* is taken off it.

    A sum of 100 starts at 100, a word worth 31 leaves 69, and 0 is `done`. A product of 100 starts
    at 100, a word worth 20 leaves 5, and 1 is done. `start` is the rest after the `included`
    worths, or None if they already rule the target out.
    """

    def __init__(self, target: int, combine: str, included: Sequence[int]) -> None:
        # A product of 0 needs a word worth 0: so such words are counted, to a sum of 1 or more.
        self._counts_zeros = combine == "product" and target == 0
        self.multiplies = combine == "product" and target != 0
        self.modulus = _ROOT_MODULUS if combine == "root" else 0
        self.done = int(self.multiplies)
        self.start: int | None = 1 if self._counts_zeros else self.term(target)
        for worth in map(self.term, included):
            self.start = None if self.start is None else self.take(self.start, worth)
        if self._counts_zeros and self.start is not None:
            self.start = max(self.start, 0)

    def starts(self, count: int) -> Sequence[int]:
        """Return every rest that so many optional words may make up."""
        if self.start is None:
            return []
        return range(self.start, count + 1) if self._counts_zeros else [self.start]

    def term(self, worth: int) -> int:
        """Return a word's worth as this arithmetic counts it."""
        if self._counts_zeros:
            return int(worth == 0)
        return worth % self.modulus if self.modulus else worth

    def take(self, rest: int, term: int) -> int | None:
        if self.multiplies:
            return rest // term if term and rest % term == 0 else None
        return (rest - term) % self.modulus if self.modulus else rest - term

    def within_reach(self, rest: int, count: int, least: int, most: int) -> bool:
        """Say whether so many terms from `least` to `most` might make up the rest."""
        if not count:
            return rest == self.done
        if self.multiplies:
            return bool(abs(rest) <= max(most, -least) ** count)
        return bool(self.modulus) or count * least <= rest <= count * most
