"""Every phrase of an exact worth, for when the beam finds too few.

It first finds the terms that reach the worth, the largest first so that each multiset comes once:
10 in two words is 9 + 1, 8 + 2, and so on. Then it puts each word of that worth for each term.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, groupby

from wordworth.compose.engine.vocabulary import Phrase
from wordworth.compose.phrase.arithmetic import Arithmetic
from wordworth.core.budget import Budget

_MOST_REMEMBERED = 500_000  # dead ends; this bounds memory


def every_phrase(
    arithmetic: Arithmetic, terms: Sequence[int], counts: Sequence[int], budget: Budget
) -> Iterator[Phrase]:
    """Yield every multiset of words whose terms reach the worth, for each number of words."""
    words: dict[int, list[int]] = {}
    for place, term in enumerate(terms):
        words.setdefault(term, []).append(place)
    rising = sorted(words)
    dead: set[tuple[int, int, int]] = set()

    def falling(rest: int, count: int, usable: list[int]) -> Iterator[tuple[int, ...]]:
        """Yield each way to make the rest from so many usable terms, the largest first."""
        if count == 1:
            yield from [(rest,)] if rest in words and rest <= usable[-1] else []
            return
        budget.check()
        if (key := (rest, count, usable[-1])) in dead:
            return
        if arithmetic.multiplies:
            usable = [term for term in usable if arithmetic.take(rest, term) is not None]
        found_any = False
        for end, term in enumerate(usable, 1):
            left = arithmetic.take(rest, term)
            if left is not None and arithmetic.within_reach(left, count - 1, usable[0], term):
                for others in falling(left, count - 1, usable[:end]):
                    found_any = True
                    yield term, *others
        if not found_any and len(dead) < _MOST_REMEMBERED:
            dead.add(key)

    for count in counts:
        if not count and arithmetic.start == arithmetic.done:
            yield ()
        for start in arithmetic.starts(count) if count and rising else ():
            for chosen in falling(start, count, rising):
                runs = [(words[term], len(list(run))) for term, run in groupby(chosen)]
                yield from _spelled_out(runs)


def _spelled_out(runs: Sequence[tuple[list[int], int]]) -> Iterator[Phrase]:
    """Yield each choice of words, lazily: `itertools.product` would first list every run's."""
    if not runs:
        yield ()
        return
    for first in combinations_with_replacement(*runs[0]):
        yield from (first + rest for rest in _spelled_out(runs[1:]))
