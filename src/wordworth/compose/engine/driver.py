"""From a generator's searches to its results, best first.

Good phrases are mostly made of common words, and a search among fewer words is faster. So a
generator's quick search runs on a *shortlist* of the commonest words first, then on the whole
list, and last an exhaustive search finds whatever those missed. Each starts only when the reader
asks for more than the earlier ones gave.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, Protocol

import numpy as np

from wordworth.compose.engine.critic import Critic
from wordworth.compose.engine.ending import poor_last
from wordworth.compose.engine.fluency import Fluency, as_matrix, stacked
from wordworth.compose.engine.ranking import Ranker, near_orders
from wordworth.compose.engine.variety import varied
from wordworth.compose.engine.vocabulary import Phrase, Spelled
from wordworth.core.arrays import Floats, Ints, greatest
from wordworth.core.budget import Budget
from wordworth.core.errors import OutOfTime
from wordworth.language.model import NO_WORD
from wordworth.letters.speller import Letters

# What a word loses for each round whose best phrase had it. Set by hand so that the next round
# starts from other words, yet may use a good one again. Trial: `anagrams`.
_HANDICAP = 2.5
# These bound memory, and the wait for the first result.
_MOST_KEPT_WORDS = 120_000  # in all the phrases that a quick search keeps
_BATCH_PHRASES, _BATCH_WORDS = 2000, 12_000  # taken from an exhaustive search to rank at once
SHOWN_LATE = 100  # results that are still ranked and shown after time has run out
# In the phrases that the critic reads. Under 2% of the books' phrases are found and not among them.
_WORDS_CRITICISED = 6000
_PHRASES_REORDERED = 200  # of those; it brings about 3% more of the books' phrases to the top ten
# The critic's scores of anagrams are spread by so much before they are varied. Set by hand: more
# finds more of the books' phrases, and lets one word fill more of a screen.
_SPREAD_OF_ANAGRAMS = 1.5
_SCREEN = 10  # phrases

Judged = tuple[Spelled, float | None]  # with its chance of being good, if a critic read it


class Plan(NamedTuple):
    """A quick search: given a handicap for each word, it yields matrices of phrases.

    One beam tends to fill with changes to one good phrase. With several `rounds`, each handicaps
    the words of the earlier rounds' best phrases, and so explores elsewhere.
    """

    search: Callable[[Floats], Iterator[Ints]]
    rounds: int = 1
    bonus: Callable[[Fluency, Ints], Floats] | None = None  # counted when a round picks its best


class Searches(Protocol):
    """A generator's two ways to search one vocabulary."""

    fluency: Fluency

    def quick(self) -> Plan | None:
        """Return the quick search, or None if these words plainly cannot give a result."""

    def exhaustive(self) -> Iterator[Phrase]:
        """Yield every result, in any order."""


class Taste(NamedTuple):
    """How a generator ranks what it found."""

    variety: float  # see `varied`
    bonus: Callable[[Fluency, Ints], Floats]  # added to each phrase's score
    reorder: bool = True  # whether a phrase's words may be put in a better order
    each_order: bool = False  # whether the same words in another order are another result
    is_critical: bool = False  # whether the critic ranks the best, if the language has one
    planted_odds: float | None = None  # for short anagrams; see `Critic`


def bonus_by_word(fluency: Fluency, phrases: Ints, bonus: Callable[[Letters], float]) -> Floats:
    """Return for each phrase the sum of a bonus for each of its words."""
    by_word = np.zeros(len(fluency.sizes) + 1)  # the last is for NO_WORD, which is -1
    used = np.flatnonzero(np.bincount(phrases[phrases != NO_WORD]))
    by_word[used] = [bonus(fluency.vocabulary.letters[word]) for word in used]
    return np.asarray(by_word[phrases].sum(axis=1))


def quick_phrases(plan: Plan, fluency: Fluency) -> Ints:
    """Return the phrases that a plan finds, or those that it had found when time ran out."""
    found: list[Ints] = []
    handicaps = np.zeros(len(fluency.sizes), np.float32)
    with suppress(OutOfTime):
        for _ in range(plan.rounds):
            first = len(found)
            for phrases in plan.search(handicaps):
                found.append(phrases)
            if plan.rounds == 1 or len(found) == first:
                break
            phrases = stacked(found[first:])
            scores = fluency.judge(phrases).mean(axis=1)
            scores += plan.bonus(fluency, phrases) if plan.bonus else 0
            scores -= (handicaps[phrases] * (phrases != NO_WORD)).sum(axis=1)
            most = _MOST_KEPT_WORDS // plan.rounds // phrases.shape[1] + 1
            found[first:] = [phrases[greatest(scores, most)]]
            best = phrases[scores.argmax()]
            handicaps[best[best != NO_WORD]] += _HANDICAP
    return stacked(found)


