"""Measures how high `find --about` ranks the answers in clues.tsv.

Usage: uv run benchmarks/clues.py
"""

from pathlib import Path

import wordworth

DEEPEST = 100


def rank(pattern: str | None, clue: str, answer: str) -> int:
    found = [match.text for match in wordworth.find(pattern, about=clue, limit=DEEPEST)]
    return found.index(answer) + 1 if answer in found else DEEPEST + 1


def main() -> None:
    lines = Path(__file__).with_name("clues.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    for name, some in (("tuned on", rows[::2]), ("held out", rows[1::2])):
        for given in ("the first letter and the length", "nothing"):
            ranks = [
                rank(
                    None if given == "nothing" else answer[0].ljust(len(answer), "."), clue, answer
                )
                for answer, clue in some
            ]
            counts = (f"top {top}: {sum(one <= top for one in ranks)}" for top in (1, 10, DEEPEST))
            print(f"{len(some)} {name}, given {given}:", ", ".join(counts))


if __name__ == "__main__":
    main()
