"""Running text as one string of letters, and the way back to its lines and columns."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple
from unicodedata import category

from wordworth.core.records import Record
from wordworth.letters.speller import Letters, Speller

_CHUNK = 1000  # characters; a place is found by encoding again only the chunk that holds it
_LONGEST_WORD = 60  # characters shown around a find, in a script that puts no spaces between words
_INSIDE_WORDS = "'’ʼ\xad\u200c\u200d"


class Span(NamedTuple):
    """Letters from `start` up to `end`, and the list word that they spell, if that was sought."""

    start: int
    end: int
    word: str | None = None


class Sighting(Record):
    """An accident in running text, at a `line` and `column` from 1. `word` is a hidden word.

    `before` and `after` complete the words that it starts and ends in: "che", "ap ricot", "ta".
    """

    text: str
    letters: int
    line: int
    column: int
    word: str | None
    before: str
    after: str


class Prose:
    def __init__(self, text: str, speller: Speller, *, digits: bool) -> None:
        self._text, self._speller, self._digits = text, speller, digits
        self._cuts = [0]
        while self._cuts[-1] < len(text):
            self._cuts.append(self._cut_near(self._cuts[-1] + _CHUNK))
        chunks = [self._encode(start, end) for start, end in pairwise(self._cuts)]
        self.letters: Letters = "".join(chunks)
        self._letters_before = list(accumulate(map(len, chunks), initial=0))
        breaks = (text.count("\n", start, end) for start, end in pairwise(self._cuts))
        self._lines_before = list(accumulate(breaks, initial=0))

    def _encode(self, start: int, end: int) -> Letters:
        return self._speller.encode(self._text[start:end], digits=self._digits)

    def _cut_near(self, place: int) -> int:
        """Return a place where cutting the text changes none of its letters."""
        for cut in range(place, min(place + _CHUNK, len(self._text))):
            left, right = cut - 16, cut + 16
            if self._text[cut].isspace() or (
                cut > place + 50
                and self._encode(left, cut) + self._encode(cut, right) == self._encode(left, right)
            ):
                return cut
        return min(place + _CHUNK, len(self._text))

    def word_breaks(self) -> bytearray:
        """Return a byte for each place between letters, and both ends: 1 where words part."""
        to_spaces = {ord(mark): " " for mark in filter(self._parts_words, set(self._text))}
        breaks = bytearray(len(self.letters) + 1)
        breaks[0] = breaks[-1] = 1
        for before, (start, end) in zip(self._letters_before, pairwise(self._cuts), strict=False):
            spaced = self._text[start:end].translate(to_spaces)
            words = self._speller.encode(spaced, digits=self._digits, keep=" ").split(" ")
            for place in accumulate(map(len, words[:-1])):
                breaks[before + place] = 1
        return breaks

    def _bounds(self, letter: int) -> tuple[int, int]:
        """Return where a letter starts and ends in the text."""
        chunk = bisect_right(self._letters_before, letter) - 1
        first, last = self._cuts[chunk : chunk + 2]
        count = letter - self._letters_before[chunk]
        wanted = self.letters[letter - count : letter + 1]
        places = range(first, last + 1)
        end = first + bisect_left(
            places, True, key=lambda n: self._encode(first, n).startswith(wanted)
        )
        start = end - 1
        while start > first and self.letters[letter] not in self._encode(start, end):
            start -= 1
        while end < len(self._text) and category(self._text[end])[0] == "M":
            end += 1
        return start, end

    def _parts_words(self, character: str) -> bool:
        kept = _INSIDE_WORDS + "".join(self._speller.punctuated_letters)
        return not character.isalnum() and category(character)[0] != "M" and character not in kept

    def _rest_of_word(self, text: str) -> str:
        """Return a text up to its first word break, without a quotation mark at the end."""
        inside = takewhile(lambda character: not self._parts_words(character), text)
        return "".join(inside).rstrip(_INSIDE_WORDS + ".·")

    def sighting(self, span: Span) -> Sighting:
        start, end = self._bounds(span.start)[0], self._bounds(span.end - 1)[1]
        chunk = bisect_right(self._cuts, start) - 1
        return Sighting(
            text=self._text[start:end],
            letters=span.end - span.start,
            line=1 + self._lines_before[chunk] + self._text.count("\n", self._cuts[chunk], start),
            column=start - self._text.rfind("\n", 0, start),
            word=span.word,
            before=self._rest_of_word(self._text[max(start - _LONGEST_WORD, 0) : start][::-1])[
                ::-1
            ],
            after=self._rest_of_word(self._text[end : end + _LONGEST_WORD]),
        )
