"""From the options that many commands share to the parts of a job's request."""

from typing import TYPE_CHECKING

from wordworth.api.options import validators
from wordworth.api.options.preloaded import Alphabet, Scheme, WordList
from wordworth.api.options.shared import LetterOptions, ListOptions, SchemeOptions, SearchOptions
from wordworth.core.budget import DEFAULT_SECONDS
from wordworth.core.collecting import DEFAULT_LIMIT
from wordworth.core.errors import blaming
from wordworth.files.locating import Source
from wordworth.letters.choice import AlphabetChoice
from wordworth.scoring.choice import SchemeChoice
from wordworth.search.request import Search
from wordworth.wordlists.choice import ListChoice

if TYPE_CHECKING:
    from wordworth.language.language import Language
    from wordworth.wordlists.sources import ListSource


def language_named(code: str | None) -> "Language | None":
    if code is None:
        return None
    from wordworth.language.language import default_language, language, language_codes

    with blaming("language", prefixed=True):
        codes = dict.fromkeys([default_language().code, *language_codes()])
        return language(validators.one_of(*codes)(code))


def list_named(given: Source | WordList) -> "Source | ListSource":
    return given._source if isinstance(given, WordList) else given


def lists_of(options: ListOptions) -> ListChoice:
    options.at_most_one("filter", "no_filter")
    return options.as_request(ListChoice, asked=tuple(map(list_named, options.wordlist)))


def alphabet_of(options: LetterOptions, language: "Language | None" = None) -> AlphabetChoice:
    """A list's own language comes before `language`."""
    if isinstance(options, ListOptions):
        language = lists_of(options).language or language
    given = options.alphabet
    asked = given._speller if isinstance(given, Alphabet) else given
    return AlphabetChoice(asked, options.letter, language.speller if language else None)


def scheme_of(options: SchemeOptions, language: "Language | None" = None) -> SchemeChoice:
    given = options.scheme
    asked = given._data if isinstance(given, Scheme) else given
    return SchemeChoice(asked, options.start, options.encoding, alphabet_of(options, language))


def search_of(
    options: SearchOptions, *, limit: int = DEFAULT_LIMIT, seconds: float = DEFAULT_SECONDS
) -> Search:
    """`limit` and `seconds` hold where the options give none."""
    return Search(
        lists_of(options), alphabet_of(options), options.limit or limit, options.seconds or seconds
    )
