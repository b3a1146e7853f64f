"""Notes as Anki exports them: lines such as `#deck column:2`, and then a table.

The columns that those lines name are Anki's own. The first of the others is the note's front.
"""

import html
import re
from itertools import count, takewhile

from wordworth.core.messages import Message, named
from wordworth.files.tables import cell, split_rows
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.columns import table_entries
from wordworth.wordlists.readers.reading import ListReading

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")


def _plain(field: str) -> str:
    return html.unescape(_MARKUP.sub("", field.replace("<br>", " ")))


def anki_entries(text: str, reading: ListReading) -> Entries | None:
    if not text.startswith("#separator:"):
        return None
    lines = text.split("\n")
    top = list(takewhile(lambda line: line.startswith("#"), lines))
    settings = {key: value for key, _, value in (line[1:].partition(":") for line in top)}
    written = settings["separator"]
    separator = _SEPARATORS.get(written.strip().lower(), written[:1] or "\t")
    rows = split_rows(lines[len(top) :], separator, reading.name)
    if settings.get("html", "").strip() == "true":
        rows = [list(map(_plain, row)) for row in rows]
    if reading.column:
        header = settings.get("columns", "#").split(separator)
        return table_entries([header, *rows], reading, headed=True)
    own = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    front = next(n for n in range(len(own) + 1) if str(n + 1) not in own)
    cause = f"{reading.name} is an Anki deck, and the fronts in column {front + 1} were read"
    remedy = f"{named('column')} chooses another"
    reading.notes.append(Message("read_as", cause, remedy, file=reading.name))
    back = next(n for n in count(front + 1) if str(n + 1) not in own)
    reading.define((cell(row, front), cell(row, back)) for row in rows)
    return Entries([cell(row, front) for row in rows])
