"""The files that a server offers by name. No request can reach any other."""

import os
from collections.abc import Sequence

import wordworth
from wordworth.core.errors import refusal
from wordworth.files import locating

Offers = dict[str, dict[str, str]]  # for each kind, the path behind each name


def offered_files(lists: Sequence[str], schemes: Sequence[str]) -> Offers:
    """Return the offers, having read each file once so that a fault shows at the start."""
    offers: Offers = {}
    for kind, paths, load, built_in in (
        ("list", lists, wordworth.WordList, wordworth.lists),
        ("scheme", schemes, wordworth.Scheme, wordworth.schemes),
    ):
        offers[kind] = {}
        names = [info.text for info in built_in()] if paths else []
        taken = set(names)
        for path in dict.fromkeys(paths):
            load(path)
            if locating.built_in(path, names):
                continue
            name = os.path.basename(path)
            stem = name.partition(".")[0] or name
            if not (free := [candidate for candidate in (stem, name) if candidate not in taken]):
                raise refusal(
                    "same_name", f"two {kind}s are called {name}", "rename one", name=name
                )
            offers[kind].update(dict.fromkeys(free, os.path.abspath(path)))
            taken.update(free)
    return offers
