"""Checking a text, or two, for word play."""

from functools import cache
from typing import Literal

from wordworth.api.answers import Answer, Command
from wordworth.api.inputs.loading import lexicon_for, speller_for
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import MOST_REPEATS, argument, choices, switch
from wordworth.api.options.shared import DEFAULT_LIST, LetterOptions, ListOptions
from wordworth.checks import OF_ONE, OF_TWO, holds, verdict, word_verdict
from wordworth.errors import over_limit, refusal
from wordworth.messages import Message, named
from wordworth.records import Results
from wordworth.results import Verdict, Verdicts

OF_ONE_TEXT, OF_TWO_TEXTS = (*OF_ONE, "word"), tuple(OF_TWO)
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


@public()
def is_palindrome(options: TextOptions) -> bool:
    """Say whether a text's letters and digits read the same both ways."""
    return holds(speller_for(options), "palindrome", options.text, None, False)


@public()
def is_pangram(options: TextOptions) -> bool:
    """Say whether a text has every letter of the alphabet."""
    return holds(speller_for(options), "pangram", options.text, None, False)


@public()
def is_isogram(options: TextOptions) -> bool:
    """Say whether no letter of a text repeats."""
    return holds(speller_for(options), "isogram", options.text, None, False)


@public()
def is_anagram(options: PairOptions) -> bool:
    """Say whether two texts have the same letters and digits; if `proper`, in another order."""
    return holds(speller_for(options), "anagram", options.text, options.other, options.proper)


@public()
def is_semordnilap(options: PairOptions) -> bool:
    """Say whether one text is the other backwards; if `proper`, a palindrome is not its own."""
    return holds(speller_for(options), "semordnilap", options.text, options.other, options.proper)


def _texts(name: str, options: CheckOptions) -> tuple[str, str | None]:
    if name in OF_TWO_TEXTS:
        return options.text, options.other
    if options.given("other"):
        cause = f"{name} is a property of one text"
        raise refusal("one_text_only", cause, "leave the second out", option="other", property=name)
    return options.text, None


def _challenged(options: CheckOptions) -> list[str]:
    """Return the words that are to be judged apart."""
    if set(options.having) - {"word"} or not (options.having or options.wordlist):
        cause = f"{named('each')} asks only whether words are in a list"
        raise refusal("contradicts", cause, f"give {named('having')} word", option="each")
    text, _ = _texts("word", options)
    words = text.replace(",", " ").replace(";", " ").split()
    if len(words) > MOST_REPEATS:
        raise over_limit("the number of words", f"{MOST_REPEATS:,}", "text")
    return words or [text]


@public(optional=["other"])
def check(options: CheckOptions) -> Results[Verdict]:
    """Return a verdict, with its reason, on each property that one text or two can have.

    With `having`, what it returns is true only if every verdict holds.
    """
    of_one = OF_ONE_TEXT if options.wordlist else OF_ONE
    names = dict.fromkeys(options.having or (OF_TWO_TEXTS if options.given("other") else of_one))
    speller, notes = speller_for(options), list[Message]()

    opened = cache(lambda: lexicon_for(options, speller, notes, purpose="verdict"))

    def judged(name: str, text: str, other: str | None) -> Verdict:
        if name != "word":
            return verdict(speller, name, text, other, options.proper)
        lexicon, letters = opened(), speller.encode(text, digits=True)
        entries = lexicon.index.spellings(lexicon.ranks_of(letters))
        return word_verdict(speller, text, letters, lexicon.name, entries)

    if options.each:
        verdicts = [judged("word", word, None) for word in _challenged(options)]
    else:
        verdicts = [judged(name, *_texts(name, options)) for name in names]
    is_a_question = bool(options.having) or options.each
    return (Verdicts if is_a_question else Results)(verdicts, notes=notes)


COMMAND = Command(CheckOptions, lambda options: Answer(check(options)))
