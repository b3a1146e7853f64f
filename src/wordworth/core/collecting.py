"""Gathering a search's records, within its limit and its budget."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from wordworth.core.budget import Budget
from wordworth.core.errors import OutOfTime, message_of
from wordworth.core.messages import Message
from wordworth.core.records import Record, Results, Stopped

DEFAULT_LIMIT = 20  # a screenful

R = TypeVar("R", bound=Record)


class Total(NamedTuple):
    """How many results a search has, which it counted without making them."""

    number: int
    wordlist: str
    notes: list[Message]


def late_note(error: OutOfTime, *, found_any: bool) -> Message:
    return message_of(error).after("these are the best so far") if found_any else message_of(error)


def collected(
    records: Iterable[R],
    limit: int,
    budget: Budget,
    wordlist: str | None,
    notes: list[Message],
    notes_on: Callable[[list[R]], Iterable[Message]] = lambda found: (),
) -> Results[R]:
    """Return a search's records up to a limit. They may end in OutOfTime, after the best so far.

    The search may add to `notes` as it runs; `notes_on` gives any more, about what it found.
    """
    found: list[R] = []
    stopped: Stopped = "done"
    try:
        for record in records:
            if len(found) == limit:
                budget.check()  # a search that was cut short may still fill the screen
                stopped = "limit"
                break
            found.append(record)
    except OutOfTime as error:
        stopped = "time"
        notes.append(late_note(error, found_any=bool(found)))
    return Results(found, stopped=stopped, wordlist=wordlist, notes=[*notes, *notes_on(found)])
