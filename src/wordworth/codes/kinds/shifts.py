"""The ciphers that move the alphabet along, or turn it round."""

import re
from collections.abc import Iterator
from math import log

from wordworth.codes.attempts import Attempt, Code, Key, Setting, plain_attempts
from wordworth.codes.ciphers import ring_letters, turned
from wordworth.errors import quote, refusal

USUAL_SHIFT = 13
# Every geocache's hint has that shift, and many are one short word. So a text is taken to be
# likelier in it than to be gibberish, by this much in natural logarithms.
_USUAL_COST = -2.0
_ATBASH_COST = log(4)  # set by hand: it is rarer than that shift, and commoner than any other


def _given_shift(setting: Setting) -> int | None:
    if setting.key is None or isinstance(setting.key, int):
        return setting.key
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", setting.key.strip()):
        cause = f"{quote(setting.key)} is no shift"
        raise refusal("bad_key", cause, "give a whole number, such as 3", option="key")
    return int(setting.key)


def _shifted(text: str, shift: int, setting: Setting) -> str:
    letters = setting.ring.codes
    swaps = {one: letters[(place + shift) % len(letters)] for place, one in enumerate(letters)}
    if shift % len(letters) != USUAL_SHIFT or len(letters) != 2 * USUAL_SHIFT:
        return turned(text, swaps, setting.ring)
    # A geocache's hint leaves what is in square brackets as it is.
    parts = re.split(r"(\[[^\[\]]*\])", text)
    parts[::2] = [turned(part, swaps, setting.ring) for part in parts[::2]]
    return "".join(parts)


def _encode_caesar(text: str, setting: Setting) -> tuple[str, Key]:
    ring_letters(text, setting)
    shift = USUAL_SHIFT if (given := _given_shift(setting)) is None else given
    return _shifted(text, shift, setting), shift % len(setting.ring.codes)


def _caesar_attempts(text: str, setting: Setting) -> Iterator[Attempt]:
    ring_letters(text, setting)
    size = len(setting.ring.codes)
    if (shift := _given_shift(setting)) is not None:
        plain = _shifted(text, -shift, setting)
        yield from plain_attempts(plain, setting, key=shift % size, is_exact=True)
        return
    for shift in range(1, size):
        cost = _USUAL_COST if shift == USUAL_SHIFT else log(size)
        plain = _shifted(text, -shift, setting)
        yield from plain_attempts(plain, setting, key=shift, key_cost=cost)


def as_a_hint(text: str, setting: Setting) -> Attempt | None:
    """Return a text of letters as a geocache's hint, which may be jargon, or in any language."""
    ring = setting.ring
    letters = sum(map(ring.codes.__contains__, ring.encode(text)))
    has_gaps = re.search(r"[^\W\d][.?_]{2}[^\W\d]|[^\W\d]\*", text)  # as a pattern has
    is_of_letters = 2 * letters > sum(map(str.isalnum, text)) and not has_gaps
    if setting.key is not None or len(ring.codes) != 2 * USUAL_SHIFT or not is_of_letters:
        return None
    plain = _shifted(text, USUAL_SHIFT, setting)
    attempts = plain_attempts(plain, setting, key=USUAL_SHIFT, key_cost=_USUAL_COST, is_exact=True)
    return next(attempts)


def _encode_atbash(text: str, setting: Setting) -> tuple[str, Key]:
    ring_letters(text, setting)
    letters = setting.ring.codes
    return turned(text, dict(zip(letters, letters[::-1], strict=True)), setting.ring), None


def _atbash_attempts(text: str, setting: Setting) -> Iterator[Attempt]:
    plain, _ = _encode_atbash(text, setting)
    return plain_attempts(plain, setting, key_cost=_ATBASH_COST, is_exact=setting.is_named)


CAESAR = Code(_encode_caesar, _caesar_attempts)
ATBASH = Code(_encode_atbash, _atbash_attempts)
