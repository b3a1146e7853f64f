"""How long each variable can be, and which constraints contradict each other.

Each total narrows its variables by what the others leave: from |AB|=7 and |A|=3-4, B has 3 or 4
letters. That is repeated until nothing changes.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations

from wordworth.core.errors import InputError, refusal
from wordworth.letters.speller import Letters
from wordworth.search.equations.terms import NO_LIMIT, Equation, LengthTotal, Run

_MOST_ROUNDS = 50  # huge lengths may narrow one letter at a time; the search itself is exact anyway

Lengths = Mapping[str, int]  # of the variables whose length is settled


def _contradiction(source: str, others: Iterable[str]) -> InputError:
    against = " and ".join(dict.fromkeys(other for other in others if other != source))
    cause = f"contradicts {against}" if against else "cannot hold"
    remedy = (
        "change one, or drop it"
        if against
        else "a variable has one letter or more, unless |A|=0- says"
    )
    return refusal("bad_equation", f"in the equation, {source} {cause}", remedy, option="equation")


class Bounds:
    """`low` and `high` give the least and the most letters of each variable."""

    def __init__(self, equation: Equation) -> None:
        names = set[str]().union(*(form.variables for form in equation.forms))
        self.low = {name: int(name not in equation.may_be_empty) for name in names}
        self.high = dict.fromkeys(names, NO_LIMIT)
        self._totals = {
            name: [total for total in equation.totals if name in total.names] for name in names
        }
        plain = [total for total in equation.totals if not total.negated]
        for first, other in combinations(plain, 2):
            are_apart = first.low > other.high or other.low > first.high
            if are_apart and sorted(first.names) == sorted(other.names):
                raise _contradiction(other.source, [first.source])
        for _ in range(_MOST_ROUNDS):
            before = dict(self.low), dict(self.high)
            for total in equation.totals:
                self._narrow(total)
            if before == (self.low, self.high):
                break

    def _range(self, names: str, lengths: Lengths) -> tuple[int, int]:
        low = sum(lengths.get(name, self.low[name]) for name in names)
        return low, sum(lengths.get(name, self.high[name]) for name in names)

    def _may_hold(self, total: LengthTotal, lengths: Lengths) -> bool:
        low, high = self._range(total.names, lengths)
        if total.negated:
            return low < total.low or min(high, NO_LIMIT) > total.high
        return low <= total.high and high >= total.low

    def _narrow(self, total: LengthTotal) -> None:
        for name, times in () if total.negated else Counter(total.names).items():
            low, high = self._range(total.names.replace(name, ""), {})
            self.low[name] = max(self.low[name], -((high - total.low) // times))
            if total.high < NO_LIMIT:
                self.high[name] = min(self.high[name], (total.high - low) // times)
        has_no_room = any(self.low[member] > self.high[member] for member in total.names)
        if has_no_room or not self._may_hold(total, {}):
            others = (total.source for name in total.names for total in self._totals[name])
            raise _contradiction(total.source, others)

    def allow(self, name: str, lengths: Lengths) -> bool:
        """Say whether the totals can still hold, now that one more variable has its length."""
        return all(self._may_hold(total, lengths) for total in self._totals[name])


def check_shapes(equation: Equation, letters: Letters) -> None:
    """Refuse two patterns for one variable that disagree at its start or its end."""

    def clash(run: Run, other: Run) -> bool:
        for first, second in zip(run, other, strict=False):
            if isinstance(first, str) or isinstance(second, str):
                return False
            if not any(map(second, filter(first, letters))):
                return True
        return False

    for shape, other in combinations(equation.shapes, 2):
        first, second = shape.filler.runs, other.filler.runs
        if shape.name == other.name and (
            clash(first[0], second[0]) or clash(first[-1][::-1], second[-1][::-1])
        ):
            raise _contradiction(other.source, [shape.source])
