"""Measures whole commands beside grep, a plain Python loop, and Debian's an and wordplay.

Usage: uv run benchmarks/speed.py   (needs: apt-get install an wordplay time)
Each job's answers must agree. It prints a Markdown table of CPU seconds and peak memory.
"""

import os
import random
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordworth import WordList

RUNS = 3
SLOW_SECONDS = 3  # a command that takes longer is run once
ANAGRAMS = [("the morse code", "--all"), ("clint eastwood", "--all")]
HEAVY_ANAGRAMS = [("the towering inferno", "--all"), ("the towering inferno", "--count")]
WORDWORTH = [sys.executable, "-m", "wordworth"]


class Job(NamedTuple):
    name: str
    ours: list[str]
    peers: dict[str, list[str]]
    cold: bool = False
    counts_lines: bool = False  # we print how many lines the peer prints


class Answers(NamedTuple):
    """Lines of output, in a form that ignores their order and the order of their words."""

    lines: int
    digest: int


def words_of(name: str, scale: int) -> list[str]:
    """Return a built-in list's plain words, padded with its longer words misspelt."""
    words = dict.fromkeys(w for w in WordList(name) if w.isascii() and w.isalpha() and w.islower())
    chance, wanted, long = random.Random(0), scale * len(words), [w for w in words if len(w) > 7]
    while len(words) < wanted:
        word = chance.choice(long)
        place = chance.randrange(len(word))
        words[word[:place] + chance.choice(string.ascii_lowercase) + word[place + 1 :]] = None
    return sorted(words)


def program(name: str) -> str:
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    return found or sys.exit(f"{name} is missing: apt-get install {name}")


def jobs(large: str, standard: str, texts: list[tuple[str, str]]) -> Iterator[Job]:
    def loop(test: str) -> dict[str, list[str]]:
        body = f"for w in open({large!r}).read().split():\n if {test}: print(w)"
        return {"Python loop": [sys.executable, "-c", f"from math import prod\n{body}"]}

    find, by_sum = ["find", "-l", large], loop("sum(ord(c) - 96 for c in w) == 100")
    yield Job("worth 100, first use of the list", [*find, "--worth", "100"], by_sum, cold=True)
    yield Job("worth 100", [*find, "--worth", "100"], by_sum)
    yield Job(
        "product 1,000,000",
        [*find, "--worth", "product=1000000"],
        loop("prod(ord(c) - 96 for c in w) == 10**6"),
    )
    yield Job("pattern c.t..", [*find, "c.t.."], {"grep": [program("grep"), "-x", "c.t..", large]})
    rack = "len(w) < 9 and sum(max(w.count(c) - 'retain'.count(c), 0) for c in set(w)) <= 2"
    yield Job("rack retain??", [*find, "--rack", "retain??"], loop(rack))
    # Each loop binds what it can, and looks the other forms up in a set.
    equations = {
        "AkB;AlB": "(w, w[:n] + 'l' + w[n + 1:]) for n in range(1, len(w) - 1) if w[n] == 'k'",
        "AB;BA": "(w, w[n:] + w[:n]) for n in range(1, len(w))",
    }
    for equation, pairs in equations.items():
        body = (
            f"words = set(open({large!r}).read().split())\n"
            f"for w in words:\n for pair in {{{pairs}}}:\n  if pair[1] in words: print(*pair)"
        )
        ours = ["solve", equation, "-l", large, "-n", "1000000", "--time", "100"]
        yield Job(f"solve {equation}", ours, {"Python loop": [sys.executable, "-c", body]})
    for text, mode in texts:
        peers = {
            "an": [program("an"), "-d", standard, text],
            "wordplay": [
                program("wordplay"),
                text.replace(" ", ""),
                "-s",
                "-a",
                "-v",
                "-f",
                standard,
            ],
        }
        yield Job(
            f"anagram {text} {mode}",
            ["anagram", text, "-l", standard, mode],
            peers,
            counts_lines=mode == "--count",
        )


def measure(command: list[str], folder: Path, cold: bool = False) -> tuple[str, Answers]:
    """Return a command's median CPU time and peak memory, and its answers."""
    runs = []
    for turn in range(RUNS + 1):
        if cold:
            shutil.rmtree(folder / "cache", ignore_errors=True)
        # GNU time starts the command from a small process, so the peak is the command's own.
        timed = [program("time"), "-f", "%U %S %M", "-o", str(folder / "usage"), *command]
        with open(folder / "answers", "w") as answers:
            subprocess.run(timed, stdout=answers, stderr=subprocess.DEVNULL, check=True)
        user, system, kibibytes = map(float, (folder / "usage").read_text().split())
        if not turn and not cold and command[: len(WORDWORTH)] == WORDWORTH:
            continue  # this run may have indexed the list
        runs.append((user + system, kibibytes / 1024))
        if user > SLOW_SECONDS or len(runs) == RUNS:
            break
    seconds, peak = map(statistics.median, zip(*runs, strict=True))
    with open(folder / "answers") as lines:
        hashes = [hash(tuple(sorted(line.lower().split()))) for line in lines]
    shown = f"{seconds:.2f} s" if seconds >= 0.01 else "under 0.01 s"
    return f"{shown}, {peak:.0f} MiB", Answers(len(hashes), sum(hashes))


def main() -> int:
    agreed = True
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        for scale in (1, 10):
            sizes = []
            for name in ("large", "standard"):
                sizes.append(len(words := words_of(name, scale)))
                (folder / name).write_text("\n".join(words) + "\n")
            print(f"\n{sizes[0]:,} words to find in, and {sizes[1]:,} for anagrams:\n")
            print("| job | wordworth | peers |\n| --- | --- | --- |")
            for job in jobs(
                str(folder / "large"),
                str(folder / "standard"),
                ANAGRAMS + HEAVY_ANAGRAMS * (scale == 1),
            ):
                ours, answers = measure([*WORDWORTH, *job.ours], folder, job.cold)
                cells = []
                for peer, command in job.peers.items():
                    theirs, expected = measure(command, folder)
                    same = answers == (
                        Answers(1, hash((str(expected.lines),))) if job.counts_lines else expected
                    )
                    agreed &= same
                    cells.append(f"{peer}: {theirs}{'' if same else ' (ANSWERS DIFFER)'}")
                print(f"| {job.name} | {ours} | {'; '.join(cells)} |", flush=True)
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main())
