"""Composing phrases of an exact worth."""

from wordworth.api.answers import Answer, Command, unless_all
from wordworth.api.composing import SentenceOptions, compose_request
from wordworth.api.library.public import public
from wordworth.api.loading import scheme_of
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    WorthOptions,
)
from wordworth.compose.phrase.request import WorthyPhrase, compose_phrases
from wordworth.core.records import Results
from wordworth.scoring.schemes import DEFAULT_SCHEME


class PhraseOptions(WorthOptions, SentenceOptions):
    worth = WorthOptions.worth.saying("the worth, one whole number")
    words = SentenceOptions.words.saying("how many words (default 2..4; in a sentence, 3..10)")


@public({**RANKED_DEFAULTS, "scheme": DEFAULT_SCHEME}, required=["worth"])
def phrases(options: PhraseOptions) -> Results[WorthyPhrase]:
    """Return phrases of exactly `worth`, most natural first."""
    return compose_phrases(compose_request(options), options.worth, scheme_of(options))


COMMAND = Command(
    PhraseOptions, lambda options: Answer(results=phrases(options)), has_limit=unless_all
)
