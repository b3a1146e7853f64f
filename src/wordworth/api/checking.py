"""Checking a text, or two, for word play."""

from typing import Unpack

from wordworth import checks
from wordworth.api import values
from wordworth.api.commands import Answer, Command, checked, names_in
from wordworth.api.options import Options, about
from wordworth.api.resolving import LetterOptions, Texts, required_text, speller_for
from wordworth.errors import InputError
from wordworth.results import Results, Verdict

OF_ONE_TEXT, OF_TWO_TEXTS = tuple(checks.OF_ONE), tuple(checks.OF_TWO)


class PairOptions(LetterOptions, total=False):
    proper: bool


class CheckOptions(PairOptions, total=False):
    having: Texts | None


def is_palindrome(text: str, **options: Unpack[LetterOptions]) -> bool:
    """Say whether a text's letters and digits read the same both ways."""
    return _holds("palindrome", checked(options, LetterOptions, text=text))


def is_pangram(text: str, **options: Unpack[LetterOptions]) -> bool:
    """Say whether a text has every letter of the alphabet."""
    return _holds("pangram", checked(options, LetterOptions, text=text))


def is_isogram(text: str, **options: Unpack[LetterOptions]) -> bool:
    """Say whether no letter of a text repeats."""
    return _holds("isogram", checked(options, LetterOptions, text=text))


def is_anagram(text: str, other: str, **options: Unpack[PairOptions]) -> bool:
    """Say whether two texts have the same letters and digits; if `proper`, in another order."""
    return _holds("anagram", checked(options, PairOptions, text=text, other=other))


def is_semordnilap(text: str, other: str, **options: Unpack[PairOptions]) -> bool:
    """Say whether one text is the other backwards; if `proper`, a palindrome is not its own."""
    return _holds("semordnilap", checked(options, PairOptions, text=text, other=other))


def check(text: str, other: str | None = None, **options: Unpack[CheckOptions]) -> Results[Verdict]:
    """Return a verdict, with its reason, on each property that one text or two can have."""
    return _verdicts(checked(options, CheckOptions, text=text, other=other))


def _texts(name: str, options: Options) -> tuple[str, str | None]:
    if name in OF_TWO_TEXTS:
        return required_text(options.text), required_text(options.other, "other")
    if options.other is not None:
        raise InputError(f"{name} is a property of one text; leave the second out", "other")
    return required_text(options.text), None


def _holds(name: str, options: Options) -> bool:
    return checks.holds(speller_for(options), name, *_texts(name, options), options.proper)


def _verdicts(options: Options) -> Results[Verdict]:
    with about("having", prefixed=True):
        asked = list(map(values.one_of(*OF_ONE_TEXT, *OF_TWO_TEXTS), options.having))
    names = dict.fromkeys(asked or (OF_ONE_TEXT if options.other is None else OF_TWO_TEXTS))
    speller = speller_for(options)
    return Results(
        checks.verdict(speller, name, *_texts(name, options), options.proper) for name in names
    )


CHECK = Command(
    lambda chosen: Answer(_verdicts(chosen)), ["text", "other", *names_in(CheckOptions)]
)
