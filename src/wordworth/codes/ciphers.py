"""What the ciphers share, which swap letters for letters and leave the rest as it is."""

import unicodedata
from collections.abc import Mapping

from wordworth.codes.attempts import Coding
from wordworth.core.errors import quote, refusal
from wordworth.core.messages import named
from wordworth.letters.speller import Letters, Speller


def ring_letters(text: str, coding: Coding) -> Letters:
    """Return those of a text's letters that a cipher turns. There must be some."""
    ring = coding.ring
    if long := [letter for letter in ring.letters if len(letter) > 1]:
        cause = f"a cipher cannot keep a letter of several characters apart, as {quote(long[0])}"
        raise refusal("bad_alphabet", cause, "use another alphabet", option="alphabet")
    if not (letters := "".join(filter(ring.codes.__contains__, ring.encode(text)))):
        cause = f"the text has no letter from {ring.letters[0]} to {ring.letters[-1]}"
        remedy = f"for another script give {named('alphabet')}"
        raise refusal("no_letters", cause, remedy, option="text")
    return letters


def turned(text: str, swaps: Mapping[Letters, Letters], ring: Speller) -> str:
    def turn(character: str) -> str:
        if not (letters := ring.encode(character)) or not swaps.keys() >= set(letters):
            return character
        swapped = map(swaps.__getitem__, letters)
        return "".join(swapped if ring.lower(character) == character else map(ring.upper, swapped))

    text = unicodedata.normalize("NFC", text)
    return text.translate({ord(character): turn(character) for character in set(text)})
