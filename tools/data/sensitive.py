"""Which entries are offensive or delicate, by the labels in `sensitive_words.toml`."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from data.inflections import with_ending, with_s
from data.wordnet import Synset, WordNet

_LABELS = tomllib.loads(Path(__file__).with_name("sensitive_words.toml").read_text("utf-8"))
_OFFENSIVE_USAGES = ("ethnic slur", "obscenity", "disparagement")
_SAYS_SO = (
    r"\b(?:offensive|obscene|vulgar|derogatory|disparaging) (?:terms?|names?|words?|slang) for\b"
    r"|considered offensive"
)


def _inflections(stem: str) -> Iterator[str]:
    yield from (stem, f"{stem}s", with_s(stem), with_ending(stem, "ed"), with_ending(stem, "ing"))
    if stem.endswith("o"):
        yield f"{stem}es"
    if re.search("[^aeiou][aeiou][^aeiouwy]$", stem):
        yield from (f"{stem}{stem[-1]}ed", f"{stem}{stem[-1]}ing")


def labelled(kind: str, words: Iterable[str]) -> set[str]:
    """Return the `offensive` or `delicate` words; roots are looked for among `words`."""
    roots, stems, whole, spared = (
        _LABELS[kind].get(key, "").split() for key in ("roots", "stems", "words", "spared")
    )
    found = set(filter(re.compile("|".join(roots)).search, words))
    found.update(whole, *map(_inflections, [*stems, *roots]))
    return found - set(spared)


class Filter:
    """Judges the entries and meanings that are more than one small word."""

    def __init__(self, wordnet: WordNet, words: Iterable[str]) -> None:
        labels, self._wordnet = _LABELS["offensive"], wordnet
        self.words = labelled("offensive", words)
        self._roots = re.compile("|".join(labels["roots"].split()))
        self._entries, self._spared = (
            set(re.split(r",\s+", labels[key].strip())) for key in ("entries", "spared_entries")
        )
        self._spared.update(labels["spared"].split())
        self._in_definitions = self.words - set(labels["innocent_in_definitions"].split())

    def _is_tagged(self, synset: Synset) -> bool:
        return any(
            self._wordnet.synsets[one].words[0] in _OFFENSIVE_USAGES for one in synset.usages
        )

    def hides_entry(self, entry: str) -> bool:
        if entry.isalpha() and entry.islower():
            return entry in self.words
        if entry in self._entries or entry in self._spared:
            return entry in self._entries
        parts = set(re.split(r"\W+", entry.lower())) - self._spared
        if not self.words.isdisjoint(parts) or any(map(self._roots.search, parts)):
            return True
        synsets = [
            self._wordnet.synsets[one.synset] for one in self._wordnet.senses_of(entry.lower())
        ]
        return bool(synsets) and not entry.isalpha() and all(map(self._is_tagged, synsets))

    def hides_meaning(self, synset: Synset) -> bool:
        words = re.findall(r"\w+", synset.definition.lower())
        says_so = re.search(_SAYS_SO, synset.definition)
        return (
            self._is_tagged(synset) or bool(says_so) or not self._in_definitions.isdisjoint(words)
        )
