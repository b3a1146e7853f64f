"""Branch and bound for the pangrams of at most so many letters, or so many words.

Each step takes a needed letter and tries each item that has it; or, if some letters may be absent,
*bans* it and goes on without any item that has it.

Counting letters, the bound is *waste*: a letter that supplies nothing new. A pangram of 28 letters
has 2 to spare. "jazz" wastes one, and after it "lazy" would waste two more, so it is not tried.
"""

from collections.abc import Callable, Iterator

from wordworth.compose.pangram.letter_sets import (
    Items,
    ItemSet,
    LetterSet,
    LetterSets,
    item_set,
    members,
)
from wordworth.core.budget import Budget

Cover = tuple[int, ...]  # items

_MOST_REMEMBERED = 700_000  # dead ends; this bounds memory
# Work is charged in steps. These rough rates make a step take about as long in any list.
_WORDS_A_STEP = 4  # to sort the words into items
_ITEMS_A_STEP = 4000  # for one operation on a set of items
_OPERATIONS_A_BRANCH, _OPERATIONS_A_SPARE_LETTER = 9, 3


class Exhausted(Exception):
    """The allowance of work is used up."""


class Work:
    """An allowance counted in steps, not seconds, so that every run stops at the same place."""

    def __init__(self, budget: Budget, steps: int, may_stop: Callable[[], bool]) -> None:
        self._budget, self._steps, self._may_stop = budget, steps, may_stop

    def spend(self, steps: int) -> None:
        self._budget.check()
        self._steps -= steps
        if self._steps < 0 and self._may_stop():
            raise Exhausted


def _scarcest(needed: LetterSet, usable: ItemSet, items: Items) -> int:
    """Return the needed letter that fewest usable items have, which branches least."""
    return min(members(needed), key=lambda letter: (usable & items.having[letter]).bit_count())


def covers_by_letters(
    sets: LetterSets, absent: int, most: int, work: Work
) -> tuple[Items, Iterator[Cover]]:
    """Return the items, and their covers of at most `most` letters. A cover may come twice."""
    spare = most - (sets.needed.bit_count() - absent)
    work.spend(len(sets.words) // _WORDS_A_STEP)
    items = sets.items(spare)
    cost = len(items.sets) // _ITEMS_A_STEP + 1
    failed: dict[tuple[LetterSet, LetterSet], int] = {}  # the most spare that was not enough

    def covers(needed: LetterSet, banned: LetterSet, wasting: list[ItemSet]) -> Iterator[Cover]:
        """`wasting[k]` holds the items that would waste at most k letters; k runs to the spare."""
        spare, to_skip = len(wasting) - 1, absent - banned.bit_count()
        if needed.bit_count() <= to_skip:
            if to_skip - needed.bit_count() <= spare:
                yield ()
            return
        if failed.get((needed, banned), -1) >= spare:
            return
        work.spend(cost * (_OPERATIONS_A_BRANCH + _OPERATIONS_A_SPARE_LETTER * spare))
        letter, found_any = _scarcest(needed, wasting[-1], items), False
        for item in members(wasting[-1] & items.having[letter]):
            supplied = items.sets[item] & needed
            after = wasting[: len(wasting) - (items.sizes[item] - supplied.bit_count())]
            for used in members(supplied):
                has, lacks = items.having[used], items.lacking[used]
                if sets.no_repeats:
                    after = [after[0] & lacks] * len(after)
                else:  # an item with this letter now wastes one more
                    after = [
                        fewer & has | same & lacks
                        for fewer, same in zip([0, *after], after, strict=False)
                    ]
            for others in covers(needed ^ supplied, banned, after):
                found_any = True
                yield item, *others
        if to_skip:
            without = [wasters & items.lacking[letter] for wasters in wasting]
            for others in covers(needed ^ 1 << letter, banned | 1 << letter, without):
                found_any = True
                yield others
        if not found_any and len(failed) < _MOST_REMEMBERED:
            failed[needed, banned] = spare

    wastes = [
        size - letters.bit_count() for letters, size in zip(items.sets, items.sizes, strict=True)
    ]
    return items, covers(
        sets.needed, 0, [item_set(bytes(map(k.__ge__, wastes))) for k in range(spare + 1)]
    )


def covers_by_words(
    sets: LetterSets, absent: int, most: int, work: Work
) -> tuple[Items, Iterator[Cover]]:
    """Return the items, and their covers of at most `most` words. A cover may come twice."""
    work.spend(len(sets.words) // _WORDS_A_STEP)
    items = sets.items()
    cost, widest = (
        len(items.sets) // _ITEMS_A_STEP + 1,
        max(map(int.bit_count, items.sets), default=0),
    )
    failed: set[tuple[LetterSet, LetterSet, int]] = set()

    def covers(
        needed: LetterSet, banned: LetterSet, usable: ItemSet, words: int
    ) -> Iterator[Cover]:
        to_skip = absent - banned.bit_count()
        if needed.bit_count() <= to_skip:
            yield ()
            return
        if needed.bit_count() - to_skip > words * widest or (needed, banned, words) in failed:
            return
        work.spend(cost)
        letter, found_any = needed.bit_length() - 1, False
        choices = usable & items.having[letter]
        if words == 1 and not to_skip:  # the last word must have them all
            for other in members(needed):
                if not (choices := choices & items.having[other]):
                    return
        for item in members(choices):
            work.spend(cost)
            after = usable
            for used in members(items.sets[item] if sets.no_repeats else 0):
                after &= items.lacking[used]
            for others in covers(needed & ~items.sets[item], banned, after, words - 1):
                found_any = True
                yield item, *others
        if to_skip:
            without = usable & items.lacking[letter]
            for others in covers(needed ^ 1 << letter, banned | 1 << letter, without, words):
                found_any = True
                yield others
        if not found_any and len(failed) < _MOST_REMEMBERED:
            failed.add((needed, banned, words))

    return items, covers(sets.needed, 0, items.all, most)
