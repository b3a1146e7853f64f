"""Runs a corpus of commands on the last release and on the checkout, and shows what differs.

The corpus is `tools/corpus.txt`, and the examples in every command's help. A field that JSON has
gained is no difference, nor is a column at the end of CSV. Both sides run with this environment's
libraries.
"""

import argparse
import csv
import difflib
import io
import json
import os
import shlex
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import wordworth
from wordworth.api.table import served_names
from wordworth.cli.dispatch import command_module

LAST_RELEASE = "0d80956"  # 0.4
ROOT = Path(__file__).resolve().parent.parent
_TEXT = "We bought cheap ricotta. “Madam, I’m Adam,” he said.\nIt was never odd or even.\n"
_LINES_SHOWN = 12


def corpus() -> Iterator[str]:
    for name in served_names():
        examples = command_module(name).parser().epilog.splitlines()[1:]
        yield from (line.strip().removeprefix("wordworth ") for line in examples)
    lines = (ROOT / "tools/corpus.txt").read_text("utf-8").splitlines()
    yield from (line for line in lines if line and not line.startswith("#"))


def save_users_files(folder: Path) -> None:
    """Save what the corpus and the examples read: lists in other orders than their rank."""
    common, german = list(wordworth.WordList("common")), list(wordworth.WordList("de"))[:30_000]
    files = {
        "sorted.txt": sorted(wordworth.WordList("standard")),
        "backwards.txt": common[::-1],
        "my-words.csv": ["word,count", *(f"{one},{len(one)}" for one in common[:9000])],
        "jargon.txt": list(wordworth.WordList("large"))[-3000:],
        "names.txt": list(wordworth.WordList("names"))[2000:4000],
        "woerter.txt": sorted(german),
        "spelling.txt": ["because", "friend", "island", "café", "ice cream", "shit"],
        "book.txt": [_TEXT, "Pack my box with five dozen liquor jugs."],
    }
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines), "utf-8")


def unpack(revision: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", revision, "src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder / "src"


def as_released(now: object, before: object) -> object:
    """Return JSON without the fields that it has gained."""
    if isinstance(now, dict) and isinstance(before, dict):
        return {key: as_released(now[key], one) for key, one in before.items() if key in now}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return list(map(as_released, now, before))
    return now


def columns_as_released(now: str, before: str) -> tuple[str, str]:
    """Return two texts of CSV, alike in form, and with only as many columns as there were."""
    width = len(next(csv.reader(before.splitlines())))

    def narrowed(text: str) -> str:
        return "\n".join(",".join(row[:width]) for row in csv.reader(text.splitlines()))

    return narrowed(now), narrowed(before)


def differences(line: str, sources: list[Path], folder: Path) -> list[str]:
    if line.startswith("worksheet") and "--seed" not in line:
        line += " --seed 1"  # or each side would draw its own

    def run(side: int) -> subprocess.CompletedProcess[str]:
        cache = ROOT / f"build/compared/{side}"
        environment = {**os.environ, "PYTHONPATH": str(sources[side]), "XDG_CACHE_HOME": str(cache)}
        command = [sys.executable, "-m", "wordworth", *shlex.split(line)]
        return subprocess.run(
            command, cwd=folder, env=environment, input=_TEXT, capture_output=True, encoding="utf-8"
        )

    with ThreadPoolExecutor() as pool:
        before, now = pool.map(run, range(2))
    if "--json" in line and before.stdout and now.stdout:
        released = json.loads(before.stdout)
        before.stdout = json.dumps(released, indent=1)
        now.stdout = json.dumps(as_released(json.loads(now.stdout), released), indent=1)
    elif "--format csv" in line and before.stdout:
        now.stdout, before.stdout = columns_as_released(now.stdout, before.stdout)
    told = [f"status {one.returncode}\n{one.stderr}{one.stdout}" for one in (before, now)]
    return list(difflib.unified_diff(*map(str.splitlines, told), n=0, lineterm=""))[2:]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision", nargs="?", default=LAST_RELEASE)
    parser.add_argument("--only", default="", metavar="TEXT", help="the commands that have this")
    given = parser.parse_args()
    lines, differing = [line for line in dict.fromkeys(corpus()) if given.only in line], 0
    with tempfile.TemporaryDirectory() as scratch:
        save_users_files(folder := Path(scratch))
        sources = [unpack(given.revision, folder), ROOT / "src"]
        subprocess.run([sys.executable, "-m", "compileall", "-q", *sources], check=True)
        for line in lines:
            if found := differences(line, sources, folder):
                differing += 1
                print(f"$ wordworth {line}", *found[:_LINES_SHOWN], "", sep="\n", flush=True)
    print(f"{differing} of {len(lines)} commands differ from {given.revision}")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
