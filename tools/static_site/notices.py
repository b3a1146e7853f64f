"""The licences of all that a site holds, as one text."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution, distribution
from pathlib import Path

from static_site.parts import LIBRARIES
from static_site.runtime import NUMPY, PYODIDE
from wordworth.files.locating import DATA
from wordworth.wordlists.foreign import libraries

_OWN = Path(__file__).with_name("licences")
_PYODIDE = f"""\
Pyodide {PYODIDE} is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide, where that version's tag has it. It holds CPython, compiled
with Emscripten. Here, some of its modules and numpy's are compiled to byte code and some of numpy's
are left out; nothing else is changed."""
_LISTS = f"""\
{libraries.LICENCE}
The lists here are adapted from those, and may be shared on the same terms."""


def _texts(files: Iterable[Path]) -> Iterator[tuple[str, str]]:
    return ((file.stem, file.read_text("utf-8")) for file in sorted(files))


def _of_package(package: Distribution) -> Iterator[tuple[str, str]]:
    names = ("LICEN", "COPYING", "NOTICE")
    files = [file for file in package.files or () if file.name.upper().startswith(names)]
    if not files:
        raise SystemExit(f"{package.name} has no licence file to put on the site")
    for file in files:
        yield f"{package.name} {package.version}: {file}", file.read_text("utf-8")


def licences(stage: Path, languages: Sequence[str]) -> str:
    names = [*LIBRARIES, *(("simplemma", "pyspellchecker", "wordfreq") if languages else ())]
    packages = [
        Distribution.at(stage / f"numpy/numpy-{NUMPY}.dist-info"),
        *map(distribution, names),
    ]
    sections = [
        ("wordworth", (Path(__file__).parents[2] / "LICENSE").read_text("utf-8")),
        *_texts(Path(DATA, "licences").iterdir()),
        *([("The lists in other languages", _LISTS)] if languages else []),
        ("Pyodide", _PYODIDE),
        *_texts(_OWN.iterdir()),
        *(section for package in packages for section in _of_package(package)),
    ]
    return "".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n" for title, text in sections
    )
