"""Searches run in other processes, so that a long one never holds up a score.

These are plain pipes rather than an executor, whose semaphores make a noise on Ctrl-C.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from queue import LifoQueue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def _work(server: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_leave_with_server, daemon=True).start()
    while True:
        try:
            job = server.recv()
        except (EOFError, OSError):
            return
        server.send(job())


def _leave_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


class Workers:
    """Up to `count` processes, started when first needed and replaced if one dies."""

    def __init__(self, count: int) -> None:
        self._idle: LifoQueue[Connection | None] = LifoQueue()
        for _ in range(count):
            self._idle.put(None)

    def run(self, job: Callable[[], T]) -> T:
        """Return a job's result, waiting for a worker if none is idle."""
        worker, survivor = self._idle.get(), None
        try:
            if worker is None or worker.poll():  # an idle worker speaks only by dying
                worker = self._started()
            worker.send(job)
            result: T = worker.recv()
            survivor = worker
            return result
        finally:
            self._idle.put(survivor)

    @staticmethod
    def _started() -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        context.Process(target=_work, args=(theirs,), daemon=True).start()
        theirs.close()
        return ours
