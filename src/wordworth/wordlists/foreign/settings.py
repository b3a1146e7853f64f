"""A language's data file. docs/languages.md explains its keys."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any

from wordworth.files.settings import built_in_settings
from wordworth.letters.alphabets import alphabet_from_settings, built_in_alphabet
from wordworth.letters.speller import Speller
from wordworth.wordlists import language_files


def _path(code: str, extension: str) -> str:
    return os.path.join(language_files.LANGUAGES, f"{code}.{extension}")


def language_codes() -> list[str]:
    names = map(os.path.splitext, sorted(os.listdir(language_files.LANGUAGES)))
    return [code for code, extension in names if extension == ".toml"]


def code_of_alphabet(speller: Speller) -> str | None:
    """Return the code in the name of an alphabet or a tile set: `de`, `de-ae`, `scrabble-de`."""
    found = re.fullmatch(r"(?:scrabble-)?([a-z]{2,3})(?:-[a-z]+)?", speller.name)
    return found[1] if found and found[1] != language_files.ENGLISH else None


def _any_of(patterns: Iterable[str]) -> str:
    return "(?:{})".format("|".join(patterns).replace("*", r"\w*") or "(?!)")


class WordPatterns:
    """Words in small letters, given as regular expressions in which `*` is any run of letters."""

    def __init__(self, patterns: str) -> None:
        self._patterns = patterns.split()

    @cached_property
    def matches(self) -> Callable[[str], object]:
        return re.compile(_any_of(self._patterns)).fullmatch

    def among(self, words: Sequence[str]) -> set[str]:
        """Return the words that match, in small letters: for a whole list, this is far quicker."""
        text, found = "\n".join(["", *words, ""]).lower(), set()
        # A search is quick if it starts with a fixed character: a line break, or what follows *.
        starts = ["\n" + _any_of(one for one in self._patterns if one[0] != "*") + "(?=\n)"]
        starts += (_any_of([one[1:]]) for one in self._patterns if one[0] == "*")
        for start in starts:
            for match in re.finditer(start, text):
                last = match.end() - 1
                found.add(text[text.rfind("\n", 0, last) + 1 : text.find("\n", last)])
        return set(filter(self.matches, found))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(self.matches(word))


class LanguageFile:
    """`ready_made` is where a static site keeps the finished list, as it has no libraries."""

    def __init__(self, code: str) -> None:
        self.code, self.path, self.ready_made = code, _path(code, "toml"), _path(code, "idx")
        self._settings = settings = built_in_settings(self.path)
        self.name: str = settings["name"]
        self.tiles: str | None = settings.get("tiles")
        self.endings: list[str] = settings.get("endings", [])
        self.list: dict[str, Any] = settings.get("list", {})
        self.sheet: dict[str, Any] = settings.get("sheet", {})
        self.offensive, self.delicate = (
            WordPatterns(settings.get("filter", {}).get(kind, ""))
            for kind in ("offensive", "delicate")
        )

    @cached_property
    def speller(self) -> Speller:
        alphabet = self._settings["alphabet"]
        if isinstance(alphabet, str):
            return built_in_alphabet(alphabet)
        return alphabet_from_settings(self.code, alphabet)


language_file = cache(LanguageFile)
