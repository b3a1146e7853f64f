"""Chooses and orders the words of the built-in lists."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordworth.letters.alphabets import built_in_alphabet
from wordworth.wordlists.building import build_index
from wordworth.wordlists.entries import Entries
from wordworth.wordlists.index import OFFENSIVE

TIER_LEVELS = (35, 50, 80)  # the SCOWL levels that end common, standard and large

# SCOWL files these with the possessives, which the lists leave out.
_CONTRACTED = "he here how it let she that there what when where who why"
_TWO_LETTER_WORDS_IN_S = {"as", "is", "us", "os"}


def scowl_levels(folder: Path) -> dict[str, int]:
    """Return each word with the lowest SCOWL level that has it."""
    levels: dict[str, int] = {}
    name = re.compile(r"(?:english|american|british)-(?:words|contractions)\.(\d+)")
    files = [
        (int(found[1]), path) for path in folder.iterdir() if (found := name.fullmatch(path.name))
    ]
    for level, path in sorted(files):
        if level <= TIER_LEVELS[-1]:
            for word in filter(_is_kept, path.read_text("utf-8").split()):
                levels.setdefault(word, level)
    levels.setdefault("I", 10)
    # Entries that differ only in case are one: small letters win.
    return {w: level for w, level in levels.items() if w == w.lower() or w.lower() not in levels}


def _is_kept(word: str) -> bool:
    if word.endswith("'s"):
        return word[:-2] in _CONTRACTED.split()
    if len(word) == 2 and word[1] == "s":
        return word in _TWO_LETTER_WORDS_IN_S
    return len(word) > 1 or word in ("a", "I")


def _inflections(stem: str) -> Iterator[str]:
    bare = stem.removesuffix("e")
    yield from (stem, f"{stem}s", f"{bare}ed", f"{bare}ing")
    if re.search("(?:[sxzo]|[cs]h)$", stem):
        yield f"{stem}es"
    if re.search("[^aeiou]y$", stem):
        yield f"{stem[:-1]}ies"
    if re.search("[^aeiou][aeiou][^aeiouwy]$", stem):
        yield from (f"{stem}{stem[-1]}ed", f"{stem}{stem[-1]}ing")


def sensitive(kind: str, words: Iterable[str]) -> set[str]:
    """Return the `offensive` or `delicate` words; roots are looked for among `words`."""
    labels = tomllib.loads(Path(__file__).with_name("sensitive_words.toml").read_text("utf-8"))[
        kind
    ]
    roots, stems, whole, spared = (
        labels.get(key, "").split() for key in ("roots", "stems", "words", "spared")
    )
    found = {word for word in words if any(root in word for root in roots)}
    found.update(whole, *map(_inflections, [*stems, *roots]))
    return found - set(spared)


def in_order(levels: dict[str, int], log_p: dict[str, float]) -> list[str]:
    """Return the words by frequency, then those with none by level."""
    return sorted(levels, key=lambda word: (-log_p.get(word.lower(), -1e9), levels[word], word))


def tier(level: int) -> int:
    return sum(level > top for top in TIER_LEVELS)


def index(words: list[str], levels: dict[str, int], offensive: set[str], known: int) -> bytes:
    flags = [tier(levels[word]) | OFFENSIVE * (word in offensive) for word in words]
    speller = built_in_alphabet()
    return build_index(Entries(words), speller, language="en", flags=flags, with_frequencies=known)
