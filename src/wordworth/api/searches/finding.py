"""The options of `find`, and the conditions of a search that they stand for."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from wordworth.api.inputs.loading import (
    budget_for,
    game_list_for,
    is_filtered_by_default,
    lexicon_for,
    scorers_for,
    sources_for,
    tile_set_for,
)
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
    blaming,
    choice,
    choices,
    mode,
    one,
    short_text,
    sizes,
    switch,
)
from wordworth.api.options.shared import (
    DEFAULT_LIMIT,
    DEFAULT_SCHEME,
    CountOptions,
    KindOptions,
    LengthOptions,
    SchemeOptions,
    SearchOptions,
    ThemeOptions,
    WorthOptions,
)
from wordworth.errors import quote, refusal
from wordworth.indexing.index import PUNCTUATED
from wordworth.language.clues.printed import PrintedClue, taken_apart
from wordworth.language.language import default_language
from wordworth.letters.speller import Letters, Speller
from wordworth.messages import Message, named
from wordworth.numerals import counted
from wordworth.scoring.equipment import BLANK
from wordworth.search import conditions
from wordworth.search.hits import Hit, extremes, rank_of
from wordworth.search.racks import Rack
from wordworth.search.selection import Condition, Valuer, select
from wordworth.search.worths import valuer, worth_in
from wordworth.wordlists.filtering import Purpose
from wordworth.wordlists.sources import list_names

if TYPE_CHECKING:
    from wordworth.api.inputs.clue import ClueSearch

WordProperty = Literal["palindrome", "semordnilap", "isogram"]
Order = Literal["common", "alpha", "length", "worth", "curious", "probability"]
Grouping = Literal["anagram", "reversal", "shift"]


class FindOptions(
    WorthOptions, LengthOptions, KindOptions, ThemeOptions, CountOptions, SearchOptions
):
    pattern = argument(validators.short_text, "c.t or qu*: . is one letter, and * any run")
    about = ThemeOptions.about.saying("a clue as it is printed, or a theme: the best answers first")
    regex = short_text("RE", "letters that match a regular expression, as in grep")
    shape = short_text("LETTERS", "the same repeats: abcabc finds murmur")
    near = short_text("WORD", "one letter changed, added or removed")
    enumeration = one(
        validators.enumeration,
        str | int,
        "LENGTHS",
        "its words' lengths, as a crossword gives them: 3,4",
    )
    rhymes = short_text("WORD", "perfect rhymes, in American speech")
    sounds_like = short_text("WORD", "homophones, in American speech")
    syllables = sizes("how many syllables")
    anagram = short_text("LETTERS", "exactly these letters; ? is any letter")
    rack = short_text("LETTERS", "some of these tiles; ? is a blank")
    board = short_text("LETTERS", "letters on the board that must be used too")
    bingo = switch("add the bonus where seven tiles leave the rack")
    only = short_text("LETTERS", "no other letters than these")
    has = short_text("LETTERS", "at least these letters; repeats count")
    lacks = short_text("LETTERS", "none of these letters")
    having = choices(WordProperty, "PROPERTY", "palindrome, semordnilap or isogram")
    min = switch("the least worth, with all ties")
    max = switch("the greatest worth, with all ties")
    sort = choice(
        Order,
        "ORDER",
        "common (the default; with a rack, worth), alpha, length, worth, curious, or probability "
        "(of drawing its tiles)",
    )
    reverse = switch("reverse the order")
    nearest = one(validators.whole, int, "N", "order by distance from this worth", "whole")
    tally = mode("count the words of each worth")
    group = choice(Grouping, "KIND", "groups: anagram, reversal or shift (Caesar's)")
    wordlist = SearchOptions.wordlist.saying(
        "a built-in list or a file (default large; crossword for a clue, a kind or a phrase; "
        "game for tiles)"
    )
    limit = SearchOptions.limit.saying(
        f"at most this many results (default all; {DEFAULT_LIMIT} for a clue)"
    )
    scheme = SchemeOptions.scheme.saying(
        "how letters are valued (default sum; with a rack, the list's Scrabble tiles)"
    )


_OF_SOME_LETTERS: dict[str, Callable[[Letters], Condition]] = {
    "near": conditions.near,
    "only": conditions.only,
    "lacks": conditions.lacking,
    "has": conditions.having,
}


def _printed(lengths: Sequence[int]) -> str:
    return f"({','.join(map(str, lengths))})"


def _with_printed_lengths(options: FindOptions, clue: PrintedClue | None) -> FindOptions:
    """Return the options with a pattern's or a clue's closing `(3,5)` as their enumeration."""
    pattern = options.pattern if options.given("pattern") and not options.enumeration else ""
    if found := re.search(r"\(\d[-–,\d ]*\)\s*$", pattern):
        with blaming("pattern"):
            lengths = validators.enumeration(found[0])
        pattern = pattern[: found.start()].strip() or "*"
        options = options.replacing(pattern=pattern, enumeration=lengths)
    if not clue or not clue.lengths:
        return options
    with blaming("about"):
        lengths = validators.enumeration(clue.lengths)
    if clue.total:
        return options
    if options.enumeration not in (None, lengths):
        given = _printed(options.enumeration or ())
        cause = f"the clue has {_printed(lengths)}, but {given} is given too"
        raise refusal(
            "contradicts", cause, "give one", option="about", options=["about", "enumeration"]
        )
    return options.replacing(enumeration=lengths)


def _usual_list(options: FindOptions, speller: Speller) -> str:
    """Return the list that a question calls for: an answer to a clue may be a name or a phrase."""
    if options.given("rack") or options.sort == "probability":
        return game_list_for(speller)
    is_a_phrase = options.given("pattern") and bool(re.search(r"\S\s+\S", options.pattern))
    if is_a_phrase or any(map(options.given, ("about", "kind_of", "enumeration"))):
        return default_language().list_for("crossword")
    return default_language().list_for("search")


class Finder:
    """A search of one word list, with everything checked and loaded."""

    def __init__(self, options: FindOptions) -> None:
        options.needs("rack", "board", "bingo")
        options.needs("kind_of", "any_sense")
        options.at_most_one("min", "max")
        options.at_most_one("sort", "nearest", "about")
        clue = None if options.about is None else taken_apart(options.about)
        self.options = options = _with_printed_lengths(options, clue)
        self.notes: list[Message] = []
        schemes = [scheme for scheme, _ in options.worth if scheme]
        lone = schemes[0] if len(schemes) == len(options.worth) == 1 else DEFAULT_SCHEME
        needs_tiles = options.given("rack") or options.sort == "probability"
        main = options.scheme or (tile_set_for(options) if needs_tiles else lone)
        distinct = list(dict.fromkeys([main, *schemes]))
        self._scorers = dict(zip(distinct, scorers_for(options, distinct, self.notes), strict=True))
        self.scorer = self._scorers[main]
        self.speller = self.scorer.speller
        if options.sort == "probability" and not self.scorer.bag:
            cause = f"{self.scorer.name} has no bag of tiles to draw from"
            raise refusal("no_bag", cause, "choose a tile set, such as scrabble", option="scheme")
        self.rack = None
        if options.given("rack"):
            self.rack = Rack(self._letters("rack", BLANK), self._letters("board"))
        hidden = PUNCTUATED if self.rack else 0
        sources = sources_for(options, _usual_list(options, self.speller))
        purpose: Purpose = "game" if self.rack else "search"
        self.lexicon = lexicon_for(
            options, self.speller, self.notes, hidden=hidden, sources=sources, purpose=purpose
        )
        self.masks_words = bool(self.rack) and is_filtered_by_default(options, sources)
        lengths = options.enumeration or ((clue.total,) if clue and clue.total else ())
        self._check_pattern(lengths)
        if (
            self.rack
            and self.lexicon.name not in list_names()
            and (unplayable := self.lexicon.count_flagged(hidden))
        ):
            entries = counted(unplayable, "entry", "entries")
            self.notes.append(
                Message(
                    "unplayable_entries",
                    f"a rack cannot play {entries} with a space or punctuation",
                    count=unplayable,
                )
            )
        if options.given("pattern"):
            from wordworth.search.patterns import punctuation_notes

            self.notes += punctuation_notes(options.pattern)
        self.clue: ClueSearch | None = None
        self.kinds: list[str] = []
        if clue:
            from wordworth.api.inputs import clue as clues

            self.clue = clues.ClueSearch(
                clue, sum(lengths) or None, options, self.lexicon, self.notes
            )
        if options.kind_of is not None:
            from wordworth.api.inputs.categories import kinds_for

            self.kinds = kinds_for(options, self.lexicon)
        self.budget = budget_for(options)

    def _check_pattern(self, lengths: Sequence[int]) -> None:
        options = self.options
        if not lengths or not options.given("pattern"):
            return
        from wordworth.search.patterns import Pattern

        pattern = Pattern(options.pattern, self.speller, self.lexicon.index.symbols)
        size, is_open = sum(lengths), len(pattern.runs) > 1
        if size < pattern.shortest or (size > pattern.shortest and not is_open):
            has = f"{'at least ' * is_open}{counted(pattern.shortest, 'letter')}"
            asks = f"{_printed(lengths)} asks for {size}"
            cause = f"the pattern {quote(options.pattern)} has {has}, but {asks}"
            raise refusal(
                "contradicts",
                cause,
                "write a dot for each unknown letter" if "-" in options.pattern else "correct one",
                option="pattern",
                options=["pattern", "enumeration"],
            )

    def _letters(self, name: str, keep: str = "") -> Letters:
        if (text := getattr(self.options, name)) is None:
            return ""
        if stray := [one for one in text if one not in keep and (one in "?*_." or one.isdigit())]:
            remedy = "write a blank as ?" if keep else "give only letters"
            raise refusal(
                "no_letter",
                f"{named(name)}: {stray[0]} is no letter",
                remedy,
                option=name,
                sign=stray[0],
            )
        if not (letters := self.speller.encode(text, keep=keep)) and name not in ("lacks", "has"):
            raise refusal(
                "no_letters",
                f"{named(name)}: {quote(text)} has no letters",
                "give some",
                option=name,
                text=text,
            )
        return letters

    def _valuer(self) -> Valuer:
        if self.rack:
            return self.rack.valuer(self.scorer, self.options.bingo)
        return valuer(self.scorer, self.lexicon)

    def _by_letters(self) -> Iterator[tuple[str, Condition]]:
        options, speller, lexicon = self.options, self.speller, self.lexicon
        if options.length:
            yield "length", conditions.of_length(options.length)
        if options.given("pattern"):
            from wordworth.search.patterns import Pattern

            yield "pattern", Pattern(options.pattern, speller, lexicon.index.symbols).condition()
        if options.enumeration:
            yield "enumeration", conditions.enumerated(options.enumeration, speller)
        if self.kinds:
            yield "kind_of", conditions.among(self.kinds, lexicon)
        if self.clue:
            yield from (("about", one) for one in self.clue.conditions())
        if options.shape is not None:
            shape = speller.encode(options.shape, digits=True) or self._letters("shape")
            yield "shape", conditions.shaped_like(shape)
        if options.given("anagram"):
            letters = self._letters("anagram", BLANK)
            yield "anagram", conditions.of_length([len(letters)])
            yield "anagram", conditions.having(letters.replace(BLANK, ""))
        for name, make in _OF_SOME_LETTERS.items():
            if options.given(name):
                yield name, make(self._letters(name))
        if self.rack:
            yield "rack", self.rack.condition()
            yield "board" if self.rack.board else "rack", conditions.having(self.rack.board)
            if self.scorer.bingo is not None:  # a blank stands only for what the set's rules allow
                yield "rack", conditions.only(speller.codes + self.scorer.blank_only)
        for name in dict.fromkeys(options.having):
            yield "having", conditions.with_property(name, lexicon)
        if options.regex is not None:
            from wordworth.search.expressions import expression

            yield "regex", expression(options.regex, speller, lexicon.index.symbols, self.budget)

    def _by_sound(self) -> Iterator[tuple[str, Condition]]:
        options = self.options
        if not (given := list(filter(options.given, ("rhymes", "sounds_like", "syllables")))):
            return
        from wordworth.api.inputs.sounds import SoundSearch

        search = SoundSearch(self.lexicon, given[0], self.notes)
        if options.rhymes is not None:
            yield "rhymes", search.rhyming(options.rhymes)
        if options.sounds_like is not None:
            yield "sounds_like", search.sounding_like(options.sounds_like)
        if options.syllables:
            yield "syllables", search.of_syllables(options.syllables)

    def _by_worth(self) -> Iterator[tuple[str, Condition]]:
        for scheme, wanted in self.options.worth:
            scorer = self._scorers[scheme] if scheme else self.scorer
            if self.rack and scorer.name == self.scorer.name:
                yield "worth", Condition(worth=(self._valuer(), wanted))
            else:
                yield "worth", worth_in(wanted, scorer, self.lexicon)

    @cached_property
    def by_option(self) -> list[tuple[str, Condition]]:
        """Every condition, the cheapest first, with the option that asks for it."""
        return [*self._by_letters(), *self._by_worth(), *self._by_sound()]

    def conditions(self, without: Container[str] = ()) -> list[Condition]:
        return [condition for name, condition in self.by_option if name not in without]

    def each_hit(self, chosen: Sequence[Condition]) -> Iterator[Hit]:
        worths = self._valuer()
        for block, rows in select(self.lexicon, chosen, self.budget):
            ranks = map(block.ranks.__getitem__, rows)
            hits = zip(ranks, worths(block, rows), block.words(rows), strict=True)
            yield from self.budget.watching(hits)

    def hits(self) -> list[Hit]:
        """Return every hit, or raise OutOfTime."""
        hits = list(self.each_hit(self.conditions()))
        if self.options.min or self.options.max:
            return extremes(hits, min if self.options.min else max)
        return hits

    @cached_property
    def _respelt(self) -> Callable[[str], str]:
        from wordworth.api.inputs.categories import respeller

        return respeller(self.kinds, self.lexicon)

    def spellings(self, hits: Iterable[Hit]) -> list[str]:
        listed = self.lexicon.index.spellings(map(rank_of, hits))
        return list(map(self._respelt, listed)) if self.kinds else listed

    def count(self) -> int:
        if self.options.min or self.options.max:
            return len(self.hits())
        return sum(len(rows) for _, rows in select(self.lexicon, self.conditions(), self.budget))
