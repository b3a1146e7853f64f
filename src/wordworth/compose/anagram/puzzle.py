"""An anagram to be solved: its letters, its words, and the tree that holds every answer.

A *bag* is some letters in no order: "stop" and "pots" are one bag. The *rest* is the bag still to
be used. Every answer must use the rest's rarest letter, so the tree branches only on the bags that
have it. For "dormitory" that is y: "dirty", "my", "toy". If the letter is still not used up, the
next bag has it too, and a *cap* makes it a smaller one, so that no answer comes in two orders.

A bag is one integer with a field for each letter, the rarest letter highest and the bag's size
lowest. Each field has a guard bit on top, which a subtraction clears only if it takes more of that
letter than there is. So one subtraction both tests a word and removes it.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from wordworth.compose.engine.vocabulary import Vocabulary
from wordworth.core.budget import Budget
from wordworth.letters.speller import Letters
from wordworth.scoring.ranges import Range

if TYPE_CHECKING:
    from wordworth.compose.anagram.slots import Slots

Bag = int
# The numbers of words that may still be used: bit k stands for k. Using a word shifts it right,
# and "any number" is -1, which shifts to itself.
Allowed = int

NO_CAP: Bag = 0
_FIRST_TOKEN = 0x100000  # private-use code points, apart from those that alphabets take
_FEW_LETTERS = 20  # so small a rest is soon searched, in whatever order
_MOST_POOLED, _POOL_OVERHEAD = 2_000_000, 50  # in bags, of 8 bytes each
# An `Allowed` below these lets at most one more word, or two, be used.
_ONE_WORD_LEFT, _TWO_WORDS_LEFT = 1 << 2, 1 << 3


def allowed_counts(words: Range, used: int, most: int) -> Allowed:
    """Return the allowed numbers of further words, once `used` are given, up to `most`."""
    if not words.kind and (words.high is None or words.high - used >= most):
        return -1 << min(max((words.low or 0) - used, 0), most + 1)
    return sum(1 << count - used for count in words.within(used, used + most))


def most_words(allowed: Allowed) -> int | None:
    return None if allowed < 0 else allowed.bit_length() - 1


def fewest_words(allowed: Allowed) -> int:
    return (allowed & -allowed).bit_length() - 1  # the lowest bit that is set


class Puzzle:
    """`letters` are those left once the included words are taken out, and `whole` is their bag.

    `words` gives the places of each bag's spellings. `order` lists the letters, rarest first, and
    `counts` how many there are of each.
    """

    def __init__(
        self,
        letters: Letters,
        vocabulary: Vocabulary,
        words: Range,
        slots: "Slots | None",
        budget: Budget,
    ) -> None:
        self.letters, self.vocabulary, self.slots, self.budget = letters, vocabulary, slots, budget
        used = len(vocabulary.included)
        self.allowed = allowed_counts(words, used, len(letters))
        entries = dict(enumerate(vocabulary.letters[: vocabulary.optional]))
        if slots:
            self.allowed &= 1 << len(slots.members) >> used
            letters, entries = self._with_tokens(slots, entries)
        self._pack(letters, entries)
        self._pools: dict[Bag, list[Bag]] = {}
        self._pooled = 0

    def _with_tokens(
        self, slots: "Slots", entries: dict[int, Letters]
    ) -> tuple[Letters, dict[int, Letters]]:
        """Return the letters and words with a made-up letter, a *token*, for each slot.

        For the pattern 5,4 the text gains an X and a Y, each word of five letters an X, and each
        word of four a Y. Using up the letters then fills both slots.
        """
        letters, marked = self.letters, {}
        for number, (members, size) in enumerate(slots.families()):
            token = chr(_FIRST_TOKEN + number)
            letters += token * (size - len(members.intersection(self.vocabulary.required)))
            marked.update({n: entries[n] + token for n in sorted(members) if n in entries})
        return letters, marked

    def _pack(self, letters: Letters, entries: dict[int, Letters]) -> None:
        have = Counter(letters)
        self.longest = max(map(len, entries.values()), default=0)
        joined = "".join(entries.values())
        self._entries, self._usage = entries, {letter: joined.count(letter) + 1 for letter in have}
        self.order = sorted(have, key=lambda letter: (self._usage[letter] * have[letter], letter))
        self.counts = [have[letter] for letter in self.order]

        shift = max(len(letters), self.longest).bit_length() + 1
        self.size_mask, self.guard = (1 << shift) - 1, 1 << shift - 1
        self.floors = [1] * (shift + 1)  # by a bag's bit length: the least bag with its top letter
        self.shifts: dict[Letters, int] = {}
        for letter in reversed(self.order):
            bits = max(have[letter], self.longest).bit_length() + 1
            self.shifts[letter] = shift
            self.floors += [1 << shift] * bits
            shift += bits
            self.guard |= 1 << shift - 1
        # A letter that the text lacks (a token with no slot left) spoils any word that has it.
        units = dict.fromkeys(set(joined), 1 << shift)
        units.update((letter, (1 << low) + 1) for letter, low in self.shifts.items())
        self.whole: Bag = sum(map(units.__getitem__, letters))
        # The fields of the commoner half of the letters.
        self._low_mask = (1 << self.shifts[self.order[len(have) // 2]]) - 1 if have else 0

        self.words: dict[Bag, list[int]] = {}
        room, guard, whole = self.whole | self.guard, self.guard, self.whole
        for place, word in entries.items():
            bag = sum(map(units.__getitem__, word))
            if bag <= whole and room - bag & guard == guard:
                self.words.setdefault(bag, []).append(place)
        self._bags = sorted(self.words)

    def usable(self) -> list[int]:
        """Return the places of the words that fit, commonest first."""
        return sorted(place for places in self.words.values() for place in places)

    def unpack(self, bag: Bag) -> list[int]:
        """Return how many of each letter a bag has, in `order`."""
        counts = []
        for letter in self.order:
            count, bag = divmod(bag, 1 << self.shifts[letter])
            counts.append(count)
        return counts

    def choices(self, rest: Bag, cap: Bag, allowed: Allowed) -> Sequence[Bag]:
        """Return the bags, below any cap, that may come next: all have the rarest letter left.

        Every answer uses its bags in falling order, so it is reached exactly once.
        """
        if 0 <= allowed < _ONE_WORD_LEFT:
            return [rest] if allowed & 2 and rest in self.words and (not cap or rest < cap) else []
        if allowed > 0 and rest & self.size_mask > self.longest * (allowed.bit_length() - 1):
            return []
        self.budget.check()
        key = rest | self._low_mask if rest > self._low_mask else rest
        if (pool := self._pools.get(key)) is None:
            pool = self._pools[key] = self._pool(rest)
        if cap:
            pool = pool[: bisect_left(pool, cap)]
        if 0 <= allowed < _TWO_WORDS_LEFT:  # the last word is looked up
            words = self.words
            return [bag for bag in pool if rest - bag in words or bag == rest]
        room, guard = rest | self.guard, self.guard
        return [bag for bag in pool if room - bag & guard == guard]

    def promising_first(self, rest: Bag, choices: Sequence[Bag]) -> Sequence[Bag]:
        """Put first the bags that leave the most ordinary mix of letters.

        A long text would otherwise spend hours among rests with no vowels before its first
        answer. The measure is chi-squared against the words' own use of each letter.
        """
        if (size := rest & self.size_mask) <= _FEW_LETTERS or len(choices) < 2:
            return choices
        counts = dict(zip(self.order, self.unpack(rest), strict=True))
        spread = sum(count * count / self._usage[letter] for letter, count in counts.items())
        relief = {letter: (2 * count - 1) / self._usage[letter] for letter, count in counts.items()}

        def oddness(bag: Bag) -> float:
            word = self._entries[self.words[bag][0]]
            return (spread - sum(map(relief.__getitem__, word))) / max(size - len(word), 1) ** 2

        return sorted(choices, key=oddness)

    def _pool(self, rest: Bag) -> list[Bag]:
        """Return the bags that fit in the rarer letters, which many rests have alike."""
        guard = self.guard
        if rest > self._low_mask:
            rest = rest & ~self._low_mask | self.whole & self._low_mask
        first = bisect_left(self._bags, self.floors[rest.bit_length()])
        some = self._bags[first : bisect_left(self._bags, rest + 1)]
        room = rest | guard
        pool = [bag for bag in some if room - bag & guard == guard]
        self._pooled += len(pool) + _POOL_OVERHEAD
        if self._pooled > _MOST_POOLED:
            self._pools.clear()
            self._pooled = 0
        return pool

    def repeats(
        self, rest: Bag, bag: Bag, allowed: Allowed
    ) -> Iterator[tuple[int, Bag, Bag, Allowed]]:
        """Yield each number of times that a bag can be used, with the rest, cap and allowance."""
        times, floor = 0, self.floors[rest.bit_length()]
        while allowed >> 1 and (rest | self.guard) - bag & self.guard == self.guard:
            times, rest, allowed = times + 1, rest - bag, allowed >> 1
            yield times, rest, bag if rest >= floor else NO_CAP, allowed
