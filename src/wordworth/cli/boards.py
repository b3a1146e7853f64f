"""A tile game's board, drawn for a terminal."""

from string import ascii_uppercase

from rich.text import Text

from wordworth.api.commands.board import OnBoard
from wordworth.cli.terminal import draw
from wordworth.formats.text import visible
from wordworth.games.board.plays import Play
from wordworth.games.board.position import run_from

# Each square says what it is, so that the board reads without colour too.
_SQUARES = {
    ".": (" . ", "grey62 on grey15"),
    "d": ("2l ", "grey11 on light_sky_blue1"),
    "t": ("3l ", "grey100 on dodger_blue3"),
    "q": ("4l ", "grey100 on navy_blue"),
    "D": ("2w ", "grey11 on light_pink1"),
    "T": ("3w ", "grey100 on red3"),
    "Q": ("4w ", "grey100 on dark_red"),
}
_TILE, _PLAYED = "bold grey3 on navajo_white1", "bold grey3 on green_yellow"


def draw_board(board: OnBoard, play: Play | None = None) -> None:
    """Draw an answer's `grid` on its `premiums`, with a play's word marked."""
    played = {}
    if play:
        squares = run_from((play.row - 1, play.column - 1), play.across, len(play.tiles))
        played = dict(zip(squares, play.tiles, strict=True))
    letters = "".join(f" {letter} " for letter in ascii_uppercase[: len(board.grid)])
    picture = Text.assemble((f"   {letters}\n", "dim"), no_wrap=True, overflow="crop")
    for row, tiles in enumerate(board.grid):
        picture.append(f"{row + 1:>2} ", "dim")
        for column, tile in enumerate(tiles):
            if (row, column) in played:
                new = visible(played[row, column])
                picture.append(f"{new if len(new) > 1 else f'[{new}]':>3}", _PLAYED)
            elif tile:
                picture.append(f"{visible(tile):^3}", _TILE)
            else:
                picture.append(*_SQUARES[board.premiums[row][column]])
        picture.append("\n")
    draw(picture)
