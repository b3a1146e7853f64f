"""A Hunspell .dic, as the manual page hunspell(5) describes it.

Its first line is a count. Each other line is `stem/FLAGS`, perhaps with more fields after a tab or
as ` po:noun`. The .aff beside it gives the encoding, how flags are written, and which flags mark a
stem that is no word.
"""

import codecs
import re

from wordworth.core.errors import quote, refusal
from wordworth.core.messages import Message, named
from wordworth.core.numerals import counted
from wordworth.indexing.entries import Entries, check_size
from wordworth.wordlists.readers.reading import ListReading

_COUNT_LINE = re.compile(r"\s*\d+[ \t]*(?:[#/].*)?\n")
_ENTRY = re.compile(r"(.[^/\t]*?(?:(?<=\\)/[^/\t]*?)*)(?:/(\S*)|\t| +\w\w:|$)")
_PYTHONS_NAME = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_LOOKED_AT = 100_000  # characters


class _Affixes:
    """What an .aff file says about flags."""

    def __init__(self, text: str) -> None:
        lines = [fields for fields in map(str.split, text.splitlines()) if len(fields) > 1]
        setting = {fields[0]: fields[1] for fields in lines}
        self._style = setting.get("FLAG", "")
        # With AF lines, a stem has one number for its set of flags. The first line counts them.
        self._aliases = {
            str(n): rule[1] for n, rule in enumerate(f for f in lines if f[0] == "AF") if n
        }
        self._never_alone = {setting.get("FORBIDDENWORD"), setting.get("ONLYINCOMPOUND")}
        self._needs_affix = {setting.get("NEEDAFFIX"), setting.get("PSEUDOROOT")}
        # French has every stem need an affix, but gives most of them one that changes nothing:
        # a rule `SFX flag strip add`, or the same with PFX, that adds just what it strips.
        self._changing_nothing = set()
        for kind, flag, *rule in lines:
            if kind in ("SFX", "PFX") and len(rule) > 1:
                affix, _, its_flags = rule[1].partition("/")
                unfinished = self._flags(its_flags) & (self._never_alone | self._needs_affix)
                if affix == rule[0] and not unfinished:
                    self._changing_nothing.add(flag)
        # A stem is stored in one form and shown in another, as Dutch keeps ij as one character.
        self._shown = {rule[1]: rule[2] for rule in lines if rule[0] == "OCONV" and len(rule) > 2}
        self._stored = "|".join(map(re.escape, sorted(self._shown, key=len, reverse=True)))

    def as_shown(self, stems: list[str]) -> list[str]:
        if not self._shown or not stems:
            return stems
        return re.sub(self._stored, lambda found: self._shown[found[0]], "\n".join(stems)).split(
            "\n"
        )

    def _flags(self, written: str) -> set[str]:
        written = self._aliases.get(written, written)
        if self._style == "num":
            return set(written.split(","))
        return set(re.findall("..", written) if self._style == "long" else written)

    def is_word(self, written: str) -> bool:
        """Say whether a stem with these flags is a word as it stands."""
        flags = self._flags(written)
        if flags & self._never_alone:
            return False
        return not flags & self._needs_affix or bool(flags & self._changing_nothing)


def declared_encoding(affixes: bytes, name: str) -> str | None:
    """Return the encoding of a .dic, which its .aff sets in ASCII."""
    if not (found := re.search(rb"(?m)^[^\w#\n]*SET[ \t]+([\w-]+)", affixes)):
        return None
    declared = found[1].decode().lower()
    try:
        "".encode(encoding := _PYTHONS_NAME.get(declared, declared))
        return codecs.lookup(encoding).name
    except (LookupError, UnicodeError):
        raise refusal(
            "bad_encoding",
            f"the .aff of {name} sets the unknown encoding {quote(declared)}",
            f"name the right one as {named('encoding')}",
            file=name,
        ) from None


def _looks_like_a_dic(text: str, name: str) -> bool:
    if not (count_line := _COUNT_LINE.match(text)):
        return False
    return ".dic." in f"{name.lower()}." or "/" in text[count_line.end() : _LOOKED_AT]


def hunspell_entries(
    text: str, affixes: bytes | None, encoding: str | None, reading: ListReading
) -> Entries | None:
    """Return the stems of a .dic, or None for another file. `encoding` is that of the `affixes`."""
    name = reading.name
    if affixes is None and not _looks_like_a_dic(text, name):
        return None
    lines = text.lstrip().split("\n")
    check_size(len(lines), name)
    rules = _Affixes((affixes or b"").decode(encoding or "utf-8", "replace"))
    stems = [
        found.groups("")
        for line in (lines[1:] if lines[0][:1].isdecimal() else lines)
        if not line.startswith(("\t", "#", "/")) and (found := _ENTRY.match(line))  # comments
    ]
    is_word = {flags: rules.is_word(flags) for flags in {flags for _, flags in stems}}
    words = [stem.replace("\\/", "/") for stem, flags in stems if is_word[flags]]
    reading.notes.append(
        Message(
            "stems_only",
            f"{name} is a Hunspell dictionary: it holds stems only, not their inflections",
            file=name,
        )
    )
    if affixes is None:
        reading.notes.append(
            Message(
                "no_affix_file",
                f"{name} has no .aff beside it, so any forbidden words in it are kept",
                file=name,
            )
        )
    elif dropped := len(stems) - len(words):
        stems_of = counted(dropped, "stem")
        reading.notes.append(
            Message(
                "skipped_entries",
                f"{name}: skipped {stems_of} that its .aff forbids or makes fragments",
                file=name,
                count=dropped,
            )
        )
    return Entries(rules.as_shown(words))
