"""The part of a request that every search of a list has."""

from typing import NamedTuple

from wordworth.core.budget import DEFAULT_SECONDS
from wordworth.core.collecting import DEFAULT_LIMIT
from wordworth.letters.choice import AlphabetChoice
from wordworth.wordlists.choice import ListChoice

NO_LIMIT = 10**18  # more results than any search has


class Search(NamedTuple):
    """Where to look, for how many results, and for how long. Loading a list is not timed."""

    lists: ListChoice = ListChoice()
    alphabet: AlphabetChoice = AlphabetChoice()
    limit: int = DEFAULT_LIMIT
    seconds: float = DEFAULT_SECONDS
