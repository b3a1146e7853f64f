"""The spellings that people type for want of a key: "despues" for "después", "coeur" for "cœur"."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from unicodedata import normalize

from wordworth.letters.speller import Speller
from wordworth.wordlists.foreign.families import Families

# Of the accented word's frequency. In Spanish, Portuguese and French, misspellings have up to 0.17,
# and real forms of the same verb, as "llamo" is beside "llamó", from 0.25.
_MOST_MISTYPED = 0.2
_LEAST_LIGATURE = 0.25  # of the frequency of the spelling without it: "nœud" has 1.9, "mœlle" 0.1


def _accents(word: str) -> int:
    return len(normalize("NFD", word)) - len(word)


def accentless_typos(
    seen: Sequence[str], families: Families, checked: Container[str], speller: Speller
) -> Iterator[str]:
    """Yield those of some forms that only leave out another's accents."""
    alike = defaultdict(list)
    for form, letters in zip(seen, speller.encode_each(list(seen)), strict=True):
        alike[letters].append(form)
    fuller: dict[str, str] = {}
    for forms in (forms for forms in alike.values() if len(forms) > 1):
        usual = max(forms, key=families.share)
        fuller |= {form: usual for form in forms if _accents(form) < _accents(usual)}
    for form, usual in fuller.items():
        if form.lower() in checked or families.share(form) > _MOST_MISTYPED * families.share(usual):
            continue
        # "numero" is rare beside "número", but "numerar" shows that it is a word of its own.
        is_apart = families.lemmas.get(form) != families.lemmas.get(usual)
        if not (is_apart and any(relative not in fuller for relative in families.of(form))):
            yield form


def with_ligatures(forms: list[str], families: Families, ligatures: Mapping[str, str]) -> list[str]:
    """Return forms with ligatures where they, or their lemmas, are often written so."""
    for pair, ligature in ligatures.items():

        def joined(form: str, pair: str = pair, ligature: str = ligature) -> str:
            for word in (form, families.lemmas.get(form, form)):
                apart, whole = word.replace(ligature, pair), word.replace(pair, ligature)
                if apart != whole and families.share(whole) > _LEAST_LIGATURE * families.share(
                    apart
                ):
                    return form.replace(pair, ligature)
            return form

        forms = list(dict.fromkeys(joined(form) if pair in form else form for form in forms))
    return forms
