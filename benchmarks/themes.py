"""Measures how far a theme lifts the known anagrams of themes.tsv.

Usage: uv run benchmarks/themes.py [--fitting]

`--fitting` uses the half of the phrases that the theme's weights were chosen on.
"""

import sys
from pathlib import Path

import wordworth

DEEPEST = 100


def cases(*, held_out: bool) -> list[list[str]]:
    lines = Path(__file__).with_name("themes.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")][held_out::2]


def rank(text: str, phrase: str, theme: str | None, no_filter: bool = False) -> int:
    found = wordworth.anagrams(text, about=theme, no_filter=no_filter, limit=DEEPEST)
    bags, words = (
        [sorted(one.text.lower().split()) for one in found],
        sorted(phrase.lower().split()),
    )
    return bags.index(words) + 1 if words in bags else DEEPEST + 1


def main() -> None:
    some = cases(held_out="--fitting" not in sys.argv)
    for name, with_theme, no_filter in (
        ("no theme", False, False),
        ("no theme and no filter", False, True),
        ("its theme", True, False),
    ):
        ranks = [rank(*pair, theme if with_theme else None, no_filter) for *pair, theme in some]
        counts = (f"top {top}: {sum(one <= top for one in ranks)}" for top in (1, 10, DEEPEST))
        print(f"{len(ranks)} phrases, {name}:", ", ".join(counts))


if __name__ == "__main__":
    main()
