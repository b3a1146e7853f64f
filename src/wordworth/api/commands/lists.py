"""The built-in word lists."""

from wordworth.api.answers import Answer, Command
from wordworth.api.handles import WordList
from wordworth.files.locating import offered_names
from wordworth.results import ListInfo, Results
from wordworth.wordlists.builtin import BUILT_IN_LISTS, LICENCE, SOURCE


def lists() -> Results[ListInfo]:
    """Return the built-in word lists, with their sizes, sources and licences."""
    return Results(map(_list_info, [*BUILT_IN_LISTS, *offered_names("list")]))


def _list_info(name: str) -> ListInfo:
    built_in = name in BUILT_IN_LISTS
    return ListInfo(
        text=name,
        size=len(WordList(name)),
        description=BUILT_IN_LISTS.get(name, "offered by this server"),
        source=SOURCE * built_in,
        licence=LICENCE * built_in,
    )


COMMAND = Command(lambda _: Answer(lists()))
