"""The options that many functions share, and what they stand for."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypedDict, TypeVar

from wordworth.api import values
from wordworth.api.handles import Alphabet, Scheme, WordList
from wordworth.api.options import Options, about
from wordworth.budget import DEFAULT_SECONDS, Budget
from wordworth.errors import InputError, OutOfTime, quote
from wordworth.files.locating import Source
from wordworth.letters.alphabets import built_in_alphabet, load_alphabet
from wordworth.letters.speller import Speller
from wordworth.results import Record, Results, Stopped
from wordworth.scoring.schemes import SchemeData, load_scheme
from wordworth.scoring.scorer import Scorer

if TYPE_CHECKING:
    from wordworth.wordlists.lexicon import Lexicon

DEFAULT_LIMIT = 20

R = TypeVar("R", bound=Record)
RangeLike = int | str
Texts = str | Sequence[str]


class LetterOptions(TypedDict, total=False):
    alphabet: Source | Alphabet | None
    letter: Texts | None


class SchemeOptions(LetterOptions, total=False):
    scheme: Source | Scheme | None
    start: int | None
    encoding: str | None


class ListOptions(TypedDict, total=False):
    wordlist: Source | WordList | Sequence[Source | WordList] | None
    column: str | int | None
    encoding: str | None
    filter: bool | None
    no_filter: bool
    letters_only: bool


class SearchOptions(LetterOptions, ListOptions, total=False):
    limit: int | None
    seconds: float | None


def required_text(text: object, name: str = "text") -> str:
    """Return a text to score or check."""
    with about(name):
        if text is None:
            raise InputError(f"{quote(name)} is missing; give it as a string")
        return values.text(text)


def speller_for(options: Options, own: Speller | None = None) -> Speller:
    """Return the alphabet asked for, else a scheme's own, else the default."""
    with about("alphabet"):
        if isinstance(options.alphabet, Alphabet):
            own = options.alphabet._speller
        elif options.alphabet is not None:
            own = load_alphabet(options.alphabet)
    speller = own or built_in_alphabet()
    with about("letter", prefixed=True):
        return speller.with_letters(options.letter) if options.letter else speller


def scorers_for(
    options: Options, schemes: Sequence[Source | Scheme], notes: list[str]
) -> list[Scorer]:
    loaded: list[SchemeData] = []
    for scheme in schemes:
        with about("scheme" if scheme is options.scheme else "worth"):
            if isinstance(scheme, Scheme):
                loaded.append(scheme._data)
            else:
                loaded.append(load_scheme(scheme, options.encoding))
        notes += loaded[-1].notes
    if options.start is not None and not any(scheme.takes_start for scheme in loaded):
        raise InputError(
            f"--start does not apply to {loaded[0].name}; use it with sum or product", "start"
        )
    return [scheme.bind(speller_for(options, scheme.speller), options.start) for scheme in loaded]


def scorer_for(options: Options, notes: list[str], default: str = "sum") -> Scorer:
    return scorers_for(options, [options.scheme or default], notes)[0]


def lexicon_for(
    options: Options, speller: Speller, notes: list[str], *, hidden: int = 0, default: str = ""
) -> "Lexicon":
    from wordworth.wordlists.builtin import DEFAULT_LIST
    from wordworth.wordlists.index import PUNCTUATED
    from wordworth.wordlists.opening import list_source, open_lexicon

    options.at_most_one("filter", "no_filter")
    filtered = False if options.no_filter else options.filter
    with about("wordlist"):
        sources = [
            one._source
            if isinstance(one, WordList)
            else list_source(one, options.column, options.encoding)
            for one in options.wordlist or [default or DEFAULT_LIST]
        ]
        hidden |= PUNCTUATED * options.letters_only
        lexicon = open_lexicon(sources, speller, filtered=filtered, hidden=hidden)
    notes += lexicon.notes
    return lexicon


def budget_for(options: Options, default: float = DEFAULT_SECONDS) -> Budget:
    return Budget(options.seconds or default)


def collected(
    records: Iterable[R], limit: int, budget: Budget, wordlist: str | None, notes: list[str]
) -> Results[R]:
    """Return a search's records up to a limit. They may end in OutOfTime, after the best so far."""
    found: list[R] = []
    stopped: Stopped = "done"
    try:
        for record in records:
            if len(found) == limit:
                budget.check()  # a search that was cut short may still fill the screen
                stopped = "limit"
                break
            found.append(record)
    except OutOfTime as error:
        stopped = "time"
        notes.append(f"these are the best so far: {error}" if found else str(error))
    return Results(found, stopped=stopped, wordlist=wordlist, notes=notes)
