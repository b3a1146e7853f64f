"""The commands, as the command line and the web API both run them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from wordworth.api.options import Options
from wordworth.numerals import numeral
from wordworth.results import Count, Record, Results

_HOMES = {
    "score": "scoring",
    "duel": "scoring",
    "check": "checking",
    "find": "finding",
    "anagram": "anagramming",
    "pangram": "pangramming",
    "palindrome": "mirroring",
    "phrase": "phrasing",
    "scan": "sighting",
    "worksheet": "teaching",
    "lists": "catalogue",
    "schemes": "catalogue",
}


class Stream(NamedTuple):
    """Results too many to hold. `lines`, if given, are their texts again, but far faster:
    runs of UTF-8 with a line break before each text.
    """

    records: Iterator[Record]
    lines: Iterator[bytes] | None


class Answer:
    """A command's results, or a stream of them, and any more fields for its JSON."""

    def __init__(
        self, results: Results[Any], stream: Stream | None = None, **fields: object
    ) -> None:
        self.results, self.stream, self.fields = results, stream, fields


class Command:
    """The options that a command takes, and the function that answers it."""

    def __init__(self, answer: Callable[[Options], Answer], options: Sequence[str]) -> None:
        self._answer = answer
        self.options = tuple(dict.fromkeys(options))

    def run(self, given: Mapping[str, Any]) -> Answer:
        return self._answer(Options(given, self.options))


def command_names() -> list[str]:
    return list(_HOMES)


def load_command(name: str) -> Command:
    command: Command = getattr(import_module(f"wordworth.api.{_HOMES[name]}"), name.upper())
    return command


def names_in(options: type) -> list[str]:
    """Return the names in one of the TypedDicts that declare a function's options."""
    return list(options.__annotations__)


def checked(given: Mapping[str, Any], declared: type, **positional: object) -> Options:
    return Options({**given, **positional}, [*names_in(declared), *positional])


def single(record: Record, notes: Sequence[str], **fields: object) -> Answer:
    return Answer(Results([record], notes=notes), None, **fields)


def count_answer(count: int, wordlist: str, notes: Sequence[str]) -> Answer:
    results = Results([Count(text=numeral(count), count=count)], wordlist=wordlist, notes=notes)
    return Answer(results, count=count)
