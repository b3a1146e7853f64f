"""Cutting a text where its letters say."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from wordworth.letters.speller import Speller


def cut(text: str, cuts: Sequence[int], speller: Speller) -> list[str]:
    """Return a text in stretches. `cuts` are places among its letters, from 0 to their number.

    Spaces and punctuation stay with the letter before: "ice cream" at 3 is "ice " and "cream".
    """

    def letters_before(place: int) -> int:
        return len(speller.encode(text[:place]))

    inner = cuts[1:-1]
    if not (text.isascii() and text.isalpha() and len(text) == cuts[-1]):
        inner = [bisect_right(range(1, len(text) + 1), one, key=letters_before) for one in inner]
    return [text[start:end] for start, end in pairwise([0, *inner, len(text)])]
