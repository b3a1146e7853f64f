"""Standard input, output and error."""

import errno
import io
import os
import sys

from wordworth.core.errors import InputError
from wordworth.core.messages import Message, as_message
from wordworth.files.reading import LARGEST_TEXT, decode, too_large
from wordworth.formats.text import visible


def prepare() -> None:
    """Make pipes UTF-8, and let a console that lacks a character show an escape for it."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and name != "stdin":
            keeps_own = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keeps_own else "utf-8", errors="backslashreplace")
    # With PYTHONUNBUFFERED, a write that is cut short would drop the rest in silence. A buffer
    # tries again, and so meets the error. Every write is flushed anyway.
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.RawIOBase):
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(raw), sys.stdout.encoding, sys.stdout.errors
        )


def is_utf8() -> bool:
    return sys.stdout.encoding.lower().replace("-", "") == "utf8"


def write(text: str | bytes) -> None:
    """Write text, or bytes that are UTF-8, and flush."""
    try:
        if isinstance(text, bytes) and is_utf8() and os.linesep == "\n":
            sys.stdout.buffer.write(text)
        else:
            sys.stdout.write(text if isinstance(text, str) else text.decode())
        sys.stdout.flush()
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows calls a closed pipe invalid
            raise BrokenPipeError from None
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # leaving would try again
        raise InputError(f"the output could not be written: {error.strerror}") from None


def _flag(name: str) -> str:
    from wordworth.api.options.declaring import flags_of

    return flags_of(name)[-1]


def say(message: str) -> None:
    """Tell the user something, on standard error, with any option called by its flag."""
    try:
        print(
            f"wordworth: {visible(as_message(message).worded(_flag))}", file=sys.stderr, flush=True
        )
    except OSError:  # there is no one left to tell; the exit status still speaks
        sys.stderr = io.StringIO()


def ask(prompt: str, encoding: str | None = None, *, aside: bool = False) -> str | None:
    """Return the next line of input, or None at its end. An aside prompts on standard error."""
    if aside:
        print(prompt, end="", file=sys.stderr, flush=True)
    else:
        write(prompt)
    line = sys.stdin.buffer.readline(LARGEST_TEXT + 3)
    if len(line.rstrip(b"\r\n")) > LARGEST_TEXT:
        raise too_large("the line", LARGEST_TEXT)
    if not line:
        return None
    notes: list[Message] = []
    typed = sys.stdin.encoding if sys.stdin.isatty() else None
    text = decode(line, "the input", encoding or typed, notes)
    for note in notes:
        say(note)
    return text.removesuffix("\n")


def hint_at_typing(what: str) -> None:
    """Explain the silence when a command waits for input from the keyboard."""
    if sys.stdin.isatty():
        say(f"type {what}, and end with {'Ctrl-Z, Enter' if os.name == 'nt' else 'Ctrl-D'}")
