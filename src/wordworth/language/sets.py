"""The sets that are written out in a language's folder `sets`, such as the planets.

A *closed* set has all its members there. An *open* one, such as the fruits, has its typical members
there, and names the kinds in the dictionary that hold `more`.
"""

import os
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordworth.files.settings import built_in_settings


class NamedSet(NamedTuple):
    names: tuple[str, ...]
    definition: str  # of a member
    members: tuple[str, ...]
    more: tuple[str, ...]  # each is a noun, and perhaps a colon and how its definition starts
    strays: tuple[str, ...] = ()  # what the dictionary has among those, though no one else would
    has_plurals: bool = False


def _items(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.replace("/", ",").split(",") if item.strip()]


def read_sets(folder: str) -> Iterator[NamedSet]:
    tables: dict[str, Any] = {}
    for file in sorted(os.listdir(folder)):
        tables |= built_in_settings(os.path.join(folder, file))

    def gathered(name: str, key: str) -> list[str]:
        joined = _items(tables[name].get("joins", "")) if key == "members" else ()
        return _items(tables[name].get(key, "")) + [
            n for part in joined for n in gathered(part, key)
        ]

    for name, table in tables.items():
        yield NamedSet(
            names=(name, *gathered(name, "also")),
            definition=table.get("is", f"{'an' if name[0] in 'aeiouAEIO' else 'a'} {name}"),
            members=tuple(dict.fromkeys(gathered(name, "members"))),
            more=tuple(gathered(name, "more")),
            strays=tuple(gathered(name, "not")),
            has_plurals=table.get("plurals", "more" in table),
        )
