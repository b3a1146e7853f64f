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
    rf"(?:({NUMBER})[.):]?\s+)?([^\d\s,;|](?:[^\t]*?[^\s,;|:=])??)(?:[:=]?\s+({NUMBER})(?:\s+{NUMBER})*)?"
)
_DEFINED = re.compile(r"([^\W\d_][\w'’-]*)[#+$^*]?\s+(?=\S)(.*)")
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
    filled = [line for line in map(str.strip, lines) if line]
    some = sample(filled)
    if _is_hunspell(filled, name):
        notes.append(f"{name} is a Hunspell dictionary: it holds stems only, not their inflections")
        return Entries([re.split(r"/|\t| \w\w:", line)[0] for line in filled[1:]])
    separator = _separator(lines)
    if not (column and separator) and _share(some, _defined_word) > 0.6:
        words = [_defined_word(line) or (line if line.isupper() else "") for line in filled]
        skipped += [line for line, word in zip(filled, words, strict=True) if not word]
        notes.append(f"{name}: read as words in capitals, each followed by a definition")
        return Entries(words)

    rows: list[Row]
    if separator != "\t" and _share(some, _has_spaced_number) > 0.5:
        rows = [_spaced_row(line.strip()) for line in lines]
    elif separator:
        if len(filled) == 1:
            check_size(filled[0].count(separator), name)
        rows = tables.split_rows(lines, separator, name)
    elif len(filled) == 1 and len(words := filled[0].split()) > 4:
        notes.append(f"{name} has one line, which was read as words between spaces")
        return Entries(words)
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


def _defined_word(line: str) -> str:
    """Return the word of a line in Zyzzyva's format, or "" for another kind of line."""
    found = _DEFINED.fullmatch(line)
    is_definition = found and (found[2].upper() != found[2] or "[" in found[2])
    return found[1] if found and is_definition and found[1].isupper() else ""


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
        if looks_titled or _TITLE_WORD.search(filled[0]):
            skipped += filled[: set_off or 1]
            return filled[set_off or 1 :]
    if _share(sample(filled), lambda line: line.count(" ") > 3) > 0.5:
        notes.append(
            f"{name} reads like running text; each line is one entry, such as {quote(filled[0])}"
        )
    return filled
