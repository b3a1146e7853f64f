"""Notes and errors as data, which each front end puts in its own words.

A message has a code that says what happened, the values that it happened to, a cause, and any
remedies. Code writes

    Message("needs_option", f"{named('bingo')} needs {named('rack')}", "add it", needs="rack")

The library's user then reads "`bingo` needs `rack`; add it", and the command shows `--bingo`. The
page shows its fields' labels, leaves out a remedy that names an option which it lacks, and for some
codes offers a button in place of the remedies.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

Value = str | int | float | Sequence[str] | None
Piece = str | dict[str, str]  # text, or {"option": its library name}

# Unicode keeps this code point for a program's own use. It stands on both sides of a name.
_MARK = "\ufdd0"


def named(option: str) -> str:
    """Return an option's library name, marked so that a `Message` knows it from other words."""
    return f"{_MARK}{option}{_MARK}"


def unmarked(text: str) -> str:
    """Return a user's text with nothing in it that could pass for an option's mark."""
    return text.replace(_MARK, "\ufffd")


def _worded(marked: str, name_of: Callable[[str], str]) -> str:
    pieces = marked.split(_MARK)
    pieces[1::2] = map(name_of, pieces[1::2])
    return "".join(pieces)


def _pieces(marked: str) -> list[Piece]:
    parts = enumerate(marked.split(_MARK))
    return [{"option": text} if place % 2 else text for place, text in parts if text]


def _marked(pieces: Iterable[Piece]) -> str:
    return "".join(piece if isinstance(piece, str) else named(piece["option"]) for piece in pieces)


class Message(str):
    """A string in the library's words, which keeps what it was made of."""

    code: str
    cause: str
    remedies: tuple[str, ...]
    values: Mapping[str, Value]

    def __new__(cls, code: str, cause: str, /, *remedies: str, **values: Value) -> "Message":
        message = super().__new__(cls, _worded("; ".join([cause, *remedies]), "`{}`".format))
        message.code, message.values = code, values
        message.cause, message.remedies = cause, remedies
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Value]]:
        return (self.code, self.cause, *self.remedies), dict(self.values)

    def worded(self, name_of: Callable[[str], str]) -> str:
        """Return the message with each option called what `name_of` calls it."""
        return _worded("; ".join([self.cause, *self.remedies]), name_of)

    def after(self, opening: str) -> "Message":
        """Return this message with some words before its cause."""
        return Message(self.code, f"{opening}: {self.cause}", *self.remedies, **self.values)

    def as_data(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "values": self.values,
            "cause": _pieces(self.cause),
            "remedies": list(map(_pieces, self.remedies)),
        }

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Message":
        remedies = map(_marked, data["remedies"])
        return Message(data["code"], _marked(data["cause"]), *remedies, **data["values"])


def as_message(text: str, code: str = "note") -> Message:
    return text if isinstance(text, Message) else Message(code, text)


def as_messages(notes: Iterable[str]) -> tuple[Message, ...]:
    """Return notes as a user gets them, each once."""
    return tuple(dict.fromkeys(map(as_message, notes)))
