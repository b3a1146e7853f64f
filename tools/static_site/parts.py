"""What a visitor downloads. A *part* is some files that are fetched together, when first needed.

It is stored gzipped, so that any file server sends it small: a line of JSON with each file's path
and size, then their contents.
"""

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import deflate

from static_site.runtime import WHEELS
from wordworth.language.language import language
from wordworth.wordlists.opening import READY_MADE, ready_made_list

PACKAGES = "/packages"  # where Python finds them in the browser
_SMALLEST = 12  # libdeflate's highest level
# These work without any compiled code.
_LIBRARIES = (
    "jinja2",
    "markupsafe",
    "platformdirs",
    "bs4",
    "soupsieve",
    "typing_extensions",
    "puz",
    "geographiclib",
)

_LANGUAGES = "wordworth/data/languages"
_ENGLISH_PARTS = {
    "words": ("the dictionary", ["words.idx"]),
    "meanings": ("the definitions", ["meanings.idx"]),
    "vectors": ("the words' meanings", ["vectors.idx"]),
    "thesaurus": ("the thesaurus", ["clues.idx"]),
    "quality": ("the entries' quality", ["quality.bin"]),
    "clues": ("the clues", ["clues.txt"]),
    "cryptic": (
        "the words of cryptic clues",
        ["cryptic/indicators.txt", "cryptic/abbreviations.txt"],
    ),
    "sounds": ("the pronunciations", ["sounds.txt"]),
    "phonics": ("the letters' sounds", ["phonics.txt"]),
    "simple": ("the children's dictionary", ["simple.txt"]),
    "model": ("the model of English", ["model.npz", "grammar.idx"]),
    "predictor": ("the judge of phrases", ["predictor.idx", "taster.idx"]),
    "frequencies": ("the words' frequencies", ["frequent.txt"]),
}
_SERVER_ONLY = "cli static site licences __main__.py app.py server.py workers.py first_builds.py"
_UNUSED = "__pycache__ *.pyi tsconfig.json *.c *.h *.a tests f2py fft polynomial random testing"
_UNUSED_COMPILED = "*.so", "*.pyd"  # for this machine


class Part(NamedTuple):
    """`triggers` are the modules and paths whose use calls for it."""

    label: str
    files: dict[str, Path]
    triggers: Sequence[str] = ()

    def packed(self) -> bytes:
        contents = {path: file.read_bytes() for path, file in sorted(self.files.items())}
        sizes = json.dumps({path: len(content) for path, content in contents.items()})
        whole = b"".join([sizes.encode(), b"\n", *contents.values()])
        return bytes(deflate.gzip_compress(whole, _SMALLEST))


def _copy_package(name: str, packages: Path, *ignored: str) -> None:
    spec = find_spec(name)
    assert spec and spec.origin
    ignore = shutil.ignore_patterns(*_UNUSED.split(), *_UNUSED_COMPILED, *ignored)
    if spec.submodule_search_locations:
        shutil.copytree(Path(spec.origin).parent, packages / name, ignore=ignore)
    else:
        shutil.copy(spec.origin, packages)


def _without_metadata(module: Path) -> None:
    """puzpy looks its version up, which would add Python's `email` to every visitor's download."""
    source = module.read_text("utf-8-sig").replace("import importlib.metadata\n", "")
    known = source.replace("importlib.metadata.version('puzpy')", repr(version("puzpy")))
    assert "importlib" not in known
    module.write_text(known, "utf-8")


def stage_packages(stage: Path, languages: Sequence[str]) -> None:
    """Fill a stage's `packages`, given its `pyodide` and `wheels`."""
    packages = stage / "packages"
    ignore = shutil.ignore_patterns(*_UNUSED.split())
    for name in WHEELS:
        shutil.copytree(stage / "wheels" / name, packages / name, ignore=ignore)
    _copy_package("wordworth", packages, *_SERVER_ONLY.split())
    for name in _LIBRARIES:
        _copy_package(name, packages)
    _without_metadata(packages / "puz.py")
    for code in languages:
        (packages / _LANGUAGES / code / READY_MADE).write_bytes(ready_made_list(language(code)))
    subprocess.run(["node", Path(__file__).with_name("compile.mjs"), stage], check=True)


def parts_of(stage: Path, languages: Sequence[str]) -> Iterator[tuple[str, Part]]:
    packages = stage / "packages"
    left = {
        f"{PACKAGES}/{file.relative_to(packages).as_posix()}": file
        for file in packages.rglob("*")
        if file.is_file()
    }

    def data(label: str, names: list[str]) -> Part:
        paths = [f"{PACKAGES}/{_LANGUAGES}/{name}" for name in names]
        return Part(label, {path: left.pop(path) for path in paths}, paths)

    def modules(label: str, *names: str) -> Part:
        stems = [f"{PACKAGES}/{name.replace('.', '/')}" for name in names]
        openings = tuple(stem + sign for stem in stems for sign in "/.")
        paths = [path for path in left if path.startswith(openings)]
        return Part(label, {path: left.pop(path) for path in paths}, names)

    for name, (label, files) in _ENGLISH_PARTS.items():
        yield name, data(label, [f"en/{file}" for file in files])
    topics = (packages / _LANGUAGES).glob("*/topics/*")
    yield "topics", data("the topics", ["/".join(file.parts[-3:]) for file in topics])
    for code in languages:
        yield f"list-{code}", data(f"the {language(code).name} words", [f"{code}/{READY_MADE}"])
    yield "crosswords", modules("the tools for crosswords", "wordworth.crosswords")
    yield "board", modules("the tools for the board", "wordworth.games.board")
    yield "composing", modules("the tools for composing", "wordworth.compose")
    yield "numpy", modules("the tools for ranking", "numpy")
    yield (
        "templates",
        modules("the tools for worksheets", "wordworth.worksheets", "jinja2", "markupsafe"),
    )
    yield "readers", modules("the tools for reading files", "bs4", "soupsieve", "typing_extensions")
    yield "puz", modules("the tools for .puz files", "puz")
    yield "workbooks", modules("the tools for reading workbooks", "python_calamine")
    runtime = {
        "pyodide.asm.wasm": stage / "pyodide/pyodide.asm.wasm",
        "python_stdlib.zip": stage / "python_stdlib.zip",
    }
    yield "program", Part("the program", runtime | left)
