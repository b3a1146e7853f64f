"""What every reader is told about a file, and what it tells the user."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from wordworth.core.messages import Message
from wordworth.files.tables import sample

Column = str | int | None


class ListReading:
    """One file being read. `skipped` gathers its titles, headers, totals and comments."""

    def __init__(
        self, name: str, column: Column, notes: list[Message], *, keeps_definitions: bool = False
    ) -> None:
        self.name, self.column, self.notes = name, column, notes
        self.skipped: list[str] = []
        self._keeps_definitions = keeps_definitions
        self.definitions: list[tuple[str, str]] = []

    def define(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Take words with their definitions. Unless those are wanted, they are not looked at."""
        if self._keeps_definitions:
            self.definitions += ((word, text) for word, text in pairs if word and text.strip())


class Lines:
    """A text's lines: `every` one, those that are `filled`, and `some` of those to judge it by."""

    def __init__(self, every: list[str]) -> None:
        self.every = every
        self.filled = list(filter(None, map(str.strip, every)))
        self.some = sample(self.filled)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.every)


def share(lines: Sequence[str], test: Callable[[str], object]) -> float:
    """Return the part of some lines that passes a test, from 0 to 1."""
    return sum(map(bool, map(test, lines))) / (len(lines) or 1)
