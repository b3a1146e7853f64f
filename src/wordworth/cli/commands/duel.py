from collections.abc import Iterator

from wordworth.api.commands.duel import COMMAND
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.core.errors import InputError, quote
from wordworth.games.duel import Duel


def parser() -> Parser:
    return Parser(
        "duel [WORD WORD]",
        "Say whose word scores more. It asks for the words unless they are given.",
        "\nquiz wheelbarrow\n-s sum --list large",
        COMMAND,
    )


def run(call: Call) -> int:
    if len(call.words) not in (0, 2):
        raise InputError("duel takes two words or none; put a phrase in quotes")
    first, second = call.words or _asked(call)
    return show(answer_to("duel", call, text=first, other=second), call, _lines)


def _asked(call: Call) -> Iterator[str]:
    COMMAND.run(
        {**call.given, "text": "", "other": ""}
    )  # finds a bad option before anything is asked
    for player in ("Player 1", "Player 2"):
        aside = call.format in ("csv", "json")
        if (word := streams.ask(f"{player}: ", call.given.get("encoding"), aside=aside)) is None:
            raise InputError(f"the input ended before {player}'s word; give a line for each player")
        yield word


def _lines(duel: Duel) -> Iterator[Fields]:
    for player in duel.players:
        if player.listed is False:
            yield [f"{quote(player.text)} is not in the list, so it scores 0."]
    yield [duel.text]
