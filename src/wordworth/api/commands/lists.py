"""The built-in word lists."""

from wordworth.api.answers import Answer, Command
from wordworth.api.handles import WordList
from wordworth.api.keywords import DEFAULT_TILES
from wordworth.api.resolving import built_in
from wordworth.files.locating import offered_names
from wordworth.results import ListInfo, Results
from wordworth.wordlists.builtin import BUILT_IN_LISTS
from wordworth.wordlists.foreign import libraries
from wordworth.wordlists.foreign.settings import language_codes, language_file
from wordworth.wordlists.language_files import ENGLISH
from wordworth.wordlists.opening import is_installed


def lists() -> Results[ListInfo]:
    """Return the built-in word lists, with their sizes, sources and licences."""
    offered = offered_names("list")
    ours = [*map(_english_info, BUILT_IN_LISTS), *map(_language_info, language_codes())]
    return Results(
        [*(one for one in ours if one.text not in offered), *map(_offered_info, offered)]
    )


def _english_info(name: str) -> ListInfo:
    about, size = BUILT_IN_LISTS[name]._asdict(), len(built_in(name))
    return ListInfo(
        text=name, size=size, **about, installed=True, language=ENGLISH, tiles=DEFAULT_TILES
    )


def _language_info(code: str) -> ListInfo:
    language, installed = language_file(code), is_installed(code)
    return ListInfo(
        text=code,
        size=language.list.get("entries", 0),
        description=language.name + " (not installed)" * (not installed),
        source=libraries.SOURCE,
        licence=libraries.LICENCE,
        installed=installed,
        language=code,
        tiles=language.tiles,
    )


def _offered_info(name: str) -> ListInfo:
    size, description = len(WordList(name)), "offered by this server"
    return ListInfo(
        text=name,
        size=size,
        description=description,
        source="",
        licence="",
        installed=True,
        language=None,
        tiles=None,
    )


COMMAND = Command(lambda _: Answer(lists()))
