"""A language's list as an index."""

from wordworth.activity import report
from wordworth.letters.speller import Speller
from wordworth.wordlists.building import build_index
from wordworth.wordlists.entries import Entries
from wordworth.wordlists.foreign.making import language_entries
from wordworth.wordlists.foreign.settings import LanguageFile
from wordworth.wordlists.index import OFFENSIVE, Index


def own_index(language: LanguageFile) -> bytes:
    entries = language_entries(language)
    report(f"indexing {len(entries.words):,} {language.name} words")
    offensive = language.offensive.among(entries.words)
    is_offensive = bytes(map(offensive.__contains__, map(str.lower, entries.words)))
    flags = is_offensive.replace(b"\1", bytes([OFFENSIVE]))
    return build_index(entries, language.speller, language=language.code, flags=flags)


def index_under(speller: Speller, language: LanguageFile, own: Index) -> bytes:
    """Return the same entries as a language's `own` index has, read by another alphabet."""
    report(f"indexing the {language.name} words for {speller.name}, which is done only once")
    counts = own.counts.cast("d").tolist()
    flags = bytearray(len(counts))
    for block in own.blocks.values():
        for row in block.rows(block.flagged(OFFENSIVE)):
            flags[block.ranks[row]] = OFFENSIVE
    entries = Entries(own.spellings(range(len(counts))), list(map(float, counts)))
    return build_index(entries, speller, language=language.code, flags=flags)
