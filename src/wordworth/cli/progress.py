"""A spinner with a clock, for work that lasts over a second."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic


@contextmanager
def progress(name: str) -> Iterator[None]:
    finished, started = Event(), monotonic()

    def spin() -> None:
        if finished.wait(1):
            return
        from rich.console import Console

        with Console(stderr=True).status("", spinner="line") as status:
            while not finished.is_set():
                status.update(f"{name}: working for {monotonic() - started:.0f} s; Ctrl-C stops it")
                finished.wait(0.2)

    spinner = Thread(target=spin, daemon=True)
    spinner.start()
    try:
        yield
    finally:
        finished.set()
        spinner.join()
