"""Reads WordNet's database files, whose format is in the manual page wndb(5)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


class Synset(NamedTuple):
    """One meaning. Other synsets are known by their places in `WordNet.synsets`."""

    part: str
    words: list[str]
    definition: str
    parents: list[int]  # what it is a kind or an instance of
    similar: list[int]  # for an adjective
    usages: list[int]  # such as "slang" or "obscenity"
    is_instance: bool
    is_derived: bool  # for an adverb, from an adjective
    file: int  # the broad field that its makers filed it in
    frames: set[int]  # for a verb, the shapes of sentence that it fits


class Sense(NamedTuple):
    synset: int
    uses: int  # in the text that WordNet's makers tagged


def _rows(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def _definition(gloss: str) -> str:
    """Return a gloss without its examples."""
    return re.split(r'[;:]? *(?:\be\.g\.,? *)?(?<!\()"', gloss)[0].strip(" ;:,") or gloss.strip()


class WordNet:
    def __init__(self, folder: Path) -> None:
        rows = [
            (part, row) for part, name in PARTS.items() for row in _rows(folder / f"data.{name}")
        ]
        self._places = {(part, row[:8]): place for place, (part, row) in enumerate(rows)}
        self.only_predicates: set[str] = set()
        self.synsets = [self._synset(part, row) for part, row in rows]

        uses: dict[tuple[str, str, int], int] = {}
        for key, number, count in map(str.split, _rows(folder / "cntlist.rev")):
            lemma, _, rest = key.partition("%")
            uses[lemma, _PART_OF_SENSE_KEY[rest[0]], int(number)] = int(count)
        # For each lemma in small letters and each part of speech: its senses, commonest first.
        self.senses: dict[str, dict[str, list[Sense]]] = defaultdict(dict)
        # For each part of speech and lemma: its irregular forms.
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for part, name in PARTS.items():
            for lemma, _, count, *rest in map(str.split, _rows(folder / f"index.{name}")):
                offsets = rest[-int(count) :]
                # The counts are of an older edition's senses; the index has the true order.
                counts = [uses.get((lemma, part, n + 1), 0) for n in range(len(offsets))]
                self.senses[lemma.replace("_", " ")][part] = [
                    Sense(self._places[part, offset], used)
                    for offset, used in zip(offsets, sorted(counts, reverse=True), strict=True)
                ]
            for form, *lemmas in map(str.split, _rows(folder / f"{name}.exc")):
                for lemma in lemmas:
                    self.irregular[part, lemma.replace("_", " ")].append(form.replace("_", " "))
        self.senses, self.irregular = dict(self.senses), dict(self.irregular)

    def _synset(self, part: str, row: str) -> Synset:
        head, _, gloss = row.partition("| ")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4:end:2]]
        links: defaultdict[str, list[int]] = defaultdict(list)
        for n in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
            symbol, offset, its_part = fields[n : n + 3]
            links[symbol].append(self._places[its_part.replace("s", "a"), offset])
        frames = set(map(int, re.findall(r"\+ (\d\d) \w\w(?= |$)", head))) if part == "v" else set()
        # Adjectives such as "asleep" are marked as never standing before a noun.
        self.only_predicates.update(re.findall(r"(\w+)\(i?p\)", head))
        parents = links["@"] + links["@i"]
        return Synset(
            part,
            words,
            _definition(gloss),
            parents,
            links["&"],
            links[";u"],
            bool(links["@i"]),
            bool(links["\\"]),
            int(fields[1]),
            frames,
        )

    def senses_of(self, lemma: str) -> list[Sense]:
        return [sense for senses in self.senses.get(lemma, {}).values() for sense in senses]
