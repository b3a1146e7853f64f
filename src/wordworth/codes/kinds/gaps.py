"""A phrase with letters missing, written as `find`'s patterns: h.ll. w.r.d."""

import re
from collections.abc import Iterator
from math import log

from wordworth.codes.attempts import Attempt, Code, Coding, Run, chance_of, lacking
from wordworth.core.errors import over_limit

_LONGEST = 1000  # characters, as for any pattern
_SLOT = r"\[[^\[\]]*\]|[.?_@#\[\]]|[^.?_@#\[\]]"
_WILDCARD = r"[.?_@#*\[…]"
# Unless the code is named, a full stop or a question mark that only ends a word is punctuation.
_SURE_GAP = r"[_*\[]|[.?@#…][^\W\d]|[.?]{2}"
# What a gap adds to chance, in natural logarithms: about what a letter of English text costs, as
# some word nearly always fits.
_A_GAP = 1.6


def _attempts(text: str, coding: Coding) -> Iterator[Attempt]:
    from wordworth.search.patterns import Pattern

    speller, words = coding.speller, text.replace("…", "...").split()
    if not coding.is_named and not (re.search(_SURE_GAP, text) and speller.encode(text)):
        return
    if len(text) > _LONGEST:
        raise over_limit("a pattern", f"{_LONGEST:,} characters", "text")
    if found := re.search(r"\d+", text):
        raise lacking(text, found.start(), found[0], "no letter or gap")
    has_breaks = len(words) > 1 or "*" in text
    parts = words if has_breaks else re.findall(_SLOT, words[0])
    parts = [piece for piece in parts if re.search(_WILDCARD, piece) or speller.encode(piece)]
    if not parts:
        raise lacking(text, 0, text.strip(), "no letter or gap")
    marks = {part: chr(ord("A") + n) for n, part in enumerate(dict.fromkeys(parts))}
    symbols = coding.vocabulary().symbols
    patterns = {mark: Pattern(part, speller, symbols) for part, mark in marks.items()}
    # A word with no gap stands as it is, even if no list has it.
    shown = ["" if re.search(_WILDCARD, piece) else speller.lower(piece) for piece in parts]
    runs = [Run(marks[part], True, (printed,)) for part, printed in zip(parts, shown, strict=True)]
    if not has_breaks:
        runs = [Run("".join(map(marks.__getitem__, parts)), False, tuple(shown))]
    letters = len(speller.encode(re.sub(r"\[.*?\]", "", text)))
    gaps = len(re.findall(_WILDCARD, "".join(words)))
    chance = chance_of(runs, 1) - letters * log(max(len(speller.codes), 2)) - gaps * _A_GAP
    yield Attempt([piece for run in runs for piece in (" ", run)][1:], chance, patterns=patterns)


GAPS = Code(None, _attempts, leeway=float("inf"))
