"""Finding a substitution's key: by its words' `shapes`, or else by its `runs` of letters."""

from wordworth.codes.attempts import Coding
from wordworth.codes.cryptograms import runs, shapes
from wordworth.core.errors import over_limit
from wordworth.letters.speller import Letters

_MOST_LETTERS = 63  # a set of them is held in one machine word
_DECISIVE = 1000  # characters, in which the first key is never in doubt


def likely_keys(
    text: str, known: dict[Letters, Letters], coding: Coding, *, has_breaks: bool
) -> list[dict[Letters, Letters]]:
    """Return a few keys that keep what is `known`, the likeliest first. They may lack letters."""
    ring = coding.ring.codes
    if len(ring) > _MOST_LETTERS:
        if not coding.is_named:
            return []
        raise over_limit("a cryptogram's alphabet", f"{_MOST_LETTERS} letters", "alphabet")
    start = [ring.index(known[letter]) if letter in known else shapes.OPEN for letter in ring]
    keys = (shapes if has_breaks else runs).keys(text, start, coding)
    keys = keys[:1] if len(text) > _DECISIVE else keys
    return [
        {ring[n]: ring[meant] for n, meant in enumerate(key) if meant != shapes.OPEN}
        for key in keys
    ]
