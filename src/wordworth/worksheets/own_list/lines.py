"""The lines of a list, each without the number or the bullet before it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from wordworth.core.errors import InputError, quote, refusal
from wordworth.files.reading import plain_lines

# The joiners are not among these, as they spell emoji.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_BULLET = re.compile(
    r"o\t|\[[ xX]?\] *|[-–—*+>] +|[^\w\s#<>'\"“‘«„(\[¿¡*+=/$£€©®&.,;:!?–—-]+ *|-\t"
)
_TIGHT_BULLET = re.compile(r"[-–—*](?=\w)")  # only where most lines have it: "-ing" is an ending
_NUMBER = re.compile(r"(?:#|Q|No\.? ?)?\(?(\d{1,4})(?:\.\)|\)| ?\.(?!\d))(?: ?[-–—] )?")
_BARE_NUMBER = re.compile(r"(?:#|Q|No\.? ?)?(\d{1,4})(?: *[-–—:,;|](?!\d)|\s|[,;])")
_LETTER = re.compile(r"\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s")
_INNER_NUMBER = re.compile(r"[,;]?\s{1,9}(\d{1,3})[.)]\s+")
_QUESTION_AND_ANSWER = re.compile(
    r"(?m)^(?:\d{1,3}[.)] ?)?(?:Q(?:uestion)? ?\d{0,3}[:.)] ?|(?=.{1,300}\?))(\S.{0,300}?)"
    r"\s{1,9}A(?:ns|nswer)? ?\d{0,3}[:.)] ?(\S.{0,60})$"
)
_OPENS_CELL = re.compile(r'(?:^|[\t,;])"(?:[^"]|"")*$')
_CLOSES_CELL = re.compile(r'(?:[^"]|"")*"(?:$|[\t,;])')
_DOUBLE_SPACED = 0.85  # the share of lines below an empty one, from which a gap means nothing
_MOST_LINES_IN_A_CELL = 10
_LONGEST_LINE_OF_A_CELL = 1000  # characters


class ListLine(NamedTuple):
    typed: str  # as it stands, with any empty cells before it
    text: str  # without its label
    label: str = ""  # its number, or its bullet
    indent: int = 0
    after_gap: bool = False  # more empty lines stand above it than above most

    @property
    def shown(self) -> str:
        return " ".join(self.typed.strip("\t,; ").split())


def two_ways(line: ListLine, reading: str, other: str, *remedies: str) -> InputError:
    cause = f"the line {quote(line.shown)} can be read in two ways, as {reading} or as {other}"
    return refusal("two_readings", cause, *remedies, line=line.shown)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _with_whole_cells(rows: Sequence[str]) -> Iterator[str]:
    """Yield rows, in which a spreadsheet's quoted cell of several lines is on one."""
    place = 0
    while place < len(rows):
        row, end = rows[place], place
        if len(row) < _LONGEST_LINE_OF_A_CELL and row.count('"') % 2 and _OPENS_CELL.search(row):
            below = range(place + 1, min(place + _MOST_LINES_IN_A_CELL, len(rows)))
            odd = next((n for n in below if rows[n].count('"') % 2), place)
            end = odd if _CLOSES_CELL.match(rows[odd]) else place
        yield " ".join(rows[place : end + 1])
        place = end + 1


def _without_markup(text: str) -> str:
    """Return a text without the marks of bold type, or those that an email puts before a quote."""
    if all(row.startswith(">") for row in text.split("\n") if row.strip()):
        text = re.sub(r"(?m)^>+ ?", "", text)
    return re.sub(r"\*\*([^*\n]{1,200})\*\*", r"\1", text)


def _with_answers_first(text: str) -> str:
    """Return a quiz's "Q: What purrs?" and "A: cat" as one row of a word and its clue."""
    rows, count = _QUESTION_AND_ANSWER.subn(r"\2\t\1", text)
    return rows if count > 1 else text


def _filled_lines(text: str) -> list[ListLine]:
    lines, gaps, gap = list[ListLine](), list[int](), 0
    evened = re.sub(r"[^\S\t\n ]", " ", re.sub("[\v\f\u2028\u2029]", "\n", plain_lines(text)))
    evened = _with_answers_first(_without_markup(_INVISIBLE.sub("", normalize("NFC", evened))))
    for row in _with_whole_cells(evened.split("\n")):
        if not row.strip("\t,; "):
            gap += 1
            continue
        indent = len(row[: len(row) - len(row.lstrip())].expandtabs(4))
        typed = re.sub(" {3,}", "  ", row.strip(" "))
        lines.append(ListLine(typed, typed.strip(), indent=indent))
        gaps.append(gap)
        gap = 0
    is_double_spaced = len(lines) > 2 and sum(map(bool, gaps[1:])) >= _DOUBLE_SPACED * len(gaps[1:])
    usual_gap = 1 if is_double_spaced else 0
    return [line._replace(after_gap=gap > usual_gap) for line, gap in zip(lines, gaps, strict=True)]


def _count_up(lines: Sequence[ListLine]) -> bool:
    """Say whether the numbers that start lines count them, as years and amounts do not."""
    found = (_NUMBER.match(line.text) or _BARE_NUMBER.match(line.text) for line in lines)
    numbers = [int(match[1]) for match in found if match]
    steps = [after in (before + 1, 1) for before, after in pairwise(numbers)]
    return bool(steps) and sum(steps) * 2 > len(steps)


def _are_lettered(lines: Sequence[ListLine]) -> bool:
    """Say whether lines start with a), b) and so on, rather than with initials, as in T. rex."""
    letters = [found[1].lower() for line in lines if (found := _LETTER.match(line.text))]
    return letters[:2] in (["a", "b"], ["i", "ii"])


def _label_patterns(lines: Sequence[ListLine]) -> Iterator[re.Pattern[str]]:
    yield _NUMBER
    if _count_up(lines):
        yield _BARE_NUMBER
    if _are_lettered(lines):
        yield _LETTER
    yield _BULLET
    tight = [line.text for line in lines if _TIGHT_BULLET.match(line.text)]
    if len(tight) * 2 > len(lines) and not all(text.endswith("*") for text in tight):
        yield _TIGHT_BULLET


def _labelled(line: ListLine, patterns: Sequence[re.Pattern[str]]) -> ListLine:
    text, label = line.text, ""
    for pattern in patterns:
        if (found := pattern.match(text)) and text[found.end() :].strip("\t,; "):
            label = label or (found[1] if pattern.groups else found[0].strip())
            text = text[found.end() :].lstrip("\t,; ")
    return line._replace(text=text, label=label)


def _with_inner_items(lines: list[ListLine]) -> list[ListLine]:
    """Return "1. cat 2. dog" as two lines, if lines are mostly so and the numbers then count up."""
    parted: list[ListLine] = []
    numbered = [line for line in lines if line.label.isdecimal()]
    if sum(bool(_INNER_NUMBER.search(line.text)) for line in numbered) * 2 < len(numbered):
        return lines
    for line in lines:
        if not line.label.isdecimal():
            parted.append(line)
            continue
        items = [line.label, *_INNER_NUMBER.split(line.text)]
        for label, text in zip(items[::2], items[1::2], strict=True):
            parted.append(ListLine(text, text, label, line.indent))
    numbers = sorted(int(line.label) for line in parted if line.label.isdecimal())
    return parted if all(after == before + 1 for before, after in pairwise(numbers)) else lines


def lines_of(text: str) -> list[ListLine]:
    lines = _filled_lines(text)
    patterns = list(_label_patterns(lines))
    return _with_inner_items([_labelled(line, patterns) for line in lines])
