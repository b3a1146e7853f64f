"""Telling a front end what long work is under way. The library itself prints nothing.

A listener that raises an exception calls the work off.
"""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def report(activity: str) -> None:
    if tell := listener.get():
        tell(activity)
