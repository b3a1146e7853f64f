"""Recursion that may go deeper than Python allows, without touching the process's limit."""

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")

# A function of this type calls itself by yielding: `answer = yield same_function(smaller)`.
Recursive = Generator[Any, T, T]


def unwound(call: Recursive[T]) -> T:
    """Return what a `Recursive` call returns. Its pending calls wait in a list, not in frames."""
    pending = [call]
    answer: Any = None
    while True:
        try:
            pending.append(pending[-1].send(answer))
            answer = None
        except StopIteration as returned:
            pending.pop()
            answer = returned.value
            if not pending:
                result: T = answer
                return result
