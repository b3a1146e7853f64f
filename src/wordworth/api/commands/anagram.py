"""Anagrams: the best, all of them, their number, and the words that fit."""

from collections.abc import Iterator
from itertools import islice

from wordworth.api.answers import Answer, Command, count_answer, unless_all
from wordworth.api.composing import ListingOptions, SentenceOptions, compose_request, everything
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
    mode,
    short_text,
)
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    SEARCH_DEFAULTS,
)
from wordworth.compose.anagram.request import Anagrams, Candidate
from wordworth.compose.composer import Composition
from wordworth.core.budget import DEFAULT_SECONDS, UNLIMITED
from wordworth.core.collecting import DEFAULT_LIMIT
from wordworth.core.records import Results
from wordworth.search.request import NO_LIMIT
from wordworth.wordlists.choice import DEFAULT_LIST


class AnagramOptions(SentenceOptions, ListingOptions):
    text = argument(validators.short_text, "the text")
    pattern = short_text("PATTERN", "word lengths (5,4), or a pattern for each word")
    candidates = mode("list the words that fit, and the letters that each leaves")


class FittingWords(Answer):
    results: Results[Candidate]


@public(RANKED_DEFAULTS)
def anagrams(options: AnagramOptions) -> Results[Composition]:
    """Return phrases of the same letters, most natural first, each in its best order."""
    return _anagrams(options).ranked()


@public({"wordlist": DEFAULT_LIST}, without=["about", "sentence"])
def iter_anagrams(options: AnagramOptions) -> Iterator[Composition]:
    """Yield every multiset of words with the same letters, in no particular order."""
    return islice(_anagrams(options, seconds=UNLIMITED).each(), options.limit)


@public(SEARCH_DEFAULTS, without=["about", "sentence"])
def count_anagrams(options: AnagramOptions) -> int:
    """Return how many `iter_anagrams` would yield, or raise OutOfTime."""
    return _anagrams(options).count().number


@public(SEARCH_DEFAULTS, without=["sentence"])
def candidates(options: AnagramOptions) -> Results[Candidate]:
    """Return the words that fit in a text, and what each leaves: aptest, then commonest first."""
    return _anagrams(options, limit=NO_LIMIT).candidates()


def _anagrams(
    options: AnagramOptions, *, limit: int = DEFAULT_LIMIT, seconds: float = DEFAULT_SECONDS
) -> Anagrams:
    text = options.text
    return Anagrams(text, options.pattern, compose_request(options, limit=limit, seconds=seconds))


def _answer(options: AnagramOptions) -> Answer:
    options.at_most_one("all", "candidates")
    options.at_most_one("count", "candidates")
    if options.count:
        return count_answer(_anagrams(options).count())
    if options.all:
        every = _anagrams(options, seconds=UNLIMITED)
        return everything(options, every, every.each(), every.blocks())
    if options.candidates:
        return FittingWords(results=candidates(options))
    return Answer(results=anagrams(options))


COMMAND = Command(AnagramOptions, _answer, has_limit=unless_all)
