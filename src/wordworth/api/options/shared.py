"""The options that several commands take, and what they usually are."""

from collections.abc import Callable
from typing import TypeVar

from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    Options,
    RangeLike,
    many,
    mode,
    one,
    rare,
    short_text,
    short_texts,
    sizes,
    switch,
    whole,
)
from wordworth.api.options.preloaded import Alphabet, Scheme, WordList
from wordworth.core.budget import DEFAULT_SECONDS
from wordworth.core.collecting import DEFAULT_LIMIT
from wordworth.files.locating import Source
from wordworth.scoring.schemes import LARGEST_VALUE
from wordworth.wordlists.choice import DEFAULT_LIST

P = TypeVar("P")

SEARCH_DEFAULTS = {"wordlist": DEFAULT_LIST, "seconds": DEFAULT_SECONDS}
RANKED_DEFAULTS = {**SEARCH_DEFAULTS, "limit": DEFAULT_LIMIT}


def source_or(preloaded: type[P]) -> Callable[[object], P | Source]:
    return lambda value: value if isinstance(value, preloaded) else validators.source(value)


class EncodingOptions(Options):
    encoding = rare(
        one(validators.encoding, str, "NAME", "the files' encoding, if not UTF-8, UTF-16 or 1252")
    )


class LetterOptions(Options):
    alphabet = one(
        source_or(Alphabet),
        Source | Alphabet,
        "CODE|FILE",
        "another alphabet, such as de, es or ru",
    )
    letter = rare(short_texts("LETTER", "add a letter of several characters, such as ps"))


class SchemeOptions(LetterOptions, EncodingOptions):
    scheme = one(source_or(Scheme), Source | Scheme, "NAME|FILE", "how letters are valued")
    start = rare(whole(-LARGEST_VALUE, LARGEST_VALUE, "make A worth N"))


class ListOptions(LetterOptions, EncodingOptions):
    wordlist = many(
        source_or(WordList),
        Source | WordList,
        "NAME|FILE",
        "a built-in list (see lists) or a file",
    )
    column = rare(
        one(
            validators.column,
            str | int,
            "NAME|NUMBER",
            "the column of a table that holds the words",
        )
    )
    filter = rare(
        one(
            validators.switch,
            bool,
            "",
            "hide slurs and obscenities in your own list and in games too",
            "switch",
        )
    )
    no_filter = rare(switch("hide and mask nothing of the built-in lists"))
    letters_only = rare(switch("keep only entries with no space or punctuation"))


class LimitOptions(Options):
    limit = whole(1, 10**18, "at most this many results")


class SearchOptions(LimitOptions, ListOptions):
    seconds = rare(
        one(
            validators.seconds,
            float,
            "SECONDS",
            f"the search's budget (default {DEFAULT_SECONDS:g} s)",
            "decimal",
        )
    )


class FileOptions(EncodingOptions):
    file = one(validators.source, Source, "FILE", "read from this file; - is standard input")


class CountOptions(Options):
    count = mode("print only how many there are")


class LengthOptions(Options):
    length = sizes("how many letters a whole result has")


class WorthOptions(SchemeOptions):
    worth = many(validators.worth, RangeLike, "[SCHEME=]RANGE", "of this worth")


class ThemeOptions(ListOptions):
    about = short_text("TEXT", "a theme: favour the words that go with it")


class SenseOptions(ListOptions):
    any_sense = switch("also the kinds that only a rare sense lets in, such as key for a fruit")


class KindOptions(SenseOptions):
    kind_of = short_text("WORD", "a kind of this, such as fruit or country")
