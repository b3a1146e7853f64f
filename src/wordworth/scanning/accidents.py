"""Finding pangram windows, palindromes and hidden words among letters, in linear time."""

from array import array
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import compress

from wordworth.core.budget import Budget
from wordworth.core.errors import OutOfTime
from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters
from wordworth.scanning.palindrome_tree import longest_runs
from wordworth.scanning.prose import Span
from wordworth.scoring.ranges import Range

_STRIDE = 100_000  # letters between two looks at the clock
_TIERS = (12, 8, 6, 4, 2)  # hidden words are sought a few lengths at a time, the longest first


def _distinct(
    spans: Iterable[tuple[int, int]], size: int, budget: Budget, *, longest_first: bool
) -> Iterator[Span]:
    """Yield spans in order of length, leaving out any that overlaps an earlier one."""
    starts: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
    with suppress(OutOfTime):
        for start, end in spans:
            starts[end - start].append(start)
    taken = bytearray(size)
    for length in sorted(starts, reverse=longest_first):
        for start in starts[length]:
            end = start + length
            # A span that overlaps a longer one has an end inside it.
            if not (taken[start] or taken[end - 1]) and (
                longest_first or taken.find(1, start, end) < 0
            ):
                taken[start:end] = b"\1" * length
                yield Span(start, end)
    budget.check()


def _minimal_windows(
    letters: Letters, alphabet: Letters, budget: Budget
) -> Iterator[tuple[int, int]]:
    """Yield each window that holds the alphabet and can lose neither end."""
    if min(firsts := [letters.find(letter) for letter in alphabet]) < 0:
        return
    latest: OrderedDict[str, int] = OrderedDict()  # each letter's last place, the oldest first
    done, end = 0, max(firsts) + 1
    while end:
        budget.check()
        fresh = (
            alphabet
            if end - done > len(alphabet)
            else set(letters[done:end]).intersection(alphabet)
        )
        for place in sorted(letters.rfind(letter, done, end) for letter in fresh):
            if place >= 0:
                latest[letters[place]] = place
                latest.move_to_end(letters[place])
        oldest, start = next(iter(latest.items()))
        yield start, end
        done, end = end, letters.find(oldest, end) + 1


def pangram_windows(
    letters: Letters, alphabet: Letters, lengths: Range, budget: Budget
) -> Iterator[Span]:
    windows = (
        window
        for window in _minimal_windows(letters, alphabet, budget)
        if window[1] - window[0] in lengths
    )
    return _distinct(windows, len(letters), budget, longest_first=False)


def palindrome_runs(
    letters: Letters, breaks: bytearray, lengths: Range, budget: Budget
) -> Iterator[Span]:
    return _distinct(
        longest_runs(letters, breaks, lengths, budget), len(letters), budget, longest_first=True
    )


def hidden_words(
    letters: Letters, breaks: bytearray, lexicon: Lexicon, lengths: Range, budget: Budget
) -> Iterator[Span]:
    """Yield list words that cross a break: longest, then commonest first; none inside another."""
    reach = array("i", bytes(4 * len(letters)))  # from each place, the furthest end shown so far
    for shortest, past in zip(_TIERS, (len(letters) + 1, *_TIERS), strict=False):
        ranks: dict[Letters, int] = {}
        for block in lexicon.blocks():
            if shortest <= block.width < past and block.width in lengths:
                rows = block.rows(lexicon.shown(block))[::-1]  # so the commonest spelling wins
                ranks.update(zip(block.words(rows), block.ranks_of(rows), strict=True))
        found: defaultdict[tuple[int, int], array[int]] = defaultdict(lambda: array("i"))
        with suppress(OutOfTime):
            for start, word in _occurrences(letters, ranks, shortest, budget):
                if breaks.find(1, start + 1, start + len(word)) >= 0:
                    found[-len(word), ranks[word]].append(start)
        for (length, rank), starts in sorted(found.items()):
            for start in starts:
                if reach[start] < (end := start - length):
                    for place in range(start, end):
                        reach[place] = max(reach[place], end)
                    yield Span(start, end, *lexicon.index.spellings([rank]))
        budget.check()


def _occurrences(
    letters: Letters, words: Iterable[Letters], shortest: int, budget: Budget
) -> Iterator[tuple[int, Letters]]:
    by_opening: dict[Letters, list[Letters]] = {}
    for word in words:
        by_opening.setdefault(word[:shortest], []).append(word)
    for first in range(0, len(letters) if by_opening else 0, _STRIDE):
        budget.check()
        places = range(first, min(first + _STRIDE, len(letters)))
        for start in compress(places, [letters[n : n + shortest] in by_opening for n in places]):
            for word in by_opening[letters[start : start + shortest]]:
                if letters.startswith(word, start):
                    yield start, word
