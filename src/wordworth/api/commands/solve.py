"""Word equations."""

from collections.abc import Callable, Iterator

from wordworth.api.answers import Answer, Command, count_answer, unless_all
from wordworth.api.inputs.loading import budget_for, lexicon_for, speller_for
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import argument, blaming
from wordworth.api.options.shared import (
    DEFAULT_LIMIT,
    RANKED_DEFAULTS,
    SEARCH_DEFAULTS,
    CountOptions,
    SearchOptions,
    SenseOptions,
)
from wordworth.api.searches.collecting import collected
from wordworth.language.language import default_language
from wordworth.letters.cutting import cut
from wordworth.messages import Message
from wordworth.records import FrozenMapping, Results
from wordworth.results import Piece, Solution
from wordworth.search.conditions import among
from wordworth.search.equations.parsing import parse
from wordworth.search.equations.solving import Row, Solver
from wordworth.search.equations.terms import Variable
from wordworth.search.selection import Condition


class SolveOptions(CountOptions, SenseOptions, SearchOptions):
    equation = argument(validators.short_text, "forms and constraints: AB;BA;|A|=2")


@public(RANKED_DEFAULTS)
def solve(options: SolveOptions) -> Results[Solution]:
    """Return the entries that fit several forms at once, as "plum" and "lump" fit `AB;BA`.

    A capital is a variable, `~A` its reverse, and the rest is as in a pattern of `find`. Other
    parts constrain the variables: `|A|=3`, `!=AB`, `A=(3-4:g*)`. Commoner entries come first.
    """
    return _Request(options).solutions()


@public(SEARCH_DEFAULTS)
def count_solutions(options: SolveOptions) -> int:
    """Return how many rows of entries `solve` can find, or raise OutOfTime."""
    return _Request(options).solver().count()


class _Request:
    def __init__(self, options: SolveOptions) -> None:
        text = options.equation
        self.options, self.speller = options, speller_for(options)
        self.notes: list[Message] = []
        usual = default_language().list_for("crossword" if "{" in text else "search")  # for a kind
        self.lexicon = lexicon_for(options, self.speller, self.notes, default=usual)
        self.equation = parse(text, self.speller, self.lexicon.index.symbols)
        self.notes += self.equation.notes
        self.budget = budget_for(options)
        self._spellers: dict[str | None, Callable[[str], str]] = {}  # for each kind

    def _kind(self, word: str) -> Condition:
        from wordworth.api.inputs.categories import kinds_named, respeller

        self.budget.check()
        with blaming("equation"):
            kinds = kinds_named(word, self.options, self.lexicon)
        self._spellers[word] = respeller(kinds, self.lexicon)
        return among(kinds, self.lexicon)

    def solver(self) -> Solver:
        words = dict.fromkeys(form.kind for form in self.equation.forms if form.kind)
        kinds = {word: self._kind(word) for word in words}
        return Solver(self.equation, self.lexicon, kinds, self.budget)

    def _solution(self, row: Row) -> Solution:
        listed = self.lexicon.index.spellings([entry.rank for entry in row])
        spellers = (self._spellers.get(form.kind, str) for form in self.equation.forms)
        words = [spell(word) for spell, word in zip(spellers, listed, strict=True)]
        variables, pieces = {}, []
        for form, word, (_, _, cuts) in zip(self.equation.forms, words, row, strict=True):
            letters, labels = self.speller.encode(word), list[str | None]()
            for piece, start, end in zip(form.pieces, cuts, cuts[1:], strict=False):
                labels.append(piece.name if isinstance(piece, Variable) else None)
                if isinstance(piece, Variable):
                    value = letters[start:end][:: -1 if piece.backwards else 1]
                    variables[piece.name] = self.speller.spell(value)
            stretches = zip(cut(word, cuts, self.speller), labels, strict=True)
            pieces.append(tuple(Piece(text=text, label=label) for text, label in stretches if text))
        return Solution(
            text="\t".join(words),
            words=tuple(words),
            variables=FrozenMapping(dict(sorted(variables.items()))),
            pieces=tuple(pieces),
        )

    def solutions(self) -> Results[Solution]:
        limit = self.options.limit or DEFAULT_LIMIT

        def each() -> Iterator[Solution]:
            yield from map(self._solution, self.solver().rows(limit + 1))

        return collected(each(), limit, self.budget, self.lexicon.name, self.notes)


def _answer(options: SolveOptions) -> Answer:
    request = _Request(options)
    if options.count:
        return count_answer(request.solver().count(), request.lexicon.name, request.notes)
    return Answer(request.solutions())


COMMAND = Command(SolveOptions, _answer, has_limit=unless_all)
