"""What a user's name for a list stands for: a built-in, or the bytes of a file."""

import json
import os
from typing import NamedTuple

from wordworth.files import locating
from wordworth.files.locating import Source
from wordworth.files.reading import LARGEST_FILE, file_label, read_bytes
from wordworth.language.language import Language, default_language, language, languages
from wordworth.wordlists.builtin import BUILT_IN_LISTS


class ListSource(NamedTuple):
    """A built-in list if `content` is None, else the bytes of a list and how to read them.

    `affixes` is the .aff beside a Hunspell .dic. A program's own words are `given`: their content
    is JSON of the words and their counts, and has no shape to work out.
    """

    name: str
    content: bytes | None = None
    column: str | int | None = None
    encoding: str | None = None
    affixes: bytes | None = None
    given: bool = False

    @property
    def language(self) -> Language | None:
        """A built-in list's language. A file's is not known until it has been read."""
        if self.content is not None:
            return None
        return default_language() if self.name in BUILT_IN_LISTS else language(self.name)


def unshipped_languages() -> list[Language]:
    """Return the languages whose one list is made on first use, and is named by their code."""
    return [language for language in languages() if not language.ships_lists]


def list_names() -> list[str]:
    return [*BUILT_IN_LISTS, *(language.code for language in unshipped_languages())]


def given_source(words: list[str], counts: list[float]) -> ListSource:
    return ListSource("custom", json.dumps([words, counts]).encode(), given=True)


def affix_path(path: str) -> str:
    stem, extension = os.path.splitext(path.removesuffix(".gz"))
    return stem + (".AFF" if extension.isupper() else ".aff")


def affixes_beside(path: str) -> bytes | None:
    is_pair = path.removesuffix(".gz").lower().endswith(".dic") and os.path.isfile(affix_path(path))
    return read_bytes(affix_path(path), LARGEST_FILE) if is_pair else None


def list_source(source: Source, column: str | int | None, encoding: str | None) -> ListSource:
    if name := locating.built_in(source, list_names()):
        return ListSource(name)
    piped = source == "-" and locating.offered.get() is None
    path = "-" if piped else locating.user_path(source, "list", list_names())
    content = read_bytes(path, LARGEST_FILE)
    return ListSource(
        file_label(os.fspath(source)), content, column, encoding, affixes_beside(path)
    )
