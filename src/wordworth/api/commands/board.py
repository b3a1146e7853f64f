"""A tile game's board: scoring plays, finding the best, and reviewing a game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordworth.api.answers import Answer, Command, count_answer, unless_all
from wordworth.api.inputs.loading import budget_for
from wordworth.api.inputs.positions import Game, PositionOptions
from wordworth.api.library.public import public
from wordworth.api.options.declaring import mode
from wordworth.api.options.shared import DEFAULT_LIMIT, DEFAULT_TILES, CountOptions
from wordworth.api.searches.collecting import collected
from wordworth.budget import DEFAULT_SECONDS, Budget
from wordworth.errors import refusal
from wordworth.games.board.finder import MoveFinder
from wordworth.games.board.grids import cgp_of, grid_of, written_rows
from wordworth.games.board.plays import Describer, Play
from wordworth.games.board.rules import RACK_SIZE
from wordworth.games.board.tiles import rack_text
from wordworth.messages import Message, named
from wordworth.records import Record, Results

if TYPE_CHECKING:
    from wordworth.games.board.replay import PlayedTurn

_DEFAULTS = {"scheme": DEFAULT_TILES, "wordlist": "game", "seconds": DEFAULT_SECONDS}


class BoardOptions(PositionOptions, CountOptions):
    explain = mode("show each word and premium of a play's score")
    review = mode("compare each turn of a recorded game with the best play")
    count = CountOptions.count.saying("print only how many plays the rack has")


class BoardRow(Record):
    """A row of a board, as it is written to be read back."""

    text: str


class ReviewedTurn(Record, json_only=["play", "best_play"]):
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


@public({**_DEFAULTS, "limit": DEFAULT_LIMIT}, optional=["position"])
def best_plays(options: BoardOptions) -> Results[Play]:
    """Return the plays of a `rack` that score most, after any `play`.

    `position` is a grid, CGP or a recorded game in GCG: a string is the text itself, and a `Path`
    its file. Without it the board is empty. Without `rack`, the position's own is taken.

    The highest score is not always the best strategy: the tiles that stay are not weighed.
    """
    return _best(Game(options))


@public(_DEFAULTS, optional=["position"], without=["limit"])
def count_plays(options: BoardOptions) -> int:
    """Return how many legal plays a `rack` has. A play is a set of placed tiles."""
    return _finder(Game(options), budget_for(options)).count()


@public(_DEFAULTS, optional=["position"], required=["play"], without=["rack", "limit", "seconds"])
def score_plays(options: BoardOptions) -> Results[Play]:
    """Make each `play` in order, as "8D WORD" across or "D8 WORD" down, and return them scored.

    A small letter is a blank, unless the whole word is in small letters.
    """
    if not options.play:
        raise refusal("missing", f"{named('play')} is missing", "give one", option="play")
    return _scored(Game(options))


@public(_DEFAULTS, without=["rack", "play", "turn"])
def review(options: BoardOptions) -> Results[ReviewedTurn]:
    """Return each turn of a recorded game that has a rack, beside the play that scores most."""
    return _reviewed(Game(options))


def _finder(game: Game, budget: Budget) -> MoveFinder:
    if not game.rack:
        raise refusal("missing", f"{named('rack')} is missing", "give its tiles", option="rack")
    return MoveFinder(game.position, game.rack, game.rules, game.lexicon, budget)


def _best(game: Game, explains: bool = False) -> Results[Play]:
    name, limit = game.lexicon.name, game.options.limit or DEFAULT_LIMIT
    budget = budget_for(game.options)
    finder, describer = _finder(game, budget), Describer(game.position, game.rules, game.rack)

    def each() -> Iterator[Play]:
        move = None
        for move, worth in budget.watching(finder.best(limit + 1)):
            play = describer.worked_out(move) if explains else describer.play(move, worth)
            yield game.suggested(play)
        if move is None:
            cause = f"{rack_text(game.rack, game.rules)} has no play here in the list {name}"
            game.notes.append(Message("no_play", cause, "exchange or pass"))

    return collected(each(), limit, budget, name, game.notes)


def _scored(game: Game) -> Results[Play]:
    return Results(game.plays, wordlist=game.lexicon.name, notes=game.notes)


def _turn(game: Game, number: int, turn: "PlayedTurn", budget: Budget) -> ReviewedTurn:
    event, position, rack, move, is_withdrawn = turn
    play = game.judged(position, move, rack) if move else None
    found = MoveFinder(position, rack, game.rules, game.lexicon, budget).best(1)
    best = next((Describer(position, game.rules, rack).play(*one) for one in found), None)
    best = best and game.suggested(best)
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
        total=event.total - event.score * is_withdrawn,
        withdrawn=is_withdrawn,
        best=best.text if best else "",
        best_worth=best_worth,
        missed=max(best_worth - (0 if is_withdrawn else worth), 0),
        play=play,
        best_play=best,
    )


def _reviewed(game: Game) -> Results[ReviewedTurn]:
    if not game.replay:
        cause = "a review needs a recorded game"
        raise refusal("needs_game", cause, "give one in the GCG format", option="position")
    turns, name, budget = game.replay.turns, game.lexicon.name, budget_for(game.options)
    each = (_turn(game, number, one, budget) for number, one in enumerate(turns, 1) if one.rack)

    def notes_on(found: list[ReviewedTurn]) -> Iterator[Message]:
        if not any(one.rack for one in turns):
            yield Message("no_racks", "the game records no rack, so no turn can be judged")
        if words := [word for one in found if one.play for word in one.play.unlisted]:
            cause = f"the list {name} does not have {', '.join(dict.fromkeys(words))}"
            yield Message("unlisted", cause, f"the game's own words can be the {named('wordlist')}")
        # Near the end a short rack is all that there is.
        bag = game.rules.bag.counts.total() if game.rules.bag else 0
        early = (one for one in turns if len(one.position.tiles) < bag - 2 * RACK_SIZE)
        if any(0 < len(one.rack) < RACK_SIZE for one in early):
            cause = "some racks are recorded only in part, so better plays may have been there"
            yield Message("partial_racks", cause)

    return collected(each, game.options.limit or len(turns), budget, name, game.notes, notes_on)


def _answer(options: BoardOptions) -> Answer:
    for other in ("count", "rack", "play", "turn", "explain"):
        options.at_most_one("review", other)
    game = Game(options)
    rules, position = game.rules, game.position
    fields: dict[str, object] = {
        "scheme": rules.name,
        "cgp": cgp_of(position, rules),
        "rack": rack_text(game.rack, rules),
        "grid": grid_of(position, rules),
        "premiums": rules.layout,
    }
    if options.review:
        turns = _reviewed(game)
        assert game.replay
        totals, misscored = game.replay.totals, game.replay.misscored
        players = {"players": list(totals), "totals": list(totals.values())}
        return Answer(
            turns, None, **fields, **players, misscored=misscored, turns=len(game.replay.turns)
        )
    if options.count:
        count = _finder(game, budget_for(options)).count()
        return count_answer(count, game.lexicon.name, game.notes)
    # A recorded game nearly always has a rack, and is more often wanted as a picture.
    if options.given("rack") or (game.rack and not game.replay):
        return Answer(_best(game, options.explain), None, **fields)
    if options.play:
        return Answer(_scored(game), None, **fields)
    if options.explain:
        cause = f"{named('explain')} needs {named('play')} or {named('rack')}"
        raise refusal("needs_option", cause, "add one", option="explain", needs="play")
    rows = (BoardRow(text="".join(row)) for row in written_rows(position, rules))
    return Answer(Results(rows, notes=game.notes), None, **fields)


COMMAND = Command(BoardOptions, _answer, has_limit=unless_all)
