"""Cutting a text where its letters say."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from wordworth.core.records import Record
from wordworth.letters.speller import Speller


class Piece(Record):
    """A stretch of a text, and the variable or the part of a clue that it is, if any."""

    text: str
    label: str | None

    def _as_cell(self) -> str:
        return self.text if self.label is None else f"{self.text}={self.label}"


def cut(text: str, cuts: Sequence[int], speller: Speller) -> list[str]:
    """Return a text in stretches. `cuts` are places among its letters, from 0 to their number.

    Spaces and punctuation stay with the letter before: "ice cream" at 3 is "ice " and "cream".
    """

    def letters_before(place: int) -> int:
        return len(speller.encode(text[:place]))

    inner = cuts[1:-1]
    if not (text.isascii() and text.isalpha() and len(text) == cuts[-1]):
        inner = [
            bisect_right(range(1, len(text) + 1), count, key=letters_before) for count in inner
        ]
    return [text[start:end] for start, end in pairwise([0, *inner, len(text)])]
