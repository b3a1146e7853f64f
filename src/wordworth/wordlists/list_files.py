"""Telling what shape a list file has, and reading the shapes that are made of lines."""

import re
from collections.abc import Callable, Sequence

from wordworth.errors import quote
from wordworth.files import tables
from wordworth.files.reading import LARGEST_FILE, decode, unzipped
from wordworth.files.tables import NUMBER, Row, sample
from wordworth.wordlists.entries import Entries, check_size
from wordworth.wordlists.list_json import json_entries
from wordworth.wordlists.list_tables import Column, table_entries

# "12. word", "900 word", "word 900" and "1 word 900".
_SPACED_ROW = re.compile(
    rf"(?:({NUMBER})(?:[.):]?\s+|[.)]))?([^\d\s,;|](?:[^\t]*?[^\s,;|:=])??)(?:[:=]?\s+({NUMBER})(?:\s+{NUMBER})*)?"
)
# A word, perhaps a second word of the entry, and the definition.
_DEFINED = re.compile(r"([^\W\d_][\w'’-]*)[#+$^*]?\s+(?:([A-Z]{2,})\s+)?(\S.*)")
# "cat: a pet", "cat - a pet" and "cat (n)".
_GLOSSED = re.compile(r"([^\W\d_][\w'’ -]{0,60}?)(?::\s|\s+[-–—=]\s|\s+[(\[])\s*[^\W\d_]")
_BULLET = re.compile(r"^[-*•–·]\s+")
_TITLE_WORD = re.compile(r"\b(?:words|list|wordlist|dictionary|vocabulary)\b|:$", re.IGNORECASE)


def read_entries(
    content: bytes, name: str, column: Column, encoding: str | None, notes: list[str]
) -> Entries:
    content = unzipped(content, name, LARGEST_FILE)
    skipped: list[str] = []
    if tables.is_workbook(content):
        rows = tables.workbook_rows(content, name, LARGEST_FILE, notes)
        entries = table_entries(rows, name, column, skipped, notes)
    else:
        text = decode(content, name, encoding, notes)
        if not text.lstrip().startswith(("[", "{")):
            check_size(text.count("\n"), name)
        lines = tables.content_lines(text, skipped)
        del text
        entries = json_entries(lines, name, column, skipped, notes) or _line_entries(
            lines, name, column, skipped, notes
        )
    notes += tables.skipped_note(name, skipped)
    return entries


def _share(lines: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(map(bool, map(test, lines))) / (len(lines) or 1)


def _line_entries(
    lines: list[str], name: str, column: Column, skipped: list[str], notes: list[str]
) -> Entries:
    if _share(sample(lines), _BULLET.match):
        lines = [_BULLET.sub("", line) for line in lines]
    filled = [line for line in map(str.strip, lines) if line]
    some = sample(filled)
    if _is_hunspell(filled, name):
        notes.append(f"{name} is a Hunspell dictionary: it holds stems only, not their inflections")
        return Entries([re.split(r"/|\t| \w\w:", line)[0] for line in filled[1:]])
    # No entry has a tab in it, so even one tab marks a column.
    separator = _separator(lines) or ("\t" if "\t" in "".join(filled) else None)
    if not (column and separator) and (words := _defined_words(filled, bool(separator))):
        skipped += [line for line, word in zip(filled, words, strict=True) if not word]
        notes.append(f"{name}: the definitions and marks after its words were skipped")
        return Entries(words)

    rows: list[Row]
    if separator != "\t" and _share(some, _has_spaced_number) > 0.5:
        rows = [_spaced_row(line.strip()) for line in lines]
    elif separator:
        if len(filled) == 1:
            check_size(filled[0].count(separator), name)
        rows = tables.split_rows(lines, separator, name)
    elif len(filled) == 1 and len(spaced := filled[0].split()) > 4:
        notes.append(f"{name} has one line, which was read as words between spaces")
        return Entries(spaced)
    elif column or _share(some, lambda line: line[0] == line[-1] == '"') > 0.5:
        rows = tables.split_rows(lines, "\t", name)
    else:
        return Entries(_without_title(lines, filled, name, skipped, notes))
    return table_entries(rows, name, column, skipped, notes)


def _separator(lines: Sequence[str]) -> str | None:
    # In a short file a title and comments could outvote the rows, so the end gets a vote too.
    filled = [line.strip(" ") for line in sample(lines) if line.strip()]
    return tables.find_separator(filled, "\t;,|") or tables.find_separator(
        filled[len(filled) // 2 :] if len(filled) > 3 else [], "\t;,|"
    )


def _is_hunspell(lines: Sequence[str], name: str) -> bool:
    flagged = any("/" in line for line in sample(lines))
    return bool(lines) and lines[0].isdecimal() and (flagged or ".dic." in f"{name.lower()}.")


def _defined_words(lines: Sequence[str], is_table: bool) -> list[str] | None:
    """Return each line's word, or "" for a title, if the lines are words with definitions."""
    some = sample(lines)
    described = _share(some, lambda line: _capitals(line) not in ("", line))
    if (
        described
        and _share(some, _capitals) > 0.6
        and (described > 0.6 or not is_table)
        and not _share(some, str.islower)
    ):
        return list(map(_capitals, lines))
    if _share(some, _GLOSSED.match) > 0.6:
        return [found[1] if (found := _GLOSSED.match(line)) else line for line in lines]
    return None


def _capitals(line: str) -> str:
    """Return the word of a line in Zyzzyva's format, or "" for another kind of line."""
    if line.isupper() and "[" not in line:
        return line.rstrip("#+$^*")
    found = _DEFINED.fullmatch(line)
    if not found or not found[1].isupper() or not re.search(r"[^\W\d_]", found[3]):
        return ""
    return (
        f"{found[1]} {found[2]}"
        if found[2] and found[2].isupper() and found[3][0].islower()
        else found[1]
    )


def _spaced_row(line: str) -> Row:
    found = len(line) < 200 and _SPACED_ROW.fullmatch(line)
    return found.groups("") if found else ("", line)


def _has_spaced_number(line: str) -> bool:
    before, word, *after = _spaced_row(line)
    return bool(before or any(after)) and not re.search(r"[,;|]", word)


def _without_title(
    lines: list[str], filled: list[str], name: str, skipped: list[str], notes: list[str]
) -> list[str]:
    """Return a plain list's entries. A title has several words where the entries have one."""
    count = next((n for n, line in enumerate(filled[:6]) if not re.search(r"\s|:$", line)), 0)
    spaced = _share(sample(filled[count:]), lambda line: " " in line)
    if count and spaced < 0.2:
        starts = [n for n, line in enumerate(lines[:100]) if line.strip()]
        gaps = [n for n in range(1, count + 1) if starts[n:] and starts[n] > starts[n - 1] + 1]
        set_off = gaps[-1] if gaps and len(filled) * 2 > len(lines) - 6 else 0
        looks_titled = not filled[0].islower() and (
            set_off or (not spaced and filled[0].count(" ") > 2)
        )
        named = [n for n, line in enumerate(filled[:count], 1) if _TITLE_WORD.search(line)]
        if end := max(set_off or 1, *named, 1) if looks_titled or named else 0:
            skipped += filled[:end]
            return filled[end:]
    if _share(sample(filled), lambda line: line.count(" ") > 3) > 0.5:
        notes.append(
            f"{name} reads like running text; each line is one entry, such as {quote(filled[0])}"
        )
    return filled
