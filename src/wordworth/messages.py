"""Errors and notes that name options, each reader's way.

Code writes `f"{named('bingo')} needs {named('rack')}"`. The library's user then reads
"`bingo` needs `rack`", the command shows `--bingo`, and the page shows the field's label.

The page lacks some options, and leaves out a remedy that names one. So give each such remedy a
clause of its own, after a semicolon.
"""

from collections.abc import Callable, Iterable

# Unicode keeps this code point for a program's own use. It stands on both sides of a name.
_MARK = "\ufdd0"


def named(option: str) -> str:
    """Return an option's library name, marked so that a `Message` knows it from other words."""
    return f"{_MARK}{option}{_MARK}"


def unmarked(text: str) -> str:
    """Return a user's text with nothing in it that could pass for an option's mark."""
    return text.replace(_MARK, "\ufffd")


def _in_library_words(option: str) -> str:
    return f"`{option}`"


class Message(str):
    """A string in the library's words that remembers where it names options.

    `marked` is the text that it was made from; build a longer message out of that.
    """

    marked: str

    def __new__(cls, marked: str) -> "Message":
        if isinstance(marked, Message):
            return marked
        message = super().__new__(cls, _worded(marked, _in_library_words))
        message.marked = marked
        return message

    def worded(self, name_of: Callable[[str], str]) -> str:
        """Return the message with each option called what `name_of` calls it."""
        return _worded(self.marked, name_of)

    def clauses(self) -> list[list[str]]:
        """Return each clause as its pieces: text, an option's name, text, and so on."""
        return [clause.split(_MARK) for clause in self.marked.split("; ")]


def _worded(marked: str, name_of: Callable[[str], str]) -> str:
    pieces = marked.split(_MARK)
    pieces[1::2] = map(name_of, pieces[1::2])
    return "".join(pieces)


def as_messages(notes: Iterable[str]) -> tuple[Message, ...]:
    """Return notes as a user gets them, each once."""
    return tuple(dict.fromkeys(map(Message, notes)))
