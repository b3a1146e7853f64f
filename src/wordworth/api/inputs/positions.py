"""From the options of `board` to a game: its rules, its list, its position and its plays."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import TYPE_CHECKING

from wordworth.api.inputs.loading import (
    game_list_for,
    is_filtered_by_default,
    lexicon_for,
    scorer_for,
    sources_for,
    tile_set_for,
)
from wordworth.api.options import validators
from wordworth.api.options.declaring import argument, blaming, short_text, short_texts, whole
from wordworth.api.options.shared import SchemeOptions, SearchOptions
from wordworth.errors import located, quote, refusal
from wordworth.files.reading import MEGABYTE, decode, file_label, plain_lines, read_bytes, unzipped
from wordworth.games.board.grids import Setup, cgp_settings, read_cgp, read_grid
from wordworth.games.board.moves import typed_move
from wordworth.games.board.plays import Describer, Play, words_made
from wordworth.games.board.position import Move, Position
from wordworth.games.board.recorded import (
    Recording,
    declared_encoding,
    is_recording,
    read_recording,
)
from wordworth.games.board.rules import Rules
from wordworth.games.board.settings import lexicon_of, require_usual_game, tile_set_of
from wordworth.games.board.tiles import TileReader, composed
from wordworth.indexing.index import PUNCTUATED
from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters
from wordworth.messages import Message, named
from wordworth.wordlists.filtering import Purpose, obscene_among

if TYPE_CHECKING:
    from wordworth.games.board.replay import Replay
    from wordworth.wordlists.sources import ListSource

LARGEST_POSITION = MEGABYTE
TextOrPath = str | os.PathLike[str]


def _text_or_path(value: object) -> TextOrPath:
    if isinstance(value, os.PathLike):
        return validators.source(value)
    return validators.any_text(value, LARGEST_POSITION)


class PositionOptions(SchemeOptions, SearchOptions):
    position = argument(_text_or_path, "a grid, CGP or GCG, or the Path of one", TextOrPath)
    play = short_texts("PLAY", "make this play: 8D WORD across, or D8 WORD down")
    rack = short_text("LETTERS", "find the plays of these tiles; ? is a blank")
    turn = whole(1, 10_000, "in a recorded game, the position before this turn")
    scheme = SchemeOptions.scheme.saying(
        "the tiles and the board (default scrabble, or the list's Scrabble tiles)"
    )
    wordlist = SearchOptions.wordlist.saying(
        "the words that are allowed (default game, or the tile set's language)"
    )


def _position_text(options: PositionOptions, notes: list[Message]) -> str:
    if not options.given("position"):
        return ""
    if isinstance(options.position, str):
        return composed(plain_lines(options.position))
    path = os.fspath(options.position)
    name = file_label(path)
    content = unzipped(read_bytes(path, LARGEST_POSITION), name, LARGEST_POSITION)
    with located(name):
        encoding = options.encoding or declared_encoding(content)
    if not (text := decode(content, name, encoding, notes)).strip():
        raise refusal("empty_file", f"{name}: it is empty", "give a grid, CGP or GCG", file=path)
    return composed(text)


def _in_its_file(options: PositionOptions) -> AbstractContextManager[None]:
    is_file = options.given("position") and not isinstance(options.position, str)
    return located(file_label(os.fspath(options.position))) if is_file else nullcontext()


def _cgp_line(text: str) -> str | None:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(cgp := [line for line in lines if line.count("/") > 2]) == 1 and not lines[3:]:
        return cgp[0].strip("\"'")
    if lines and (not lines[2:] or cgp[1:]):
        cause = f"{quote(lines[0])} does not start one position"
        remedy = "give a grid of lines, CGP (rows joined by /) or a recorded game in GCG"
        raise refusal("bad_position", cause, remedy)
    return None


class Game:
    """`position` is the one after the options' `plays`. A recorded game also has a `replay`.

    `other_lexicon` names the list that a position says it was played with, if that is not in use.
    """

    def __init__(self, options: PositionOptions) -> None:
        self.options = options
        self.notes: list[Message] = []
        self.replay: Replay | None = None
        with blaming("position"):
            text = _position_text(options, self.notes)
        with blaming("position"), _in_its_file(options):
            recording = read_recording(text) if is_recording(text) else None
            cgp = None if recording else _cgp_line(text)
            settings = recording.settings if recording else cgp_settings(cgp or "")
            require_usual_game(settings, has_scheme=options.given("scheme"))
            own_tiles = None if options.given("scheme") else tile_set_of(settings)
        self.rules = Rules(scorer_for(options, self.notes, own_tiles or tile_set_for(options)))
        with blaming("position"), _in_its_file(options):
            self.position, self.rack = self._setup(text, recording, cgp)
        if not self.replay and options.turn:
            cause = f"{named('turn')} needs a recorded game"
            raise refusal("needs_game", cause, "give a GCG file", option="turn")
        self.other_lexicon = "" if options.wordlist else lexicon_of(settings)
        with blaming("play"):
            self.plays = list(map(self._made, options.play))
        if options.play:
            self.rack = ""  # the position's own was for the first of them
        if options.rack is not None:
            with blaming("rack"):
                self.rack = TileReader(self.rules).rack(options.rack)
        on_board = [tile.drawn for tile in self.position.tiles.values()]
        self.notes += self.rules.surplus_notes([*on_board, *self.rack])

    def _setup(self, text: str, recording: Recording | None, cgp: str | None) -> Setup:
        if recording:
            from wordworth.games.board.replay import Replay

            self.replay = Replay(recording, self.rules)
            if not self.options.given("scheme"):
                self.replay.require_these_tiles()
            self.notes += self.replay.notes
            return self.replay.before(self.options.turn)
        if cgp:
            return read_cgp(cgp, self.rules)
        return read_grid(text, self.rules) if text.strip() else Setup(Position(self.rules.size))

    @cached_property
    def _sources(self) -> Sequence["ListSource"]:
        return sources_for(self.options, game_list_for(self.rules.speller))

    def _opened(self, purpose: Purpose) -> Lexicon:
        options, speller = self.options, self.rules.speller
        return lexicon_for(
            options, speller, self.notes, hidden=PUNCTUATED, sources=self._sources, purpose=purpose
        )

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words that are suggested."""
        lexicon = self._opened("game")
        if self.other_lexicon:
            cause = f"the game's list is {quote(self.other_lexicon)}, but this is {lexicon.name}"
            remedy = f"if you have that one, give its file as {named('wordlist')}"
            self.notes.append(Message("other_lexicon", cause, remedy, lexicon=self.other_lexicon))
        return lexicon

    @cached_property
    def _all_words(self) -> Lexicon:
        return self._opened("verdict")

    def _made(self, text: str) -> Play:
        move = typed_move(text, self.position, self.rules)
        play = self.judged(self.position, move)
        for word in play.unlisted:
            cause = f"{play.text}: the list {self.lexicon.name} does not have {quote(word)}"
            self.notes.append(Message("unlisted", cause, word=word, wordlist=self.lexicon.name))
        self.position = self.position.after(move)
        return play

    def judged(self, position: Position, move: Move, rack: Letters = "") -> Play:
        """Return a move's record, with its working and the words that the list lacks."""
        tiles = position.after(move).tiles
        words = ("".join(tiles[one].letter for one in run) for run in words_made(position, move))
        lacking = (word for word in dict.fromkeys(words) if not self._all_words.ranks_of(word))
        unlisted = tuple(map(self.rules.speller.spell, lacking))
        return Describer(position, self.rules, rack).worked_out(move, unlisted)

    @cached_property
    def _masks_words(self) -> bool:
        return is_filtered_by_default(self.options, self._sources)

    def suggested(self, play: Play) -> Play:
        """Return a play that was found, with what a screen must say of it or mask."""
        obscene = obscene_among(play.words, self.lexicon) if self._masks_words else ()
        stand_in = self.lexicon.name if self.replay and self.other_lexicon else None
        if not obscene and not stand_in:
            return play
        return Play(**{**vars(play), "obscene": obscene, "from_list": stand_in})
