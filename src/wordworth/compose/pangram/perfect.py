"""Every pangram in which no letter comes twice: an exact cover, with some letters let off.

A search holds the letters still needed, and the set of items that still *fit*: those with no
letter that is used or let off. Choosing "quiz" for q keeps only its *partners*, the items with
none of q, u, i and z. That is one AND of two big integers.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import product

from wordworth.compose.engine.vocabulary import Phrase
from wordworth.compose.pangram.letter_sets import ItemSet, LetterSet, LetterSets, members
from wordworth.core.budget import Budget

_MOST_REMEMBERED = 700_000  # sets of letters; this bounds memory
_MOST_REMEMBERED_BITS = 300_000_000  # in sets of partners: about 40 MB

_Step = tuple[int, LetterSet, ItemSet, int]  # an item, then what is needed, fits and may be absent


class PerfectPangrams:
    def __init__(self, sets: LetterSets, absent: int, budget: Budget) -> None:
        self._sets, self._absent, self._budget = sets, absent, budget
        self._items = items = sets.items()
        # The items whose rarest letter is each letter form one run, which starts here.
        self._starts = [bisect_left(items.sets, 1 << place) for place in range(len(sets.letters))]
        # By a set of items' bit length: how many letters are no rarer than its rarest.
        self._rarest = [0, *(letters.bit_length() for letters in items.sets)]
        self._partners: dict[int, ItemSet] = {}
        self._most_partners = _MOST_REMEMBERED_BITS // (len(items.sets) + 1)

    def _partners_of(self, item: int) -> ItemSet:
        """Return the items with no letter in common with this one, and no rarer letter."""
        letters = self._items.sets[item]
        partners = (1 << self._starts[letters.bit_length() - 1]) - 1
        for letter in members(letters):
            partners &= self._items.lacking[letter]
        if len(self._partners) < self._most_partners:
            self._partners[item] = partners
        return partners

    def _steps(self, needed: LetterSet, fits: ItemSet, absent: int) -> list[_Step]:
        """Return each item that may come next: it has the rarest letter that is not let off."""
        self._budget.check()
        steps, sets, rarest, known = [], self._items.sets, self._rarest, self._partners
        while fits and absent >= 0:
            letter = needed.bit_length() - 1
            start = self._starts[letter]
            run = fits >> start
            fits ^= run << start
            while run:
                top = run.bit_length() - 1
                run ^= 1 << top
                item = start + top
                partners = known.get(item)
                rest = fits & (self._partners_of(item) if partners is None else partners)
                left = needed ^ sets[item]
                # Letters rarer than any in what still fits can only be absent.
                if (left >> rarest[rest.bit_length()]).bit_count() <= absent:
                    steps.append((item, left, rest, absent))
            needed, absent = needed ^ 1 << letter, absent - 1
        return steps

    def count(self) -> int:
        remembered: list[dict[LetterSet, int]] = [{} for _ in range(self._absent + 1)]
        spellings, most = list(map(len, self._items.words)), _MOST_REMEMBERED // len(remembered)

        def ways(needed: LetterSet, fits: ItemSet, absent: int) -> int:
            total = int(needed.bit_count() <= absent)
            for item, left, rest, spare in self._steps(needed, fits, absent):
                if (count := remembered[spare].get(left)) is None:
                    count = ways(left, rest, spare)
                total += spellings[item] * count
            if len(remembered[absent]) > most:
                remembered[absent].clear()
            remembered[absent][needed] = total
            return total

        return ways(self._sets.needed, self._items.all, self._absent)

    def __iter__(self) -> Iterator[Phrase]:
        dead: set[tuple[LetterSet, int]] = set()

        def covers(needed: LetterSet, fits: ItemSet, absent: int) -> Iterator[tuple[int, ...]]:
            if found_any := needed.bit_count() <= absent:
                yield ()
            for item, left, rest, spare in self._steps(needed, fits, absent):
                if (left, spare) not in dead:
                    for others in covers(left, rest, spare):
                        found_any = True
                        yield item, *others
            if not found_any:
                if len(dead) > _MOST_REMEMBERED:
                    dead.clear()
                dead.add((needed, absent))

        for cover in covers(self._sets.needed, self._items.all, self._absent):
            for words in product(*map(self._items.words.__getitem__, cover)):
                self._budget.check()
                yield self._sets.vocabulary.required + words
