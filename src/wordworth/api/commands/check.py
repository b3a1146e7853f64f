"""Checking a text, or two, for word play."""

from typing import Literal

from wordworth.api.answers import Answer, Command
from wordworth.api.library.public import public
from wordworth.api.loading import alphabet_of, lists_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
    choices,
    switch,
)
from wordworth.api.options.shared import (
    LetterOptions,
    ListOptions,
)
from wordworth.checks import Verdict, holds
from wordworth.core.records import Results
from wordworth.letters.speller import Speller
from wordworth.search.verdicts import CheckRequest, verdicts_on
from wordworth.wordlists.choice import DEFAULT_LIST

Property = Literal["palindrome", "pangram", "isogram", "word", "anagram", "semordnilap"]


class TextOptions(LetterOptions):
    text = argument(validators.text, "the text")


class PairOptions(TextOptions):
    other = argument(validators.text, "the second text")
    proper = switch("a text is not its own anagram or semordnilap")


class CheckOptions(PairOptions, ListOptions):
    having = choices(
        Property,
        "PROPERTY",
        "check only this: palindrome, pangram, isogram, word, anagram or semordnilap",
    )
    each = switch("judge each word of the text apart, as a challenge does")
    wordlist = ListOptions.wordlist.saying(
        f"ask whether this list has the text (default {DEFAULT_LIST})"
    )


def _speller(options: LetterOptions) -> Speller:
    return alphabet_of(options).speller([])


@public()
def is_palindrome(options: TextOptions) -> bool:
    """Say whether a text's letters and digits read the same both ways."""
    return holds(_speller(options), "palindrome", options.text, None, False)


@public()
def is_pangram(options: TextOptions) -> bool:
    """Say whether a text has every letter of the alphabet."""
    return holds(_speller(options), "pangram", options.text, None, False)


@public()
def is_isogram(options: TextOptions) -> bool:
    """Say whether no letter of a text repeats."""
    return holds(_speller(options), "isogram", options.text, None, False)


@public()
def is_anagram(options: PairOptions) -> bool:
    """Say whether two texts have the same letters and digits; if `proper`, in another order."""
    return holds(_speller(options), "anagram", options.text, options.other, options.proper)


@public()
def is_semordnilap(options: PairOptions) -> bool:
    """Say whether one text is the other backwards; if `proper`, a palindrome is not its own."""
    return holds(_speller(options), "semordnilap", options.text, options.other, options.proper)


@public(optional=["other"])
def check(options: CheckOptions) -> Results[Verdict]:
    """Return a verdict, with its reason, on each property that one text or two can have.

    With `having`, what it returns is true only if every verdict holds.
    """
    lists, alphabet = lists_of(options), alphabet_of(options)
    return verdicts_on(
        options.as_request(CheckRequest, lists=lists, alphabet=alphabet, text=options.text)
    )


COMMAND = Command(CheckOptions, lambda options: Answer(results=check(options)))
