"""The two-player game."""

from wordworth.api.answers import Answer, Command
from wordworth.api.commands.score import ScoreOptions
from wordworth.api.library.public import public
from wordworth.api.loading import language_named, lists_of, scheme_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
)
from wordworth.api.options.shared import (
    ListOptions,
)
from wordworth.core.records import Results
from wordworth.games.duel import Duel, DuelRequest, outcome_of
from wordworth.scoring.schemes import DEFAULT_TILES


class DuelOptions(ScoreOptions, ListOptions):
    other = argument(validators.text, "the second player's word")
    scheme = ScoreOptions.scheme.saying(
        f"how letters are valued (default {DEFAULT_TILES}, or the list's own tiles)"
    )
    wordlist = ListOptions.wordlist.saying("a word that is not in this list scores 0")


@public({"scheme": DEFAULT_TILES})
def duel(options: DuelOptions) -> Duel:
    """Return who wins with two words. With `wordlist`, a word that is not in it scores 0."""
    words, lists = (options.text, options.other), lists_of(options)
    language = language_named(options.language)
    scheme, usual_tiles = scheme_of(options, language), lists.usual_tiles(language)
    return outcome_of(DuelRequest(words, scheme, usual_tiles, lists, options.digits))


def _answer(options: DuelOptions) -> Answer:
    outcome = duel(options)
    return Answer(results=Results([outcome], notes=outcome.notes))


COMMAND = Command(DuelOptions, _answer)
