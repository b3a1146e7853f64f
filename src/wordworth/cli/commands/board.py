import os
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from wordworth.api.answers import Answer
from wordworth.api.commands.board import COMMAND, BoardRow, ReviewedTurn
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.errors import InputError, quote
from wordworth.games.board.plays import Play
from wordworth.wordlists.filtering import masked

if TYPE_CHECKING:
    from pathlib import Path


def parser() -> Parser:
    return Parser(
        "board [POSITION]",
        """\
Score plays on a Scrabble board, find the best for a rack, or review a game.
"Best" means the highest score, not the best strategy.

POSITION  a file (- is standard input) or the text itself: a grid of 15 lines
          with . for an empty square, CGP, or a recorded game in GCG.
          With none, the board is empty.
PLAY      '8D WORD' goes across from row 8, column D; 'D8 WORD' goes down.
A small letter is a blank, unless the whole grid or word is in small letters.""",
        """\
--play '8D QUIRK' --explain
--play '8H CAT' --rack 'aeinrs?' -n 5
-s wwf --rack aeinrst --count
game.gcg --review
game.gcg --turn 9 --rack eeilnst""",
        COMMAND,
    )


def _position(text: str | None) -> "str | Path | None":
    """Return the file that an argument names, or else the argument."""
    if text is None:
        return None
    if text == "-" or os.path.lexists(text):
        from pathlib import Path

        if text == "-":
            streams.hint_at_typing("the position")
        return Path(text)
    if "\n" not in text and (text.count("/") < 3 or os.path.splitext(text)[1][1:].isalpha()):
        raise InputError(
            f"{quote(text)} is no file and no position; check the path, or see --play and --rack"
        )
    return text


def run(call: Call) -> int:
    answer = answer_to("board", call, position=_position(call.text))
    if call.given.get("review"):
        return show(answer, call, _turn_line, _draw_review)
    if answer.results and isinstance(answer.results[0], BoardRow):
        return show(answer, call, pretty=_draw_position)
    are_made = "play" in call.given and "rack" not in call.given
    explains = bool(call.given.get("explain"))
    lines = partial(_play_lines, are_made, explains)
    status = show(answer, call, lines, partial(_draw_plays, are_made, explains))
    return 1 if are_made and any(play.unlisted for play in answer.results) else status


def _origin(play: Play | None) -> list[str]:
    """Return the mark of a suggestion from our list, in a game that was played with another."""
    return [f"in {play.from_list}"] if play and play.from_list else []


def _shown(text: str, play: Play | None) -> str:
    return masked(text, play.obscene if play else ())


def _play_lines(is_made: bool, explains: bool, play: Play) -> Iterable[Fields]:
    found = [] if is_made else [play.leave, *_origin(play)]
    yield [play.worth, play.text, *found]
    for part in play.parts if explains else ():
        yield ["", part.worth, part.text, part.working, *filter(None, [", ".join(part.premiums)])]


def _turn_line(one: ReviewedTurn) -> Iterable[Fields]:
    return [
        [
            one.turn,
            one.player,
            one.text,
            one.worth,
            one.best,
            one.best_worth,
            *_origin(one.best_play),
        ]
    ]


def _draw_position(answer: Answer) -> None:
    from wordworth.cli.boards import draw_board
    from wordworth.cli.terminal import draw, styled

    draw_board(answer.fields)
    if rack := answer.fields["rack"]:
        draw(styled(f"the rack is {rack}; --rack '{rack}' lists its plays", "dim"))


def _draw_plays(are_made: bool, explains: bool, answer: Answer) -> None:
    from wordworth.cli.boards import draw_board
    from wordworth.cli.terminal import Cell, footer, masking_remark, styled, table

    def rows(play: Play) -> Iterable[list[Cell]]:
        text, others = _shown(play.text, play), _shown(", ".join(play.words[1:]), play)
        yield [play.worth, styled(text, "bold"), play.leave, others, "", "".join(_origin(play))]
        for part in play.parts if explains else ():
            premiums = "".join(f", {one}" for one in part.premiums)
            yield [
                "",
                f"  {_shown(part.text, play)}",
                "",
                "",
                f"{part.working} = {part.worth}{premiums}",
                "",
            ]

    drawn = answer.results[-1 if are_made else 0]
    draw_board(answer.fields, None if drawn.obscene else drawn)
    is_masked = any(play.obscene for play in answer.results)
    caption = (
        f"{footer(answer, 'play')}; by score alone, not by strategy{masking_remark(is_masked)}"
    )
    table(
        ["score", "play", "leave", "also makes", "working", ""],
        (row for play in answer.results for row in rows(play)),
        "" if are_made else caption,
    )


def _draw_review(answer: Answer) -> None:
    from wordworth.cli.boards import draw_board
    from wordworth.cli.terminal import Cell, draw, masking_remark, styled, table

    def row(one: ReviewedTurn) -> list[Cell]:
        played = styled("pass" if one.text == "-" else one.text, "strike" * one.withdrawn)
        text = " ".join([_shown(one.best, one.best_play), *_origin(one.best_play)])
        best: list[Cell] = [text, one.best_worth, one.missed] if one.missed else ["", "", ""]
        return [one.turn, one.player, one.rack, played, one.worth, *best]

    draw_board(answer.fields)
    headers = ["turn", "player", "rack", "play", "score", "best play", "score", "missed"]
    is_masked = any(one.missed and one.best_play.obscene for one in answer.results if one.best_play)
    table(headers, map(row, answer.results), masking_remark(is_masked).lstrip("; "))
    for player, total in zip(answer.fields["players"], answer.fields["totals"], strict=True):
        missed = sum(one.missed for one in answer.results if one.player == player)
        draw(styled(f"{player}: {total} points, {missed} missed by score alone", "dim"))
