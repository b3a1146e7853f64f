"""Listening for requests, with waitress."""

import errno
import logging
import socket
import sys
from threading import Thread

from waitress.server import create_server

from wordworth.core.errors import InputError, quote
from wordworth.web.app import LARGEST_REQUEST, create_app, is_loopback
from wordworth.web.offers import Offers

_THREADS = 96  # most only wait for a worker; enough that a class never queues behind them
_CONNECTIONS = 400  # a browser keeps several open
_FEWEST_CONNECTIONS = 8
_FILES_A_CONNECTION = 2  # its socket, and a file that it is sent or that holds a large body
_OTHER_FILES = 64  # the workers' pipes, and the indexes


def _connection_limit() -> int:
    """Return how many connections fit among the files that this process may open."""
    if sys.platform == "win32":
        return _CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _FILES_A_CONNECTION * _CONNECTIONS + _OTHER_FILES
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return _CONNECTIONS
    allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)  # macOS starts at 256
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    return max((allowed - _OTHER_FILES) // _FILES_A_CONNECTION, _FEWEST_CONNECTIONS)


class Server:
    def __init__(self, host: str, port: int, offers: Offers) -> None:
        try:
            family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
            listener = socket.create_server(address, family=family)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise InputError(f"port {port} is in use; choose another with --port") from None
            cause = getattr(error, "strerror", None) or "that is no host name"
            raise InputError(
                f"cannot listen on {quote(host)}, port {port}: {cause}; check --host and --port"
            ) from None
        bound, port = listener.getsockname()[:2]
        self.is_loopback = is_loopback(bound)
        shown = (
            "localhost" if bound in ("0.0.0.0", "::") else f"[{bound}]" if ":" in bound else bound
        )
        self.url = f"http://{shown}:{port}/"
        # It would warn each time that a request or a connection has to wait.
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server = create_server(
            create_app(offers, loopback=self.is_loopback),
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_connection_limit(),
            max_request_body_size=16 * LARGEST_REQUEST,  # below this, the app refuses in JSON
            channel_request_lookahead=1,  # keeps reading, and so sees when a client has gone
            ident="wordworth",
        )

    def run(self) -> None:
        """Serve until Ctrl-C, which waitress would swallow after waiting for its threads."""
        thread = Thread(target=self._server.run, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(0.5)  # an endless wait cannot be interrupted on Windows
