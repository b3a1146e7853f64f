"""Pangrams: the shortest, all the perfect ones, and their number."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from wordworth.api.answers import Answer, Command, count_answer, unless_all
from wordworth.api.composing import ListingOptions, SentenceOptions, compose_request, everything
from wordworth.api.library.public import public
from wordworth.api.options.declaring import (
    choice,
    needs_option,
    switch,
    whole,
)
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    SEARCH_DEFAULTS,
    LengthOptions,
)
from wordworth.compose.pangram.request import Pangram, PangramRequest, Pangrams
from wordworth.core.budget import DEFAULT_SECONDS, UNLIMITED
from wordworth.core.records import Results
from wordworth.wordlists.choice import DEFAULT_LIST

_RANKING_ONLY = ("about", "fewest", "prove", "length", "sentence", "words")


class PangramOptions(LengthOptions, SentenceOptions, ListingOptions):
    fewest = choice(Literal["letters", "words"], "WHAT", "letters (the default) or words")
    no_repeats = switch("no letter twice")
    missing = whole(0, 10**6, "this many letters may be absent")
    prove = switch("search, with no budget, until the first is known to be the shortest")
    words = SentenceOptions.words.saying("how many words a sentence has (default 3..10)")


class ShortestPangrams(Answer):
    results: Results[Pangram]


class PangramsOfFewestWords(ShortestPangrams):
    pass


@public({**RANKED_DEFAULTS, "fewest": "letters", "missing": 0})
def pangrams(options: PangramOptions) -> Results[Pangram]:
    """Return sets of words that hold every letter: shortest first, then commoner words first.

    With `about`, a word that suits the theme counts as shorter than it is.
    """
    return _pangrams(options).ranked()


@public({"wordlist": DEFAULT_LIST, "missing": 0}, without=_RANKING_ONLY)
def iter_pangrams(options: PangramOptions) -> Iterator[Pangram]:
    """Yield every pangram with no letter twice, in no particular order. It needs `no_repeats`."""
    return islice(_pangrams(options, "all").each(), options.limit)


@public({**SEARCH_DEFAULTS, "missing": 0}, without=_RANKING_ONLY)
def count_pangrams(options: PangramOptions) -> int:
    """Return how many `iter_pangrams` would yield, or raise OutOfTime."""
    return _pangrams(options, "count").count().number


def _pangrams(options: PangramOptions, listing: Literal["all", "count"] | None = None) -> Pangrams:
    if listing and not options.no_repeats:
        raise needs_option(listing, "no_repeats")
    for unranked in ("all", "count"):
        options.at_most_one(unranked, "prove")
        options.at_most_one(unranked, "length")
    options.needs("sentence", "words")
    if options.fewest == "words":
        options.at_most_one("fewest", "sentence")
    seconds = UNLIMITED if options.prove or listing == "all" else DEFAULT_SECONDS
    composing = compose_request(options, seconds=seconds)
    return Pangrams(options.as_request(PangramRequest, composing=composing))


def _answer(options: PangramOptions) -> Answer:
    if options.count:
        return count_answer(_pangrams(options, "count").count())
    search = _pangrams(options, "all" if options.all else None)
    if options.all and search.sets:
        return everything(options, search, search.each())
    kind = PangramsOfFewestWords if options.fewest == "words" else ShortestPangrams
    return kind(results=search.ranked())


COMMAND = Command(PangramOptions, _answer, has_limit=unless_all)
