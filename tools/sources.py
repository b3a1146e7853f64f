"""The pinned public sources of the shipped data: three Debian packages."""

import hashlib
import subprocess
from pathlib import Path

PACKAGES = {
    "scowl=2020.12.07-2": "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    "pocketsphinx-en-us=0.8+5prealpha+1-15": (
        "6bf9ef84f7dd96f497ff29a725e2a15500e9b8f73869f6854293aab7310ee28c"
    ),
    "wordnet-base=1:3.0-37": "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
}


def unpack(folder: Path) -> Path:
    """Fetch any package that the folder lacks, check and unpack them all, and return usr/share."""
    folder.mkdir(parents=True, exist_ok=True)
    for package, sha256 in PACKAGES.items():
        pattern = f"{package.partition('=')[0]}_*.deb"
        if not any(folder.glob(pattern)):
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
        (archive,) = folder.glob(pattern)
        if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
            raise SystemExit(f"{archive} is not the pinned {package}")
        subprocess.run(["dpkg-deb", "--extract", archive, folder / "unpacked"], check=True)
    return folder / "unpacked/usr/share"
