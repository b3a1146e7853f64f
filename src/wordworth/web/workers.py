"""Searches run in other processes, so that a long one never holds up a score.

These are plain pipes rather than an executor, whose semaphores make a noise on Ctrl-C.
"""

import math
import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import Empty, LifoQueue
from threading import Lock, Thread
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# Between looks at whether the client has gone. Most lookups end sooner, and so keep their worker.
_SECONDS_A_LOOK = 0.2
_SECONDS_TO_END = 5


class Abandoned(Exception):
    """The client has gone, so its job was ended."""


class Busy(Exception):
    """Too many jobs are waiting already."""


class Overdue(Exception):
    """The job took longer than it may, so it was ended."""


class Died(Exception):
    """The worker was killed during the job."""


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


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool], seconds: float) -> T:
        deadline = monotonic() + seconds
        try:
            self.pipe.send(job)
            while not self.pipe.poll(_SECONDS_A_LOOK):
                if is_abandoned():
                    raise Abandoned
                if monotonic() > deadline:
                    raise Overdue
            result: T = self.pipe.recv()
        except (EOFError, OSError):  # on Windows, even `poll` raises for a dead worker
            # A job's own exception ends its process with status 1, and is a bug.
            self.process.join(_SECONDS_TO_END)
            if self.process.exitcode == 1:
                raise
            raise Died from None
        return result

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def run_alone(job: Callable[[], T]) -> T:
    """Return a job's result from a new process, whose memory is then freed; or raise Died."""
    worker = _Worker()
    try:
        return worker.run(job, lambda: False, math.inf)
    finally:
        worker.end()


class Workers:
    """Up to `count` processes, started when first needed and replaced if one dies.

    Up to `most_waiting` jobs wait for one of them, and each may then take `seconds`.
    """

    def __init__(self, count: int, seconds: float, most_waiting: float = math.inf) -> None:
        self._seconds, self._most_jobs = seconds, count + most_waiting
        self._jobs, self._counting = 0, Lock()
        self._idle: LifoQueue[_Worker | None] = LifoQueue()
        for _ in range(count):
            self._idle.put(None)

    def _next_idle(self, is_abandoned: Callable[[], bool]) -> _Worker | None:
        while True:
            if is_abandoned():
                raise Abandoned
            with suppress(Empty):
                return self._idle.get(timeout=_SECONDS_A_LOOK)

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T:
        """Return a job's result, or raise Abandoned, Busy, Died or Overdue."""
        with self._counting:
            if self._jobs >= self._most_jobs:
                raise Busy
            self._jobs += 1
        try:
            return self._run(job, is_abandoned)
        finally:
            with self._counting:
                self._jobs -= 1

    def _run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T:
        worker = self._next_idle(is_abandoned)
        try:
            if worker is None or not worker.process.is_alive():
                worker = _Worker()
            return worker.run(job, is_abandoned, self._seconds)
        except BaseException:
            if worker:
                worker.end()  # a search cannot be called off in any other way
            worker = None
            raise
        finally:
            self._idle.put(worker)
