"""The functions that make a number of a word."""

import re

from wordworth.core.errors import InputError, quote, refusal
from wordworth.core.messages import Message, named
from wordworth.core.numerals import numeral
from wordworth.formulas.tokens import two_ways
from wordworth.letters.alphabets import built_in_alphabet
from wordworth.letters.keypad import key_of
from wordworth.scoring.scorer import Scorer

_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
# Clocks and inscriptions write IIII and MDCCCC, so a sign may come four times.
_NUMERAL = "M*(CM|CD|D?C{0,4})(XC|XL|L?X{0,4})(IX|IV|V?I{0,4})"
# Letters that listings count in several ways, each with an alphabet that has it as its own.
_DISPUTED = {"ä": "de", "ö": "de", "ü": "de", "ß": "de", "å": "sv", "ñ": "es"}


def _roman_signs(text: str) -> str:
    return re.sub(r"[\s.·]", "", text).upper()


def is_roman_numeral(text: str) -> bool:
    signs = _roman_signs(text)
    return len(signs) > 1 and bool(re.fullmatch(_NUMERAL, signs))


def roman(text: str) -> int:
    signs = _roman_signs(text)
    if not signs or not re.fullmatch(_NUMERAL, signs):
        raise refusal("bad_numeral", f"{quote(text)} is no Roman numeral", numeral=text)
    values = [*map(_ROMAN.__getitem__, signs), 0]
    return sum(-value if value < values[n + 1] else value for n, value in enumerate(values[:-1]))


def _disputed(word: str, letter: str) -> InputError:
    code = _DISPUTED[letter]
    other = "de-ae" if code == "de" else "en"
    spelled = built_in_alphabet(other).encode(word)
    place = built_in_alphabet(code).letters.index(letter) + 1
    error = two_ways(
        word,
        f"a word whose {letter} is letter {place}",
        quote(spelled),
        f"set {named('alphabet')} to {code} for the first, or to {other} for the second",
    )
    error.option = "alphabet"
    return error


class WordFunctions:
    """`knows_alphabet` says that the user chose one, or a scheme that has its own."""

    def __init__(self, scorer: Scorer, notes: list[Message], *, knows_alphabet: bool) -> None:
        self.scorer, self._notes, self._knows_alphabet = scorer, notes, knows_alphabet

    def adds_up(self, function: str) -> bool:
        """Say whether a function of two words is the sum of that of each."""
        return function == "len" or (function == "lv" and self.scorer.combine == "sum")

    def digits(self, function: str, word: str) -> str:
        if function == "roman":
            return str(roman(word))
        scorer, speller = self.scorer, self.scorer.speller
        for letter in speller.lower(word):
            if letter in _DISPUTED and not self._knows_alphabet:
                raise _disputed(word, letter)
        if not (letters := speller.encode(word, digits=True)):
            raise refusal("no_letters", f"{quote(word)} has no letters", "give a word", text=word)
        if function == "len":
            return str(len(letters))
        if function == "vanity":
            return "".join(
                letter if letter.isdigit() else key_of(letter, speller) for letter in letters
            )
        if unvalued := [letter for letter in letters if scorer.value(letter) is None]:
            cause = f"{scorer.name} has no value for {speller.listing(set(unvalued))}"
            raise refusal("no_value", f"{quote(word)}: {cause}", f"see {named('alphabet')}")
        plain = speller.spell(letters)
        if any(letter.isalpha() and letter not in plain for letter in speller.lower(word)):
            self._notes.append(Message("folded", f"{quote(word)} was counted as {quote(plain)}"))
        return numeral(scorer.worth(letters))
