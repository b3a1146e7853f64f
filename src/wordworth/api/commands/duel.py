"""The two-player game."""

from wordworth.api.answers import Answer, Command
from wordworth.api.commands.score import ScoreOptions, notes_on
from wordworth.api.inputs.loading import chosen_language, lexicon_for, scorer_for, tile_set_for
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import argument
from wordworth.api.options.shared import DEFAULT_TILES, ListOptions
from wordworth.messages import Message, as_messages
from wordworth.records import Results
from wordworth.results import Duel, Player


class DuelOptions(ScoreOptions, ListOptions):
    other = argument(validators.text, "the second player's word")
    scheme = ScoreOptions.scheme.saying(
        f"how letters are valued (default {DEFAULT_TILES}, or the list's own tiles)"
    )
    wordlist = ListOptions.wordlist.saying("a word that is not in this list scores 0")


@public({"scheme": DEFAULT_TILES})
def duel(options: DuelOptions) -> Duel:
    """Return who wins with two words. With `wordlist`, a word that is not in it scores 0."""
    notes: list[Message] = []
    words, language = (options.text, options.other), chosen_language(options.language)
    scorer = scorer_for(options, notes, tile_set_for(options, language), language)
    lexicon = None
    if options.wordlist:
        lexicon = lexicon_for(options, scorer.speller, notes, purpose="verdict")

    def player(word: str) -> Player:
        letters = scorer.speller.encode(word, digits=options.digits)
        listed = None if lexicon is None else bool(lexicon.ranks_of(letters))
        return Player(
            text=word, worth=0 if listed is False else scorer.worth(letters), listed=listed
        )

    first, second = map(player, words)
    winner = None if first.worth == second.worth else 1 if first.worth > second.worth else 2
    return Duel(
        text=f"Player {winner} wins!" if winner else "Tie!",
        winner=winner,
        players=(first, second),
        scheme=scorer.name,
        notes=as_messages([*notes, *notes_on(list(words), scorer, options.digits)]),
    )


def _answer(options: DuelOptions) -> Answer:
    outcome = duel(options)
    return Answer(Results([outcome], notes=outcome.notes))


COMMAND = Command(DuelOptions, _answer)
