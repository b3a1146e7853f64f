"""Word lists saved as JSON."""

import json
import re
from itertools import zip_longest
from typing import Any

from wordworth.core.errors import refusal
from wordworth.files.tables import MOST_COLUMNS, Row, cell_text, sample
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.columns import table_entries
from wordworth.wordlists.readers.reading import Lines, ListReading

_FEW_KEYS = 10  # an object with fewer describes a list, and one with more may be the list itself
_CONTENT_KEYS = ("words", "entries", "dictionary", "data")


def json_entries(lines: Lines, reading: ListReading) -> Entries | None:
    """Return the entries of a JSON or JSON Lines file."""
    if not lines.filled or not re.match(r'\{|\[\s*(?:["\[\]{]|$)', lines.filled[0]):
        return None
    try:
        document = json.loads(lines.text)
    except (ValueError, RecursionError) as error:
        try:
            document = list(map(json.loads, lines.filled))
        except (ValueError, RecursionError):
            cause = f"{reading.name} is not valid JSON: {error}"
            raise refusal("damaged_file", cause, "correct that place", file=reading.name) from None
    if isinstance(document, dict):
        return _object_entries(document, reading)
    return _array_entries(document, reading)


def _object_entries(document: dict[str, Any], reading: ListReading) -> Entries:
    lists = {key: value for key, value in document.items() if isinstance(value, list)}
    if len(document) < _FEW_KEYS:
        inner = [key for key in _CONTENT_KEYS if isinstance(document.get(key), dict)]
        if len(wrapped := inner or list(lists)) == 1:  # {"title": ..., "words": [...]}
            reading.skipped += [key for key in document if key not in wrapped]
            content = document[wrapped[0]]
            return _keyed_entries(content, reading) if inner else _array_entries(content, reading)
    if lists and all(len(key) == 1 or key.isdecimal() for key in document):  # by initial or length
        return _array_entries([word for words in lists.values() for word in words], reading)
    if 1 < len(lists) == len(document) < _FEW_KEYS and not _holds_definitions(lists):  # columns
        cells = zip_longest(*(map(_text, items) for items in lists.values()), fillvalue="")
        return table_entries([list(lists), *cells], reading, headed=True)
    return _keyed_entries(document, reading)


def _keyed_entries(document: dict[str, Any], reading: ListReading) -> Entries:
    """Return an object's keys, with their values if those are all numbers."""
    if not all(type(value) in (int, float) for value in document.values()):
        for word, value in document.items():
            texts = value if isinstance(value, list) else [value]
            reading.define((word, text) for text in texts if isinstance(text, str))
        return Entries(list(document))
    # The numbers get no header, as they may be counts or a tokenizer's ids.
    rows = [("word", ""), *((key, str(value)) for key, value in document.items())]
    return table_entries(rows, ListReading(reading.name, None, reading.notes), headed=True)


def _holds_definitions(lists: dict[str, list[Any]]) -> bool:
    texts = [_text(item) for items in lists.values() for item in sample(items)]
    return sum(" " in text or not text for text in texts) * 2 > len(texts)


def _array_entries(items: list[Any], reading: ListReading) -> Entries:
    rows: list[Row]
    if objects := [item for item in items if isinstance(item, dict)]:
        keys = list(dict.fromkeys(key for item in sample(objects) for key in item))[:MOST_COLUMNS]
        rows = [keys, *([_text(item.get(key)) for key in keys] for item in objects)]
        reading.skipped += [_text(item) for item in items if not isinstance(item, dict)]
        return table_entries(rows, reading, headed=True)
    if any(isinstance(item, list) for item in items):
        rows = [list(map(_text, item if isinstance(item, list) else [item])) for item in items]
        return table_entries(rows, reading)
    return Entries(list(map(_text, items)))


def _text(value: object) -> str:
    return "" if value is None or isinstance(value, list | dict) else cell_text(value)
