"""The pinned public sources of the shipped data: Debian and npm packages, and one model."""

import gzip
import hashlib
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

DEBIAN = {
    "scowl=2020.12.07-2": "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    "pocketsphinx-en-us=0.8+5prealpha+1-15": (
        "6bf9ef84f7dd96f497ff29a725e2a15500e9b8f73869f6854293aab7310ee28c"
    ),
    "wordnet-base=1:3.0-37": "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
}
NPM = {
    "word-list@4.1.0": "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
    "dale-chall@2.0.1": "6d8c8930bcc500060d2ea3e860e02727ffe31624c89051e838ee64483605dbef",
    "cldr-annotations-full@49.0.0": (
        "ce415a4898da7a4ca755437de2593863c05045fc6b1649d8da5ee05fa3bdc33b"
    ),
    "cldr-core@49.0.0": "085b1c7d83f00692505c79d575c21eea89534466eb3e70b455688851a45c87bc",
    "cldr-localenames-full@49.0.0": (
        "d00bafb534848f142b3645d6046be81a1094fb00e809cd2c519f5e031198ba11"
    ),
    "countries-list@3.4.1": "572934a82137ec58a84a3e32635ec589cb9788e8df408f15677c71009d2adff2",
    "cmu-pronouncing-dictionary@3.0.0": (
        "ca16ac157e95277ffe1ca105a5ca2c833a15626024f15711c2a425da367b68ce"
    ),
    "moby@1.1.2": "68f8b3074d088efe33c1ef8064b76bece39f7774f1718fd7b48125386100b083",
    "spache@2.0.1": "45fcd59d49f875f6932febc4efe8287517efc27d67b8eec0612746d6c0d68741",
}
MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers/all-MiniLM-L6-v2, in ONNX form
MODEL_FILES = {
    "onnx/model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_MODEL_NOTICE = """\
The word vectors in vectors.idx were computed with sentence-transformers/all-MiniLM-L6-v2,
then centred, reduced to fewer dimensions and rounded. That model is under this licence.
"""
_TEACHER_NOTICE = """\
The networks in predictor.idx and taster.idx were fitted with HuggingFaceTB/SmolLM2-135M, and their
word vectors are derived from that model's states. That model is under this licence.
"""
_LETTERPRESS_NOTICE = """\
The list `game` is made from the word list of the game Letterpress
(https://github.com/lorenbrichter/Words), which is under this dedication. It was taken from npm's
word-list, whose own notice is in word-list.txt.

"""
_MOBY_NOTICE = """\
The thesaurus, and some of the phrases, are from Moby Thesaurus II by Grady Ward, who placed it in
the public domain. It was taken from npm's moby.
"""
_PRONUNCIATIONS_NOTICE = """\
The pronunciations are from the CMU Pronouncing Dictionary, whose notice is in CMU-Sphinx.txt. It
was taken from npm's cmu-pronouncing-dictionary, which is under this licence.

"""
_COMMON_LICENCES = Path("/usr/share/common-licenses")


def _checked(path: Path, sha256: str) -> Path:
    if hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
        raise SystemExit(f"{path} is not the pinned file; delete it, and try again")
    return path


def fetched(folder: Path, pattern: str, sha256: str, *command: str) -> Path:
    """Return the pinned file of a pattern, which the command fetches if the folder lacks it."""
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.glob(pattern)) and subprocess.run(command, cwd=folder).returncode:
        raise SystemExit(f"could not fetch {pattern}; check the connection")
    (archive,) = folder.glob(pattern)
    return _checked(archive, sha256)


class Sources:
    """Fetches whatever a folder lacks, then checks and unpacks it all."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.share = folder, folder / "unpacked/usr/share"
        for package, sha256 in DEBIAN.items():
            pattern = f"{package.partition('=')[0]}_*.deb"
            archive = fetched(folder, pattern, sha256, "apt-get", "download", package)
            subprocess.run(["dpkg-deb", "--extract", archive, folder / "unpacked"], check=True)
        for package, sha256 in NPM.items():
            pattern = f"{package.replace('@', '-')}.tgz"
            with tarfile.open(
                fetched(folder, pattern, sha256, "npm", "pack", "-s", package)
            ) as archive:
                archive.extractall(folder / package.partition("@")[0], filter="data")

    def npm_text(self, package: str, name: str) -> str:
        return (self.folder / package / "package" / name).read_text("utf-8")

    def model_file(self, name: str) -> Path:
        from huggingface_hub import hf_hub_download

        return _checked(Path(hf_hub_download(MODEL, name)), MODEL_FILES[name])

    def save_licences(self, folder: Path) -> None:
        for package, name in (("pocketsphinx-en-us", "CMU-Sphinx"), ("wordnet-base", "WordNet")):
            shutil.copyfile(self.share / "doc" / package / "copyright", folder / f"{name}.txt")
        # SCOWL's own README has the current notices. Debian's copyright file lacks VarCon's.
        readme = gzip.decompress((self.share / "doc/scowl/README.gz").read_bytes()).decode()
        notices = {
            "SCOWL": re.search(
                r"(?ms)^COPYRIGHT, SOURCES, and CREDITS:.*?(?=^FUTURE PLANS)", readme
            )[0],
            "MiniLM": _MODEL_NOTICE + (_COMMON_LICENCES / "Apache-2.0").read_text(),
            "SmolLM2": _TEACHER_NOTICE + (_COMMON_LICENCES / "Apache-2.0").read_text(),
            "Letterpress": _LETTERPRESS_NOTICE + (_COMMON_LICENCES / "CC0-1.0").read_text(),
            **{
                name: self.npm_text(name, "license")
                for name in ("word-list", "dale-chall", "spache")
            },
            "Moby": _MOBY_NOTICE,
            "CMUdict": _PRONUNCIATIONS_NOTICE
            + self.npm_text("cmu-pronouncing-dictionary", "license"),
            "CLDR": self.npm_text("cldr-core", "LICENSE"),
            "countries-list": self.npm_text("countries-list", "LICENSE"),
        }
        for name, notice in notices.items():
            (folder / f"{name}.txt").write_text(notice.rstrip() + "\n", "utf-8")
