"""How many anagrams there are, without listing them.

The number of ways to finish depends only on the letters left, and many paths leave the same ones:
"no" then "at" leaves what "an" then "to" does. So each rest is counted once, and remembered.
"""

from collections import defaultdict
from math import comb, prod

from wordworth.compose.anagram.puzzle import NO_CAP, Allowed, Bag, Puzzle, most_words
from wordworth.compose.engine.recursion import Recursive, unwound

_MOST_REMEMBERED = 600_000  # rests; this bounds memory
# Between these numbers of rests, a table in numpy repays its import and fits in memory.
_SMALLEST_TABLE, _LARGEST_TABLE = 60_000, 24_000_000
_FEW_WORDS = 4  # with no more words than this, the tree reaches few rests


def count_answers(puzzle: Puzzle) -> int:
    if puzzle.slots and not puzzle.slots.are_distinct():
        from wordworth.compose.anagram.listing import anagram_lines

        return sum(block.count(b"\n") for block in anagram_lines(puzzle))
    allowed = puzzle.allowed
    word_counts = (~allowed if allowed < 0 else allowed).bit_length() or 1
    cells = prod(count + 1 for count in puzzle.counts) * word_counts
    few_words = (most := most_words(allowed)) is not None and most <= _FEW_WORDS
    if few_words or not _SMALLEST_TABLE < cells <= _LARGEST_TABLE:
        return count_by_tree(puzzle)
    from wordworth.compose.anagram.count_table import count_by_table

    return count_by_table(puzzle)


def count_by_tree(puzzle: Puzzle) -> int:
    remembered: defaultdict[Allowed, dict[Bag, int]] = defaultdict(dict)
    spellings = {bag: len(places) for bag, places in puzzle.words.items()}
    size = 0

    def ways(rest: Bag, cap: Bag, allowed: Allowed) -> Recursive[int]:
        nonlocal size
        if not rest:
            return allowed & 1
        if not cap and (total := remembered[allowed].get(rest)) is not None:
            return total
        total, floor, known = 0, puzzle.floors[rest.bit_length()], remembered[allowed >> 1]
        for bag in puzzle.choices(rest, cap, allowed):
            if (left := rest - bag) < floor:  # the usual case: the rarest letter is used up
                if (count := known.get(left)) is None:
                    count = yield ways(left, NO_CAP, allowed >> 1)
                total += count * spellings[bag]
                continue
            for times, left, below, after in puzzle.repeats(rest, bag, allowed):
                # A bag used several times may be spelled differently each time.
                mixtures = comb(spellings[bag] + times - 1, times)
                total += mixtures * (yield ways(left, below, after))
        if not cap:
            if (size := (size + 1) % _MOST_REMEMBERED) == 0:
                for counts in remembered.values():
                    counts.clear()
            remembered[allowed][rest] = total
        return total

    return unwound(ways(puzzle.whole, NO_CAP, puzzle.allowed))
