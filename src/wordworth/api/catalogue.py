"""What is built in."""

from wordworth.api.commands import Answer, Command
from wordworth.api.handles import Scheme, WordList
from wordworth.results import LetterWorth, ListInfo, Results, SchemeInfo
from wordworth.scoring.schemes import built_in_scheme, scheme_names
from wordworth.wordlists.builtin import BUILT_IN_LISTS, LICENCE, SOURCE


def lists() -> Results[ListInfo]:
    """Return the built-in word lists, with their sizes, sources and licences."""
    return Results(
        ListInfo(
            text=name, size=len(WordList(name)), description=about, source=SOURCE, licence=LICENCE
        )
        for name, about in BUILT_IN_LISTS.items()
    )


def schemes() -> Results[SchemeInfo]:
    """Return the built-in schemes, with their values and sources."""
    return Results(map(_scheme_info, scheme_names()))


def _scheme_info(name: str) -> SchemeInfo:
    data = built_in_scheme(name)
    values = Scheme(name).values.items()
    return SchemeInfo(
        text=name,
        description=data.description,
        combine=data.combine,
        values=tuple(LetterWorth(text=letter, worth=value) for letter, value in values),
        bingo=data.bingo,
        source=data.source,
    )


LISTS = Command(lambda _: Answer(lists()), [])
SCHEMES = Command(lambda _: Answer(schemes()), [])
