"""Telling a front end what long work is under way. The library itself prints nothing.

A listener that raises an exception calls the work off.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


@contextmanager
def listening(tell: Callable[[str], None]) -> Iterator[None]:
    token = _listener.set(tell)
    try:
        yield
    finally:
        _listener.reset(token)


def report(activity: str) -> None:
    if tell := _listener.get():
        tell(activity)
