"""An equation's solutions in a list, as records that show where each variable lies."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from wordworth.core.budget import Budget
from wordworth.core.collecting import Total, collected
from wordworth.core.errors import blaming
from wordworth.core.messages import Message
from wordworth.core.records import FrozenMapping, Record, Results
from wordworth.language.language import default_language
from wordworth.letters.cutting import Piece, cut
from wordworth.search.conditions import among
from wordworth.search.equations.parsing import parse
from wordworth.search.equations.solving import Row, Solver
from wordworth.search.equations.terms import Variable
from wordworth.search.request import Search
from wordworth.search.selection import Condition


class SolveRequest(NamedTuple):
    equation: str
    search: Search
    any_sense: bool


class Solution(Record):
    """One entry for each form of an equation, and one way to give its variables letters.

    `pieces` cut each entry where those variables lie.
    """

    text: str
    words: tuple[str, ...]
    variables: Mapping[str, str]
    pieces: tuple[tuple[Piece, ...], ...]


class EquationSearch:
    def __init__(self, request: SolveRequest) -> None:
        self._request, search = request, request.search
        self._notes: list[Message] = []
        self._speller = search.alphabet.speller(self._notes)
        names_a_kind = "{" in request.equation  # whose members may be names or phrases
        usual = default_language().list_for("crossword" if names_a_kind else "search")
        self._lexicon = search.lists.open(self._speller, self._notes, usual)
        self._equation = parse(request.equation, self._speller, self._lexicon.index.symbols)
        self._notes += self._equation.notes
        self._budget = Budget(search.seconds)
        self._respellers: dict[str | None, Callable[[str], str]] = {}  # for each kind

    def _of_kind(self, name: str) -> Condition:
        from wordworth.search.categories import kinds_named, respeller

        self._budget.check()
        filtered, any_sense = not self._request.search.lists.no_filter, self._request.any_sense
        with blaming("equation"):
            kinds = kinds_named(name, self._lexicon, filtered=filtered, any_sense=any_sense)
        self._respellers[name] = respeller(kinds, self._lexicon)
        return among(kinds, self._lexicon)

    def _solver(self) -> Solver:
        names = dict.fromkeys(form.kind for form in self._equation.forms if form.kind)
        kinds = {name: self._of_kind(name) for name in names}
        return Solver(self._equation, self._lexicon, kinds, self._budget)

    def _solution(self, row: Row) -> Solution:
        speller, forms = self._speller, self._equation.forms
        listed = self._lexicon.index.spellings([entry.rank for entry in row])
        respellers = (self._respellers.get(form.kind, str) for form in forms)
        words = [respell(word) for respell, word in zip(respellers, listed, strict=True)]
        variables, pieces = {}, []
        for form, word, (_, _, cuts) in zip(forms, words, row, strict=True):
            letters = speller.encode(word)
            labels: list[str | None] = []
            for piece, start, end in zip(form.pieces, cuts, cuts[1:], strict=False):
                labels.append(piece.name if isinstance(piece, Variable) else None)
                if isinstance(piece, Variable):
                    value = letters[start:end]
                    variables[piece.name] = speller.spell(value[::-1] if piece.backwards else value)
            stretches = zip(cut(word, cuts, speller), labels, strict=True)
            pieces.append(tuple(Piece(text=text, label=label) for text, label in stretches if text))
        return Solution(
            text="\t".join(words),
            words=tuple(words),
            variables=FrozenMapping(dict(sorted(variables.items()))),
            pieces=tuple(pieces),
        )

    def solutions(self) -> Results[Solution]:
        limit = self._request.search.limit

        def each() -> Iterator[Solution]:  # a generator, so that `collected` sees time run out
            yield from map(self._solution, self._solver().rows(limit + 1))

        return collected(each(), limit, self._budget, self._lexicon.name, self._notes)

    def count(self) -> Total:
        return Total(self._solver().count(), self._lexicon.name, self._notes)
