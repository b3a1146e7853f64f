"""Every anagram, streamed in bounded memory.

The answers for a small rest are kept as finished bytes, with a line break before each. One
`replace` on that line break then puts a word in front of hundreds of lines: with "dirty",
"\\nroom\\nmoor" becomes "\\ndirty room\\ndirty moor".
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement, islice, product

from wordworth.compose.anagram.puzzle import NO_CAP, Allowed, Bag, Puzzle
from wordworth.compose.engine.recursion import Recursive, unwound

# In bytes. A rest with more answers than a block holds is split by its next word instead.
_LARGEST_BLOCK = 600_000
_MOST_REMEMBERED = 36_000_000
_SPELLINGS_AT_ONCE = 1000  # a bag used many times has too many mixtures of spellings to list
_ENTRY_SIZE = 130  # what a dictionary spends on one entry, besides its bytes
_TOO_MANY = b"too many"

_Node = tuple[list[bytes], Bag, Bag, Allowed]  # ways to spell the last step, and what it leaves


class _Lister:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        spellings = puzzle.vocabulary.spellings
        self._spelled = {
            bag: [spellings[place].encode() for place in places]
            for bag, places in puzzle.words.items()
        }
        self._known: defaultdict[Allowed, dict[Bag, bytes]] = defaultdict(dict)
        self._remembered = 0

    def _spellings(self, bag: Bag, times: int) -> Iterator[bytes]:
        return map(b" ".join, combinations_with_replacement(self._spelled[bag], times))

    def _block(self, rest: Bag, cap: Bag, allowed: Allowed) -> Recursive[bytes]:
        """Return all the answers for a rest, or _TOO_MANY."""
        if not rest:
            return b"\n" if allowed & 1 else b""
        if not cap and (block := self._known[allowed].get(rest)) is not None:
            return block
        block = yield from self._build(rest, cap, allowed)
        if not cap:
            self._remembered += len(block) + _ENTRY_SIZE
            if self._remembered > _MOST_REMEMBERED:
                for known in self._known.values():
                    known.clear()
                self._remembered = 0
            self._known[allowed][rest] = block
        return block

    def _build(self, rest: Bag, cap: Bag, allowed: Allowed) -> Recursive[bytes]:
        puzzle, size = self._puzzle, 0
        parts: list[bytes] = []
        if not (choices := puzzle.choices(rest, cap, allowed)):
            return b""
        choices = puzzle.promising_first(rest, choices)
        floor, known = puzzle.floors[rest.bit_length()], self._known[allowed >> 1]
        for bag in choices:
            left = rest - bag
            if 0 < left < floor:  # the usual case: the rarest letter is used up
                if (block := known.get(left)) is None:
                    block = yield self._block(left, NO_CAP, allowed >> 1)
                if block:
                    if block is _TOO_MANY or size > _LARGEST_BLOCK:
                        return _TOO_MANY
                    for word in self._spelled[bag]:
                        parts.append(block.replace(b"\n", b"\n%b " % word))
                        size += len(parts[-1])
                continue
            for times, left, below, after in puzzle.repeats(rest, bag, allowed):
                if block := (yield self._block(left, below, after)):
                    for words in self._spellings(bag, times):
                        if block is _TOO_MANY or size > _LARGEST_BLOCK:
                            return _TOO_MANY
                        parts.append(block.replace(b"\n", (b"\n%b " if left else b"\n%b") % words))
                        size += len(parts[-1])
        return b"".join(parts)

    def _children(self, rest: Bag, cap: Bag, allowed: Allowed) -> Iterator[_Node]:
        puzzle = self._puzzle
        for bag in puzzle.promising_first(rest, puzzle.choices(rest, cap, allowed)):
            for times, left, below, after in puzzle.repeats(rest, bag, allowed):
                spellings = self._spellings(bag, times)
                while some := list(islice(spellings, _SPELLINGS_AT_ONCE)):
                    yield some, left, below, after

    def blocks(self, start: list[bytes]) -> Iterator[bytes]:
        """Yield runs of answers that begin with the words of `start`."""
        puzzle = self._puzzle
        path = [[word] for word in start]
        stack: list[Iterator[_Node]] = [iter([([], puzzle.whole, NO_CAP, puzzle.allowed)])]
        while stack:
            for spellings, rest, cap, allowed in stack[-1]:
                block = unwound(self._block(rest, cap, allowed))
                if block is _TOO_MANY:
                    path.append(spellings)
                    stack.append(self._children(rest, cap, allowed))
                    break
                if block:
                    for words in product(*filter(None, path), *filter(None, [spellings])):
                        puzzle.budget.check()
                        front = b" ".join((*words, b"") if rest else words)
                        yield block.replace(b"\n", b"\n" + front)
            else:
                stack.pop()
                del path[-1:]


def anagram_lines(puzzle: Puzzle) -> Iterator[bytes]:
    """Yield every answer once, as runs of UTF-8 lines. Each line has its line break before it."""
    vocabulary = puzzle.vocabulary
    blocks = _Lister(puzzle).blocks([word.spelling.encode() for word in vocabulary.included])
    if puzzle.slots is None:
        yield from blocks
        return
    places = {spelling: place for place, spelling in enumerate(vocabulary.spellings)}
    for block in blocks:
        orders = (
            puzzle.slots.arrange([places[w] for w in line.split(" ")]) for line in lines_of(block)
        )
        lines = (
            " ".join(map(vocabulary.spellings.__getitem__, order)) for order in orders if order
        )
        if arranged := "".join(f"\n{line}" for line in lines):
            yield arranged.encode()


def lines_of(block: bytes) -> list[str]:
    return block.decode().split("\n")[1:]
