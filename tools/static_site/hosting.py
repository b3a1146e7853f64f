"""A plain file server on this machine, for the site's tests and its benchmark."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from time import sleep


class Host(ThreadingHTTPServer):
    """`sent` lists the files that it has sent.

    A path that ends as one of `down` gets no answer, and as one of `stalled` waits while it does.
    """

    request_queue_size = 100  # a page asks for all its modules at once

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[Path] = []
        self.down: tuple[str, ...] = ()
        self.stalled: tuple[str, ...] = ()


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        while self.path.endswith(self.server.stalled):
            sleep(0.05)
        if not self.path.endswith(self.server.down):
            with suppress(ConnectionError):
                super().do_GET()

    def copyfile(self, source, target) -> None:
        self.server.sent.append(Path(source.name))
        super().copyfile(source, target)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.stalled = ()
            host.shutdown()
