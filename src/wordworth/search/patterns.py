"""Crossword patterns."""

import re
from collections.abc import Callable
from functools import cached_property

from wordworth.core.errors import InputError, quote, refusal
from wordworth.core.messages import Message, named
from wordworth.indexing.block import Block, Mask
from wordworth.letters.speller import Letters, Speller
from wordworth.search.selection import EVERY_ROW, Condition

Slot = Callable[[Letters], bool]  # accepts the letters that may stand in one place

_PIECE = r"\[[^\[\]]*\]|[.?_*@#\[\]]|[^.?_*@#\[\]]+"


def any_letter(letter: Letters) -> bool:
    return True


def punctuation_notes(text: str) -> list[Message]:
    """Return notes on punctuation that a pattern ignores, where it was probably meant otherwise."""
    outside = re.sub(r"\[[^\[\]]*\]", "x", text.strip())
    notes = []
    if re.search(r"^-|-$|--|[–—]|(?<![^-])\w-\w(?![^-])", outside):
        notes.append(
            Message(
                "ignored_sign",
                "a dash in a pattern is ignored",
                "write a dot for each unknown letter: c.t..",
                sign="-",
            )
        )
    if re.search(r",(?! \w)", outside):
        cause, remedy = (
            "a comma in a pattern is ignored",
            "write a dot for each unknown letter: c.t..",
        )
        notes.append(Message("ignored_sign", cause, remedy, sign=","))
    if ";" in outside:
        notes.append(
            Message(
                "ignored_sign",
                "a semicolon in a pattern is ignored",
                "for several entries at once, use solve",
                sign=";",
            )
        )
    return notes


class Pattern:
    """Runs of one-letter slots, with any letters allowed between one run and the next."""

    def __init__(self, text: str, speller: Speller, symbols: Letters) -> None:
        """`symbols` are all the letters that the words to be matched may have."""
        self._text, self._speller, self._symbols = text, speller, symbols
        self.runs: list[list[Slot]] = [[]]
        for piece in re.findall(_PIECE, text.replace("…", "...")):
            if piece != "*":
                self.runs[-1] += self._slots(piece)
            elif self.runs[-1] or len(self.runs) == 1:
                self.runs.append([])
        self.shortest = sum(map(len, self.runs))
        if self.runs == [[]]:
            raise self._fault("it has no letters or wildcards", "write one such as c.t or 'qu*'")

    def _fault(self, cause: str, *remedies: str) -> InputError:
        return refusal(
            "bad_pattern",
            f"the pattern {quote(self._text)}: {cause}",
            *remedies,
            option="pattern",
            fault=cause,
        )

    def _slots(self, piece: str) -> list[Slot]:
        speller = self._speller
        if piece in (".", "?", "_"):
            return [any_letter]
        if piece in ("@", "#"):
            return [lambda letter: speller.is_vowel(letter) == (piece == "@")]
        if piece in ("[", "]"):
            raise self._fault(f"a {piece} has no partner", "write a choice of letters as [abc]")
        if piece.startswith("["):
            return [self._choice(piece[1:-1])]
        if stray := re.search(r"[\d^$+{}()|\\]", piece):
            raise self._fault(
                f"{stray[0]} is no letter or wildcard",
                "use . * @ # and [abc]",
                f"a number of letters goes in {named('length')}",
                f"the lengths of its words go in {named('enumeration')}",
                f"a regular expression goes in {named('regex')}",
            )
        return [letter.__eq__ for letter in speller.encode(piece)]

    def _choice(self, inside: str) -> Slot:
        letters = self._speller.encode(inside, keep="-@#")
        members: set[str] = set()
        for first, last, single in re.findall(r"([^-])-([^-])|([^-])", letters):
            if single in ("@", "#"):
                members.update(filter(self._slots(single)[0], self._symbols), single)
            else:
                members.update(single or self._span(first, last))
        if not members:
            raise self._fault("a choice has no letters", "write one as [abc]")
        negated = inside[0] in "^!"
        return lambda letter: (letter in members) != negated

    def _span(self, first: Letters, last: Letters) -> set[str]:
        codes = self._speller.codes
        known = first in codes and last in codes
        span = set(codes[codes.index(first) : codes.index(last) + 1] if known else "")
        if not known or (first + last).isascii():  # an alphabet may have gaps, as Italian has
            span.update(map(chr, range(ord(first), min(ord(last), ord(first) + 1000) + 1)))
        if not span:
            first, last = self._speller.split(first + last)
            raise self._fault(f"{first}-{last} runs backwards", f"write {last}-{first}")
        return span

    @cached_property
    def matches(self) -> Callable[[Letters], object]:
        """The test of one word."""

        def source(run: list[Slot]) -> str:
            choices = (re.escape("".join(filter(slot, self._symbols))) for slot in run)
            return "".join(f"[{choice}]" if choice else "(?!)" for choice in choices)

        first, *rest = map(source, self.runs)
        # An inner run takes its first place and never gives it back, so no pattern can hang.
        inner = "".join(f"(?>.*?{run})" for run in rest[:-1])
        return re.compile(f"{first}{inner}.*{rest[-1]}" if rest else first).fullmatch

    def _sieve(self, block: Block) -> Mask:
        if block.width < self.shortest or (block.width > self.shortest and len(self.runs) == 1):
            return 0
        ends = dict(enumerate(self.runs[0]))
        ends.update(enumerate(self.runs[-1], block.width - len(self.runs[-1])))
        mask = EVERY_ROW
        for place, slot in ends.items():
            if mask and slot is not any_letter:
                mask &= block.having(place, slot)
        return mask

    def condition(self) -> Condition:
        return Condition(self._sieve, self.matches if len(self.runs) > 2 else None)
