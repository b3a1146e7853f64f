"""A worksheet as one HTML page that needs no other file."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, Template

from wordworth.numerals import numeral
from wordworth.results import Score
from wordworth.scoring.ranges import Range
from wordworth.scoring.scorer import Scorer


@cache
def sheet_style() -> str:
    return files("wordworth.worksheets").joinpath("sheet.css").read_text("utf-8")


@cache
def _template() -> Template:
    source = files("wordworth.worksheets").joinpath("sheet.html").read_text("utf-8")
    return Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)


def _question(wanted: Range | None, scorer: Scorer) -> str:
    if wanted is None:
        return "What is each word worth?"
    if wanted.kind:
        return f"Which words have a worth that is {wanted.kind}?"
    if wanted.exact == 100 and scorer.name == "sum":
        return "Which of these words are worth a dollar?"
    return f"Which words are worth {_in_words(wanted)}?"


def _in_words(wanted: Range) -> str:
    low, high = (None if end is None else numeral(end) for end in (wanted.low, wanted.high))
    if low and high:
        return low if low == high else f"{low} to {high}"
    return wanted.kind or (f"{low} or more" if low else f"{high} or less")


def sheet_html(
    words: Sequence[Score], scorer: Scorer, wanted: Range | None, *, hints: bool, seed: int | None
) -> str:
    speller = scorer.speller

    def valued(letters: str) -> list[tuple[str, int]]:
        found = ((speller.upper(speller.spell(one)), scorer.value(one)) for one in letters)
        return [(letter, value) for letter, value in found if value is not None]

    rows = [
        {
            "text": word.text,
            "letters": valued(speller.encode(word.text)),
            "worth": numeral(word.worth),
            "wanted": wanted is not None and word.worth in wanted,
        }
        for word in words
    ]
    return _template().render(
        style=sheet_style(),
        question=_question(wanted, scorer),
        wanted=wanted and _in_words(wanted),
        combine=scorer.combine,
        scheme=scorer.name.replace("\\", "/").rpartition("/")[2],
        values=valued(speller.codes),
        rows=rows,
        hints=hints,
        seed=seed,
    )
