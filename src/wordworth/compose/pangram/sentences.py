"""Pangrams that are sentences: how hard to search. Here order matters, so the engine's beam
writes them, towards `sentence_goal`.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from wordworth.compose.engine import beam
from wordworth.compose.engine.beam import Effort
from wordworth.compose.engine.driver import Plan, Taste, ranked
from wordworth.compose.engine.fluency import Fluency
from wordworth.compose.engine.vocabulary import Phrase, Spelled, Vocabulary
from wordworth.compose.pangram.sentence_goal import LETTER_COST, CoverAlphabet, Demands
from wordworth.core.arrays import Floats, Ints
from wordworth.core.budget import Budget
from wordworth.language.model import NO_WORD

# Set by hand for twenty unlike sentences in a few seconds. Trial: `sentences`.
_SHORTLIST, _SHORTLIST_EFFORT = 50_000, Effort(width=280, trials=2000)
_WHOLE_LIST_EFFORT = Effort(width=900, trials=7000)  # it is the last hope
_ROUNDS, _ROUNDS_WITH_WORDS = 4, 3  # placing a word of the user's takes more turns
_VARIETY = 30.0


class _SentenceSearches:
    def __init__(
        self, vocabulary: Vocabulary, demands: Demands, effort: Effort, budget: Budget
    ) -> None:
        self.fluency = Fluency(vocabulary)
        self._demands, self._effort, self._budget = demands, effort, budget

    def quick(self) -> Plan | None:
        if not len(self.fluency.vocabulary):
            return None
        goal = CoverAlphabet(self.fluency, self._demands)
        search = partial(beam.search, goal, self.fluency, self._effort, self._budget)
        return Plan(
            search, _ROUNDS_WITH_WORDS if self.fluency.vocabulary.included else _ROUNDS, _shortness
        )

    def exhaustive(self) -> Iterator[Phrase]:
        return iter(())  # there are far too many sentences to try them all


def _shortness(fluency: Fluency, phrases: Ints) -> Floats:
    return np.asarray(-LETTER_COST * (fluency.sizes[phrases] * (phrases != NO_WORD)).sum(axis=1))


def sentence_pangrams(
    vocabulary_of: Callable[[int | None], Vocabulary], demands: Demands, budget: Budget
) -> Iterator[Spelled]:
    """Yield sentences with every letter, the best first. Others may exist that it does not find."""

    def searches_of(commonest: int | None) -> _SentenceSearches:
        effort = _SHORTLIST_EFFORT if commonest else _WHOLE_LIST_EFFORT
        return _SentenceSearches(vocabulary_of(commonest), demands, effort, budget)

    return ranked(searches_of, [_SHORTLIST], Taste(_VARIETY, _shortness, reorder=False), budget)
