"""Users' text made safe to show."""

import re

# Control characters, the marks that reorder a line, and what cannot be encoded.
UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def visible(text: str) -> str:
    """Return text on one line, with control characters written out as escapes."""
    if text.isprintable():
        return text
    flat = re.sub(r"\r\n|[\t\n\r]", " ", text)
    return re.sub(UNSAFE, lambda found: found[0].encode("unicode_escape").decode(), flat)
