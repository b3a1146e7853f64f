"""From the lists that a user names to one lexicon, through the cache."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from wordworth.errors import InputError
from wordworth.files import locating
from wordworth.files.locating import Source
from wordworth.files.reading import LARGEST_FILE, file_label, read_bytes
from wordworth.letters.alphabets import built_in_alphabet
from wordworth.letters.speller import Speller
from wordworth.version import __version__
from wordworth.wordlists.builtin import BUILT_IN_LISTS, english_index
from wordworth.wordlists.index import OFFENSIVE, Index
from wordworth.wordlists.lexicon import Lexicon

# Raise this when the same file would give another index within one release.
_INDEX_REVISION = 3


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


def built_in_lexicon(name: str, speller: Speller, hidden: int) -> Lexicon:
    tier = list(BUILT_IN_LISTS).index(name)
    return Lexicon(name, english_index(), speller, hidden=hidden, tier=tier)


def open_lexicon(
    sources: Sequence[ListSource], speller: Speller, *, filtered: bool | None, hidden: int
) -> Lexicon:
    """Return the merged lists. Unless `filtered` says, only the built-in ones are filtered."""
    if (
        len(sources) == 1
        and sources[0].content is None
        and speller.identity == built_in_alphabet().identity
    ):
        offensive = 0 if filtered is False else OFFENSIVE
        return built_in_lexicon(sources[0].name, speller, hidden | offensive)
    from wordworth.wordlists.cache import cache_key, cached

    def build() -> bytes:
        from wordworth.wordlists.gathering import index_of

        return index_of(sources, speller, filtered)

    # The names are in the key because the stored notes quote them.
    options = [source._replace(content=source.content and b"") for source in sources]
    recipe = ascii((__version__, _INDEX_REVISION, speller.identity, filtered, options))
    key = cache_key([recipe.encode(), *(source.content or b"" for source in sources)])
    name = " + ".join(source.name for source in sources)
    lexicon = Lexicon(name, Index(cached(key, build)), speller, hidden=hidden)
    if not lexicon.index.blocks:
        raise InputError(f"{name} has no words left; {'; '.join(lexicon.notes)}", "wordlist")
    return lexicon
