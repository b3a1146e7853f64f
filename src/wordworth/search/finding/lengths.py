"""The lengths of an answer's words, which an option, a pattern or a clue may give."""

import re
from collections.abc import Sequence

from wordworth.core.errors import blaming, quote, refusal
from wordworth.core.numerals import counted
from wordworth.indexing.lexicon import Lexicon
from wordworth.scoring.ranges import parse_enumeration
from wordworth.search.finding.request import FindRequest

_CLOSING_LENGTHS = r"\(\d[-–,\d ]*\)\s*$"


def _printed(lengths: Sequence[int]) -> str:
    return f"({','.join(map(str, lengths))})"


def with_printed_lengths(request: FindRequest) -> FindRequest:
    """Return a request with its pattern's or its clue's closing `(3,5)` as its enumeration."""
    pattern = request.pattern or ""
    if not request.enumeration and (closing := re.search(_CLOSING_LENGTHS, pattern)):
        with blaming("pattern"):
            lengths = parse_enumeration(closing[0])
        bare_pattern = pattern[: closing.start()].strip() or "*"
        request = request._replace(pattern=bare_pattern, enumeration=lengths)
    if not request.about or not (of_clue := request.about.enumeration):
        return request
    if request.enumeration and request.enumeration != of_clue:
        cause = (
            f"the clue has {_printed(of_clue)}, but {_printed(request.enumeration)} is given too"
        )
        raise refusal(
            "contradicts", cause, "give one", option="about", options=["about", "enumeration"]
        )
    return request._replace(enumeration=of_clue)


def stated_lengths(request: FindRequest) -> tuple[int, ...]:
    """Return each word's length, or else the total alone, or else nothing."""
    total = request.about.total if request.about else None
    return request.enumeration or ((total,) if total else ())


def require_pattern_of(lengths: Sequence[int], text: str, lexicon: Lexicon) -> None:
    """Refuse a pattern that cannot have these lengths."""
    from wordworth.search.patterns import Pattern

    pattern = Pattern(text, lexicon.speller, lexicon.index.symbols)
    size, has_star = sum(lengths), len(pattern.runs) > 1
    if size == pattern.shortest or (has_star and size > pattern.shortest):
        return
    letters = counted(pattern.shortest, "letter")
    has = f"at least {letters}" if has_star else letters
    raise refusal(
        "contradicts",
        f"the pattern {quote(text)} has {has}, but {_printed(lengths)} asks for {size}",
        "write a dot for each unknown letter" if "-" in text else "correct one",
        option="pattern",
        options=["pattern", "enumeration"],
    )
