"""Which forms belong together, and in which order to take them.

For `Atime;Btime;AB`, few entries fit the first two forms, and once A and B are known the third is
one lookup. Starting from AB instead would cut every entry at every place. The plan only estimates
such costs, since a poor one is slower but never wrong.
"""

from collections.abc import Collection, Sequence
from math import comb

from wordworth.core.budget import Budget
from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters
from wordworth.search.equations.layouts import Layouts
from wordworth.search.equations.terms import Equation, Filler, Form, Variable

# Rough figures for English, which serve other languages well enough.
_LETTER_CHANCE = 0.06  # that two letters picked at random are the same
_USUAL_VARIABLE = 3  # letters
_STARTS_TRIED = 4
_MOST_ROWS = 1e30  # keeps the estimates within a float


def linked_forms(equation: Equation) -> list[list[int]]:
    """Return the forms' numbers in groups that share no variable and no constraint."""
    links = [*(set(total.names) for total in equation.totals), *map(set, equation.differing)]
    members = [(form.variables, [number]) for number, form in enumerate(equation.forms)]
    groups: list[tuple[set[str], list[int]]] = []
    for names, numbers in [*members, *((link, []) for link in links)]:
        for other in [group for group in groups if group[0] & names]:
            groups.remove(other)
            names, numbers = names | other[0], other[1] + numbers
        groups.append((names, numbers))
    return sorted(sorted(numbers) for _, numbers in groups)


def is_lookup(form: Form, known: Collection[str]) -> bool:
    """Say whether some known variables leave only one spelling for a form."""
    return all(
        piece.name in known if isinstance(piece, Variable) else piece.literal is not None
        for piece in form.pieces
    )


def _chance(filler: Filler, letters: Letters) -> float:
    chance = 1.0
    for element in (element for run in filler.runs for element in run):
        if isinstance(element, str):
            chance *= min(len(element) * _LETTER_CHANCE / 2, 1) ** len(element)
        else:
            chance *= min(sum(map(element, letters)) * _LETTER_CHANCE, 1)
    return chance


class Planner:
    def __init__(
        self, equation: Equation, layouts: Layouts, lexicon: Lexicon, budget: Budget
    ) -> None:
        self._budget = budget
        self._equation, self._layouts, self._lexicon = equation, layouts, lexicon

    def _letters_in(self, name: str) -> int:
        low, high = self._layouts.extent([Variable(name)], {})
        return min(max(low, _USUAL_VARIABLE), high)

    def _matches(self, form: Form) -> float:
        """Return about how many ways there are to fit an entry to a form."""
        extent, variables = self._layouts.extent, form.variables
        low, high = extent(form.pieces, {})
        free = sum(len(set(extent([piece], {}))) > 1 for piece in set(form.pieces))
        ways = sum(
            block.height
            * min(comb(block.width - low + free - 1, free - 1) if free else 1, _MOST_ROWS)
            for block in self._lexicon.blocks()
            if max(low, form.low) <= block.width <= min(high, form.high)
        )
        fillers = [piece for piece in form.pieces if isinstance(piece, Filler)]
        repeats = len(form.pieces) - len(fillers) - len(variables)
        fillers += (shape.filler for shape in self._equation.shapes if shape.name in variables)
        for filler in fillers:
            ways *= _chance(filler, self._lexicon.speller.codes)
        return ways * _LETTER_CHANCE ** (_USUAL_VARIABLE * (repeats + bool(form.kind)))

    def order(self, numbers: Sequence[int]) -> list[int]:
        """Return some linked forms in the order that promises the least work."""
        forms = self._equation.forms
        if len(numbers) == 1:
            return list(numbers)
        matches = {number: self._matches(forms[number]) for number in numbers}
        variables = {number: forms[number].variables for number in numbers}
        chances = {
            name: _LETTER_CHANCE ** self._letters_in(name)
            for name in set[str]().union(*variables.values())
        }

        def step(number: int, known: set[str], rows: float) -> tuple[float, float]:
            """Return the work of taking a form next, and the rows that there will then be."""
            each = matches[number]
            for name in sorted(variables[number] & known):
                each *= chances[name]
            if is_lookup(forms[number], known):
                return rows, rows * min(each, 1)
            return matches[number] + rows * each, min(rows * each, _MOST_ROWS)

        def greedy(first: int) -> tuple[float, list[int]]:
            order, known, work = [first], set(variables[first]), matches[first]
            rows, left = work, [number for number in numbers if number != first]
            while left:
                self._budget.check()
                (more, rows), number = min((step(form, known, rows), form) for form in left)
                left.remove(number)
                order, known, work = [*order, number], known | variables[number], work + more
            return work, order

        return min(map(greedy, sorted(numbers, key=matches.__getitem__)[:_STARTS_TRIED]))[1]
