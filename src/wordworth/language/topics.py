"""The subjects of primary school, each a plain file of words and clues in a language's `topics`."""

import os
from typing import Literal, NamedTuple, get_args

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Clued(NamedTuple):
    word: str
    clue: str = ""
    level: Level = "medium"


class WrittenTopic(NamedTuple):
    """`name` is the same in every language. Outside English, the first alias is its title.

    Its `neighbours` are themes that it has something on, but that its words would not all fit.
    """

    name: str
    aliases: tuple[str, ...]
    words: tuple[Clued, ...]
    neighbours: tuple[str, ...] = ()


def _read(path: str) -> WrittenTopic:
    aliases, words, level = list[str](), list[Clued](), LEVELS[1]
    neighbours: list[str] = []
    with open(path, encoding="utf-8-sig") as file:
        for line in map(str.strip, file):
            word, _, rest = map(str.strip, line.partition(":"))
            if word == "also":
                aliases += map(str.strip, rest.split(","))
            elif word == "near":
                neighbours += map(str.strip, rest.split(","))
            elif heading := [name for name in LEVELS if line == f"[{name}]"]:
                level = heading[0]
            elif line and not line.startswith("#"):
                words.append(Clued(word, rest, level))
    name = os.path.basename(path).removesuffix(".txt").replace("-", " ")
    return WrittenTopic(name, tuple(aliases), tuple(words), tuple(neighbours))


def read_topics(folder: str) -> list[WrittenTopic]:
    files = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return [_read(os.path.join(folder, file)) for file in files]
