"""An alphabet, scheme or word list that a program loads once or makes itself."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from wordworth.api.options import validators
from wordworth.core.errors import refusal
from wordworth.files.locating import Source
from wordworth.letters.alphabets import load_alphabet
from wordworth.letters.speller import Speller
from wordworth.scoring.schemes import SchemeData, load_scheme

if TYPE_CHECKING:
    from wordworth.indexing.lexicon import Lexicon


class Alphabet:
    """An alphabet, from a built-in code, a TOML file, or a list of its letters in order."""

    def __init__(self, source: Source | Iterable[str]) -> None:
        if isinstance(source, str | os.PathLike):
            self._speller = load_alphabet(validators.source(source))
        else:
            self._speller = Speller("custom", validators.texts(source))

    @property
    def name(self) -> str:
        return self._speller.name

    @property
    def letters(self) -> tuple[str, ...]:
        return self._speller.letters

    def split(self, text: str) -> tuple[str, ...]:
        """Return a text's letters."""
        return self._speller.split(self._speller.encode(validators.text(text)))

    def __repr__(self) -> str:
        return f"<Alphabet {self.name}>"


class Scheme:
    """A scheme, from a built-in name, a file, or a mapping of letters to values that are added."""

    def __init__(self, source: Source | Mapping[str, int], *, encoding: str | None = None) -> None:
        if isinstance(source, Mapping):
            table = dict(zip(validators.texts(source), source.values(), strict=True))
            self._data = SchemeData("custom", {"values": table})
        else:
            self._data = load_scheme(
                validators.source(source), encoding and validators.encoding(encoding)
            )

    @property
    def name(self) -> str:
        return self._data.name

    @property
    def values(self) -> dict[str, int]:
        """Each letter's value, in the scheme's own alphabet."""
        return self._data.own_values()

    def __repr__(self) -> str:
        return f"<Scheme {self.name}>"


class WordList:
    """A word list, from a built-in name, a file, some words, or a mapping of words to counts.

    A file is read once, here. Iterating gives the entries, commonest first.
    """

    def __init__(
        self,
        source: Source | Iterable[str] | Mapping[str, float],
        *,
        column: str | int | None = None,
        encoding: str | None = None,
    ) -> None:
        from wordworth.wordlists.sources import given_source, list_source

        if isinstance(source, str | os.PathLike):
            column = None if column is None else validators.column(column)
            encoding = encoding and validators.encoding(encoding)
            self._source = list_source(validators.source(source), column, encoding)
        else:
            words = validators.texts(source)
            counts = list(source.values()) if isinstance(source, Mapping) else []
            if not all(type(count) in (int, float) and abs(count) < 1e100 for count in counts):
                raise refusal("bad_value", "each word's count must be a number")
            self._source = given_source(words, counts)
        self._lexicon: Lexicon | None = None
        self._opened()

    def _opened(self) -> "Lexicon":
        from wordworth.wordlists.opening import open_alone

        if self._lexicon is None:
            self._lexicon = open_alone(self._source)
        return self._lexicon

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_lexicon": None}  # an index holds memoryviews, which cannot be sent

    @property
    def name(self) -> str:
        return self._source.name

    def __len__(self) -> int:
        return len(self._opened())

    def __iter__(self) -> Iterator[str]:
        return iter(self._opened())

    def __contains__(self, word: object) -> bool:
        """Say whether an entry has this word's letters."""
        lexicon = self._opened()
        return isinstance(word, str) and bool(lexicon.ranks_of(lexicon.speller.encode(word)))

    def __repr__(self) -> str:
        return f"<WordList {self.name}>"
