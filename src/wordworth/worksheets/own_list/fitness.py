"""Whether a teacher's words can go in a puzzle as they are typed. A square holds only a letter."""

import re
from collections.abc import Sequence

from wordworth.errors import quote, refusal
from wordworth.letters.speller import Speller
from wordworth.worksheets.own_list import vocabulary
from wordworth.worksheets.own_list.notation import LONGEST_PHRASE
from wordworth.worksheets.own_list.reader import Entry

_SPELLING_MARKS = "'’‘-‐‑.·!?¿¡"  # a puzzle leaves these out, and the word is still itself
_FEWEST_ROWS = 2


def _require_letters(entry: Entry, speller: Speller) -> None:
    signs = [one for one in speller.ignored_in(entry.word) if one not in _SPELLING_MARKS]
    if signs := [one for one in signs if not re.fullmatch(r"[\u0300-\u06ed]", one)]:  # vowel points
        where = "" if entry.line == entry.word else f" in the line {quote(entry.line)}"
        cause = (
            f"{quote(entry.word)}{where} cannot go in a puzzle, as {quote(signs[0])} is no letter"
        )
        remedies = "write it in letters", "or put a clue after a colon", "or take it out"
        raise refusal("not_letters", cause, *remedies, line=entry.line)


def _run_together(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries that may be several words, or a word and its clue, with only spaces."""
    phrases = [one for one in entries if " " in one.word and not vocabulary.is_entry(one.word)]
    bare = [one for one in phrases if not one.clue and not one.word.istitle()]
    openings = {one.word.split()[0].lower() for one in bare}  # few, if they are articles
    is_usual = len(bare) * 2 > len(entries) and len(openings) * 3 > len(bare) * 2
    if is_usual and (len(bare) >= _FEWEST_ROWS or len(bare[0].word.split()) > 2):
        return [one for one in bare if len(one.word.split()[0]) > 3 or len(one.word.split()) > 2]
    return [
        one for one in phrases if len(one.word.split()) >= LONGEST_PHRASE and not one.word.istitle()
    ]


def require_fit(entries: Sequence[Entry], speller: Speller) -> None:
    for entry in entries:
        _require_letters(entry, speller)
    for entry in _run_together(entries)[:1]:
        readings = "as one answer or as several words"
        cause = f"the line {quote(entry.line)} can be read in two ways, {readings}"
        remedies = (
            "put commas between words, or a colon before a clue",
            "or join the words of one answer with hyphens",
        )
        raise refusal("two_readings", cause, *remedies, line=entry.line)
