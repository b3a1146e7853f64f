"""Quoted words as a program keeps them: `export const WORDS = ['plumb', 'crane']`."""

import re

from wordworth.core.messages import Message
from wordworth.core.numerals import counted
from wordworth.files.tables import sample
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.columns import table_entries
from wordworth.wordlists.readers.reading import Lines, ListReading

_STRING = r"""(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|`[^`\n]*+`)"""
_COMMENT = r"(?://|\#)[^\n]*+|/\*(?s:.){0,2000}?\*/"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_END = r"(?:(?:NULL|nullptr|0),?\s*+)?"  # as C ends one
_ARRAY = rf"[\[({{]({_GAP}{_STRING}(?:{_GAP},{_GAP}{_STRING})++{_GAP},?{_GAP}){_END}[\])}}]"
_ESCAPE = r"\\u\{?([0-9a-fA-F]{4})\}?|\\x([0-9a-fA-F]{2})|\\(.)"
# A program gives its array a name, or exports it. Alone, a list in single quotes is no JSON.
_OPENING = (
    rf"(?:=|\bdefault\b|\breturn\b)[^\n'\"`]{{0,60}}?\s*+[\[({{]{_GAP}['\"`]|\A\s*[\[({{]{_GAP}'"
)
# The inside of an array, pasted alone. Its lines end in commas, as a table's rows do not.
_BARE_LINE = r"(?:'(?:[^'\\]|\\.)*+',\s*+)++"
_MOST_STRAY_MARKS = 20  # a few imports and comments
_FIRST_LINES = 200  # an array must open within so many
_LONGEST_OPENING = 10_000  # characters


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(code, 16)) if (code := found[1] or found[2]) else found[3]


def _strings(items: str) -> list[str]:
    quoted = [string[1:-1] for string in re.findall(rf"({_STRING})|{_COMMENT}", items) if string]
    return [re.sub(_ESCAPE, _unescaped, string) if "\\" in string else string for string in quoted]


def _is_bare_array(lines: list[str]) -> bool:
    last = lines[-1].removesuffix(",") + ","
    return all(map(re.compile(_BARE_LINE).fullmatch, [*sample(lines[:-1]), last]))


def array_entries(lines: Lines, reading: ListReading) -> Entries | None:
    start = "\n".join(lines.filled[:_FIRST_LINES])[:_LONGEST_OPENING]
    if start.startswith("'") and _is_bare_array(lines.filled) and not reading.column:
        return Entries(_strings(lines.text))
    # JSON allows no comma or semicolon at an array's end.
    ends_oddly = re.search(r"(?:,\s*\]|\];)\Z", "".join(lines.filled[-2:]))
    if ends_oddly and (whole := re.fullmatch(rf"\s*{_ARRAY};?\s*", lines.text)):
        return Entries(_strings(whole[1]))
    if not any(mark in start for mark in "'\"`") or not re.search(_OPENING, start):
        return None
    arrays = re.findall(_ARRAY, lines.text)
    # With much else in quotes, these arrays are mere details, or others are cut short.
    inside = sum(map(_quotation_marks, arrays))
    if _quotation_marks(lines.text) - inside >= min(inside, _MOST_STRAY_MARKS):
        return None
    if re.search(rf"[\])}}],{_GAP}[\[({{]", lines.text):  # rows, as in [("cat", "a pet"), ...]
        return table_entries(list(map(_strings, arrays)), reading)
    if len(arrays) > 1:
        reading.notes.append(
            Message(
                "read_as",
                f"{reading.name}: its {counted(len(arrays), 'array')} were merged",
                file=reading.name,
            )
        )
    return Entries([word for items in arrays for word in _strings(items)])


def _quotation_marks(text: str) -> int:
    return sum(map(text.count, "'\"`"))
