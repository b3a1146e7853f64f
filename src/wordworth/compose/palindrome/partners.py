"""The words that can stand opposite a word that the user asked for.

"drawer" needs "reward" somewhere opposite: inside one word ("rewards"), or spread over several
("are", "war", "do"). Those may be too rare for the shortlist, so they are added to it. (If the
word is to lie across the middle, a little less is enough; see `partners_of`.)
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, count, islice

from wordworth.letters.speller import Letters

_PARTNERS = 100  # the commonest for each stretch: enough for a varied screen

Stretch = tuple[int, int]  # of the mirror image, from one place up to another


def _lines_with(piece: str, lines: str) -> Iterator[int]:
    """Yield the number of each line that has a piece. Every line has a break on both sides."""
    breaks, searched = 0, 0
    while (found := lines.find(piece, searched)) >= 0:
        line_end = lines.index("\n", found + 1)
        breaks += lines.count("\n", searched, line_end)
        yield breaks - 1
        searched = line_end


def _covering(image: Letters, words: Sequence[Letters]) -> dict[Stretch, list[int]]:
    """Return the places of words that can lie on each stretch of the image."""
    size, lines = len(image), "\n".join(["", *words, ""])
    covering: defaultdict[Stretch, list[int]] = defaultdict(list)

    def cover(start: int, end: int, piece: str) -> None:
        if places := list(islice(_lines_with(piece, lines), _PARTNERS)):
            covering[start, end] += places

    # With a line break after it, a piece is found only at a word's end; before it, at its start.
    for cut in range(1, size):  # words that stick out at one end,
        cover(0, cut, f"{image[:cut]}\n")
        cover(cut, size, f"\n{image[cut:]}")
    cover(0, size, image)  # or at both,
    for place in compress(count(), map(image.__contains__, words)):  # and words that lie within
        for start in range(size):
            if image.startswith(words[place], start):
                covering[start, start + len(words[place])].append(place)
    return covering


def partners_of(word: Letters, words: Sequence[Letters]) -> list[int] | None:
    """Return the places of a word's partners, or None if no palindrome can hold it.

    Stretches must join up to cover the whole image, but for one end that is itself a palindrome:
    that end can be the middle. So "never", whose image is "reven", needs only "even" covered.
    """
    image, size = word[::-1], len(word)
    covering = _covering(image, words)
    after_head = [n for n in range(1, size + 1) if image[:n] == image[:n][::-1]]
    before_tail = [n for n in range(size) if image[n:] == image[n:][::-1]]
    # Cover the image from its start to a palindromic tail, or from a palindromic head to its end.
    for starts, ends in (([0], [*before_tail, size]), (after_head, [size])):
        reached = set(starts)
        for start, end in sorted(covering):
            if start in reached:
                reached.add(end)
        if not reached.isdisjoint(ends):
            return [place for places in covering.values() for place in places]
    return None
