"""What is built in."""

from wordworth.api.commands import Answer, Command
from wordworth.api.handles import Scheme, WordList
from wordworth.files.locating import built_in_names, offered_names
from wordworth.letters.alphabets import built_in_alphabet
from wordworth.results import AlphabetInfo, LetterWorth, ListInfo, Results, SchemeInfo
from wordworth.scoring.schemes import scheme_names
from wordworth.wordlists.builtin import BUILT_IN_LISTS, LICENCE, SOURCE


def lists() -> Results[ListInfo]:
    """Return the built-in word lists, with their sizes, sources and licences."""
    return Results(map(_list_info, [*BUILT_IN_LISTS, *offered_names("list")]))


def schemes() -> Results[SchemeInfo]:
    """Return the built-in schemes, with their values and sources."""
    return Results(map(_scheme_info, [*scheme_names(), *offered_names("scheme")]))


def _list_info(name: str) -> ListInfo:
    built_in = name in BUILT_IN_LISTS
    return ListInfo(
        text=name,
        size=len(WordList(name)),
        description=BUILT_IN_LISTS.get(name, "offered by this server"),
        source=SOURCE * built_in,
        licence=LICENCE * built_in,
    )


def _scheme_info(name: str) -> SchemeInfo:
    scheme = Scheme(name)
    data = scheme._data
    return SchemeInfo(
        text=name,
        description=data.description,
        combine=data.combine,
        values=tuple(LetterWorth(text=one, worth=value) for one, value in scheme.values.items()),
        bingo=data.bingo,
        source=data.source,
    )


def _alphabets() -> list[AlphabetInfo]:
    spellers = map(built_in_alphabet, built_in_names("alphabet"))
    return [
        AlphabetInfo(text=one.name, description=one.description, sequence=one.letters)
        for one in spellers
    ]


LISTS = Command(lambda _: Answer(lists()), [])
SCHEMES = Command(lambda _: Answer(schemes(), alphabets=_alphabets()), [])
