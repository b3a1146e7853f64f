"""From the lists that a user names to one lexicon, through the cache."""

from collections.abc import Sequence

from wordworth.errors import InputError
from wordworth.letters.alphabets import built_in_alphabet
from wordworth.letters.speller import Speller
from wordworth.version import __version__
from wordworth.wordlists.builtin import built_in_lexicon
from wordworth.wordlists.index import OFFENSIVE, Index
from wordworth.wordlists.lexicon import Lexicon
from wordworth.wordlists.sources import ListSource

# Raise this when the same file would give another index within one release.
_INDEX_REVISION = 6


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
    options = [
        source._replace(content=source.content and b"", affixes=source.affixes and b"")
        for source in sources
    ]
    recipe = ascii((__version__, _INDEX_REVISION, speller.identity, filtered, options))
    files = (part or b"" for source in sources for part in (source.content, source.affixes))
    key = cache_key([recipe.encode(), *files])
    name = " + ".join(source.name for source in sources)
    lexicon = Lexicon(name, Index(cached(key, build)), speller, hidden=hidden)
    if not lexicon.index.blocks:
        raise InputError(f"{name} has no words left; {'; '.join(lexicon.notes)}", "wordlist")
    return lexicon
