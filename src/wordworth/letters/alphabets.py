"""Alphabets from their files."""

import os
from functools import cache
from typing import Any

from wordworth.core.errors import refusal
from wordworth.files import locating
from wordworth.files.locating import Source
from wordworth.files.reading import MEGABYTE, read_text
from wordworth.files.settings import Keys, built_in_settings, parse_settings
from wordworth.letters.speller import Speller

DEFAULT_ALPHABET = "en"

_KEYS: Keys = {
    "description": (str,),
    "letters": (str, list),
    "vowels": (str, list),
    "fold": (bool,),
    "capitals": (dict,),
    "stands_for": (dict,),
}


def load_alphabet(source: Source) -> Speller:
    names = locating.built_in_names("alphabet")
    if name := locating.built_in(source, names):
        return built_in_alphabet(name)
    text = read_text(locating.user_path(source, "alphabet", names), MEGABYTE, None, [])
    name = os.fspath(source)
    return alphabet_from_settings(name, parse_settings(text, name, _KEYS))


@cache
def built_in_alphabet(name: str = DEFAULT_ALPHABET) -> Speller:
    return alphabet_from_settings(name, built_in_settings(locating.built_in_path("alphabet", name)))


def alphabet_from_settings(name: str, settings: dict[str, Any]) -> Speller:
    capitals = settings.get("capitals", {})
    if not all(
        type(small) is str and len(big) == len(small) == 1 for big, small in capitals.items()
    ):
        raise refusal(
            "bad_setting",
            f'{name}: each of the capitals must pair two single letters, as I = "ı"',
            file=name,
            key="capitals",
        )
    vowels = letter_list(name, settings["vowels"]) if "vowels" in settings else None
    letters = letter_list(name, settings.get("letters", []))
    return Speller(
        name,
        letters,
        description=settings.get("description", ""),
        folds=settings.get("fold", True),
        capitals=capitals,
        vowels=vowels,
        stands_for=settings.get("stands_for"),
    )


def letter_list(name: str, letters: str | list[object]) -> list[str]:
    if isinstance(letters, str):
        spaced = letters.replace(",", " ").split()
        return spaced if len(spaced) != 1 else list(spaced[0])
    if not all(isinstance(letter, str) for letter in letters):
        raise refusal(
            "bad_setting", f"{name}: put each letter of a list in quotes", file=name, key="letters"
        )
    return list(map(str, letters))
