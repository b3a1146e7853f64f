"""Which entries and meanings are hidden, by `sensitive_words.toml` and `senses/sensitive.toml`."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from data import own_senses
from data.inflections import with_ending, with_s
from data.wordnet import Synset, WordNet
from wordworth.language.meanings import Label

_LABELS = tomllib.loads(Path(__file__).with_name("sensitive_words.toml").read_text("utf-8"))
_HARMS = ("death", "disease", "crime", "abuse", "insult")
_OFFENSIVE_USAGES = ("ethnic slur", "obscenity", "disparagement")
# Each of these is a proper word, but a phrase that has one is never wanted unasked.
_CRUEL = (
    r"porn|\b(?:rap(?:e[sd]?|ing|ists?)\b(?! (?:oil|seed))|molest|bastard (?:child|son)"
    r"|(?:anal|oral) sex)"
)
_SENSES = tomllib.loads((own_senses.FOLDER / "sensitive.toml").read_text("utf-8"))
_PEOPLE, _LIVING_THINGS = {14, 18}, {5, 20}  # WordNet's lexicographer files; see lexnames(5)


def _any_of(patterns: str) -> re.Pattern[str]:
    each = re.findall(r"(?:\[ \]|\S)+", patterns) or ["(?!)"]
    return re.compile(rf"\b(?:{'|'.join(each)})(?!\w)")


_TERMS = {
    label: (_any_of(rules["terms"]), _any_of(rules["innocent"])) for label, rules in _SENSES.items()
}


def _inflections(stem: str) -> Iterator[str]:
    yield from (stem, f"{stem}s", with_s(stem), with_ending(stem, "ed"), with_ending(stem, "ing"))
    if stem.endswith("o"):
        yield f"{stem}es"
    if re.search("[^aeiou][aeiou][^aeiouwy]$", stem):
        yield from (f"{stem}{stem[-1]}ed", f"{stem}{stem[-1]}ing")


def _listed(kind: str, key: str) -> list[str]:
    """Return one key's words. Every slur is offensive too."""
    own = _LABELS[kind].get(key, "").split()
    return own + _listed("slurs", key) if kind == "offensive" else own


def labelled(kind: str, words: Iterable[str]) -> set[str]:
    """Return the words of one table of labels; roots are looked for among `words`."""
    roots, stems, whole, spared = (
        _listed(kind, key) for key in ("roots", "stems", "words", "spared")
    )
    stems += (stem for harm in _HARMS for stem in _listed(kind, harm))
    spared += _listed("offensive", "spared") if kind == "slurs" else []
    found = set(filter(re.compile("|".join(roots) or "(?!)").search, words))
    found.update(whole, *map(_inflections, [*stems, *roots]))
    return found - set(spared)


class Filter:
    """Judges the entries and meanings that are more than one small word."""

    def __init__(self, wordnet: WordNet, words: Iterable[str]) -> None:
        labels, self._wordnet = _LABELS["offensive"], wordnet
        self.words = labelled("offensive", words)
        self._roots = re.compile("|".join(_listed("offensive", "roots")))
        self._entries, self._spared = (
            set(re.split(r",\s+", labels[key].strip())) for key in ("entries", "spared_entries")
        )
        self._spared.update(labels["spared"].split())
        self._in_definitions = self.words - set(labels["innocent_in_definitions"].split())
        self._listed = {
            wordnet.place_of(word, opening): label
            for label, rules in _SENSES.items()
            for word, opening in own_senses.rows(rules["senses"])
        }
        self._rude = {
            (sense.synset, synonym)
            for word, synonym in own_senses.rows_of("rude_synonyms.txt")
            for sense in wordnet.senses_of(word)
        }

    def hides_synonym(self, place: int, word: str) -> bool:
        return (place, word) in self._rude or self.hides_entry(word)

    def _is_tagged(self, synset: Synset) -> bool:
        return any(
            self._wordnet.synsets[one].words[0] in _OFFENSIVE_USAGES for one in synset.usages
        )

    def hides_entry(self, entry: str) -> bool:
        if entry.isalpha() and entry.islower():
            return entry in self.words or (
                entry not in self._spared and bool(self._roots.search(entry))
            )
        if entry in self._entries or entry in self._spared:
            return entry in self._entries
        parts = set(re.split(r"\W+", entry.lower())) - self._spared
        if not self.words.isdisjoint(parts) or any(map(self._roots.search, parts)):
            return True
        if entry.isalpha():
            return False
        labels = {self.label(one.synset) for one in self._wordnet.senses_of(entry.lower())}
        return bool(re.search(_CRUEL, entry.lower())) or set() < labels <= {"slur", "obscene"}

    def label(self, place: int) -> Label | None:
        """Return why a meaning is hidden, if it is."""
        if place in self._listed:
            return self._listed[place]
        synset = self._wordnet.synsets[place]
        found = [
            label
            for label, (terms, innocent) in _TERMS.items()
            if terms.search(synset.definition) and not innocent.search(synset.definition)
        ]
        is_of_people = synset.file in _PEOPLE
        words = re.findall(r"\w+", synset.definition.lower())
        if "slur" in found or self._is_tagged(synset) or not self._in_definitions.isdisjoint(words):
            return "slur" if is_of_people and "sex" not in found else "obscene"
        # A plant may be "used as a narcotic" or an animal "sexual", and be fit to show.
        return None if synset.file in _LIVING_THINGS else next(iter(found), None)