def _batches(phrases: Iterator[Phrase]) -> Iterator[Ints]:
    """Yield an exhaustive search's phrases in batches; the last may be cut short by OutOfTime."""
    while True:
        batch: list[Phrase] = []
        try:
            for phrase in islice(phrases, _BATCH_PHRASES):
                batch.append(phrase)
                if len(batch) * len(phrase) > _BATCH_WORDS:
                    break
        except OutOfTime:
            yield as_matrix(batch)
            raise
        if not batch:
            return
        yield as_matrix(batch)


def _criticised(
    fluency: Fluency, critic: Critic, phrases: Ints, bonus: Floats, taste: Taste
) -> Ranker:
    phrases = phrases[:, : (phrases != NO_WORD).sum(axis=1).max()]
    judge, scores = (
        (critic.judge, critic.judge(phrases))
        if taste.planted_odds is None
        else critic.judge_of_anagrams(phrases, taste.planted_odds)
    )
    ranker = Ranker(fluency, phrases, bonus, judge, scores)
    if not taste.reorder:
        return ranker
    # The search kept the order that it liked, which may not be the critic's.
    best = ranker.leaders(_PHRASES_REORDERED)
    orders, rows = near_orders(phrases[best])
    if not len(orders):
        return ranker
    scores = np.vstack([scores, judge(orders)])
    bonus = np.append(bonus, bonus[best][rows])
    return Ranker(fluency, stacked([phrases, orders]), bonus, judge, scores)


def _in_rank_order(
    fluency: Fluency, phrases: Ints, taste: Taste
) -> Iterator[tuple[Phrase, float | None]]:
    """Yield phrases, some twice, each with any chance that the critic gives it of being good."""
    if not len(phrases):
        return
    bonus = taste.bonus(fluency, phrases)
    ranker = Ranker(fluency, phrases, bonus)
    critic = Critic(fluency) if taste.is_critical and fluency.language.has("critic") else None
    if critic:
        words_each = np.count_nonzero(phrases != NO_WORD) / len(phrases)
        best = ranker.leaders(max(int(_WORDS_CRITICISED / words_each), SHOWN_LATE))
        closer = _criticised(fluency, critic, phrases[best], bonus[best], taste)
        leaders, scores = closer.best_first(each_order=taste.each_order)
        spread = 1 if taste.planted_odds is None else _SPREAD_OF_ANAGRAMS
        in_order = varied(fluency, leaders, spread * scores, taste.variety)
        while some := list(islice(in_order, _SCREEN)):
            some = closer.best_orders(some) if taste.reorder else some
            yield from poor_last(zip(some, critic.chances(as_matrix(some)).tolist(), strict=True))
    in_order = varied(fluency, *ranker.best_first(each_order=taste.each_order), taste.variety)
    for phrase in in_order:
        yield ranker.best_orders([phrase])[0] if taste.reorder else phrase, 0 if critic else None


def judged(
    searches_of: Callable[[int | None], Searches],
    shortlists: Sequence[int],
    taste: Taste,
    budget: Budget,
) -> Iterator[Judged]:
    """Yield each result once, the best first.

    `searches_of(n)` prepares the searches of the list's n commonest words, or for None of them all.
    """

    def finds() -> Iterator[tuple[Fluency, Ints]]:
        for commonest in (*shortlists, None):
            searches = searches_of(commonest)
            if taste.is_critical:
                searches.fluency.language.load_critic()
            if plan := searches.quick():
                yield searches.fluency, quick_phrases(plan, searches.fluency)
        for batch in _batches(searches.exhaustive()):
            yield searches.fluency, batch

    seen: set[Spelled] = set()
    for fluency, phrases in finds():
        for count, (phrase, chance) in enumerate(_in_rank_order(fluency, phrases, taste)):
            if count > SHOWN_LATE:
                budget.check()
            words = fluency.vocabulary.spell(phrase)
            if (key := words if taste.each_order else tuple(sorted(words))) not in seen:
                seen.add(key)
                yield words, chance
        budget.check()


def ranked(
    searches_of: Callable[[int | None], Searches],
    shortlists: Sequence[int],
    taste: Taste,
    budget: Budget,
) -> Iterator[Spelled]:
    """Yield the words of what is `judged`."""
    return (words for words, _ in judged(searches_of, shortlists, taste, budget))
