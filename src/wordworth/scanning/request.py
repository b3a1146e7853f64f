"""From a text or a file to the accidents of one kind in it."""

import os
from typing import NamedTuple

from wordworth.core.budget import Budget
from wordworth.core.collecting import collected
from wordworth.core.errors import blaming, refusal
from wordworth.core.messages import Message, named
from wordworth.core.records import Results
from wordworth.files.locating import Source
from wordworth.files.reading import LARGEST_FILE, plain_lines, read_text
from wordworth.scanning import accidents
from wordworth.scanning.prose import Prose, Sighting
from wordworth.scoring.ranges import Range
from wordworth.search.request import Search

SHORTEST_OF_INTEREST = 3  # letters, unless `length` says


class ScanRequest(NamedTuple):
    """Each other field means what the option of its name does."""

    search: Search
    kind: str | None
    text: str | None
    file: Source | None
    encoding: str | None
    length: Range | None


def _text(request: ScanRequest, notes: list[Message]) -> str:
    if request.file is not None:
        with blaming("file"):
            return read_text(os.fspath(request.file), LARGEST_FILE, request.encoding, notes)
    if request.text is None:
        raise refusal("missing", "there is nothing to scan", "give a text or a file", option="text")
    return plain_lines(request.text)


def sightings(request: ScanRequest) -> Results[Sighting]:
    kind, search = request.kind, request.search
    if kind is None:
        cause, remedy = f"{named('kind')} is missing", "give pangram, palindrome or words"
        raise refusal("missing", cause, remedy, option="kind")
    notes: list[Message] = []
    speller = search.alphabet.speller(notes)
    lengths = request.length or Range(1 if kind == "pangram" else SHORTEST_OF_INTEREST)
    prose = Prose(_text(request, notes), speller, digits=kind == "palindrome")
    lexicon = search.lists.open(speller, notes) if kind == "words" else None
    budget = Budget(search.seconds)
    if lexicon is not None:
        spans = accidents.hidden_words(prose.letters, prose.word_breaks(), lexicon, lengths, budget)
    elif kind == "palindrome":
        spans = accidents.palindrome_runs(prose.letters, prose.word_breaks(), lengths, budget)
    else:
        spans = accidents.pangram_windows(prose.letters, speller.codes, lengths, budget)
        if lacking := [letter for letter in speller.codes if letter not in prose.letters]:
            cause = f"the text lacks {speller.listing(lacking)}"
            notes.append(Message("lacks_letters", cause, letters=speller.split(lacking)))
    wordlist = None if lexicon is None else lexicon.name
    return collected(map(prose.sighting, spans), search.limit, budget, wordlist, notes)
