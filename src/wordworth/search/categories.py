"""From the name of a category, such as "fruit", to its members."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches

from wordworth.core.errors import InputError, blaming, quote, refusal
from wordworth.core.messages import Message, named
from wordworth.core.numerals import counted
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.kinds import kinds_of, noun_senses, plain, set_named
from wordworth.language.language import Language
from wordworth.search.hits import Hit, rank_of
from wordworth.search.meaning import language_with
from wordworth.search.spellings import near_spellings

_MOST_OFFERED = 5
_SHARE_WORTH_TELLING = 0.1  # of a set's members, which a list lacks
_LEAST_LIKENESS = 0.75  # of two names' spellings


def _nearest_categories(name: str, language: Language) -> list[str]:
    """Return the categories that are spelt like a name, are part of it, or are what it is."""
    meanings, words = language.meanings, plain(name).split()
    sets = {
        plain(alias): named_set.names[0] for named_set in language.sets for alias in named_set.names
    }
    near: list[str] = []
    if senses := noun_senses(meanings, name):
        above = (
            meanings.synset(synset, filtered=True) for synset in meanings.just_above(senses[:1])
        )
        others = [synset.words[0] for synset in above if synset]
        others += (
            named_set.names[0]
            for named_set in language.sets
            if plain(name) in map(plain, named_set.members)
        )
    else:
        near += (
            sets[close] for close in get_close_matches(plain(name), sets, cutoff=_LEAST_LIKENESS)
        )
        lexicon = language.shipped_list(language.list_for("crossword"))
        others = [*near_spellings(name, lexicon, language.delicate), *words[:0:-1], *words[:1]]
    for word in others:
        if written := set_named(language, word):
            near.append(written.names[0])
        elif kinds_of(language, word, filtered=True, any_sense=False):
            near.append(word)
    return [category for category in dict.fromkeys(near) if plain(category) != plain(name)][
        :_MOST_OFFERED
    ]


def kinds_named(
    name: str, lexicon: Lexicon, *remedies: str, filtered: bool, any_sense: bool
) -> list[str]:
    """Return a category's members, the most typical first, or refuse it with some `remedies`."""
    language = language_with("meanings", lexicon, None)
    if kinds := kinds_of(language, name, filtered=filtered, any_sense=any_sense):
        return kinds
    near = _nearest_categories(name, language)
    remedy = f"did you mean {', '.join(near)}?" if near else "give a noun such as fruit or country"
    if not noun_senses(language.meanings, name):
        cause = f"{quote(name)} is not known as a category"
        raise InputError(Message("unknown_word", cause, remedy, word=name, near=near))
    cause = f"no kinds of {quote(name)} are known"
    if kinds_of(language, name, filtered=filtered, any_sense=True):
        cause = f"the dictionary's kinds of {quote(name)} cannot be trusted"
        remedies = (f"{named('any_sense')} shows them all the same", *remedies)
    elif kinds_of(language, name, filtered=False, any_sense=True):
        remedies = (f"{named('no_filter')} shows those that are hidden", *remedies)
    raise refusal("no_kinds", cause, remedy, *remedies, word=name, near=near)


def kinds_for(name: str, lexicon: Lexicon, *, filtered: bool, any_sense: bool) -> list[str]:
    """Return the members of the category that the option `kind_of` names."""
    with blaming("kind_of", prefixed=True):
        otherwise = f"or give it as {named('about')}"
        return kinds_named(name, lexicon, otherwise, filtered=filtered, any_sense=any_sense)


def missing_members(name: str, lexicon: Lexicon) -> list[Message]:
    """Say so if a built-in list lacks much of a set, as one without names lacks the countries."""
    language = language_with("meanings", lexicon, None)
    larger, written = language.list_for("crossword"), set_named(language, name)
    if not written or written.more or not lexicon.is_shipped or lexicon.name == larger:
        return []
    members = lexicon.speller.encode_each(list(written.members))
    count = sum(not lexicon.ranks_of(letters) for letters in members)
    if count < _SHARE_WORTH_TELLING * len(members):
        return []
    cause = f"the list {lexicon.name} lacks {counted(count, 'member')} of {quote(name)}"
    remedy = f"the list {larger} has them all; choose it with {named('wordlist')}"
    return [Message("larger_list", cause, remedy, wordlist=larger, count=count)]


def respeller(kinds: Sequence[str], lexicon: Lexicon) -> Callable[[str], str]:
    """Return what spells an entry as a kind: a list's "turkey" is the country Turkey."""
    spellings = {kind.lower(): kind for kind in kinds}

    def respelt(entry: str) -> str:
        # Where a user's list has capitals, they are the user's choice.
        return (
            spellings.get(entry.lower(), entry) if lexicon.is_shipped or entry.islower() else entry
        )

    return respelt


def typical_first(hits: list[Hit], kinds: Sequence[str], lexicon: Lexicon) -> list[Hit]:
    places = {plain(kind): place for place, kind in enumerate(kinds)}
    spellings = lexicon.index.spellings(map(rank_of, hits))
    return [
        hit
        for _, hit in sorted(
            zip((places[plain(spelling)] for spelling in spellings), hits, strict=True)
        )
    ]
