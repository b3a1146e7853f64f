"""Letters that carry marks which spell the word, such as the Hindi दि: द with the vowel sign ि.

Such a *cluster* is one letter, so it needs one code point. There are too many possible clusters to
list, so each is given a code when it is first met, from the planes that Unicode leaves empty. The
codes mean nothing outside this process: store `spelled` letters, never the codes.
"""

import re
import zlib
from collections.abc import Container
from functools import cache
from unicodedata import category

from wordworth.core.errors import over_limit

_CODES = range(0x40000, 0xE0000)
_MOST_CLUSTERS = 200_000  # a language has a few thousand
# Thaana, the scripts of India and South-East Asia, and their historic relatives.
_SCRIPTS = (
    (0x0780, 0x07BF), (0x0900, 0x109F), (0x1700, 0x17FF), (0x1900, 0x1AAF), (0x1B00, 0x1C4F),
    (0xA800, 0xA8DF), (0xA900, 0xABFF), (0x11000, 0x11FFF),
)  # fmt: skip
_STRESS_MARKS = "\u0951\u0952\u0953\u0954"  # Vedic accents, which writers leave out
_JOINERS = "\u200c\u200d"  # they choose a shape, and spell nothing

_codes: dict[str, str] = {}
_spellings: dict[int, str] = {}


def _span(first: int, last: int) -> str:
    return f"{chr(first)}-{chr(last)}"


@cache
def _in_scripts() -> re.Pattern[str]:
    spans = (*_SCRIPTS, (_CODES[0], _CODES[-1]))
    return re.compile(f"[{''.join(_span(*span) for span in spans)}]")


@cache
def spelling_marks() -> str:
    characters = (chr(code) for first, last in _SCRIPTS for code in range(first, last + 1))
    return "".join(
        character
        for character in characters
        if category(character)[0] == "M" and character not in _STRESS_MARKS
    )


@cache
def _cluster() -> re.Pattern[str]:
    """Match a letter with its marks; or a stray code, which must not pass for a cluster."""
    mark, ignored = f"[{spelling_marks()}]", f"[{_STRESS_MARKS}{_JOINERS}]"
    stray = f"[{_span(_CODES[0], _CODES[-1])}]"
    return re.compile(rf"([^\W\d_])((?:{ignored}*+{mark}){{1,8}})|{stray}")


def code_of(cluster: str) -> str:
    if code := _codes.get(cluster):
        return code
    if len(_codes) >= _MOST_CLUSTERS:
        raise over_limit("the text", f"{_MOST_CLUSTERS:,} different letters")
    # Starting from a hash gives a cluster the same code in nearly every run, and so the same order.
    place = zlib.crc32(cluster.encode())
    while _spellings.setdefault(number := _CODES[place % len(_CODES)], cluster) != cluster:
        place += 1
    return _codes.setdefault(cluster, chr(number))


def is_cluster(character: str) -> bool:
    return ord(character) in _CODES


def clustered(text: str, own: Container[str]) -> str:
    """Return a text with a code for each cluster. An alphabet's `own` letters stay as they are."""
    if text.isascii() or not _in_scripts().search(text):
        return text

    def coded(found: re.Match[str]) -> str:
        if not found[1]:
            return ""
        if found[1] in own:
            return found[0]
        return code_of(found[1] + "".join(filter(spelling_marks().__contains__, found[2])))

    return _cluster().sub(coded, text)


def spelled(letters: str) -> str:
    return letters.translate(_spellings) if _spellings else letters
