"""A language's word list, from a dictionary of forms, a spelling checker and frequencies."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, filterfalse, islice
from operator import not_

from wordworth.core.activity import report
from wordworth.indexing.entries import Entries
from wordworth.language.language import Language, default_language
from wordworth.letters.folding import fold_once
from wordworth.wordlists.foreign import libraries
from wordworth.wordlists.foreign.accents import accentless_typos, with_ligatures
from wordworth.wordlists.foreign.capitals import Capitals
from wordworth.wordlists.foreign.families import VOUCHING_SHARE, Families
from wordworth.wordlists.foreign.verbs import misformed

# These were chosen by reading the lists that they give.
_SHORTEST = 3  # letters; shorter forms are mostly abbreviations, so a language lists its own
_LONGEST_UNSEEN = 15  # a board's width; a longer form is kept only if it has been seen in use
_FAMILY_WORDS = 60_000  # the commonest so many can vouch for each other
_STRAY_FROM, _PLAINLY_STRAY_FROM = 5, 40  # times commoner in English than in the language
_OTHER_WORD_FROM = 0.5  # of a form's frequency, in its family: "deutsch" has it, "polen" not
_NAME_FROM = 0.1  # a name is at least this common in English, beside the language


def _unaccented(word: str) -> str:
    return word if word.isascii() else "".join(map(fold_once, word))


def _one_spelling_each(forms: list[str]) -> list[str]:
    """Return the forms less those that only add a capital, or write ss for ß."""
    if (joined := "\n".join(forms)).casefold() == joined:
        return forms
    spellings: dict[str, str] = {}
    for form in forms:
        if (key := form.casefold()) not in spellings or form.islower():
            spellings[key] = form
    return list(spellings.values())


class _Maker:
    def __init__(self, language: Language) -> None:
        self._language, self._rules = language, language.list_rules
        self._families = families = Families(language.code)
        self._lemmas, self._shares = families.lemmas, families.shares
        self._share, self._englishness = families.share, families.englishness
        nouns = self._rules.get("capital_nouns")
        self._capitals = Capitals(families, nouns) if nouns else None
        has_checker = self._rules.get("spell_checker")
        self._checked = libraries.well_spelled(language.code) if has_checker else ()
        names, words = (default_language().shipped_list(name, 0) for name in ("names", "common"))
        self._names = set(map(_unaccented, map(str.lower, names)))
        self._english_words = set(words)

    def _forms(self) -> list[str]:
        """Return the forms that are spelled as the language's words are."""
        speller = self._language.speller
        small = "".join(speller.letters) + self._rules.get("accented", "")
        first = small + speller.lower(small).upper() if self._capitals else small
        vowels = "".join(filter(speller.is_vowel, small)) + "y"
        shape = rf"(?=.*?[{vowels}{vowels.upper()}])[{first}][{small}]{{{_SHORTEST - 1},}}"
        is_formed, shares = re.compile(shape).fullmatch, self._shares
        longest = self._rules.get("longest_unseen", _LONGEST_UNSEEN)
        usable = (
            word for word in self._lemmas if len(word) <= longest or word.casefold() in shares
        )
        forms = list(filter(is_formed, usable))
        if self._capitals:
            forms = list(filterfalse(self._capitals.is_abbreviation, forms))
        else:  # the checker knows no capitals, so it adds words only where none are needed
            seen = (word for word in self._checked if word.casefold() in shares)
            forms += filter(is_formed, filterfalse(self._is_known_otherwise, seen))
        if ending := self._rules.get("adverb_ending"):  # the dictionary lacks many of these
            adverbs = (
                adverb
                for adverb in shares
                if adverb.endswith(ending) and adverb not in self._lemmas
            )
            made = (
                adverb
                for adverb in adverbs
                if self._makes_adverb(adverb.removesuffix(ending)) and self._englishness(adverb) < 1
            )
            forms += (form for form in made if is_formed(form) and form not in self._checked)
        return with_ligatures(forms, self._families, self._rules.get("ligatures", {}))

    def _capital_words(self) -> Iterator[str]:
        """Yield the countries, languages and the like that are in use, and are no other word."""
        listed = {*self._language.capital_words, *self._rules.get("capitals", "").split()}
        common = map(str.capitalize, islice(self._shares, _FAMILY_WORDS // 3))
        forms = (form for form in common if self._lemmas.get(form) in listed)
        # The dictionary files "Duitse" under "Duits", but also the English "Brazil" under "Brasil".
        inflected = (form for form in forms if self._englishness(form) < 1)
        for word in sorted(listed.union(inflected)):
            small = self._language.speller.lower(word)
            is_other = self._lemmas.get(small, word).islower() and (
                self._families.support(small) > _OTHER_WORD_FROM * self._share(word)
            )
            if self._share(word) and word[1:].islower() and not is_other:
                yield word

    def _makes_adverb(self, stem: str) -> bool:
        return len(stem) > _SHORTEST and stem in self._lemmas

    def _is_known_otherwise(self, word: str) -> bool:
        """Say whether the dictionary has a checker's word already, or it is only a name."""
        is_name = _unaccented(word) in self._names and self._englishness(word) > _NAME_FROM / 10
        return word in self._lemmas or is_name or word.capitalize() in self._lemmas

    def _is_foreign(self, word: str) -> bool:
        """Say whether a form is English or a name, with nothing to vouch for it."""
        small, englishness = word.lower(), self._englishness(word)
        if small in self._english_words:
            is_agreed = word in self._lemmas and small in self._checked
            is_suspect = englishness > (_PLAINLY_STRAY_FROM if is_agreed else _STRAY_FROM)
            support = self._families.support(word)
        else:
            is_suspect = small in self._names and (
                englishness > _NAME_FROM or not self._share(word)
            )
            support = self._families.support(word, [f"{small}s"])  # as in "John's"
        return is_suspect and support <= VOUCHING_SHARE * self._share(word)

    def _best_spellings(self, spellings: list[str]) -> Iterator[str]:
        """Yield the right ones of some forms that have one frequency, as "haus" and "Haus" do."""
        checked = [written for written in spellings if written.lower() in self._checked]
        by_letters = defaultdict(list)
        for spelling in checked or spellings:
            by_letters[spelling.lower()].append(spelling)
        for small, cases in by_letters.items():
            if len(cases) == 1:
                yield cases[0]
            else:
                is_noun = self._capitals and self._capitals.is_mostly_a_noun(small)
                yield small.capitalize() if is_noun else small

    def entries(self) -> Entries:
        report(f"choosing the {self._language.name} words")
        forms = self._forms()
        # Most forms have no frequency, so they are handled by built-ins, a million at a time.
        is_seen = list(map(self._shares.__contains__, map(str.casefold, forms)))
        spellings: defaultdict[str, list[str]] = defaultdict(list)
        for form in compress(forms, is_seen):
            spellings[form.casefold()].append(form)
        unseen = _one_spelling_each(list(compress(forms, map(not_, is_seen))))
        seen = filter(spellings.__contains__, self._shares)
        self._families.admit(form for key in islice(seen, _FAMILY_WORDS) for form in spellings[key])

        added = (word for key in ("short", "add") for word in self._rules.get(key, "").split())
        own = {word.casefold(): word for word in (*self._capital_words(), *added)}
        dropped = set(self._rules.get("drop", "").split())
        every_seen = [*own.values(), *(form for found in spellings.values() for form in found)]
        speller = self._language.speller
        if not set(self._rules.get("accented", "")).issubset(speller.letters):
            dropped.update(accentless_typos(every_seen, self._families, self._checked, speller))
        if verbs := self._rules.get("verbs"):
            dropped.update(misformed(self._families, self._checked, verbs))
        suspects = self._english_words | self._names
        doubtful = dropped | suspects | set(map(str.lower, own.values()))

        def is_wanted(form: str) -> bool:
            small = form.lower()
            if small in dropped or own.get(form.casefold(), "").lower() == small:
                return False
            return small not in suspects or not self._is_foreign(form)

        best = (
            form
            for found in spellings.values()
            for form in (found if len(found) == 1 else self._best_spellings(found))
        )
        words = [*own.values(), *filter(is_wanted, best)]
        counts = list(map(self._share, words))
        order = sorted(range(len(words)), key=counts.__getitem__, reverse=True)
        words, counts = list(map(words.__getitem__, order)), sorted(counts, reverse=True)
        unwanted = compress(unseen, map(doubtful.__contains__, map(str.lower, unseen)))
        words += filterfalse(set(filterfalse(is_wanted, unwanted)).__contains__, unseen)
        return Entries(words, counts + [0] * (len(words) - len(counts)))


def language_entries(language: Language) -> Entries:
    """Return a language's words, commonest first, with their frequencies."""
    report(f"making the {language.name} word list, which is done only once")
    return _Maker(language).entries()
