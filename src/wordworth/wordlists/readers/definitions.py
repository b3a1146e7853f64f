"""Words with their definitions: "CAT a pet [n]", as Zyzzyva saves them, or "cat: a pet"."""

import re

from wordworth.core.messages import Message
from wordworth.indexing.entries import Entries
from wordworth.wordlists.readers.delimited import separator_in
from wordworth.wordlists.readers.reading import Lines, ListReading, share

_MOST = 0.6  # of the lines; the others may be titles, or words with no definition
_LEXICON_MARKS = "#+$^*"
# A word, perhaps a second word of the entry, and the definition.
_DEFINED = re.compile(r"([^\W\d_][\w'’-]*)[#+$^*]?\s+(?:([A-Z]{2,})\s+)?(\S.*)")
_PARTS_OF_SPEECH = "n|v|vt|vi|a|adj|adv|prep|conj|pron|int|interj|num|art|aux|det|abbr|phr"
_GLOSS_STARTS = (
    r"(?::\s|\s+[-–—=]\s|\s+[(\[])\s*[^\W\d_]",  # "cat: a pet", "cat - a pet", "cat (n)"
    rf"[ \t]+(?:{_PARTS_OF_SPEECH})\.",  # "cat n. a pet"
    r"\s+/[^/\s][^/]*/",  # "cat /kæt/"
    r"(?<=[a-z])\s+[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]",  # "cat 猫"
)
_GLOSSED = re.compile(rf"([^\W\d_][\w'’/ -]{{0,60}}?)(?:{'|'.join(_GLOSS_STARTS)})")


def _capitals(line: str) -> str:
    """Return the word of a line in Zyzzyva's format, or "" for another kind of line."""
    if line.isupper() and "[" not in line:
        return line.rstrip(_LEXICON_MARKS)
    found = _DEFINED.fullmatch(line)
    if not found or not found[1].isupper() or not re.search(r"[^\W\d_]", found[3]):
        return ""
    return f"{found[1]} {found[2]}" if found[2] and found[3][0].islower() else found[1]


def _is_zyzzyva(lines: Lines) -> bool:
    described = share(lines.some, lambda line: _capitals(line) not in ("", line))
    if not described or share(lines.some, _capitals) <= _MOST or any(map(str.islower, lines.some)):
        return False
    return described > _MOST or not separator_in(lines)


def defined_entries(lines: Lines, reading: ListReading) -> Entries | None:
    if reading.column and separator_in(lines):
        return None
    if _is_zyzzyva(lines):
        words = list(map(_capitals, lines.filled))
    elif share(lines.some, _GLOSSED.match) > _MOST:
        words = [found[1] if (found := _GLOSSED.match(line)) else line for line in lines.filled]
        words = ["" if word.endswith(":") else word for word in words]  # a title
    else:
        return None
    reading.define(
        (word, line[len(word) :].lstrip(f"{_LEXICON_MARKS} \t:-–—="))
        for line, word in zip(lines.filled, words, strict=True)
    )
    reading.skipped += [line for line, word in zip(lines.filled, words, strict=True) if not word]
    reading.notes.append(
        Message(
            "skipped_definitions",
            f"{reading.name}: the definitions and marks after its words were skipped",
            file=reading.name,
        )
    )
    return Entries(words)
