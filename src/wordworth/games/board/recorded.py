"""A recorded game in the GCG format, as plain data. Nothing here knows the rules.

A line that starts with `#` is a setting or a note, and one that starts with `>` an event:

    >ann: AEINRST 8D RETAINS +66 66       a play
    >ann: AEINRST -- -66 0                it is withdrawn, after a challenge
    >bob: AEIIOUU -IOUU +0 0              an exchange; `-4` gives only the number, and `-` is a pass
    >ann: ABC (challenge) +5 71           points with no play: also `(time)`, and `(QZ)` at the end
"""

import codecs
import re
from typing import Literal, NamedTuple

from wordworth.core.errors import InputError, over_limit, quote, refusal
from wordworth.core.messages import named
from wordworth.games.board.moves import START

_MOST_EVENTS = 1000
_LONGEST_EVENT = 400  # characters
_RACKS = ("rack1", "rack2", "incomplete")  # settings that hold only until the next event
_EVENT = (
    r">\s*(?P<player>[^:]*[^:\s])\s*:\s*(?:(?P<rack>[^\s\d(-][^\s\d]*)\s+)??"
    rf"(?:(?P<play>(?:{START})\s+[^\s\d]+)|(?P<withdrawn>--)|(?P<no_play>-\S*)|\([^()]*\))"
    r"\s+(?P<score>\+?-?[0-9]{1,9})\s+(?P<total>-?[0-9]{1,9})(?:\s.*)?"
)

Kind = Literal["play", "no_play", "withdrawn", "points"]


class Event(NamedTuple):
    """A play or a `no_play`, which is an exchange or a pass, is a turn. `text` is as recorded."""

    line: int
    player: str
    rack: str
    kind: Kind
    text: str
    score: int
    total: int


class Recording(NamedTuple):
    """`players` are nicknames, in their order. `settings` are by the names of their `#` lines."""

    players: list[str]
    events: list[Event]
    settings: dict[str, str]


def declared_encoding(content: bytes) -> str | None:
    """Return the encoding that a game's `#character-encoding` names. A byte-order mark wins."""
    found = re.search(rb"(?mi)^#character-encoding[ \t]+([\w.:-]{1,40})", content)
    if not found or content.startswith(codecs.BOM_UTF8):
        return None
    try:
        b"#".decode(name := found[1].decode())
    except (LookupError, UnicodeError):
        cause = f"the encoding {quote(found[1].decode())} is not known"
        raise refusal("bad_encoding", cause, f"name its {named('encoding')}") from None
    return name


def is_recording(text: str) -> bool:
    return bool(re.search(r"(?im)^[ \t]*(?:#player[12]\b|>[^:\n]{1,80}:)", text))


def _unreadable(number: int, line: str) -> InputError:
    remedy = "a turn reads >NAME: RACK 8D WORD +SCORE TOTAL"
    return refusal("bad_game", f"line {number}: {quote(line)} cannot be read", remedy, line=number)


def _event(number: int, line: str) -> Event:
    if len(line) > _LONGEST_EVENT or not (found := re.fullmatch(_EVENT, " ".join(line.split()))):
        raise _unreadable(number, line)
    kinds: tuple[Kind, ...] = ("play", "no_play", "withdrawn")
    kind = next((kind for kind in kinds if found[kind]), None)
    rack = "" if (found["rack"] or "").upper() == "UNKNOWN" else found["rack"] or ""
    score, total = int(found["score"].removeprefix("+")), int(found["total"])
    text = found[kind] if kind else ""
    return Event(number, found["player"], rack, kind or "points", text, score, total)


def read_recording(text: str) -> Recording:
    events: list[Event] = []
    settings: dict[str, str] = {}
    in_prose = True  # a note may run over several lines, and a title may stand above the game
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("#"):
            name, *value = line[1:].split(maxsplit=1) or [""]
            settings[name.lower()] = "".join(value)
            in_prose = name.lower() in ("note", "comment", "description", "title")
        elif line.startswith(">") and (not in_prose or re.match(r">[^:]{1,80}:", line)):
            events.append(_event(number, line))
            settings = {name: value for name, value in settings.items() if name not in _RACKS}
            in_prose = False
            if len(events) > _MOST_EVENTS:
                raise over_limit("the game", f"{_MOST_EVENTS:,} turns")
        elif line and (
            not in_prose or (len(line) < _LONGEST_EVENT and re.match(_EVENT, ">" + line))
        ):
            raise _unreadable(number, line)
    return Recording(_players(events, settings), events, settings)


def _players(events: list[Event], settings: dict[str, str]) -> list[str]:
    players = [name for key in ("player1", "player2") for name in settings.get(key, "").split()[:1]]
    if len(set(players)) < len(players):
        cause = f"both players are called {quote(players[0])}, so their turns cannot be told apart"
        raise refusal("bad_game", cause, "give them different names in the file")
    for event in events:
        if event.player not in players and len(players) == 2:
            cause = f"line {event.line}: {quote(event.player)} is neither of the two players"
            remedy = f"they are {quote(players[0])} and {quote(players[1])}"
            raise refusal("bad_game", cause, remedy, line=event.line)
        if event.player not in players:
            players.append(event.player)
    return players[::-1] if "player2" in settings and "player1" not in settings else players
