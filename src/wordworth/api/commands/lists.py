"""The built-in word lists."""

from wordworth.api.answers import Answer, Command
from wordworth.api.handles import WordList
from wordworth.api.resolving import built_in
from wordworth.files.locating import offered_names
from wordworth.results import ListInfo, Results
from wordworth.wordlists.builtin import BUILT_IN_LISTS


def lists() -> Results[ListInfo]:
    """Return the built-in word lists, with their sizes, sources and licences."""
    offered = offered_names("list")
    ours = (
        ListInfo(text=name, size=len(built_in(name)), **about._asdict())
        for name, about in BUILT_IN_LISTS.items()
        if name not in offered
    )
    return Results([*ours, *map(_offered_info, offered)])


def _offered_info(name: str) -> ListInfo:
    size, description = len(WordList(name)), "offered by this server"
    return ListInfo(text=name, size=size, description=description, source="", licence="")


COMMAND = Command(lambda _: Answer(lists()))
