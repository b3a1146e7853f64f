"""A text's worth: alone, with its working, or beside its worth by other schemes.

With `digits`, a digit counts at face value.
"""

import os
import re
from functools import cache

from wordworth.core.errors import blaming
from wordworth.core.messages import Message, as_messages, named
from wordworth.core.numerals import digit_sum
from wordworth.core.records import Record, Results
from wordworth.files.locating import Source
from wordworth.files.reading import LARGEST_TEXT, read_text
from wordworth.scoring.choice import SchemeChoice
from wordworth.scoring.schemes import MAIN_SCHEMES
from wordworth.scoring.scorer import LONGEST_PRODUCT, Scorer


class Score(Record):
    """A text's worth under one scheme."""

    text: str
    worth: int
    scheme: str


class Comparison(Record):
    """A text's worth under one of the main schemes, and the sum of that worth's digits."""

    text: str
    worth: int
    scheme: str
    digit_sum: int


class LetterWorth(Record):
    """One letter of a working. Its worth is None where the scheme has no value for it."""

    text: str
    worth: int | None


class WordWorth(Record):
    """One word of a working."""

    text: str
    worth: int
    values: tuple[LetterWorth, ...]


class Explanation(Record):
    """How a text comes by its worth. `combine` is `sum`, `product` or `root`."""

    text: str
    worth: int
    scheme: str
    combine: str
    words: tuple[WordWorth, ...]
    ignored: tuple[str, ...]
    notes: tuple[str, ...]


def lines_of(file: Source, encoding: str | None, notes: list[Message]) -> list[str]:
    """Return the texts of a file, which has one on each line."""
    with blaming("file"):
        content = read_text(os.fspath(file), LARGEST_TEXT, encoding, notes)
    return [line for line in map(str.strip, content.split("\n")) if line]


def notes_on(lines: list[str], scorer: Scorer, digits: bool) -> list[Message]:
    text = "\n".join(lines)
    notes = scorer.skipped_note(text)
    if not digits and re.search(r"\d", text):
        notes.append(
            Message(
                "ignored_digits",
                f"digits are worth nothing, unless {named('digits')} gives them face value",
            )
        )
    return notes


def scores(lines: list[str], scorer: Scorer, digits: bool, notes: list[Message]) -> Results[Score]:
    flat = [line.replace("\n", " ") for line in lines]
    worths = map(scorer.worth, scorer.speller.encode_each(flat, digits=digits))
    scores = [
        Score(text=line, worth=worth, scheme=scorer.name)
        for line, worth in zip(lines, worths, strict=True)
    ]
    return Results(scores, notes=[*notes, *notes_on(lines, scorer, digits)])


def explanation(text: str, scorer: Scorer, digits: bool, notes: list[Message]) -> Explanation:
    speller = scorer.speller
    worth = scorer.worth(speller.encode(text, digits=digits))

    @cache
    def letter_worth(letter: str) -> LetterWorth:
        return LetterWorth(text=speller.spell(letter), worth=scorer.value(letter))

    @cache
    def word_worth(word: str) -> WordWorth:
        letters = speller.encode(word, digits=digits)
        working = tuple(map(letter_worth, letters))
        return WordWorth(text=word, worth=scorer.worth(letters), values=working)

    return Explanation(
        text=text,
        worth=worth,
        scheme=scorer.name,
        combine=scorer.combine,
        words=tuple(word for word in map(word_worth, text.split()) if word.values),
        ignored=speller.ignored_in(text, digits=digits),
        notes=as_messages([*notes, *notes_on([text], scorer, digits)]),
    )


def comparisons(
    lines: list[str], scheme: SchemeChoice, digits: bool, notes: list[Message]
) -> Results[Comparison]:
    """Return each line's worth by the main schemes, and first by the one that was asked for."""
    own = [scheme.asked] if scheme.asked and scheme.asked not in MAIN_SCHEMES else []
    scorers = scheme.scorers([*own, *MAIN_SCHEMES], notes)
    rows = []
    for text in lines:
        for scorer in scorers:
            letters = scorer.speller.encode(text, digits=digits)
            if scorer.combine == "product" and len(letters) > LONGEST_PRODUCT:
                notes.append(
                    Message(
                        "product_left_out",
                        f"product is left out past {LONGEST_PRODUCT:,} letters",
                        most=LONGEST_PRODUCT,
                    )
                )
                continue
            worth = scorer.worth(letters)
            rows.append(
                Comparison(text=text, worth=worth, scheme=scorer.name, digit_sum=digit_sum(worth))
            )
    notes += (note for scorer in scorers for note in notes_on(lines, scorer, digits))
    return Results(rows, notes=notes)


def explanations(
    lines: list[str], scorer: Scorer, digits: bool, notes: list[Message]
) -> Results[Explanation]:
    workings = [explanation(line, scorer, digits, []) for line in lines]
    return Results(workings, notes=[*notes, *notes_on(lines, scorer, digits)])
