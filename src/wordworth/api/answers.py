"""What the command line and the web API run, and what they get back."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from wordworth.api.options.declaring import Options
from wordworth.core.collecting import Total
from wordworth.core.numerals import numeral
from wordworth.core.records import Record, Results, Struct

Checked = TypeVar("Checked", bound=Options)


class Answer(Struct):
    """A command's results. One that has several modes has a subclass for each.

    A subclass gives the type of the records, and any more fields, which JSON has too.
    """

    results: Results[Any]

    @property
    def fields(self) -> Mapping[str, object]:
        return {name: value for name, value in vars(self).items() if name != "results"}


class Streamed(Answer):
    """Records too many to hold. The `results` are empty, and have only the notes.

    `lines`, if given, are the records' texts again, but far faster: runs of UTF-8 with a line break
    before each text.
    """

    records: Iterator[Record]
    lines: Iterator[bytes] | None


class Count(Record):
    """How many results there are."""

    text: str
    count: int


class Counted(Answer):
    results: Results[Count]
    count: int


def count_answer(total: Total) -> Counted:
    record = Count(text=numeral(total.number), count=total.number)
    results = Results([record], wordlist=total.wordlist, notes=total.notes)
    return Counted(results=results, count=total.number)


class Command(Generic[Checked]):
    """A command's options, and the function that answers them.

    `has_limit` says whether, given some options, it stops at a screenful by itself; a server bounds
    the others.
    """

    def __init__(
        self,
        options: type[Checked],
        answer: Callable[[Checked], Answer],
        *,
        has_limit: Callable[[Mapping[str, Any]], bool] = lambda given: False,
    ) -> None:
        self.checked, self._answer, self.has_limit = options, answer, has_limit
        self.options = options.declared

    def run(self, given: Mapping[str, Any]) -> Answer:
        return self._answer(self.checked(given))


def unless_all(given: Mapping[str, Any]) -> bool:
    """The `has_limit` of a command that shows the best few, unless it is asked for every one."""
    return not given.get("all") and not given.get("candidates")
