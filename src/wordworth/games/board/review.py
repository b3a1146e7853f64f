"""Each turn of a recorded game, beside the play that would have scored most."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordworth.core.budget import Budget
from wordworth.core.collecting import collected
from wordworth.core.errors import refusal
from wordworth.core.messages import Message, named
from wordworth.core.records import Record, Results
from wordworth.games.board.finder import MoveFinder
from wordworth.games.board.game import Game
from wordworth.games.board.plays import Describer, Play
from wordworth.games.board.rules import RACK_SIZE
from wordworth.games.board.tiles import rack_text

if TYPE_CHECKING:
    from wordworth.games.board.replay import PlayedTurn, Replay


class ReviewedTurn(Record):
    """A turn of a recorded game, counted from 1, and the play that would have scored most.

    `text` is the play, or `-ABC` for an exchange and `-` for a pass. `worth` is its score here and
    `recorded` the file's. `missed` is how much more the `best` scores; a play that was `withdrawn`
    counts as 0. `play` and `best_play` are those two in full.
    """

    text: str
    worth: int
    turn: int
    player: str
    rack: str
    recorded: int
    total: int
    withdrawn: bool
    best: str
    best_worth: int
    missed: int
    play: Play | None
    best_play: Play | None


def _turn(game: Game, number: int, turn: "PlayedTurn", budget: Budget) -> ReviewedTurn:
    event, position, rack, move, is_withdrawn = turn
    play = game.judged(position, move, rack) if move else None
    found = MoveFinder(position, rack, game.rules, game.lexicon, budget).best(1)
    best = next((Describer(position, game.rules, rack).play(*scored) for scored in found), None)
    best = best and game.labelled(best)
    if play and not play.unlisted and (best is None or play.worth > best.worth):
        best = play  # it has a word that is never suggested, or the rack is recorded in part
    worth, best_worth = play.worth if play else 0, best.worth if best else 0
    return ReviewedTurn(
        text=play.text if play else event.text,
        worth=worth,
        turn=number,
        player=event.player,
        rack=rack_text(rack, game.rules),
        recorded=event.score,
        total=event.total - event.score if is_withdrawn else event.total,
        withdrawn=is_withdrawn,
        best=best.text if best else "",
        best_worth=best_worth,
        missed=max(best_worth - (0 if is_withdrawn else worth), 0),
        play=play,
        best_play=best,
    )


def replay_of(game: Game) -> "Replay":
    if not game.replay:
        cause = "a review needs a recorded game"
        raise refusal("needs_game", cause, "give one in the GCG format", option="position")
    return game.replay


def _notes_on(reviewed: list[ReviewedTurn], game: Game) -> Iterator[Message]:
    turns = replay_of(game).turns
    if not any(turn.rack for turn in turns):
        yield Message("no_racks", "the game records no rack, so no turn can be judged")
    if unlisted := [word for turn in reviewed if turn.play for word in turn.play.unlisted]:
        cause = f"the list {game.lexicon.name} does not have {', '.join(dict.fromkeys(unlisted))}"
        yield Message("unlisted", cause, f"the game's own words can be the {named('wordlist')}")
    # Near the end a short rack is all that there is.
    tiles_in_all = game.rules.bag.counts.total() if game.rules.bag else 0
    early = (turn for turn in turns if len(turn.position.tiles) < tiles_in_all - 2 * RACK_SIZE)
    if any(0 < len(turn.rack) < RACK_SIZE for turn in early):
        cause = "some racks are recorded only in part, so better plays may have been there"
        yield Message("partial_racks", cause)


def reviewed_turns(game: Game) -> Results[ReviewedTurn]:
    turns, name, search = replay_of(game).turns, game.lexicon.name, game.request.search
    budget = Budget(search.seconds)
    each = (_turn(game, number, turn, budget) for number, turn in enumerate(turns, 1) if turn.rack)
    return collected(
        each, search.limit, budget, name, game.notes, lambda found: _notes_on(found, game)
    )
