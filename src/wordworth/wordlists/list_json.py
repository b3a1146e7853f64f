"""Word lists saved as JSON."""

import json
import re
from itertools import zip_longest
from typing import Any

from wordworth.errors import InputError
from wordworth.files.tables import Row, cell_text, sample
from wordworth.wordlists.entries import Entries
from wordworth.wordlists.list_tables import Column, table_entries


def json_entries(
    lines: list[str], name: str, column: Column, skipped: list[str], notes: list[str]
) -> Entries | None:
    """Return the entries of a JSON or JSON Lines file, or None for any other."""
    first = next(filter(None, map(str.strip, lines)), "")
    if first.startswith("{\\rtf"):
        raise InputError(f"{name} is rich text; save it as plain text")
    if not re.match(r'\{|\[\s*(?:["\[\]{]|$)', first):
        return None
    try:
        document = json.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        try:
            document = [json.loads(line) for line in lines if line.strip()]
        except (ValueError, RecursionError):
            raise InputError(f"{name} is not valid JSON: {error}; correct that place") from None

    if isinstance(document, dict):
        lists = {key: value for key, value in document.items() if isinstance(value, list)}
        if len(lists) == 1 and len(document) < 10:  # {"title": ..., "words": [...]}
            skipped += [key for key in document if key not in lists]
            (document,) = lists.values()
        elif lists and all(len(key) == 1 or key.isdecimal() for key in document):
            document = [word for words in lists.values() for word in words]  # by initial or length
        elif 1 < len(lists) == len(document) < 10 and not _holds_definitions(lists):
            rows = [
                list(lists),
                *zip_longest(*(map(_text, one) for one in lists.values()), fillvalue=""),
            ]
            return table_entries(rows, name, column, skipped, notes, headed=True)
        else:
            counts = [value for value in document.values() if type(value) in (int, float)]
            if len(counts) < len(document):
                return Entries(list(document))
            rows = [("word", "count"), *((key, str(value)) for key, value in document.items())]
            return table_entries(rows, name, None, [], notes, headed=True)
    return _array_entries(document, name, column, skipped, notes)


def _holds_definitions(lists: dict[str, list[Any]]) -> bool:
    texts = [_text(item) for items in lists.values() for item in sample(items)]
    return sum(" " in text or not text for text in texts) * 2 > len(texts)


def _array_entries(
    items: list[Any], name: str, column: Column, skipped: list[str], notes: list[str]
) -> Entries:
    rows: list[Row]
    if objects := [item for item in items if isinstance(item, dict)]:
        keys = list(dict.fromkeys(key for item in sample(objects) for key in item))[:100]
        rows = [keys, *([_text(item.get(key)) for key in keys] for item in objects)]
        skipped += [_text(item) for item in items if not isinstance(item, dict)]
        return table_entries(rows, name, column, skipped, notes, headed=True)
    if any(isinstance(item, list) for item in items):
        rows = [list(map(_text, item if isinstance(item, list) else [item])) for item in items]
        return table_entries(rows, name, column, skipped, notes)
    return Entries(list(map(_text, items)))


def _text(value: object) -> str:
    return "" if value is None or isinstance(value, list | dict) else cell_text(value)
