"""Text to letters, by an alphabet.

Inside wordworth a text's letters are a `str` with one code point for each letter. A letter of
several characters, such as CH, gets a private-use one, so `str` and `re` serve every alphabet.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

from wordworth.errors import InputError, quote
from wordworth.letters.folding import fold_once, is_letter

Letters = str

_FIRST_PRIVATE_CODE = 0xF0000
_USUAL_VOWELS = "aeiouαεηιουωаеёиоуыэюяєії"
_GAP = " "


def table_capitals(letters: Iterable[str]) -> dict[str, str]:
    """Return how a table's capitals pair up: one that has İ or ı tells its two I's apart."""
    return {"I": "ı", "İ": "i"} if {"İ", "ı"} & set(letters) else {}


class _Table(dict[int, str | None]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str | None:
        # None rather than "" keeps `translate` on its fast path for ASCII.
        self[code] = converted = self._convert(chr(code)) or None
        return converted


class Speller:
    """An alphabet, and the rules that turn text into its letters and back."""

    def __init__(
        self,
        name: str,
        letters: Iterable[str],
        *,
        description: str = "",
        folds: bool = True,
        capitals: Mapping[str, str] | None = None,
        vowels: Iterable[str] | None = None,
    ) -> None:
        self.name = name
        self.description = description
        self.folds = folds
        self._capitals = dict(capitals or {})
        self._lowering = str.maketrans(self._capitals)
        self.letters = tuple(map(self.normal_form, letters))
        self._check_letters()
        self._vowels = None if vowels is None else sorted(map(self.normal_form, vowels))

        long = sorted(letter for letter in self.letters if len(letter) > 1)
        self._long_codes = {letter: chr(_FIRST_PRIVATE_CODE + n) for n, letter in enumerate(long)}
        self._spellings = {ord(code): letter for letter, code in self._long_codes.items()}
        self._longest_first = "|".join(map(re.escape, sorted(long, key=len, reverse=True)))
        self.punctuated_letters = [letter for letter in long if not letter.isalpha()]
        self._single = {letter for letter in self.letters if len(letter) == 1}
        self._parts = self._single.union(*long)
        self._tables: dict[tuple[bool, str, bool], _Table] = {}
        self.codes: Letters = "".join(self._long_codes.get(one, one) for one in self.letters)
        self._places = {ord(code): place for place, code in enumerate(self.codes, 1)}
        # Two spellers with the same identity give every text the same letters.
        self.identity = repr((sorted(self.letters), folds, sorted(self._capitals.items())))

    def _check_letters(self) -> None:
        seen: set[str] = set()
        for letter in self.letters:
            if not any(map(str.isalpha, letter)) or re.search(r"[\s\d]", letter) or letter[8:]:
                raise InputError(
                    f"{quote(letter)} cannot be a letter of {self.name}; "
                    "a letter has up to 8 characters, and no space or digit"
                )
            if letter in seen:
                raise InputError(f"{self.name} has the letter {quote(letter)} twice; remove one")
            seen.add(letter)
        if not seen:
            raise InputError(f"{self.name} has no letters; give it at least one")

    def with_letters(self, extra: Iterable[str]) -> "Speller":
        """Return this alphabet with more letters at its end."""
        letters = dict.fromkeys([*self.letters, *map(self.normal_form, extra)])
        return Speller(
            self.name, letters, folds=self.folds, capitals=self._capitals, vowels=self._vowels
        )

    def lower(self, text: str) -> str:
        return (text.translate(self._lowering) if self._lowering else text).lower()

    def upper(self, letter: str) -> str:
        """Return a letter as a capital, unless that would be other letters, as SS is for ß."""
        capital = {small: big for big, small in self._capitals.items()}.get(letter, letter.upper())
        return capital if len(capital) == len(letter) else letter

    def normal_form(self, letter: str) -> str:
        """Return a letter as alphabets hold it: small and composed."""
        return "".join(map(self.lower, unicodedata.normalize("NFC", letter)))

    def encode(self, text: str, *, digits: bool = False, keep: str = "") -> Letters:
        """Return a text's letters, with its digits if asked, and any characters in `keep`."""
        text = unicodedata.normalize("NFC", text)
        if self._long_codes:
            gapped = text.translate(self._table(digits, keep, gaps=True))
            text = re.sub(self._longest_first, lambda found: self._long_codes[found[0]], gapped)
            keep += "".join(self._long_codes.values())
        return text.translate(self._table(digits, keep, gaps=False))

    def encode_each(self, lines: Sequence[str], *, digits: bool = False) -> list[Letters]:
        """Return the letters of many texts, none with a line break, in one pass."""
        return self.encode("\n".join(lines), digits=digits, keep="\n").split("\n") if lines else []

    def ignored_in(self, text: str, *, digits: bool = False) -> tuple[str, ...]:
        """Return the characters of a text, other than spaces, that give no letter."""
        text = unicodedata.normalize("NFC", text)
        for letter in self.punctuated_letters:
            text = re.sub(re.escape(letter), "", text, flags=re.IGNORECASE)
        characters = (one for one in dict.fromkeys(text) if not one.isspace())
        return tuple(one for one in characters if not self.encode(one, digits=digits))

    def _table(self, digits: bool, keep: str, *, gaps: bool) -> _Table:
        own = self._parts if gaps else self._single

        def convert(character: str) -> str:
            if character in keep or character in own:
                return character
            if (small := self.lower(character)) != character:
                return "".join(map(convert, small))
            if is_letter(character) and self.folds:
                plainer = fold_once(character)
                return character if plainer == character else "".join(map(convert, plainer))
            if digits and character.isdecimal() and (self.folds or character.isascii()):
                return str(int(character))
            return _GAP if gaps and unicodedata.category(character)[0] != "M" else ""

        if (key := (digits, keep, gaps)) not in self._tables:
            self._tables[key] = _Table(convert)
        return self._tables[key]

    def spell(self, letters: Letters) -> str:
        return letters.translate(self._spellings) if self._spellings else letters

    def split(self, letters: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.spell, letters) if self._spellings else letters)

    def sort_key(self, letters: Letters) -> str:
        """Return a key for this alphabet's order. Letters from outside it come last."""
        return letters.translate(self._places)

    def in_order(self, letters: Iterable[str]) -> Letters:
        return "".join(sorted(letters, key=self.sort_key))

    def listing(self, letters: Iterable[str], *, quoted: bool = False) -> str:
        """Return letters as a message lists them."""
        names = self.split(self.in_order(letters))
        shown = map(quote, names[:40]) if quoted else names[:40]
        return ", ".join(shown) + (f" and {len(names) - 40:,} more" if names[40:] else "")

    def is_vowel(self, code: str) -> bool:
        letter = self.spell(code)
        if self._vowels is not None:
            return letter in self._vowels
        while letter[0] not in _USUAL_VOWELS and (plainer := fold_once(letter[0])) != letter[0]:
            letter = plainer
        return letter[0] in _USUAL_VOWELS
