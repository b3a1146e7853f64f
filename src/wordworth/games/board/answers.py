"""A position's best plays, their number, the plays that were made, and its rows."""

from collections.abc import Iterator

from wordworth.core.budget import Budget
from wordworth.core.collecting import Total, collected
from wordworth.core.errors import refusal
from wordworth.core.messages import Message, named
from wordworth.core.records import Record, Results
from wordworth.games.board.finder import MoveFinder
from wordworth.games.board.game import Game
from wordworth.games.board.grids import written_rows
from wordworth.games.board.plays import Describer, Play
from wordworth.games.board.tiles import rack_text


class BoardRow(Record):
    """A row of a board, as it is written to be read back."""

    text: str


def _finder(game: Game, budget: Budget) -> MoveFinder:
    if not game.rack:
        raise refusal("missing", f"{named('rack')} is missing", "give its tiles", option="rack")
    return MoveFinder(game.position, game.rack, game.rules, game.lexicon, budget)


def highest_plays(game: Game, *, explains: bool = False) -> Results[Play]:
    name, limit = game.lexicon.name, game.request.search.limit
    budget = Budget(game.request.search.seconds)
    finder, describer = _finder(game, budget), Describer(game.position, game.rules, game.rack)

    def each() -> Iterator[Play]:
        move = None
        for move, worth in budget.watching(finder.best(limit + 1)):
            play = describer.worked_out(move) if explains else describer.play(move, worth)
            yield game.labelled(play)
        if move is None:
            cause = f"{rack_text(game.rack, game.rules)} has no play here in the list {name}"
            game.notes.append(Message("no_play", cause, "exchange or pass"))

    return collected(each(), limit, budget, name, game.notes)


def made_plays(game: Game) -> Results[Play]:
    return Results(game.plays, wordlist=game.lexicon.name, notes=game.notes)


def number_of_plays(game: Game) -> Total:
    count = _finder(game, Budget(game.request.search.seconds)).count()
    return Total(count, game.lexicon.name, game.notes)


def rows_of(game: Game) -> Results[BoardRow]:
    rows = written_rows(game.position, game.rules)
    return Results((BoardRow(text="".join(row)) for row in rows), notes=game.notes)
