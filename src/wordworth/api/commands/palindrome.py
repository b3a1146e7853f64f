"""Composing palindromes."""

from wordworth.api.answers import Answer, Command, unless_all
from wordworth.api.composing import ComposeOptions, compose_request
from wordworth.api.library.public import public
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    LengthOptions,
)
from wordworth.compose.composer import Composition
from wordworth.compose.palindrome.request import USUAL_WORDS, compose_palindromes
from wordworth.core.records import Results


class PalindromeOptions(LengthOptions, ComposeOptions):
    pass


@public({**RANKED_DEFAULTS, "words": str(USUAL_WORDS)})
def palindromes(options: PalindromeOptions) -> Results[Composition]:
    """Return palindromes of several words, most natural first."""
    return compose_palindromes(compose_request(options), options.length)


COMMAND = Command(
    PalindromeOptions, lambda options: Answer(results=palindromes(options)), has_limit=unless_all
)
