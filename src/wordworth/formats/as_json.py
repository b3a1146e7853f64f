"""Answers as JSON."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from wordworth.core.messages import as_message
from wordworth.core.numerals import LARGEST_EXACT, numeral
from wordworth.core.records import Record, Results
from wordworth.formats.text import UNSAFE


def _fields(fields: Mapping[str, object]) -> dict[str, object]:
    plain: dict[str, object] = {}
    for name, value in fields.items():
        if name in ("worth", "count") and isinstance(value, int):
            plain[name] = value if abs(value) <= LARGEST_EXACT else None
            plain[f"{name}_str"] = numeral(value)
        else:
            plain[name] = value
    return plain


def to_json(value: object, *, ascii_only: bool = False) -> str:
    text = json.dumps(value, ensure_ascii=ascii_only, default=lambda record: _fields(vars(record)))
    return re.sub(UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)


def note_fields(notes: Sequence[str]) -> dict[str, object]:
    return {"notes": notes, "details": [as_message(note).as_data() for note in notes]}


def document(results: Results[Record], fields: Mapping[str, object]) -> dict[str, Any]:
    search = {"wordlist": results.wordlist, "stopped": results.stopped}
    is_search = results.wordlist is not None or "kind" in fields or results.stopped == "time"
    return {
        "results": list(results),
        **note_fields(results.notes),
        **(search if is_search else {}),
        **_fields(fields),
    }
