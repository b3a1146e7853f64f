"""From checked options to what they stand for: an alphabet, a scorer, a list, a budget."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordworth.api.options import validators
from wordworth.api.options.declaring import Options, blaming
from wordworth.api.options.preloaded import Alphabet, Scheme, WordList
from wordworth.api.options.shared import (
    DEFAULT_LIST,
    DEFAULT_SCHEME,
    DEFAULT_TILES,
    LetterOptions,
    ListOptions,
    SchemeOptions,
    SearchOptions,
)
from wordworth.budget import DEFAULT_SECONDS, Budget
from wordworth.errors import quote, refusal
from wordworth.files import locating
from wordworth.files.locating import Source
from wordworth.letters.alphabets import DEFAULT_ALPHABET, built_in_alphabet, load_alphabet
from wordworth.letters.speller import Speller
from wordworth.messages import Message, named
from wordworth.scoring.schemes import SchemeData, load_scheme
from wordworth.scoring.scorer import Scorer

if TYPE_CHECKING:
    from wordworth.indexing.lexicon import Lexicon
    from wordworth.language.language import Language
    from wordworth.wordlists.filtering import Purpose
    from wordworth.wordlists.sources import ListSource


def playable_word(text: str, name: str, speller: Speller, notes: list[Message]) -> str:
    """Return the word or the phrase of an option, tidied, and without its digits."""
    if not speller.encode(text):
        raise refusal(
            "no_letters", f"{quote(text)} has no letters", "give a word", option=name, text=text
        )
    if any(map(str.isdigit, text)):
        notes.append(
            Message("dropped_digits", f"the digits in {quote(text)} were dropped", text=text)
        )
    return " ".join("".join(one for one in text if not one.isdigit()).split())


def list_language(options: Options) -> "Language | None":
    """Return the language of the first list that is a language's own, as `de` is."""
    if not isinstance(options, ListOptions) or not options.wordlist:
        return None
    from wordworth.wordlists.sources import unshipped_languages

    languages = {one.code: one for one in unshipped_languages()}
    for one in options.wordlist:
        source = one._source.language if isinstance(one, WordList) else None
        code = source.code if source else locating.built_in(one, "list", languages)
        if code in languages:
            return languages[code]
    return None


def chosen_language(code: str | None) -> "Language | None":
    """Return the language that the option `language` names."""
    if code is None:
        return None
    from wordworth.language.language import default_language, language, language_codes

    with blaming("language", prefixed=True):
        codes = dict.fromkeys([default_language().code, *language_codes()])
        return language(validators.one_of(*codes)(code))


def tile_set_for(options: Options, language: "Language | None" = None) -> str:
    """Return the scheme for a game of tiles, where none is named."""
    language = list_language(options) or language
    return (language and language.tiles) or DEFAULT_TILES


def game_list_for(speller: Speller) -> str:
    """Return the list for a game in some letters, where none is named."""
    from wordworth.language.language import default_language, language_of_alphabet

    language = language_of_alphabet(speller)
    return (language if language and language.is_known else default_language()).list_for("tiles")


def speller_for(
    options: LetterOptions, own: Speller | None = None, language: "Language | None" = None
) -> Speller:
    """Return the alphabet asked for, else a scheme's own, else the list's, else a language's."""
    is_usual = own in (None, built_in_alphabet(DEFAULT_ALPHABET))
    if is_usual and (language := list_language(options) or language):
        own = language.speller
    with blaming("alphabet"):
        if isinstance(options.alphabet, Alphabet):
            own = options.alphabet._speller
        elif options.alphabet is not None:
            own = load_alphabet(options.alphabet)
    speller = own or built_in_alphabet()
    with blaming("letter", prefixed=True):
        return speller.extended(options.letter) if options.letter else speller


def scorers_for(
    options: SchemeOptions,
    schemes: Sequence[Source | Scheme],
    notes: list[Message],
    language: "Language | None" = None,
) -> list[Scorer]:
    loaded: list[SchemeData] = []
    for scheme in schemes:
        with blaming("scheme" if scheme is options.scheme else "worth"):
            if isinstance(scheme, Scheme):
                loaded.append(scheme._data)
            else:
                loaded.append(load_scheme(scheme, options.encoding))
        notes += loaded[-1].notes
    if options.start is not None and not any(scheme.takes_start for scheme in loaded):
        raise refusal(
            "contradicts",
            f"{named('start')} does not apply to {loaded[0].name}",
            "use it with sum or product",
            option="start",
            options=["start", "scheme"],
        )
    return [
        scheme.bind(speller_for(options, scheme.speller, language), options.start)
        for scheme in loaded
    ]


def scorer_for(
    options: SchemeOptions,
    notes: list[Message],
    default: str = DEFAULT_SCHEME,
    language: "Language | None" = None,
) -> Scorer:
    return scorers_for(options, [options.scheme or default], notes, language)[0]


def sources_for(options: ListOptions, default: str = "") -> list["ListSource"]:
    """Read the lists that the options name. Standard input can be read only once."""
    from wordworth.wordlists.sources import ListSource, list_source

    with blaming("wordlist"):
        return [
            one._source
            if isinstance(one, WordList)
            else list_source(one, options.column, options.encoding)
            for one in options.wordlist
        ] or [ListSource(default or DEFAULT_LIST)]  # a default is never a user's file of that name


def _is_off(options: ListOptions) -> bool:
    return options.no_filter or options.filter is False


def lexicon_for(
    options: ListOptions,
    speller: Speller,
    notes: list[Message],
    *,
    hidden: int = 0,
    default: str = "",
    sources: Sequence["ListSource"] = (),
    purpose: "Purpose" = "search",
) -> "Lexicon":
    from wordworth.indexing.index import PUNCTUATED
    from wordworth.wordlists.filtering import filtering_for
    from wordworth.wordlists.opening import open_lexicon

    options.at_most_one("filter", "no_filter")
    filtered = filtering_for(purpose, is_asked=bool(options.filter), is_refused=_is_off(options))
    sources = sources or sources_for(options, default)
    with blaming("wordlist"):
        hidden |= PUNCTUATED * options.letters_only
        lexicon = open_lexicon(sources, speller, filtered=filtered, hidden=hidden)
    notes += lexicon.notes
    return lexicon


def is_filtered_by_default(options: ListOptions, sources: Sequence["ListSource"]) -> bool:
    """Say whether the filter holds unasked, as it does for a built-in list."""
    return not _is_off(options) and any(source.language for source in sources)


def budget_for(options: SearchOptions, default: float = DEFAULT_SECONDS) -> Budget:
    return Budget(options.seconds or default)
