"""Rebuilds the shipped word data from its public sources. It needs Debian's apt-get and dpkg-deb.

Usage: uv run tools/build_data.py [FOLDER]   (where the sources are kept; default build/sources)
"""

import shutil
import sys
from pathlib import Path

import language_model
import sources
import sphinx_model
import word_lists

DATA = Path(__file__).resolve().parent.parent / "src/wordworth/data"
LICENCES = {"scowl": "SCOWL", "pocketsphinx-en-us": "CMU-Sphinx", "wordnet-base": "WordNet"}


def main() -> None:
    share = sources.unpack(Path(sys.argv[1] if sys.argv[1:] else "build/sources"))
    for package, name in LICENCES.items():
        shutil.copyfile(share / "doc" / package / "copyright", DATA / f"licences/{name}.txt")

    model = sphinx_model.read(share / "pocketsphinx/model/en-us/en-us.lm.bin")
    log_p = dict(zip(model.vocabulary, model.singles.log_p.tolist(), strict=True))
    levels = word_lists.scowl_levels(share / "dict/scowl")
    words = word_lists.in_order(levels, log_p)
    known = sum(word.lower() in log_p for word in words)

    labelled = {kind: word_lists.sensitive(kind, words) for kind in ("offensive", "delicate")}
    for kind, members in labelled.items():
        lines = ["# Model-labelled. Built from tools/sensitive_words.toml.", *sorted(members), ""]
        (DATA / f"languages/en/{kind}.txt").write_text("\n".join(lines), "utf-8")
    index = word_lists.index(words, levels, labelled["offensive"], known)
    (DATA / "languages/en/words.idx").unlink(
        missing_ok=True
    )  # a running program may have it mapped
    (DATA / "languages/en/words.idx").write_bytes(index)
    tiers = [word_lists.tier(levels[word]) for word in words[:known]]
    arrays = language_model.arrays(model, words[:known], tiers, share / "wordnet")
    language_model.save(arrays, DATA / "languages/en/model.npz")
    print(f"{len(words):,} words, {known:,} with frequencies")


if __name__ == "__main__":
    main()
