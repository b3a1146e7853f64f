"""One entry a line, perhaps under a title; or one line of words."""

import re

from wordworth.core.errors import quote
from wordworth.core.messages import Message
from wordworth.files.tables import sample
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.reading import Lines, ListReading, share

_LONGEST_PHRASE = 4  # words; a lone line of more is a list, and many such lines are prose
_MOST_TITLE_LINES = 5
_FEW_PHRASES = 0.2  # among more phrases than this, a title cannot be told from an entry
_TITLE_WORD = re.compile(r"\b(?:words|list|wordlist|dictionary|vocabulary)\b|:$", re.IGNORECASE)


def plain_entries(lines: Lines, reading: ListReading) -> Entries:
    filled, name = lines.filled, reading.name
    if len(filled) == 1 and len(words := filled[0].split()) > _LONGEST_PHRASE:
        reading.notes.append(
            Message(
                "read_as", f"{name} has one line, which was read as words between spaces", file=name
            )
        )
        return Entries(words)
    if titles := _title_lines(lines):
        reading.skipped += filled[:titles]
    elif share(lines.some, lambda line: line.count(" ") >= _LONGEST_PHRASE) > 0.5:
        reading.notes.append(
            Message(
                "read_as",
                f"{name} reads like running text",
                f"each line is one entry, such as {quote(filled[0])}",
                file=name,
            )
        )
    return Entries(filled[titles:] if titles else filled)


def _title_lines(lines: Lines) -> int:
    """Return how many lines at the top are titles. A title has several words where the entries
    have one, and it also speaks of a list, or has capitals and is long or set off by a gap.
    """
    filled = lines.filled
    top = filled[: _MOST_TITLE_LINES + 1]
    phrases = next((n for n, line in enumerate(top) if not re.search(r"\s|:$", line)), 0)
    if not phrases:
        return 0
    if (spaced := share(sample(filled[phrases:]), lambda line: " " in line)) >= _FEW_PHRASES:
        return 0
    set_off = _lines_above_gap(lines, phrases)
    is_long = not spaced and len(filled[0].split()) >= _LONGEST_PHRASE
    speaking = [n for n, line in enumerate(filled[:phrases], 1) if _TITLE_WORD.search(line)]
    if speaking or (not filled[0].islower() and (set_off or is_long)):
        return max(set_off, *speaking, 1)
    return 0


def _lines_above_gap(lines: Lines, most: int) -> int:
    """Return how many of the first `most` filled lines stand above an empty one; else 0."""
    if len(lines.filled) * 2 <= len(lines.every) - _MOST_TITLE_LINES - 1:
        return 0  # every line has a gap after it
    above = seen = 0
    for line in lines.every:
        seen += bool(line.strip())
        if seen > most:
            break
        above = above if line.strip() else seen
    return above
