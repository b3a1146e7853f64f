"""Scanning running text for accidents."""

from typing import Literal

from wordworth.api.answers import Answer, Command, unless_all
from wordworth.api.library.public import public
from wordworth.api.loading import search_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
    choice,
)
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    FileOptions,
    LengthOptions,
    SearchOptions,
)
from wordworth.core.records import Results
from wordworth.scanning.prose import Sighting
from wordworth.scanning.request import ScanRequest, sightings


class ScanOptions(LengthOptions, FileOptions, SearchOptions):
    text = argument(validators.long_text, "the text")
    kind = choice(Literal["pangram", "palindrome", "words"], "KIND", "pangram, palindrome or words")


class Sightings(Answer):
    results: Results[Sighting]
    kind: str | None


@public(RANKED_DEFAULTS, optional=["text"], required=["kind"])
def scan(options: ScanOptions) -> Results[Sighting]:
    """Return the accidents of one `kind` in a text or a `file`: pangram, palindrome or words."""
    options.at_most_one("text", "file")
    return sightings(options.as_request(ScanRequest, search=search_of(options)))


def _answer(options: ScanOptions) -> Answer:
    return Sightings(results=scan(options), kind=options.kind)


COMMAND = Command(ScanOptions, _answer, has_limit=unless_all)
