"""What there is to say of each scheme that can be named, and of each built-in alphabet."""

from wordworth.core.records import Record
from wordworth.files.locating import built_in_names, offered_names
from wordworth.letters.alphabets import built_in_alphabet
from wordworth.scoring.schemes import load_scheme, scheme_names
from wordworth.scoring.worths import LetterWorth


class SchemeInfo(Record):
    """A built-in scheme. `bingo` is a tile set's bonus, else None.

    `board` is its own rows of premium squares; one that has none is played on Scrabble's.
    """

    text: str
    description: str
    combine: str
    values: tuple[LetterWorth, ...]
    bingo: int | None
    source: str
    board: tuple[str, ...]


class AlphabetInfo(Record):
    """A built-in alphabet, with its letters in order."""

    text: str
    description: str
    sequence: tuple[str, ...]


def _scheme_info(name: str) -> SchemeInfo:
    scheme = load_scheme(name)
    values = scheme.own_values().items()
    return SchemeInfo(
        text=name,
        description=scheme.description,
        combine=scheme.combine,
        values=tuple(LetterWorth(text=letter, worth=value) for letter, value in values),
        bingo=scheme.bingo,
        source=scheme.source,
        board=scheme.board or (),
    )


def scheme_infos() -> list[SchemeInfo]:
    return list(map(_scheme_info, [*scheme_names(), *offered_names("scheme")]))


def alphabet_infos() -> list[AlphabetInfo]:
    return [
        AlphabetInfo(text=speller.name, description=speller.description, sequence=speller.letters)
        for speller in map(built_in_alphabet, built_in_names("alphabet"))
    ]
