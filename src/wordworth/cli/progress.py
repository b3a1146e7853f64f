"""A spinner with a clock, for work that lasts over a second."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic

from wordworth.core.activity import listening


@contextmanager
def progress() -> Iterator[None]:
    finished, started, activities = Event(), monotonic(), ["working"]

    def spin() -> None:
        if finished.wait(1):
            return
        from rich.console import Console
        from rich.live import Live
        from rich.spinner import Spinner

        clock = Spinner("line")
        with Live(clock, console=Console(stderr=True), transient=True, redirect_stdout=False):
            while not finished.is_set():
                clock.update(
                    text=f"{activities[-1]}: {monotonic() - started:.0f} s; Ctrl-C stops it"
                )
                finished.wait(0.2)

    spinner = Thread(target=spin, daemon=True)
    spinner.start()
    try:
        with listening(activities.append):
            yield
    finally:
        finished.set()
        spinner.join()
