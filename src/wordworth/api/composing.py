"""The options that the generators share, and the request that they make."""

from collections.abc import Iterator

from wordworth.api.answers import Answer, Streamed
from wordworth.api.loading import search_of
from wordworth.api.options.declaring import (
    mode,
    short_texts,
    sizes,
    switch,
)
from wordworth.api.options.shared import (
    CountOptions,
    SearchOptions,
    ThemeOptions,
)
from wordworth.compose.composer import Composer, ComposeRequest
from wordworth.core.budget import DEFAULT_SECONDS
from wordworth.core.collecting import DEFAULT_LIMIT
from wordworth.core.records import Record


class ComposeOptions(ThemeOptions, SearchOptions):
    include = short_texts("WORD", "use this word")
    exclude = short_texts("WORD", "do not use this word")
    words = sizes("how many words a result has")
    word_length = sizes("how many letters each word has")


class SentenceOptions(ComposeOptions):
    sentence = switch("keep to grammatical English sentences, of 3 to 10 words unless told")


class ListingOptions(CountOptions):
    all = mode("list every one, in any order, with no budget")


def compose_request(
    options: ComposeOptions, *, limit: int = DEFAULT_LIMIT, seconds: float = DEFAULT_SECONDS
) -> ComposeRequest:
    for unranked in ("all", "count", "prove"):
        options.at_most_one(unranked, "about")
    for other in ("all", "count", "prove", "candidates", "pattern"):
        options.at_most_one(other, "sentence")
    search = search_of(options, limit=limit, seconds=seconds)
    return options.as_request(ComposeRequest, search=search, sentence=options.given("sentence"))


def everything(
    options: ComposeOptions,
    composer: Composer,
    records: Iterator[Record],
    lines: Iterator[bytes] | None = None,
) -> Answer:
    """Return the answer to `all`: a stream, unless a limit keeps it short."""
    if options.limit:
        return Answer(results=composer.results(records))
    return Streamed(results=composer.results(()), records=records, lines=lines)
