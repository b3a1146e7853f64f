"""The two-player game: whose word scores more?"""

from typing import NamedTuple

from wordworth.core.messages import Message, as_messages
from wordworth.core.records import Record
from wordworth.scoring.choice import SchemeChoice
from wordworth.scoring.worths import notes_on
from wordworth.wordlists.choice import ListChoice


class DuelRequest(NamedTuple):
    words: tuple[str, str]
    scheme: SchemeChoice
    usual_tiles: str
    lists: ListChoice  # if any are asked for, a word that they lack scores 0
    digits: bool


class Player(Record):
    """One side of a duel. `listed` is None unless a word list judged the word."""

    text: str
    worth: int
    listed: bool | None


class Duel(Record):
    """A duel's outcome. `text` announces it; `winner` is 1, 2, or None for a tie."""

    text: str
    winner: int | None
    players: tuple[Player, Player]
    scheme: str
    notes: tuple[str, ...]


def outcome_of(request: DuelRequest) -> Duel:
    notes: list[Message] = []
    scorer, lists = request.scheme.scorer(notes, request.usual_tiles), request.lists
    lexicon = lists.open(scorer.speller, notes, purpose="verdict") if lists.asked else None

    def player(word: str) -> Player:
        letters = scorer.speller.encode(word, digits=request.digits)
        listed = None if lexicon is None else bool(lexicon.ranks_of(letters))
        worth = 0 if listed is False else scorer.worth(letters)
        return Player(text=word, worth=worth, listed=listed)

    first, second = map(player, request.words)
    winner = None
    if first.worth != second.worth:
        winner = 1 if first.worth > second.worth else 2
    return Duel(
        text=f"Player {winner} wins!" if winner else "Tie!",
        winner=winner,
        players=(first, second),
        scheme=scorer.name,
        notes=as_messages([*notes, *notes_on(list(request.words), scorer, request.digits)]),
    )
