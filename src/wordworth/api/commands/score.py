"""Scoring a text, and showing the working."""

from wordworth.api.answers import Answer, Command
from wordworth.api.library.public import public
from wordworth.api.loading import language_named, scheme_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
    mode,
    short_text,
    switch,
)
from wordworth.api.options.shared import (
    FileOptions,
    SchemeOptions,
)
from wordworth.core.messages import Message
from wordworth.core.records import Results
from wordworth.scoring import worths
from wordworth.scoring.choice import SchemeChoice
from wordworth.scoring.schemes import DEFAULT_SCHEME
from wordworth.scoring.worths import Comparison, Explanation, Score


class ScoreOptions(SchemeOptions):
    text = argument(validators.text, "the text")
    digits = switch("count digits at face value")
    language = short_text(
        "CODE", "read the text by this language's alphabet, unless the scheme has its own"
    )


class _CommandOptions(FileOptions, ScoreOptions):
    explain = mode("show the working, and what was ignored")
    compare = mode("show the main schemes side by side")


class Scores(Answer):
    results: Results[Score]


class Explanations(Answer):
    results: Results[Explanation]


class Comparisons(Answer):
    results: Results[Comparison]


@public({"scheme": DEFAULT_SCHEME})
def score(options: ScoreOptions) -> int:
    """Return a text's worth. Letters with no value are skipped; `explain` names them."""
    scorer = _scheme(options).scorer([])
    return scorer.worth(scorer.speller.encode(options.text, digits=options.digits))


@public({"scheme": DEFAULT_SCHEME})
def explain(options: ScoreOptions) -> Explanation:
    """Return a text's worth with the working, by letter and by word, and what was ignored."""
    notes: list[Message] = []
    return worths.explanation(options.text, _scheme(options).scorer(notes), options.digits, notes)


@public()
def compare(options: ScoreOptions) -> Results[Comparison]:
    """Return a text's worth under each main scheme, and under `scheme` if that is another."""
    return worths.comparisons([options.text], _scheme(options), options.digits, [])


def _scheme(options: ScoreOptions) -> SchemeChoice:
    return scheme_of(options, language_named(options.language))


def _answer(options: _CommandOptions) -> Answer:
    options.at_most_one("text", "file")
    options.at_most_one("explain", "compare")
    notes: list[Message] = []
    scheme, digits = _scheme(options), options.digits
    scorer = scheme.scorer(notes)  # first, so that a bad one is found before any input is awaited
    if options.file is None:
        lines = [options.text]
    else:
        lines = worths.lines_of(options.file, options.encoding, notes)
    if options.compare:
        return Comparisons(results=worths.comparisons(lines, scheme, digits, notes))
    if options.explain:
        return Explanations(results=worths.explanations(lines, scorer, digits, notes))
    return Scores(results=worths.scores(lines, scorer, digits, notes))


COMMAND = Command(_CommandOptions, _answer)
