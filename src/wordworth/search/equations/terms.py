"""An equation as plain data.

A *form* describes one entry, as a row of *pieces*: variables, and the *fillers* between them. In
`A.t*~B`, the filler is `.t*`. A *row* is one entry for each form.
"""

from typing import NamedTuple

from wordworth.core.messages import Message
from wordworth.letters.speller import Letters
from wordworth.search.patterns import Slot

NO_LIMIT = 10**9  # letters; the upper end of a length that has none


class Variable(NamedTuple):
    name: str
    backwards: bool = False


# One-letter slots, and strings whose letters may stand in any order.
Run = tuple[Slot | Letters, ...]


def run_length(run: Run) -> int:
    return sum(len(element) if isinstance(element, str) else 1 for element in run)


class Filler:
    """Runs, with any letters between one and the next. `literal` is set if it has no wildcard."""

    def __init__(self, runs: tuple[Run, ...], literal: Letters | None = None) -> None:
        self.runs, self.literal = runs, literal
        self.shortest = sum(map(run_length, runs))
        self.longest = self.shortest if len(runs) == 1 else NO_LIMIT

    def backwards(self) -> "Filler":
        return Filler(tuple(run[::-1] for run in reversed(self.runs)))


Piece = Variable | Filler


class Form(NamedTuple):
    """`kind` is the word in braces after it, if any. `low` and `high` bound its letters."""

    pieces: tuple[Piece, ...]
    kind: str | None = None
    low: int = 1
    high: int = NO_LIMIT

    @property
    def variables(self) -> set[str]:
        return {piece.name for piece in self.pieces if isinstance(piece, Variable)}


class LengthTotal(NamedTuple):
    """Some variables' lengths add up to a number from `low` to `high`; or if `negated`, do not."""

    names: str
    low: int
    high: int
    source: str  # as typed, for messages
    negated: bool = False


class Shape(NamedTuple):
    """The pattern of one variable."""

    name: str
    filler: Filler
    source: str


class Equation(NamedTuple):
    forms: list[Form]
    totals: list[LengthTotal]
    shapes: list[Shape]
    differing: list[str]  # in each of these, no two variables are the same letters
    may_be_empty: set[str]  # the variables whose length was said to start at 0
    notes: list[Message]
