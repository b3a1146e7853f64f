"""Worksheets: choosing the words."""

import os
from random import Random, randrange
from typing import Unpack

from wordworth.api.commands import Answer, Command, checked, names_in
from wordworth.api.options import Options, about
from wordworth.api.resolving import (
    DEFAULT_LIMIT,
    ListOptions,
    RangeLike,
    SchemeOptions,
    lexicon_for,
    required_text,
    scorers_for,
)
from wordworth.errors import InputError, over_limit
from wordworth.files.locating import Source
from wordworth.files.reading import LARGEST_TEXT, file_label, read_bytes
from wordworth.formats.sheet import sheet_html
from wordworth.letters.speller import Speller
from wordworth.numerals import counted
from wordworth.results import Results, Score
from wordworth.scoring.ranges import ANY, Range
from wordworth.wordlists.builtin import word_set
from wordworth.wordlists.entries import tidied
from wordworth.wordlists.index import PUNCTUATED
from wordworth.wordlists.list_files import read_entries

MOST_WORDS = 500
_FAMILIAR = 4000  # words are drawn from the commonest, where there are enough
_CHOICE = 6  # and from at least so many times as many as are needed
_USUAL_LENGTHS = Range(3, 8)


class WorksheetOptions(SchemeOptions, ListOptions, total=False):
    file: Source | None
    limit: int | None
    seed: int | None
    worth: RangeLike | None
    length: RangeLike | None
    hints: bool


def worksheet(text: str | None = None, **options: Unpack[WorksheetOptions]) -> str:
    """Return a printable HTML page of words to score, with the key on a page of its own.

    The words come from `text` or `file`, one a line, or else are drawn from a list by `seed`.
    """
    return str(_answer(checked(options, WorksheetOptions, text=text)).fields["html"])


def _own_words(options: Options, notes: list[str]) -> list[str]:
    with about("text" if options.file is None else "file"):
        if options.file is None:
            name, content, encoding = "the text", required_text(options.text).encode(), "utf-8"
            entries = read_entries(content, name, options.column, encoding, notes)
        else:
            name, content = (
                file_label(path := os.fspath(options.file)),
                read_bytes(path, LARGEST_TEXT),
            )
            entries = read_entries(content, name, options.column, options.encoding, notes)
        if not (words := tidied(entries, name, notes).words):
            raise InputError(f"{name} has no words; write one word on each line")
    return list(dict.fromkeys(words))


def _listed_words(options: Options, speller: Speller, notes: list[str]) -> list[str]:
    lexicon = lexicon_for(options, speller, notes, hidden=PUNCTUATED, default="common")
    return [word for word in lexicon if word.lower() not in word_set("delicate")]


def _drawn(words: list[Score], count: int, chance: Random) -> list[Score]:
    # Only `random` itself is promised to give the same numbers in every Python.
    return sorted(words, key=lambda _: chance.random())[:count]


def _half_worth(
    words: list[Score], wanted: Range, count: int, chance: Random, own: bool
) -> list[Score]:
    """Return words of which half have a worth. Drawn decoys come close to it."""
    right = [word for word in words if word.worth in wanted]
    wrong = [word for word in words if word.worth not in wanted]
    if not right or not wrong:
        which = "every" if right else "no"
        raise InputError(
            f"{which} word is worth {wanted}; choose another worth or other words", "worth"
        )
    half = min(max(count // 2, 1), len(right), len(wrong))
    decoys = count - half if half >= count // 2 else half
    if not own:
        right = right[: _CHOICE * half]
        middle = sorted(word.worth for word in right)[len(right) // 2]
        wrong = wrong[: max(_FAMILIAR, decoys)]
        if not wanted.kind:
            wrong = sorted(wrong, key=lambda word: abs(word.worth - middle))[
                : 10 * _CHOICE * decoys
            ]
    return _drawn(_drawn(right, half, chance) + _drawn(wrong, decoys, chance), count, chance)


def _answer(options: Options) -> Answer:
    options.at_most_one("text", "file", "wordlist")
    if len(options.worth) > 1:
        raise InputError("a worksheet asks for one worth; give --worth once", "worth")
    named, wanted = options.worth[0] if options.worth else (None, None)
    notes: list[str] = []
    (scorer,) = scorers_for(options, [named or options.scheme or "sum"], notes)
    own = options.given("text") or options.given("file")
    spellings = _own_words(options, notes) if own else _listed_words(options, scorer.speller, notes)
    lengths = options.length or (
        ANY if own or options.wordlist else Range(3) if wanted else _USUAL_LENGTHS
    )
    words = [
        Score(text=word, worth=scorer.worth(letters), scheme=scorer.name)
        for word, letters in zip(spellings, scorer.speller.encode_each(spellings), strict=True)
        if len(letters) in lengths
        and (own or any(scorer.value(one) is not None for one in letters))
    ]
    if not words:
        raise InputError(
            "no word has the right length and letters with values; "
            "give words in its alphabet with --file or --list, or another --length",
            "length",
        )
    if (count := options.limit or (len(words) if own else DEFAULT_LIMIT)) > MOST_WORDS:
        raise over_limit("the worksheet", f"{MOST_WORDS} words (see -n)", "limit")

    seed = options.seed if options.seed is not None else 0 if own else randrange(1, 10_000)
    if wanted:
        chosen = _half_worth(words, wanted, count, Random(seed), own)
    else:
        chosen = words[:count] if own else _drawn(words[:_FAMILIAR], count, Random(seed))
    if len(chosen) < count:
        notes.append(f"there are words enough for a sheet of only {counted(len(chosen), 'word')}")
    notes += scorer.skipped_note(" ".join(word.text for word in chosen))
    html = sheet_html(chosen, scorer, wanted, hints=options.hints, seed=None if own else seed)
    return Answer(Results(chosen, notes=notes), html=html, seed=seed)


WORKSHEET = Command(_answer, ["text", *names_in(WorksheetOptions)])
