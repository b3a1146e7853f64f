"""Text to letters, by an alphabet.

Inside wordworth a text's letters are a `str` with one code point for each letter. A letter of
several characters, such as CH, gets a private-use one, and a letter with a vowel sign gets one from
`clusters`. So `str` and `re` serve every alphabet.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

from wordworth.core.errors import quote, refusal
from wordworth.letters.clusters import clustered, is_cluster, spelled
from wordworth.letters.folding import fold_once, is_letter

Letters = str

_FIRST_PRIVATE_CODE = 0xF0000
_USUAL_VOWELS = "aeiouαεηιουωаеёиоуыэюяєії"
_GAP = " "
_LONG_TEXT = 100_000  # characters
_LONGEST_LETTER = 8  # characters


def table_capitals(letters: Iterable[str]) -> dict[str, str]:
    """Return how a table's capitals pair up: one that has İ or ı tells its two I's apart."""
    return {"I": "ı", "İ": "i"} if {"İ", "ı"} & set(letters) else {}


def _can_be_letter(text: str) -> bool:
    is_short = len(text) <= _LONGEST_LETTER
    return is_short and any(map(str.isalpha, text)) and not re.search(r"[\s\d]", text)


def _longest_first(spellings: Iterable[str]) -> str:
    """Return the regular expression that matches the longest of some spellings."""
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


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
        stands_for: Mapping[str, object] | None = None,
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
        self._any_long = _longest_first(long)
        self._single = {letter for letter in self.letters if len(letter) == 1}
        self._parts = self._single.union(*long)
        self._stands_for = self._check_stand_ins(stands_for or {})
        self._any_stand_in = _longest_first(self._stands_for)
        self.punctuated_letters = [
            letter for letter in (*long, *self._stands_for) if not letter.isalpha()
        ]
        self._tables: dict[tuple[bool, str, bool], _Table] = {}
        self.codes: Letters = "".join(
            self._long_codes.get(letter, letter) for letter in self.letters
        )
        self._places = {ord(code): place for place, code in enumerate(self.codes, 1)}
        # Two spellers with the same identity give every text the same letters.
        pairs = [sorted(table.items()) for table in (self._capitals, self._stands_for)]
        self.identity = repr((sorted(self.letters), folds, pairs))

    def _check_letters(self) -> None:
        seen: set[str] = set()
        for letter in self.letters:
            if not _can_be_letter(letter):
                raise refusal(
                    "bad_alphabet",
                    f"{quote(letter)} cannot be a letter of {self.name}",
                    f"a letter has up to {_LONGEST_LETTER} characters, and no space or digit",
                    alphabet=self.name,
                )
            if letter in seen:
                raise refusal(
                    "bad_alphabet",
                    f"{self.name} has the letter {quote(letter)} twice",
                    "remove one",
                    alphabet=self.name,
                )
            seen.add(letter)
        if not seen:
            raise refusal(
                "bad_alphabet",
                f"{self.name} has no letters",
                "give it at least one",
                alphabet=self.name,
            )

    def _check_stand_ins(self, given: Mapping[str, object]) -> dict[str, str]:
        """Return the spellings that stand for others, in normal form."""
        checked = {}
        for spelling, meant in given.items():
            parts = self.normal_form(meant) if isinstance(meant, str) else ""
            if not parts or not self._parts.issuperset(parts) or not _can_be_letter(spelling):
                raise refusal(
                    "bad_alphabet",
                    f"{self.name}: {quote(spelling)} cannot stand for {quote(meant)}",
                    'pair a spelling with letters of the alphabet, as "ä" = "ae"',
                    alphabet=self.name,
                )
            if (small := self.normal_form(spelling)) in self.letters:
                raise refusal(
                    "bad_alphabet",
                    f"{self.name}: {quote(spelling)} is a letter, and also stands for another",
                    "remove one",
                    alphabet=self.name,
                )
            checked[small] = parts
        return checked

    def extended(
        self, letters: Iterable[str] = (), stands_for: Mapping[str, object] | None = None
    ) -> "Speller":
        """Return this alphabet with more letters at its end, or more spellings of its letters."""
        every = dict.fromkeys([*self.letters, *map(self.normal_form, letters)])
        kept = {
            written: meant for written, meant in self._stands_for.items() if written not in every
        }
        return Speller(
            self.name,
            every,
            folds=self.folds,
            capitals=self._capitals,
            vowels=self._vowels,
            stands_for={**kept, **(stands_for or {})},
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

    def _prepared(self, text: str) -> str:
        """Return text composed, with its other spellings replaced and its clusters coded."""
        text = unicodedata.normalize("NFC", text)
        if self._stands_for:
            small = unicodedata.normalize("NFC", self.lower(text))
            text = re.sub(self._any_stand_in, lambda found: self._stands_for[found[0]], small)
        return clustered(text, self._parts) if self.folds else text

    def encode(self, text: str, *, digits: bool = False, keep: str = "") -> Letters:
        """Return a text's letters, with its digits if asked, and any characters in `keep`."""
        text = self._prepared(text)
        if self._long_codes:
            gapped = text.translate(self._table(digits, keep, gaps=True))
            text = re.sub(self._any_long, lambda found: self._long_codes[found[0]], gapped)
            keep += "".join(self._long_codes.values())
        if len(text) > _LONG_TEXT and not text.isascii():  # where `translate` is slow
            unchanged = re.escape("".join(self._single) + keep)
            if unchanged and not re.search(f"[^{unchanged}]", text):
                return text
        return text.translate(self._table(digits, keep, gaps=False))

    def encode_each(self, lines: Sequence[str], *, digits: bool = False) -> list[Letters]:
        """Return the letters of many texts, none with a line break, in one pass."""
        return self.encode("\n".join(lines), digits=digits, keep="\n").split("\n") if lines else []

    def ignored_in(self, text: str, *, digits: bool = False) -> tuple[str, ...]:
        """Return the characters of a text, other than spaces, that give no letter."""
        text = self._prepared(text)
        for letter in self.punctuated_letters:
            text = re.sub(re.escape(letter), "", text, flags=re.IGNORECASE)
        characters = (character for character in dict.fromkeys(text) if not character.isspace())
        return tuple(
            character
            for character in characters
            if not self.encode(spelled(character), digits=digits)
        )

    def _table(self, digits: bool, keep: str, *, gaps: bool) -> _Table:
        own = self._parts if gaps else self._single

        def convert(character: str) -> str:
            if character in keep or character in own or (self.folds and is_cluster(character)):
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
        return spelled(letters.translate(self._spellings) if self._spellings else letters)

    def split(self, letters: Iterable[str]) -> tuple[str, ...]:
        letters = tuple(letters)
        spellings = {letter: self.spell(letter) for letter in set(letters)}
        return tuple(map(spellings.__getitem__, letters))

    def sort_key(self, letters: Letters) -> str:
        """Return a key for this alphabet's order. Letters from outside it come last."""
        return spelled(letters.translate(self._places))

    def in_order(self, letters: Iterable[str]) -> Letters:
        return "".join(sorted(letters, key=self.sort_key))

    def listing(self, letters: Iterable[str], *, quoted: bool = False) -> str:
        """Return letters as a message lists them."""
        names = self.split(self.in_order(letters))
        shown = map(quote, names[:40]) if quoted else names[:40]
        return ", ".join(shown) + (f" and {len(names) - 40:,} more" if len(names) > 40 else "")

    def is_vowel(self, code: str) -> bool:
        letter = self.spell(code)
        if self._vowels is not None:
            return letter in self._vowels
        while letter[0] not in _USUAL_VOWELS and (plainer := fold_once(letter[0])) != letter[0]:
            letter = plainer
        return letter[0] in _USUAL_VOWELS
