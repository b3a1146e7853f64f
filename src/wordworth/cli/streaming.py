"""Printing results as they come, in bounded memory."""

from collections.abc import Iterator
from time import monotonic

from wordworth.api.answers import Streamed
from wordworth.cli import streams
from wordworth.core.errors import OutOfTime, message_of

_BATCH_BYTES = 1 << 16
_BATCH_SECONDS = 0.05


def show_stream(stream: Streamed, format: str | None) -> int:
    """Print a stream, and return the exit status."""
    notes, stopped, found = list(stream.results.notes), "done", False
    batch: list[bytes] = []
    size, written = 0, 0.0
    try:
        for piece in _pieces(stream, format):
            # Each piece has its separator in front, which the first does not need.
            batch.append(
                piece if found else (b'{"results": [' if format == "json" else b"") + piece[1:]
            )
            size, found = size + len(piece), True
            if size > _BATCH_BYTES or monotonic() > written + _BATCH_SECONDS:
                streams.write(b"".join(batch))
                batch, size, written = [], 0, monotonic()
    except OutOfTime as error:
        notes.append(message_of(error).after("the list is not complete"))
        stopped = "time"
    if format == "json":
        from wordworth.formats.as_json import note_fields, to_json

        ending = {**note_fields(notes), "wordlist": stream.results.wordlist, "stopped": stopped}
        opening = "" if found else '{"results": ['
        batch.append(
            f"{opening}], {to_json(ending, ascii_only=not streams.is_utf8())[1:]}\n".encode()
        )
    elif found:
        batch.append(b"\n")
    streams.write(b"".join(batch))
    for note in notes:
        streams.say(note)
    return 3 if stopped == "time" else 0 if found else 1


def _pieces(stream: Streamed, format: str | None) -> Iterator[bytes]:
    if format == "json":
        from wordworth.formats.as_json import to_json

        ascii_only = not streams.is_utf8()
        return (f",{to_json(record, ascii_only=ascii_only)}".encode() for record in stream.records)
    if format == "csv":
        from wordworth.formats.as_csv import csv_lines

        return (f"\n{line[:-1]}".encode() for line in csv_lines(stream.records))
    return stream.lines or (f"\n{vars(record)['text']}".encode() for record in stream.records)
