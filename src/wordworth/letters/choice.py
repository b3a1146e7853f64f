"""The alphabet that a user asked for, and which one is used where they asked for none."""

from typing import NamedTuple

from wordworth.core.errors import blaming
from wordworth.core.messages import Message
from wordworth.files.locating import Source, built_in_names, namesake_notes
from wordworth.letters.alphabets import DEFAULT_ALPHABET, built_in_alphabet, load_alphabet
from wordworth.letters.speller import Speller


class AlphabetChoice(NamedTuple):
    asked: Source | Speller | None = None
    more_letters: tuple[str, ...] = ()
    of_language: Speller | None = None  # that of the list's language, or of the one that was named

    @property
    def is_given(self) -> bool:
        return self.asked is not None or bool(self.more_letters)

    def speller(self, notes: list[Message], of_scheme: Speller | None = None) -> Speller:
        """Return the alphabet asked for, else a scheme's own, else the language's, else English."""
        if isinstance(self.asked, Speller):
            speller = self.asked
        elif self.asked is not None:
            notes += namesake_notes(self.asked, "alphabet", built_in_names("alphabet"))
            with blaming("alphabet"):
                speller = load_alphabet(self.asked)
        elif of_scheme and of_scheme is not built_in_alphabet(DEFAULT_ALPHABET):
            speller = of_scheme
        else:
            speller = self.of_language or of_scheme or built_in_alphabet()
        with blaming("letter", prefixed=True):
            return speller.extended(self.more_letters) if self.more_letters else speller
