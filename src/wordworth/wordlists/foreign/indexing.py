"""A language's list as an index."""

from wordworth.core.activity import report
from wordworth.indexing.building import build_index
from wordworth.indexing.entries import Entries
from wordworth.indexing.index import OFFENSIVE, Index
from wordworth.language.language import Language
from wordworth.letters.speller import Speller
from wordworth.wordlists.foreign.making import language_entries


def own_index(language: Language) -> bytes:
    entries = language_entries(language)
    report(f"indexing {len(entries.words):,} {language.name} words")
    offensive = language.patterns("offensive").among(entries.words)
    is_offensive = bytes(map(offensive.__contains__, map(str.lower, entries.words)))
    flags = is_offensive.replace(b"\1", bytes([OFFENSIVE]))
    return build_index(entries, language.speller, language=language.code, flags=flags)


def index_under(speller: Speller, language: Language, own: Index) -> bytes:
    """Return the same entries as a language's `own` index has, read by another alphabet."""
    report(f"indexing the {language.name} words for {speller.name}")
    counts = own.counts.cast("d").tolist()
    flags = bytearray(len(counts))
    for block in own.blocks.values():
        for row in block.rows(block.flagged(OFFENSIVE)):
            flags[block.ranks[row]] = OFFENSIVE
    entries = Entries(own.spellings(range(len(counts))), list(map(float, counts)))
    return build_index(entries, speller, language=language.code, flags=flags)
