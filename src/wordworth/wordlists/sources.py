"""What a user's name for a list stands for: a built-in, or the bytes of a file."""

import os
from typing import NamedTuple

from wordworth.files import locating
from wordworth.files.locating import Source
from wordworth.files.reading import LARGEST_FILE, file_label, read_bytes
from wordworth.wordlists.builtin import BUILT_IN_LISTS


class ListSource(NamedTuple):
    """A built-in list if `content` is None, else the bytes of a list and how to read them."""

    name: str
    content: bytes | None = None
    column: str | int | None = None
    encoding: str | None = None


def list_source(source: Source, column: str | int | None, encoding: str | None) -> ListSource:
    if name := locating.built_in(source, BUILT_IN_LISTS):
        return ListSource(name)
    piped = source == "-" and locating.offered.get() is None
    path = "-" if piped else locating.user_path(source, "list", BUILT_IN_LISTS)
    return ListSource(
        file_label(os.fspath(source)), read_bytes(path, LARGEST_FILE), column, encoding
    )
