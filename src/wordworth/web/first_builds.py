"""Making a language's list on a server, apart from everybody's other requests.

A request that turns out to need such a build is run again here, in a process of its own. The build
goes on when its client leaves, since the next client would only have to start it again.
"""

from collections.abc import Callable
from concurrent.futures import Future
from threading import BoundedSemaphore, Lock, Thread

from wordworth.web.answering import Reply
from wordworth.web.workers import run_alone

# Each takes one of the server's threads, and most of those must stay free for other people.
_MOST_WAITING = 8


class FirstBuilds:
    """One build at a time, because the largest takes nearly a gigabyte."""

    def __init__(self) -> None:
        self._lock, self._seats = Lock(), BoundedSemaphore(_MOST_WAITING)
        self._request: object = None
        self._reply: Future[Reply] | None = None

    def answer(self, request: object, job: Callable[[], Reply], *, wait: bool) -> Reply | None:
        """Return the reply to a request, or None if it is to be sent again later."""
        if not (wait and self._seats.acquire(blocking=False)):
            reply, is_ours = self._current(request, job)
            return reply.result() if is_ours and reply.done() else None
        try:
            is_ours = False
            while not is_ours:
                reply, is_ours = self._current(request, job)
                reply.exception()  # waits, whatever the outcome
            return reply.result()
        finally:
            self._seats.release()

    def _current(self, request: object, job: Callable[[], Reply]) -> tuple[Future[Reply], bool]:
        """Return the build under way, starting one if there is none, and whether it is this one.

        A reply is kept until it is asked for, since with no room for a cache nothing else would be.
        """
        with self._lock:
            if self._reply is None or (self._reply.done() and self._request != request):
                self._request, self._reply = request, _started(job)
            reply, is_ours = self._reply, self._request == request
            if is_ours and reply.done():
                self._reply = None
            return reply, is_ours


def _started(job: Callable[[], Reply]) -> Future[Reply]:
    reply: Future[Reply] = Future()

    def run() -> None:
        try:
            reply.set_result(run_alone(job))
        except Exception as error:
            reply.set_exception(error)

    Thread(target=run, daemon=True).start()  # an executor's thread would hold up Ctrl-C
    return reply
