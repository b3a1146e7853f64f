"""Word equations."""

from wordworth.api.answers import Answer, Command, count_answer, unless_all
from wordworth.api.library.public import public
from wordworth.api.loading import search_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
)
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    SEARCH_DEFAULTS,
    CountOptions,
    SearchOptions,
    SenseOptions,
)
from wordworth.core.records import Results
from wordworth.search.equations.solutions import EquationSearch, Solution, SolveRequest


class SolveOptions(CountOptions, SenseOptions, SearchOptions):
    equation = argument(validators.short_text, "forms and constraints: AB;BA;|A|=2")


@public(RANKED_DEFAULTS)
def solve(options: SolveOptions) -> Results[Solution]:
    """Return the entries that fit several forms at once, as "plum" and "lump" fit `AB;BA`.

    A capital is a variable, `~A` its reverse, and the rest is as in a pattern of `find`. Other
    parts constrain the variables: `|A|=3`, `!=AB`, `A=(3-4:g*)`. Commoner entries come first.
    """
    return _search(options).solutions()


@public(SEARCH_DEFAULTS)
def count_solutions(options: SolveOptions) -> int:
    """Return how many rows of entries `solve` can find, or raise OutOfTime."""
    return _search(options).count().number


def _search(options: SolveOptions) -> EquationSearch:
    return EquationSearch(SolveRequest(options.equation, search_of(options), options.any_sense))


def _answer(options: SolveOptions) -> Answer:
    if options.count:
        return count_answer(_search(options).count())
    return Answer(results=solve(options))


COMMAND = Command(SolveOptions, _answer, has_limit=unless_all)
