"""Builds the wheel, and checks it in a clean environment outside the checkout."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

LARGEST_WHEEL = 40_000_000  # a little over what it takes, so that growth is a decision
LICENCES = [
    "LICENSE",
    "SCOWL.txt",
    "CMU-Sphinx.txt",
    "WordNet.txt",
    "MiniLM.txt",
    "SmolLM2.txt",
    "word-list.txt",
    "dale-chall.txt",
    "spache.txt",
]
# One command for each kind of shipped file, and what it must print.
PROBES = {
    "find --worth product=1000000": "typey",
    "score -s scrabble-es churro": "15",
    "anagram dormitory": "dirty room",
    "phrase --worth 200 --sentence": " ",
    "define geese": "goose",
    "find --sounds-like knight -n 1": "night",
    "decode 85121215": "hello",
    "find k..... --about cat": "kitten",
    "cryptic Master cooked in small river (6)": "stream",
    "formula N 52 30.000 E 13 20.000 --bearing 60 --distance 1500": "21.148",
    "worksheet --seed 1": "Answer key",
}
PAGE = (
    "from wordworth.web.app import create_app;"
    "client = create_app({}, loopback=True).test_client();"
    "print([client.get(path).status_code for path in ('/', '/static/views/find.js')])"
)


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise SystemExit(f"the wheel is faulty: {fault}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(__file__).resolve().parent.parent
        subprocess.run(["uv", "build", "--quiet", "--out-dir", scratch, root], check=True)
        (wheel,) = Path(scratch).glob("*.whl")
        require((size := wheel.stat().st_size) < LARGEST_WHEEL, f"it takes {size:,} bytes")
        names = {Path(name).name for name in zipfile.ZipFile(wheel).namelist()}
        require(names >= {*LICENCES, "py.typed"}, "a licence or py.typed is missing")

        def output(*command: str | Path) -> str:
            environment = {**os.environ, "XDG_CACHE_HOME": scratch, "VIRTUAL_ENV": f"{scratch}/env"}
            return subprocess.check_output(command, cwd=scratch, env=environment, encoding="utf-8")

        output("uv", "venv", "--quiet", "--python", sys.executable, "env")
        output("uv", "pip", "install", "--quiet", wheel)
        programs = Path(scratch, "env", "Scripts" if os.name == "nt" else "bin")
        for line, expected in PROBES.items():
            require(expected in output(programs / "wordworth", *line.split()), f"{line} is wrong")
        require("[200, 200]" in output(programs / "python", "-c", PAGE), "the page is missing")
        require(
            "81" in output(programs / "python", "-m", "wordworth", "score", "wizard"), "-m fails"
        )
    print(f"the wheel ({size / 1e6:.1f} MB) works in a clean environment")


if __name__ == "__main__":
    main()
