"""A worksheet as one HTML page that needs no other file."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, Template

from wordworth.numerals import numeral
from wordworth.results import Score
from wordworth.scoring.ranges import Range
from wordworth.scoring.scorer import Scorer
from wordworth.worksheets.wording import Wording


@cache
def sheet_style() -> str:
    return files("wordworth.worksheets").joinpath("sheet.css").read_text("utf-8")


@cache
def _template() -> Template:
    source = files("wordworth.worksheets").joinpath("sheet.html").read_text("utf-8")
    return Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)


def sheet_html(
    words: Sequence[Score],
    scorer: Scorer,
    wanted: Range | None,
    wording: Wording,
    *,
    hints: bool,
    seed: int | None,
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
        language=wording.language,
        say=wording.texts,
        question=wording.question(wanted, scorer),
        instructions=wording.instructions(wanted, scorer),
        wanted=wanted,
        combine=scorer.combine,
        scheme=scorer.name.replace("\\", "/").rpartition("/")[2],
        values=valued(speller.codes),
        rows=rows,
        hints=hints,
        seed=seed,
    )
