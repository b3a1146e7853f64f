"""The time that a search may take."""

from time import monotonic

from wordworth.errors import OutOfTime

DEFAULT_SECONDS = 10.0
UNLIMITED = float("inf")


class Budget:
    """A deadline that searches poll. It only ever ends a search, so it never changes an order."""

    def __init__(self, seconds: float = UNLIMITED) -> None:
        self.seconds = seconds
        self._deadline = monotonic() + seconds

    def left(self) -> float:
        return self._deadline - monotonic()

    def check(self) -> None:
        if monotonic() > self._deadline:
            raise self.spent()

    def spent(self) -> OutOfTime:
        return OutOfTime(
            f"time ran out after {self.seconds:g} s; allow more with --time, or narrow the search"
        )


def out_of_memory() -> OutOfTime:
    """Return the end of a search that would need more than its share of memory to go on."""
    return OutOfTime("the search outgrew its memory; use a smaller list, or narrow the search")
