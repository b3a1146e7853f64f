"""The time that a search may take."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from time import monotonic
from typing import TypeVar

from wordworth.core.errors import OutOfTime
from wordworth.core.messages import Message, named

DEFAULT_SECONDS = 10.0
UNLIMITED = float("inf")
_BATCH = 5000

T = TypeVar("T")


class Budget:
    """A deadline that searches poll. It only ever ends a search, so it never changes an order."""

    # Tests replace this, so that a busy machine cannot change what they see.
    clock: Callable[[], float] = staticmethod(monotonic)

    def __init__(self, seconds: float = UNLIMITED) -> None:
        self.seconds = seconds
        self._deadline = self.clock() + seconds

    def left(self) -> float:
        return self._deadline - self.clock()

    def check(self, needed: float = 0) -> None:
        """Raise OutOfTime, unless more is left than the seconds `needed` to finish."""
        if self.clock() + needed > self._deadline:
            raise self.spent()

    def watching(self, items: Iterable[T]) -> Iterator[T]:
        """Yield items that each take little work, with a look at the clock between batches."""
        source = iter(items)
        batch = list(islice(source, _BATCH))
        while batch:
            yield from batch
            if batch := list(islice(source, _BATCH)):
                self.check()

    def spent(self) -> OutOfTime:
        cause = f"time ran out after {self.seconds:g} s"
        remedies = "narrow the search", f"or allow more with {named('seconds')}"
        return OutOfTime(Message("out_of_time", cause, *remedies, seconds=self.seconds))


def out_of_memory() -> OutOfTime:
    """Return the end of a search that would need more than its share of memory to go on."""
    remedy = "use a smaller list, or narrow the search"
    return OutOfTime(Message("out_of_memory", "the search outgrew its memory", remedy))
