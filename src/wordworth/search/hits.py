"""What a search found, and ordering and grouping it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter

from wordworth.letters.speller import Letters, Speller

Hit = tuple[int, int, Letters]  # rank, worth and letters; hits sort commonest first
rank_of, worth_of = itemgetter(0), itemgetter(1)


def extremes(hits: list[Hit], pick: Callable[[Iterable[int]], int]) -> list[Hit]:
    """Return all the hits that have the worth that `pick`, such as `max`, chooses."""
    chosen = hits and pick(map(worth_of, hits))
    return [hit for hit in hits if hit[1] == chosen]


def ordered(
    hits: list[Hit], sort: str, nearest: int | None, reverse: bool, speller: Speller
) -> list[Hit]:
    """Return hits in the order asked for. Ties stay commonest first, reversed or not."""
    hits.sort(key=rank_of)
    if nearest is not None:
        return sorted(hits, key=lambda hit: abs(hit[1] - nearest), reverse=reverse)
    if sort == "common":
        return hits[::-1] if reverse else hits
    if sort == "alpha":
        return sorted(hits, key=lambda hit: speller.sort_key(hit[2]), reverse=reverse)
    if sort == "length":
        return sorted(hits, key=lambda hit: len(hit[2]), reverse=not reverse)
    if sort == "worth":
        return sorted(hits, key=worth_of, reverse=not reverse)
    from wordworth.scoring.kinds import curiosity

    surprise = cache(lambda worth: curiosity(worth)[0])
    return sorted(hits, key=lambda hit: surprise(hit[1]), reverse=not reverse)


def grouped(hits: list[Hit], grouping: str) -> list[list[Hit]]:
    """Return the groups of two or more, largest first, and otherwise in the hits' order."""
    groups: defaultdict[Letters, list[Hit]] = defaultdict(list)
    for hit in hits:
        word = hit[2]
        groups["".join(sorted(word)) if grouping == "anagram" else min(word, word[::-1])].append(
            hit
        )
    kept = [group for group in groups.values() if len(group) > 1]
    if grouping == "reversal":  # two spellings of the same letters reverse nothing
        kept = [group for group in kept if len({hit[2] for hit in group}) > 1]
    return sorted(kept, key=len, reverse=True)
