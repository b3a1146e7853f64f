"""Ranked phrases for a goal: beam searches first, then an exhaustive one if they fall short."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.arrays import Floats, Ints, greatest
from wordworth.compose.fluency import NO_WORD, Fluency, as_matrix
from wordworth.compose.ranking import Ranker, stacked
from wordworth.compose.vocabulary import Phrase
from wordworth.errors import OutOfTime
from wordworth.letters.speller import Letters

Spelled = tuple[str, ...]

_FATIGUE = 2.5  # what a word loses for each round whose best phrase had it
_MOST_KEPT_WORDS = 120_000  # in the phrases that one round keeps
_SPARE_PHRASES = 2000  # taken from an exhaustive search, to have some choice


class Plan(NamedTuple):
    """A search, given each word's fatigue: later rounds avoid the earlier ones' best words."""

    search: Callable[[Floats], Iterator[Ints]]
    fluency: Fluency
    rounds: int = 1


class Taste(NamedTuple):
    """How found phrases are ranked: see `Ranker`. `bonus` adds to each phrase's score."""

    strictness: float
    bonus: Callable[[Fluency, Ints], Floats]
    reorder: bool = True
    order_matters: bool = False  # whether the same words in another order are another result


def for_each_word(bonus: Callable[[Letters], float]) -> Callable[[Fluency, Ints], Floats]:
    """Return a bonus for phrases that adds up one for each of their words."""

    def total(fluency: Fluency, phrases: Ints) -> Floats:
        by_word, used = np.zeros(len(fluency.sizes) + 1), np.unique(phrases[phrases != NO_WORD])
        by_word[used] = [bonus(fluency.vocabulary.letters[word]) for word in used]
        return np.asarray(by_word[phrases].sum(axis=1))

    return total


def beam_phrases(plan: Plan, found: list[Ints]) -> None:
    """Add a plan's phrases to `found`, which keeps them if time runs out."""
    fatigue = np.zeros(len(plan.fluency.sizes), np.float32)
    for _ in range(plan.rounds):
        first = len(found)
        for phrases in plan.search(fatigue):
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
    vocabulary = fluency.vocabulary
    ranker = Ranker(
        fluency, phrases, taste.bonus(fluency, phrases), by_multiset=not taste.order_matters
    )
    for phrase in ranker.varied(taste.strictness):
        order = ranker.best_order(phrase) if taste.reorder else phrase
        yield tuple(vocabulary.spellings[word] for word in order)


def ranked(
    plans: Iterable[Plan],
    everything: Callable[[], tuple[Fluency, Iterator[Phrase]]],
    taste: Taste,
    budget: Budget,
) -> Iterator[Spelled]:
    """Yield each result once. A later search starts only when more are asked for."""
    seen: set[Spelled] = set()

    def unseen(fluency: Fluency, phrases: Ints) -> Iterator[Spelled]:
        for count, words in enumerate(_in_rank_order(fluency, phrases, taste)):
            if count > 100:  # the first screen is shown even when time has run out
                budget.check()
            if (name := words if taste.order_matters else tuple(sorted(words))) not in seen:
                seen.add(name)
                yield words
        budget.check()

    for plan in plans:
        found: list[Ints] = []
        with suppress(OutOfTime):
            beam_phrases(plan, found)
        yield from unseen(plan.fluency, stacked(found))
    fluency, phrases = everything()
    while True:
        some: list[Phrase] = []
        try:
            for phrase in islice(phrases, _SPARE_PHRASES):
                some.append(phrase)
                if len(some) * len(phrase) > _MOST_KEPT_WORDS // 10:
                    break
        except OutOfTime:
            yield from unseen(fluency, as_matrix(some))
            raise
        yield from unseen(fluency, as_matrix(some))
        if not some:
            return
