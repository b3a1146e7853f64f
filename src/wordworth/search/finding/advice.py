"""What would help when a search finds nothing."""

from collections.abc import Iterator
from contextlib import suppress

from wordworth.core.errors import OutOfTime, quote
from wordworth.core.messages import Message, named
from wordworth.core.numerals import counted, numeral
from wordworth.indexing.index import OFFENSIVE
from wordworth.search.finding.finder import Finder
from wordworth.search.hits import Hit
from wordworth.search.selection import select
from wordworth.wordlists.builtin import TIERS


def advice(finder: Finder) -> list[Message]:
    found: list[Message] = []
    with suppress(OutOfTime):
        if any(select(finder.lexicon, finder.conditions(), finder.budget)):
            return found  # there are entries, though they make no group
        found += _larger_list(finder)
        found += _hidden_by_the_filter(finder)
        found += _by_rare_senses(finder)
        if not found:
            found += _conflict(finder)
        found += _nearest_worths(finder)
    return found


def _larger_list(finder: Finder) -> Iterator[Message]:
    names = [*TIERS, "game" if finder.rack else "crossword"]
    if finder.lexicon.name not in names:
        return
    for name in names[names.index(finder.lexicon.name) + 1 :]:
        lists = finder.request.lists._replace(asked=(name,))
        larger = Finder(finder.request._replace(lists=lists, seconds=finder.budget.left()))
        if count := larger.count():
            matches = counted(count, "match", "matches")
            cause, remedy = f"the list {name} has {matches}", f"choose it with {named('wordlist')}"
            yield Message("larger_list", cause, remedy, wordlist=name, count=count)
            return


def _by_rare_senses(finder: Finder) -> Iterator[Message]:
    if not finder.kinds or finder.request.any_sense:
        return
    wider = Finder(finder.request._replace(any_sense=True, seconds=finder.budget.left()))
    if count := wider.count():
        cause = f"a rare sense lets in {counted(count, 'match', 'matches')}"
        yield Message("rare_senses", cause, f"{named('any_sense')} shows all", count=count)


def _hidden_by_the_filter(finder: Finder) -> Iterator[Message]:
    if finder.request.lists.no_filter or not finder.lexicon.count_flagged(OFFENSIVE):
        return
    unfiltered = select(finder.lexicon.showing(OFFENSIVE), finder.conditions(), finder.budget)
    if count := sum(len(rows) for _, rows in unfiltered):
        cause = f"the filter hides {counted(count, 'match', 'matches')}"
        yield Message("filtered", cause, f"{named('no_filter')} shows all", count=count)


def _conflict(finder: Finder) -> Iterator[Message]:
    """Name some options that no entry meets together, though it would without any one of them."""
    given = list(dict.fromkeys(name for name, _ in finder.by_option))
    if len(given) < 2:
        return
    spared: list[str] = []
    for name in given:
        conditions = finder.conditions(without=[*spared, name])
        if conditions and not any(select(finder.lexicon, conditions, finder.budget)):
            spared.append(name)
    at_fault = [name for name in given if name not in spared]
    *others, last = ("the pattern" if name == "pattern" else named(name) for name in at_fault)
    both = "both" if len(others) == 1 else "all of"
    which = f"{both} {', '.join(others)} and {last}" if others else f"{last}, even alone"
    cause = f"no entry of {finder.lexicon.name} meets {which}"
    yield Message("conflict", cause, "change one" if others else "change it", options=at_fault)


def _nearest_worths(finder: Finder) -> Iterator[Message]:
    if len(finder.request.worth) != 1:
        return
    scheme, wanted = finder.request.worth[0]
    if wanted.kind or (scheme and scheme.lower() != finder.scorer.name.lower()):
        return
    hits = list(finder.each_hit(finder.conditions(without=["worth"])))
    below = (hit for hit in hits if wanted.low is not None and hit[1] < wanted.low)
    above = (hit for hit in hits if wanted.high is not None and hit[1] > wanted.high)
    sides: list[Hit | None] = [
        min(below, key=lambda hit: (-hit[1], hit[0]), default=None),
        min(above, key=lambda hit: (hit[1], hit[0]), default=None),
    ]
    if nearest := [hit for hit in sides if hit]:
        words = finder.lexicon.index.spellings(rank for rank, _, _ in nearest)
        shown = (
            f"{numeral(hit[1])} ({quote(word)})" for hit, word in zip(nearest, words, strict=True)
        )
        yield Message(
            "nearest_worths",
            f"the nearest worths: {' and '.join(shown)}",
            f"{named('nearest')} lists more",
            worths=[numeral(hit[1]) for hit in nearest],
        )
