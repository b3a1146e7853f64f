"""Words with numbers that only a space sets off: "12. word", "900 word", "1 word 900"."""

import re

from wordworth.files.tables import NUMBER, Row
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.columns import table_entries
from wordworth.wordlists.readers.delimited import separator_in
from wordworth.wordlists.readers.reading import Lines, ListReading, share

_BEFORE = rf"(?:[(#]?({NUMBER})(?:[.):]?\s+(?:[-–—]\s*)?|[.)]|[-–—:]\s*(?=[^\W\d_]{{2}})))?"
_WORD = r"([^\d\s,;|](?:[^\t]*?[^\s,;|:=])??)"
_AFTER = rf"(?:[:=]?\s+({NUMBER})(?:\s+{NUMBER})*)?"
_ROW = re.compile(_BEFORE + _WORD + _AFTER)
_LONGEST_ROW = 200  # characters; the expression is slow on more


def _row(line: str) -> Row:
    found = len(line) < _LONGEST_ROW and _ROW.fullmatch(line)
    return found.groups("") if found else ("", line)


def _has_number(line: str) -> bool:
    before, word, *after = _row(line)
    return bool(before or any(after)) and not re.search(r"[,;|]", word)


def numbered_entries(lines: Lines, reading: ListReading) -> Entries | None:
    if share(lines.some, _has_number) <= 0.5 or separator_in(lines) == "\t":
        return None
    return table_entries([_row(line.strip()) for line in lines.every], reading)
