"""What the files that users stored meant when they were written, where that has since changed.

A scheme or an alphabet of any released format opens whole. `web/static/migrations.js` does the same
for links.
"""

import os

# The alphabets that were built in when format 1 was fixed.
_ALPHABETS_OF_FORMAT_1 = frozenset(
    ["ascii", "ca", "de", "el", "en", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "tr"]
)


def names_file_beside(alphabet: str, beside: str) -> bool:
    """Say whether a scheme's `alphabet` is the file beside it, though a built-in has the name."""
    return alphabet not in _ALPHABETS_OF_FORMAT_1 and os.path.exists(beside)
