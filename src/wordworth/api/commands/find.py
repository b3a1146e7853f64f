"""Questions to a word list."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from heapq import nsmallest
from typing import TypeVar

from wordworth.api.answers import Answer, Command, count_answer
from wordworth.api.library.public import public
from wordworth.api.options.shared import (
    DEFAULT_LIMIT,
    SEARCH_DEFAULTS,
)
from wordworth.api.searches.finding import Finder, FindOptions
from wordworth.budget import Budget
from wordworth.errors import OutOfTime, message_of
from wordworth.messages import Message, named
from wordworth.numerals import numeral
from wordworth.records import Record, Results, Stopped
from wordworth.results import Group, Match, Tally
from wordworth.search.hits import Hit, grouped, ordered, worth_of
from wordworth.wordlists.filtering import obscene_among

R = TypeVar("R", bound=Record)

_SHOWN_LATE = 10_000  # of the hits so far, the commonest are still shown after time has run out


@public(SEARCH_DEFAULTS, optional=["pattern"], without=["group"])
def find(options: FindOptions) -> Results[Match]:
    """Return the entries that meet every condition, commonest first unless `sort` says.

    With `kind_of`, the most typical come first. With `about`, the best answers to that clue do.
    Unless `wordlist` says, a clue, a kind or a phrase searches `crossword`, and a `rack` `game`.

    In `pattern`, `.`, `?` or `_` is one letter, `*` any run, `@` a vowel, `#` a consonant, `[abc]`
    or `[a-e]` one of these, and `[^abc]` none of them.
    """
    return _find(Finder(options))


@public(SEARCH_DEFAULTS, optional=["pattern"], without=["group", "sort", "nearest"])
def tally(options: FindOptions) -> Results[Tally]:
    """Return how many of the entries that `find` would return have each worth, lowest first."""
    return _tally(Finder(options))


@public({**SEARCH_DEFAULTS, "group": "anagram"}, optional=["pattern"])
def groups(options: FindOptions) -> Results[Group]:
    """Return the found entries that are anagrams (the default), reversals or Caesar shifts."""
    return _groups(Finder(options))


def _in_order(
    finder: Finder, hits: list[Hit], budget: Budget, needed: int | None = None
) -> list[Hit]:
    """Return the hits in order; any past the number `needed` may be left out."""
    options = finder.options
    if finder.clue:
        return finder.clue.in_order(hits, options.reverse, budget, needed)
    if finder.kinds and not (options.sort or finder.rack or options.given("nearest")):
        from wordworth.api.inputs.categories import typical_first

        return typical_first(hits, finder.kinds, finder.lexicon)[:: -1 if options.reverse else 1]
    sort = options.sort or ("worth" if finder.rack else "common")
    return ordered(hits, sort, options.nearest, options.reverse, finder.scorer, budget)


def _limit(finder: Finder) -> int | None:
    return finder.options.limit or (DEFAULT_LIMIT if finder.clue else None)


def _results(
    finder: Finder, records: Iterable[R], total: int, timed_out: bool = False
) -> Results[R]:
    records = list(records)
    stopped: Stopped = "time" if timed_out else "limit" if total > len(records) else "done"
    notes = _notes(finder, total > 0 or timed_out)
    return Results(records, stopped=stopped, wordlist=finder.lexicon.name, notes=notes)


def _notes(finder: Finder, has_found: bool) -> list[Message]:
    if not has_found:
        from wordworth.api.searches.advice import advice

        return [*finder.notes, *advice(finder)]
    if finder.kinds:
        from wordworth.api.inputs.categories import missing_members

        return [*finder.notes, *missing_members(finder.options.kind_of or "", finder.lexicon)]
    return finder.notes


def _matches(finder: Finder, hits: list[Hit], budget: Budget) -> Iterator[Match]:
    @cache
    def kinds(worth: int) -> tuple[str, ...]:
        from wordworth.scoring.kinds import curiosity

        return curiosity(worth)[1]

    bag = finder.scorer.bag if finder.options.sort == "probability" else None
    limit = _limit(finder)
    shown = _in_order(finder, hits, budget, limit)[:limit]
    spellings = finder.spellings(budget.watching(shown))
    for text, hit in budget.watching(zip(spellings, shown, strict=True)):
        _, worth, letters = hit
        text, why = finder.clue.described(hit, text) if finder.clue else (text, None)
        yield Match(
            text=text,
            worth=worth,
            letters=len(letters),
            blanks=finder.speller.split(finder.rack.blanks_in(letters)) if finder.rack else (),
            kinds=kinds(worth) if finder.options.sort == "curious" else (),
            combinations=bag.combinations(letters) if bag else None,
            why=why,
            obscene=finder.masks_words and bool(obscene_among([text], finder.lexicon)),
        )


def _find(finder: Finder) -> Results[Match]:
    options, hits, matches, timed_out = finder.options, list[Hit](), list[Match](), False
    try:
        # A greatest so far would pass for the answer, so those come all at once or not at all.
        hits += (
            finder.hits() if options.min or options.max else finder.each_hit(finder.conditions())
        )
        matches += _matches(finder, hits, finder.budget)
    except OutOfTime as error:  # both lists keep what they had gained
        timed_out = True
        finder.notes.append(message_of(error))
        if not matches:
            matches += _matches(finder, nsmallest(_SHOWN_LATE, hits), Budget())
    if not (finder.rack and finder.scorer.bingo is not None):  # a set's tiles all have values
        finder.notes += finder.scorer.skipped_note(" ".join(match.text for match in matches))
    return _results(finder, matches, len(hits), timed_out)


def _tally(finder: Finder) -> Results[Tally]:
    counts = sorted(Counter(map(worth_of, finder.hits())).items(), reverse=finder.options.reverse)
    shown = counts[: finder.options.limit]
    rows = (
        Tally(text=numeral(worth), worth=worth, count=count)
        for worth, count in finder.budget.watching(shown)
    )
    return _results(finder, rows, len(counts))


def _all_groups(finder: Finder) -> list[list[Hit]]:
    hits = _in_order(finder, finder.hits(), finder.budget)
    return grouped(hits, finder.options.group or "anagram", finder.speller, finder.budget)


def _groups(finder: Finder) -> Results[Group]:
    found = _all_groups(finder)
    spelled = (finder.spellings(one) for one in finder.budget.watching(found[: _limit(finder)]))
    rows = (Group(text="\t".join(words), words=tuple(words)) for words in spelled)
    return _results(finder, rows, len(found))


def _answer(options: FindOptions) -> Answer:
    for other in ("count", "group", "sort", "nearest"):
        options.at_most_one("tally", other)
    finder = Finder(options)
    if finder.clue and any(map(options.given, ("count", "tally", "min", "max"))):
        finder.notes.append(
            Message(
                "only_orders",
                f"{named('about')} only orders words, so this covers those of every meaning",
                f"{named('kind_of')} keeps to some",
            )
        )
    if options.count:
        count = len(_all_groups(finder)) if options.group else finder.count()
        return count_answer(count, finder.lexicon.name, _notes(finder, count > 0))
    search = _tally if options.tally else _groups if options.group else _find
    return Answer(search(finder), scheme=finder.scorer.name)


COMMAND = Command(
    FindOptions, _answer, has_limit=lambda given: "about" in given and not given.get("tally")
)
