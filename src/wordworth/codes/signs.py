"""What the codes share that write each letter as a sign of its own, set off from the next."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordworth.codes.attempts import (
    Attempt,
    Coding,
    attempts_by_table,
    lacking,
    no_letters,
    plain_attempts,
)
from wordworth.letters.speller import Letters


class Sign(NamedTuple):
    """`place` is where it starts in the text, and `written` how it stands there."""

    text: str
    place: int
    written: str


def require_signs(text: str, lacked: Iterable[str], code: str) -> None:
    """Refuse a text that has a character which a code would drop."""
    for sign in lacked:
        if not unicodedata.combining(sign[0]):  # a mark that writers may leave out
            raise lacking(text, max(text.find(sign), 0), sign, f"no sign of {code}", "take it out")


def words_of(text: str, coding: Coding) -> list[Letters]:
    """Return the letters of each word, for a code that has only letters."""
    require_signs(
        text,
        coding.speller.ignored_in(text.replace("/", " ")),
        "this code, which has only letters",
    )
    words = [word for word in map(coding.speller.encode, re.split(r"[\s/]+", text)) if word]
    if not words:
        raise no_letters()
    return words


def written(words: Iterable[Iterable[str]]) -> str:
    return " / ".join(map(" ".join, words))


def signs_in(text: str, pattern: str, stray: str, what: str) -> list[Sign]:
    """Return the signs that match a pattern, in a text that must have no `stray` character."""
    if found := re.search(stray, text):
        raise lacking(text, found.start(), found[0], what)
    if not (
        signs := [Sign(match[0], match.start(), match[0]) for match in re.finditer(pattern, text)]
    ):
        raise lacking(text, 0, text.strip(), what)
    return signs


def _gap(between: str) -> str:
    if "\n" in between:
        return "\n"
    return re.sub(r"\s\s+", "  ", between) if between.isspace() else re.sub(r"\s+", " ", between)


def groupings(text: str, signs: Sequence[Sign], space: str = "") -> list[list[list[Sign]]]:
    """Return the ways to gather signs into words. The sign `space` stands for one.

    What parts the letters is the commonest separator. A slash or a line break does so only where
    there is nothing else, and " / " may then be either.
    """
    gaps = [_gap(text[sign.place + len(sign.written) : to.place]) for sign, to in pairwise(signs)]
    counts = Counter(gaps)

    def strength(gap: str) -> tuple[bool, int, int, bool]:
        is_strong = bool(re.search(r"[/|\n]", gap))
        return is_strong, len(gap) if is_strong else -counts[gap], len(gap), gap.isspace()

    weakest = min(counts, key=strength, default="")
    ways = []
    for inner in ("", weakest) if set(counts) == {" / "} else (weakest,):
        words: list[list[Sign]] = [[]]
        for sign, gap in zip(signs, [inner, *gaps], strict=True):
            is_slip = gap == inner.strip()  # as in "8, 5,12"
            if sign.text == space or not (gap == inner or is_slip):
                words.append([])
            if sign.text != space:
                words[-1].append(sign)
        ways.append([word for word in words if word])
    return ways


def exact_attempts(
    text: str,
    words: Sequence[Sequence[Sign]],
    meanings: Mapping[str, str],
    what: str,
    coding: Coding,
) -> Iterator[Attempt]:
    """Yield the attempts at signs that each have one meaning."""
    for sign in (sign for word in words for sign in word if sign.text not in meanings):
        raise lacking(text, sign.place, sign.written, what)
    plain = " ".join("".join(meanings[sign.text] for sign in word) for word in words)
    return plain_attempts(plain, coding, is_exact=True, unknown="")  # Morse has a sign for _


def _readable_length(run: str, signs: Collection[str]) -> int:
    """Return how much of a run can be cut into signs."""
    sizes, reached = set(map(len, signs)), {0}
    for place in range(len(run)):
        if place in reached:
            ends = (place + size for size in sizes if place + size <= len(run))
            reached.update(end for end in ends if run[place:end] in signs)
    return max(reached)


def run_on_attempts(
    text: str, runs: Sequence[Sign], table: Mapping[Letters, str], what: str
) -> Iterator[Attempt]:
    """Yield the attempts at runs in which nothing parts one letter's sign from the next."""
    signs = set(table.values())
    attempts = [
        attempt
        for attempt in attempts_by_table([run.text for run in runs], table)
        if all(_readable_length(run.signs, signs) == len(run.signs) for run in attempt.runs)
    ]
    for run in () if attempts else runs:
        if (good := _readable_length(run.text, signs)) < len(run.text):
            raise lacking(text, run.place + good, run.text[good], what)
    return iter(attempts)
