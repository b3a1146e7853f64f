"""The built-in schemes and alphabets."""

from wordworth.api.answers import Answer, Command
from wordworth.api.library.public import public
from wordworth.api.options.declaring import (
    Options,
)
from wordworth.core.records import Results
from wordworth.scoring.catalogue import AlphabetInfo, SchemeInfo, alphabet_infos, scheme_infos


class Schemes(Answer):
    results: Results[SchemeInfo]
    alphabets: list[AlphabetInfo]


@public()
def schemes() -> Results[SchemeInfo]:
    """Return the built-in schemes, with their values and sources."""
    return Results(scheme_infos())


COMMAND = Command(Options, lambda _: Schemes(results=schemes(), alphabets=alphabet_infos()))
