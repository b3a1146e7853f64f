"""The palindromes that read best."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import compress, count, islice, repeat

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.arrays import Floats, Ints
from wordworth.compose.driver import Plan, Spelled, Taste, ranked
from wordworth.compose.fluency import NO_WORD, Fluency, as_matrix
from wordworth.compose.palindrome_beam import good_palindromes
from wordworth.compose.palindrome_listing import every_palindrome
from wordworth.compose.palindrome_walks import LETTER_BONUS, MIRROR_PENALTY, Shape, Walks
from wordworth.compose.vocabulary import Phrase, Vocabulary
from wordworth.letters.speller import Letters

_COMMON_WORDS = 18_000  # the first search keeps to these
_PARTNERS, _LONGEST_PARTNERED = 100, 50
_SHORT = 80  # letters
_STRICTNESS = 14.0
_EVERY_EDGE = 10**9


def _bonus(fluency: Fluency, phrases: Ints) -> Floats:
    """Pay for letters, and charge for each word break that mirrors another: those come cheaply."""
    sizes = np.where(phrases == NO_WORD, 0, fluency.sizes[phrases])
    breaks = np.cumsum(sizes, axis=1)
    letters = breaks[:, -1:]
    # Rows are set far apart, so that one lookup serves them all.
    apart = np.arange(len(phrases))[:, None] * (int(letters.max()) + 1)
    inner = breaks < letters
    mirrored = (np.isin(letters - breaks + apart, (breaks + apart)[inner]) & inner).sum(axis=1)
    only_mirrors = mirrored == inner.sum(axis=1)
    return np.asarray(LETTER_BONUS * letters[:, 0] - MIRROR_PENALTY * (mirrored / 3 + only_mirrors))


def _partners(word: Letters, letters: Sequence[Letters]) -> list[int] | None:
    """Return the commonest words that can cover each stretch of a word's mirror image, or None
    if some stretch has none, so that no palindrome can hold the word.
    """
    image, size, joined = word[::-1], len(word), "\n".join(letters)
    covering: defaultdict[tuple[int, int], list[int]] = defaultdict(list)

    def cover(start: int, end: int, test: Callable[[str, str], bool]) -> None:
        if (piece := image[start:end]) in joined:
            fits = compress(count(), map(test, letters, repeat(piece)))
            if places := list(islice(fits, _PARTNERS)):
                covering[start, end] += places

    for cut in range(1, size):
        cover(0, cut, str.endswith)
        cover(cut, size, str.startswith)
    cover(0, size, str.__contains__)
    for place in compress(count(), map(image.__contains__, letters)):
        for start in range(size):
            if image.startswith(letters[place], start):
                covering[start, start + len(letters[place])].append(place)
    # A palindromic end of the word may lie across the middle, and mirror itself.
    mirrored = [n for n in range(1, size + 1) if image[:n] == image[:n][::-1]]
    mirrored_tails = [n for n in range(size) if image[n:] == image[n:][::-1]]
    for starts, ends in (([0], [*mirrored_tails, size]), (mirrored, [size])):
        reached = set(starts)
        for start, end in sorted(covering):
            if start in reached:
                reached.add(end)
        if not reached.isdisjoint(ends):
            return [place for places in covering.values() for place in places]
    return None


def best_palindromes(
    shape: Shape, vocabulary_of: Callable[[int | None], Vocabulary], budget: Budget
) -> Iterator[Spelled]:
    whole = cache(vocabulary_of)
    partners: list[int] = []
    for word in whole(_COMMON_WORDS).included:
        if len(word.letters) <= _LONGEST_PARTNERED:
            budget.check()
            if (found := _partners(word.letters, whole(None).letters)) is None:
                return
            partners += found

    @cache
    def walks_of(commonest: int | None) -> tuple[Fluency, Walks]:
        vocabulary = whole(commonest)
        if partners and commonest:
            vocabulary = whole(None).narrowed([*range(vocabulary.free), *partners])
        fluency = Fluency(vocabulary)
        return fluency, Walks(fluency, shape, budget)

    def beam(walks: Walks, width: int, fanout: int, fatigue: Floats) -> Iterator[Ints]:
        if found := list(good_palindromes(walks, width, fanout, fatigue)):
            yield as_matrix(found)

    size = max(shape.letters.low or 0, 3 * (shape.words.low or 0), 20)

    def plans() -> Iterator[Plan]:
        for commonest in (_COMMON_WORDS, 3 * _COMMON_WORDS, None):
            fluency, walks = walks_of(commonest)
            if size <= _SHORT:
                width, fanout, rounds = 9000 // size, _EVERY_EDGE, 3
            else:
                width, fanout, rounds = (
                    24,
                    _EVERY_EDGE if fluency.vocabulary.included else 250,
                    min(10_000 // size + 1, 20),
                )
            yield Plan(partial(beam, walks, width, fanout), fluency, rounds)

    def everything() -> tuple[Fluency, Iterator[Phrase]]:
        fluency, walks = walks_of(None)
        return fluency, every_palindrome(walks)

    taste = Taste(_STRICTNESS * size / 20, _bonus, reorder=False, order_matters=True)
    yield from ranked(plans(), everything, taste, budget)
