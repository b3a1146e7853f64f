"""What a worksheet can be asked for."""

from typing import Literal

from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
    choice,
    one,
    short_text,
    short_texts,
    switch,
    whole,
)
from wordworth.api.options.shared import (
    DEFAULT_LIMIT,
    FileOptions,
    KindOptions,
    LengthOptions,
    ListOptions,
    ThemeOptions,
    WorthOptions,
)
from wordworth.errors import over_limit, refusal
from wordworth.language.topics import Level
from wordworth.messages import named

MOST_WORDS, MOST_IN_A_GRID, MOST_COPIES = 500, 40, 40
GRID_KINDS = ("search", "crossword")
_ONLY_FOR = {"worth": ("sums",), "hints": ("sums",), "message": ("search", "code")}


def word_count(value: object) -> int:
    if validators.whole(value) > MOST_WORDS:
        raise over_limit("the worksheet", f"{MOST_WORDS} words")
    return validators.between(1, MOST_WORDS)(value)


class WorksheetOptions(WorthOptions, LengthOptions, KindOptions, ThemeOptions, FileOptions):
    text = argument(validators.text, "your own words")
    kind = choice(
        Literal["sums", "search", "crossword", "scramble", "code"],
        "KIND",
        "sums (the default), search, crossword, scramble or code",
    )
    file = FileOptions.file.saying("take the words, and any title and clues, from this list")
    wordlist = ListOptions.wordlist.saying("draw the words from this list (default kids)")
    limit = one(
        word_count,
        int,
        "N",
        f"how many words (default {DEFAULT_LIMIT}, 12 in a grid, or all of your own)",
        "whole",
    )
    about = ThemeOptions.about.saying("a topic (see topics), or a set such as planets")
    kind_of = KindOptions.kind_of.saying("draw the kinds of this, such as animal or fruit")
    include = short_texts("WORD", "put this word on the sheet")
    exclude = short_texts("WORD", "keep this word off the sheet")
    level = choice(Level, "LEVEL", "easy, medium or hard: the words, and the help that is given")
    title = short_text("TEXT", "head the sheet with this")
    message = short_text("TEXT", "what a search's leftover letters spell, or a code says")
    copies = whole(1, MOST_COPIES, "print so many versions of the same words, the keys last")
    worth = WorthOptions.worth.saying("half of the words have this worth; pupils find which")
    seed = whole(-(10**15), 10**15, "the same seed gives the same sheet")
    language = short_text("CODE", "write the sheet in this language, and draw its words")
    hints = switch("add a box for each letter")


def check_together(options: WorksheetOptions) -> None:
    for drawing in ("wordlist", "about", "kind_of"):
        options.at_most_one("text", "file", drawing)
    options.needs("kind_of", "any_sense")
    if len(options.worth) > 1:
        remedy = f"give {named('worth')} once"
        raise refusal("one_worth_only", "a worksheet asks for one worth", remedy, option="worth")
    for name, kinds in _ONLY_FOR.items():
        if options.given(name) and (options.kind or "sums") not in kinds:
            cause = f"{named(name)} is only for {' or '.join(kinds)}"
            remedy = f"leave it out, or change {named('kind')}"
            raise refusal("contradicts", cause, remedy, option=name, options=[name, "kind"])
