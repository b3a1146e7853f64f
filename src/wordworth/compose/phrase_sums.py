"""The arithmetic of reaching an exact worth with several words."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, groupby
from math import gcd, prod

from wordworth.budget import Budget
from wordworth.compose.vocabulary import Phrase
from wordworth.numerals import numeral
from wordworth.scoring.scorer import Scorer
from wordworth.search.selection import Condition
from wordworth.search.worths import letters_dividing

MOST_WORDS = 250
_MOST_REMEMBERED = 500_000


def why_impossible(target: int, scorer: Scorer, symbols: str) -> str | None:
    """Return why no letters at all can have a worth, or None if some might."""
    values = {value for value in map(scorer.value, symbols) if value is not None}
    if not values:
        return f"{scorer.name} has no value for any letter of the list"
    if target < 0 <= min(values) or target == 0 < min(values):
        return f"every letter is worth at least {min(values)}"
    if scorer.combine == "root":
        return "a digital root has one digit" if abs(target) > 9 else None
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
        return f"it has the factor {numeral(left)[:60]}, which no letters' values multiply to"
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


class Sums:
    """What is left to reach, as words' worths are taken off it. `done` is what no words leave."""

    def __init__(self, target: int, combine: str, included: Sequence[int]) -> None:
        # A product of 0 is one word worth 0 among any others: a sum of 1, counting such words.
        self._counts_zeros = combine == "product" and target == 0
        self.multiplies = combine == "product" and target != 0
        self.modulus = 9 if combine == "root" else 0
        self.done = int(self.multiplies)
        self.start: int | None = 1 if self._counts_zeros else self.term(target)
        for worth in map(self.term, included):
            self.start = None if self.start is None else self.take(self.start, worth)
        if self._counts_zeros and self.start is not None:
            self.start = max(self.start, 0)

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


def every_phrase(
    sums: Sums, terms: Sequence[int], counts: Sequence[int], budget: Budget
) -> Iterator[Phrase]:
    """Yield every multiset of words whose terms reach the worth, for each number of words."""
    words: dict[int, list[int]] = {}
    for place, term in enumerate(terms):
        words.setdefault(term, []).append(place)
    rising = sorted(words)
    dead: set[tuple[int, int, int]] = set()

    def falling(rest: int, count: int, usable: list[int]) -> Iterator[tuple[int, ...]]:
        if count == 1:
            yield from [(rest,)] if rest in words and rest <= usable[-1] else []
            return
        budget.check()
        if (key := (rest, count, usable[-1])) in dead:
            return
        if sums.multiplies:
            usable = [term for term in usable if sums.take(rest, term) is not None]
        fruitful = False
        for end, term in enumerate(usable, 1):
            left = sums.take(rest, term)
            if left is not None and sums.within_reach(left, count - 1, usable[0], term):
                for others in falling(left, count - 1, usable[:end]):
                    fruitful = True
                    yield term, *others
        if not fruitful and len(dead) < _MOST_REMEMBERED:
            dead.add(key)

    for count in counts:
        if not count and sums.start == sums.done:
            yield ()
        elif count and rising and sums.start is not None:
            for chosen in falling(sums.start, count, rising):
                runs = [(words[term], len(list(run))) for term, run in groupby(chosen)]
                yield from _spelled_out(runs)


def _spelled_out(runs: Sequence[tuple[list[int], int]]) -> Iterator[Phrase]:
    """Yield each choice of words, lazily: `itertools.product` would first list every run's."""
    if not runs:
        yield ()
        return
    for first in combinations_with_replacement(*runs[0]):
        yield from (first + rest for rest in _spelled_out(runs[1:]))
