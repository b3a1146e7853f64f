"""The built-in word lists."""

from wordworth.api.answers import Answer, Command
from wordworth.api.library.public import public
from wordworth.api.options.declaring import (
    Options,
)
from wordworth.core.records import Results
from wordworth.wordlists.catalogue import LanguageInfo, ListInfo, language_infos, list_infos


class Lists(Answer):
    results: Results[ListInfo]
    languages: list[LanguageInfo]


@public()
def lists() -> Results[ListInfo]:
    """Return the built-in word lists, with their sizes, sources and licences."""
    return Results(list_infos())


COMMAND = Command(Options, lambda _: Lists(results=lists(), languages=language_infos()))
