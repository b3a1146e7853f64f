"""The keywords that many functions share, as type checkers and `help` see them.

A public function takes `**options: Unpack[SomeOptions]`, so that a misspelled keyword is an
InputError with a remedy. `signatures.py` then gives it the signature that it stands for.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, TypeVar

from wordworth.api.handles import Alphabet, Scheme, WordList
from wordworth.api.options import Options
from wordworth.budget import DEFAULT_SECONDS
from wordworth.files.locating import Source

DEFAULT_LIMIT = 20
DEFAULT_LIST = "large"
DEFAULT_SCHEME = "sum"
DEFAULT_TILES = "scrabble"

SEARCH_DEFAULTS = {"wordlist": DEFAULT_LIST, "seconds": DEFAULT_SECONDS}
RANKED_DEFAULTS = {**SEARCH_DEFAULTS, "limit": DEFAULT_LIMIT}

RangeLike = int | str | range
Texts = str | Sequence[str]
F = TypeVar("F", bound=Callable[..., object])


class LetterOptions(TypedDict, total=False):
    alphabet: Source | Alphabet | None
    letter: Texts | None


class SchemeOptions(LetterOptions, total=False):
    scheme: Source | Scheme | None
    start: int | None
    encoding: str | None


class ListOptions(TypedDict, total=False):
    wordlist: Source | WordList | Sequence[Source | WordList] | None
    column: str | int | None
    encoding: str | None
    filter: bool | None
    no_filter: bool
    letters_only: bool


class SearchOptions(LetterOptions, ListOptions, total=False):
    limit: int | None
    seconds: float | None


class ComposeOptions(SearchOptions, total=False):
    include: Texts | None
    exclude: Texts | None
    word_length: RangeLike | None


class ThemeOptions(TypedDict, total=False):
    about: str | None


def checked(given: Mapping[str, Any], keywords: type, **positional: object) -> Options:
    """Return a call's options, or raise InputError."""
    return Options({**given, **positional}, [*keywords.__annotations__, *positional])


def defaults(**values: object) -> Callable[[F], F]:
    """Say, for `help`, what a function does when these keywords are left out or None."""

    def record(function: F) -> F:
        vars(function)["defaults"] = values
        return function

    return record
