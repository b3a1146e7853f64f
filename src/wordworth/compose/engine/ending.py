"""Where the good results end.

Results come roughly best first, so a poor one may stand among good ones. The end is put where the
good ones before it most outnumber the poor.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from wordworth.core.errors import OutOfTime

T = TypeVar("T")

_EVEN, _POOR = 0.5, 0.35  # chances of being good; one that is in doubt keeps its place
# Nothing more is looked for once the poor lead by so much, which is about three of them in a row.
_HOPELESS = 1.0


def poor_last(screen: Iterable[tuple[T, float]]) -> list[tuple[T, float]]:
    """Return one screen's results with the poor ones last, where the end can leave them out."""
    return sorted(screen, key=lambda one: one[1] < _POOR)


def marked(judged: Iterable[tuple[T, float | None]]) -> Iterator[tuple[T, bool | None]]:
    """Given each result's chance of being good, say whether it stands before the end.

    With no chance, as in a language that has no critic, nothing is said.
    """
    waiting: list[T] = []
    lead = 0.0
    try:
        for result, chance in judged:
            if chance is None or lead < -_HOPELESS:
                yield result, None if chance is None else False
                continue
            waiting.append(result)
            lead += chance - _EVEN
            if lead >= 0 or lead < -_HOPELESS:
                settled, waiting = waiting, []
                yield from ((one, lead >= 0) for one in settled)
                lead = min(lead, 0)
    except OutOfTime:
        yield from ((one, False) for one in waiting)
        raise
    yield from ((one, False) for one in waiting)
