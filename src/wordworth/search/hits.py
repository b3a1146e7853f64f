"""What a search found, and ordering and grouping it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter
from typing import Any

from wordworth.core.budget import Budget
from wordworth.letters.speller import Letters, Speller
from wordworth.scoring.scorer import Scorer

Hit = tuple[int, int, Letters]  # rank, worth and letters; hits sort commonest first
rank_of, worth_of = itemgetter(0), itemgetter(1)


def extremes(hits: list[Hit], pick: Callable[[Iterable[int]], int]) -> list[Hit]:
    """Return all the hits that have the worth that `pick`, such as `max`, chooses."""
    chosen = hits and pick(map(worth_of, hits))
    return [hit for hit in hits if hit[1] == chosen]


def _sort_key(sort: str, nearest: int | None, scorer: Scorer) -> Callable[[Hit], Any]:
    """Return the key by which hits rise in the order asked for."""
    if nearest is not None:
        return lambda hit: abs(hit[1] - nearest)
    if sort == "alpha":
        return lambda hit: scorer.speller.sort_key(hit[2])
    if sort == "length":
        return lambda hit: -len(hit[2])
    if sort == "worth":
        return lambda hit: -hit[1]
    if sort == "probability" and (bag := scorer.bag):
        return lambda hit: -bag.chance(hit[2])
    from wordworth.scoring.kinds import curiosity

    surprise = cache(lambda worth: curiosity(worth)[0])
    return lambda hit: -surprise(hit[1])


def ordered(
    hits: list[Hit], sort: str, nearest: int | None, reverse: bool, scorer: Scorer, budget: Budget
) -> list[Hit]:
    """Return hits in the order asked for. Ties stay commonest first, reversed or not."""
    hits.sort(key=rank_of)
    if sort == "common" and nearest is None:
        return hits[::-1] if reverse else hits
    keys = list(map(_sort_key(sort, nearest, scorer), budget.watching(hits)))
    places = sorted(range(len(hits)), key=keys.__getitem__, reverse=reverse)
    return list(map(hits.__getitem__, places))


def _shifted_to_start(codes: Letters) -> Callable[[Letters], Letters]:
    """Return the function that shifts a word until it starts with the alphabet's first letter."""
    shifts = {first: str.maketrans(codes[n:] + codes[:n], codes) for n, first in enumerate(codes)}
    # A word with a letter from outside the alphabet cannot be shifted.
    return lambda word: word if word.strip(codes) else word.translate(shifts[word[0]])


def grouped(hits: list[Hit], grouping: str, speller: Speller, budget: Budget) -> list[list[Hit]]:
    """Return the groups of two or more, largest first, and otherwise in the hits' order."""
    keys: dict[str, Callable[[Letters], Letters]] = {
        "anagram": lambda word: "".join(sorted(word)),
        "reversal": lambda word: min(word, word[::-1]),
    }
    key = keys.get(grouping) or _shifted_to_start(speller.codes)
    groups: defaultdict[Letters, list[Hit]] = defaultdict(list)
    for hit in budget.watching(hits):
        groups[key(hit[2])].append(hit)
    # Two spellings of the same letters, such as "its" and "it's", are no word play.
    kept = [
        group for group in groups.values() if len(group) > 1 and len({hit[2] for hit in group}) > 1
    ]
    return sorted(kept, key=len, reverse=True)
