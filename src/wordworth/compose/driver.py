"""Ranked phrases for a goal: beam searches first, then an exhaustive one if they fall short."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.arrays import Ints, greatest
from wordworth.compose.beam import Effort, Goal, search
from wordworth.compose.fluency import NO_WORD, Fluency, as_matrix
from wordworth.compose.ranking import Ranker, stacked
from wordworth.compose.vocabulary import Phrase
from wordworth.errors import OutOfTime

Spelled = tuple[str, ...]

_FATIGUE = 2.5  # what a word loses for each round whose best phrase had it
_MOST_KEPT_WORDS = 120_000  # in the phrases that one round keeps
_SPARE_PHRASES = 2000  # taken from an exhaustive search, to have some choice


class Plan(NamedTuple):
    """A beam search. Each round after the first avoids the words of the earlier rounds' best."""

    goal: Goal
    fluency: Fluency
    effort: Effort
    rounds: int = 1


class Taste(NamedTuple):
    """How found phrases are ranked: see `Ranker.varied`. `bonus` is for one word."""

    strictness: float
    reorder: bool = True
    bonus: Callable[[str], float] | None = None


def beam_phrases(plan: Plan, budget: Budget, found: list[Ints]) -> None:
    """Add a plan's phrases to `found`, which keeps them if time runs out."""
    fatigue = np.zeros(len(plan.fluency.sizes), np.float32)
    for _ in range(plan.rounds):
        first = len(found)
        for phrases in search(plan.goal, plan.fluency, plan.effort, fatigue, budget):
            found.append(phrases)
        if plan.rounds == 1 or len(found) == first:
            return
        phrases = stacked(found[first:])
        scores = plan.fluency.judge(phrases).mean(axis=1) - (
            fatigue[phrases] * (phrases != NO_WORD)
        ).sum(axis=1)
        found[first:] = [
            phrases[greatest(scores, _MOST_KEPT_WORDS // plan.rounds // phrases.shape[1] + 1)]
        ]
        best = phrases[scores.argmax()]
        fatigue[best[best != NO_WORD]] += _FATIGUE


def _in_rank_order(fluency: Fluency, phrases: Ints, taste: Taste) -> Iterator[Spelled]:
    if not len(phrases):
        return
    vocabulary, bonus = fluency.vocabulary, np.zeros(len(fluency.sizes) + 1)
    if taste.bonus:
        used = np.unique(phrases[phrases != NO_WORD])
        bonus[used] = [taste.bonus(vocabulary.letters[word]) for word in used]
    ranker = Ranker(fluency, phrases, bonus[phrases].sum(axis=1))
    for phrase in ranker.varied(taste.strictness):
        order = ranker.best_order(phrase) if taste.reorder else phrase
        yield tuple(vocabulary.spellings[word] for word in order)


def ranked(
    plans: Iterable[Plan],
    everything: Callable[[], tuple[Fluency, Iterator[Phrase]]],
    taste: Taste,
    budget: Budget,
) -> Iterator[Spelled]:
    """Yield each multiset of words once. A later search starts only when more are asked for."""
    seen: set[Spelled] = set()

    def unseen(fluency: Fluency, phrases: Ints) -> Iterator[Spelled]:
        for count, words in enumerate(_in_rank_order(fluency, phrases, taste)):
            if count > 100:  # the first screen is shown even when time has run out
                budget.check()
            if (multiset := tuple(sorted(words))) not in seen:
                seen.add(multiset)
                yield words
        budget.check()

    for plan in plans:
        found: list[Ints] = []
        with suppress(OutOfTime):
            beam_phrases(plan, budget, found)
        yield from unseen(plan.fluency, stacked(found))
    fluency, phrases = everything()
    while True:
        some: list[Phrase] = []
        with suppress(OutOfTime):
            some.extend(islice(phrases, _SPARE_PHRASES))
        yield from unseen(fluency, as_matrix(some))
        if not some:
            return
