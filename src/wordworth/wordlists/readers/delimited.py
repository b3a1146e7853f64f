"""A table with tabs, semicolons, commas or bars between its cells."""

import re

from wordworth.files.tables import find_separator, sample, split_rows
from wordworth.indexing.entries import Entries, check_size
from wordworth.wordlists.readers.columns import table_entries
from wordworth.wordlists.readers.reading import Lines, ListReading, share

SEPARATORS = "\t;,|"
_FEWEST_TO_HALVE = 4  # rows


def separator_in(lines: Lines) -> str | None:
    some = [line.strip(" ") for line in sample(lines.every) if line.strip()]
    # In a short file a title and comments could outvote the rows, so the end gets a vote too.
    lower_half = some[len(some) // 2 :] if len(some) >= _FEWEST_TO_HALVE else []
    if separator := find_separator(some, SEPARATORS) or find_separator(lower_half, SEPARATORS):
        return separator
    # No entry has a tab in it, so even one tab marks a column.
    return "\t" if "\t" in lines.text and any("\t" in line for line in lines.filled) else None


def delimited_entries(lines: Lines, reading: ListReading) -> Entries | None:
    if not (separator := separator_in(lines)):
        is_quoted = share(lines.some, lambda line: line[0] == line[-1] in "'\"") > 0.5
        if not is_quoted and not reading.column:
            return None
        separator = "\t"  # a table of one column
    if len(lines.filled) == 1:
        check_size(lines.filled[0].count(separator), reading.name)
    rows = split_rows(lines.every, separator, reading.name)
    if share(lines.some, re.compile(r"'.+'").match) > 0.5:  # as a database exports them
        rows = [[re.sub(r"^'(.*)'$", r"\1", cell) for cell in row] for row in rows]
    return table_entries(rows, reading)
