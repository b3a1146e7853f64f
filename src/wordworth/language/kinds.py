"""The kinds and instances of a word: "lemon" is a kind of fruit, and "Angola" of country.

A set that is written out comes first. The rest are the dictionary's nouns, which `typical` judges.
A category that has no set is served only within the dictionary's trusted branches.
"""

import re
from collections.abc import Iterator, Sequence

from wordworth.language.hierarchy import kinds_below
from wordworth.language.language import Language
from wordworth.language.meanings import NO_KEY, Meanings, as_key
from wordworth.language.sets import NamedSet

_LEAD_IN = re.compile(r"^(?:(?:an?|the|(?:kind|type|sort|breed|species|variety|name)s? of) )+")
_FEWEST_KINDS = 5  # with fewer, the dictionary has not covered a category
_PLURAL = re.compile(r"(?<=[a-z]{2})(?:ies|es|(?<!s)s|[ey])\b")


def plain(spelling: str) -> str:
    """Return what spellings that differ only in case, accents or hyphens have in common."""
    return as_key(spelling).replace("-", " ")


def _loosely(name: str) -> str:
    """Return what "U.S. states" and "a US state" have in common."""
    words = re.sub(r"'s\b|[.']", "", plain(name))
    return _PLURAL.sub("", re.sub(r"\bthe ", "", _LEAD_IN.sub("", words)))


def set_named(language: Language, name: str) -> NamedSet | None:
    for form in (plain, _loosely):  # "clothes" are no plural of "cloth"
        wanted = form(name)
        if found := next(
            (named_set for named_set in language.sets if wanted in map(form, named_set.names)), None
        ):
            return found
    return None


def noun_senses(meanings: Meanings, word: str) -> list[int]:
    """Return the synsets of "dog", "a dog", "dogs" or "kinds of dog", as a noun."""
    for spelling in (word, _LEAD_IN.sub("", plain(word))):
        for synsets in (meanings.senses(meanings.number_of(spelling)), meanings.of_form(spelling)):
            if nouns := [synset for synset, _ in synsets if meanings.is_noun(synset)]:
                return nouns
    return []


def _senses_named(meanings: Meanings, names: Sequence[str]) -> Iterator[int]:
    for word, _, opening in (name.partition(": ") for name in names):
        senses = {n: meanings.synset(n, filtered=False) for n in noun_senses(meanings, word)}
        fitting = (
            n for n, synset in senses.items() if synset and synset.definition.startswith(opening)
        )
        yield next(filter(meanings.has_kinds, fitting))


def _plurals(meanings: Meanings, members: Sequence[str]) -> Iterator[str]:
    for member in filter(str.islower, members):
        key = meanings.number_of(member)
        for form in meanings.forms_of(key) if key != NO_KEY else ():
            if any(
                base == key and meanings.is_noun(synset) for synset, base in meanings.senses(form)
            ):
                yield meanings.keys[form]


def _is_trusted(language: Language, synset: int) -> bool:
    meanings = language.meanings
    branches, above = set(_senses_named(meanings, language.trusted_kinds)), {synset}
    if synset in branches:  # "person" and "container" are too wide, or have a set
        return False
    while above and branches.isdisjoint(above):
        above = meanings.just_above(above)
    return bool(above)


def _is_forced(form: str, language: Language) -> bool:
    """Say whether a plural is only for word games, as "judos" is: a desk dictionary lacks it."""
    meanings, desk = language.meanings, language.shipped_list("standard", hidden=0)
    bases = (meanings.keys[base] for _, base in meanings.senses(meanings.number_of(form)))

    def has(word: str) -> bool:
        return bool(desk.ranks_of(desk.speller.encode(word)))

    return not has(form) and any(map(has, dict.fromkeys(bases)))


def _of_a_set(language: Language, written: NamedSet, *, filtered: bool) -> list[str]:
    meanings, found, plurals = language.meanings, list(written.members), list[str]()
    if written.more:
        from wordworth.language.typical import Judge

        judge = Judge(language, written.names[0], found, filtered=filtered)
        strays = {*written.strays, *_plurals(meanings, written.strays)}
        usual = judge.typical(list(_senses_named(meanings, written.more)))
        usual = [kind for kind in usual if kind.spelling not in strays]
        found += [kind.spelling for kind in usual if not kind.is_inflected]
        plurals = [kind.spelling for kind in usual if kind.is_inflected]
    if written.has_plurals:
        plurals = [*_plurals(meanings, written.members), *plurals]
        found += [plural for plural in plurals if not _is_forced(plural, language)]
    return found


def _of_the_dictionary(language: Language, name: str, *, filtered: bool) -> list[str]:
    """Return a noun's kinds; or none, where the dictionary would serve it badly."""
    from wordworth.language.typical import Judge

    judge, senses = (
        Judge(language, name, [], filtered=filtered),
        noun_senses(language.meanings, name),
    )
    # A sense that is not the word's first is a guess: "canal" would be the body's.
    if judge.meant(senses)[:1] != senses[:1] or not senses or not _is_trusted(language, senses[0]):
        return []
    usual = judge.typical(senses[:1])
    found = [kind.spelling for kind in usual if not kind.is_inflected]
    plurals = (kind.spelling for kind in usual if kind.is_inflected)
    if len(found) < _FEWEST_KINDS:
        return []
    return found + [plural for plural in plurals if not _is_forced(plural, language)]


def kinds_of(language: Language, name: str, *, filtered: bool, any_sense: bool) -> list[str]:
    """Return the kinds of something, spelt as they are, the most typical first."""
    meanings, written = language.meanings, set_named(language, name)
    if written:
        found = _of_a_set(language, written, filtered=filtered)
    else:
        found = _of_the_dictionary(language, name, filtered=filtered)
    if any_sense:
        names = dict.fromkeys([name, *(written.names[:1] if written else ())])
        every = [sense for word in names for sense in noun_senses(meanings, word)]
        every += _senses_named(meanings, written.more if written else ())
        rest = kinds_below(meanings, every, filtered=filtered)
        rest.sort(key=lambda kind: (kind.is_inflected, -meanings.fame[kind.key]))
        found += [kind.spelling for kind in rest]
    spellings: dict[str, str] = {}
    for kind in found:
        spellings.setdefault(plain(kind), kind)
    return list(spellings.values())
