"""How many anagrams there are, without listing them."""

from collections import defaultdict
from math import comb, prod

from wordworth.compose.anagram_puzzle import NO_CAP, Allowed, Bag, Puzzle, most_words

_MOST_REMEMBERED = 600_000
# Between these numbers of remainders, a table in numpy repays its import and fits in memory.
_SMALLEST_TABLE, _LARGEST_TABLE = 60_000, 24_000_000
_FEW_WORDS = 4  # with no more words than this, the tree reaches few remainders


def count_answers(puzzle: Puzzle) -> int:
    if puzzle.slots and not puzzle.slots.are_distinct():
        from wordworth.compose.anagram_listing import anagram_lines

        return sum(block.count(b"\n") for block in anagram_lines(puzzle))
    allowed = puzzle.allowed
    layers = (~allowed if allowed < 0 else allowed).bit_length() or 1
    cells = prod(count + 1 for count in puzzle.counts) * layers
    few_words = (most := most_words(allowed)) is not None and most <= _FEW_WORDS
    if few_words or not _SMALLEST_TABLE < cells <= _LARGEST_TABLE:
        return count_by_tree(puzzle)
    from wordworth.compose.anagram_table import count_by_table

    return count_by_table(puzzle)


def count_by_tree(puzzle: Puzzle) -> int:
    """Walk the puzzle's tree, remembering the count of each remainder."""
    remembered: defaultdict[Allowed, dict[Bag, int]] = defaultdict(dict)
    spellings = {bag: len(places) for bag, places in puzzle.words.items()}
    size = 0

    def ways(rest: Bag, cap: Bag, allowed: Allowed) -> int:
        nonlocal size
        if not rest:
            return allowed & 1
        if not cap and (total := remembered[allowed].get(rest)) is not None:
            return total
        total, floor, known = 0, puzzle.floors[rest.bit_length()], remembered[allowed >> 1]
        for bag in puzzle.choices(rest, cap, allowed):
            if (left := rest - bag) < floor:  # the usual case, without the cost of a generator
                if (count := known.get(left)) is None:
                    count = ways(left, NO_CAP, allowed >> 1)
                total += count * spellings[bag]
                continue
            for times, left, below, after in puzzle.repeats(rest, bag, allowed):
                total += comb(spellings[bag] + times - 1, times) * ways(left, below, after)
        if not cap:
            if (size := (size + 1) % _MOST_REMEMBERED) == 0:
                for counts in remembered.values():
                    counts.clear()
            remembered[allowed][rest] = total
        return total

    return ways(puzzle.whole, NO_CAP, puzzle.allowed)
