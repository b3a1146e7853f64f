"""The verdicts on a text or two: those of `checks`, and whether a list has the text."""

from functools import cache
from typing import NamedTuple

from wordworth.checks import OF_ONE, OF_TWO, Verdict, Verdicts, verdict, word_verdict
from wordworth.core.errors import over_limit, refusal
from wordworth.core.messages import Message, named
from wordworth.core.records import Results
from wordworth.letters.choice import AlphabetChoice
from wordworth.wordlists.choice import ListChoice

OF_ONE_TEXT = (*OF_ONE, "word")
_MOST_CHALLENGED = 1000  # words


class CheckRequest(NamedTuple):
    """Each other field means what the option of its name does."""

    lists: ListChoice
    alphabet: AlphabetChoice
    text: str
    other: str | None
    having: tuple[str, ...]
    proper: bool
    each: bool


def _require_texts_for(name: str, request: CheckRequest) -> None:
    if name in OF_TWO and request.other is None:
        cause = f"{named('other')} is missing"
        raise refusal("missing", cause, "give it as a string", option="other")
    if name not in OF_TWO and request.other is not None:
        cause = f"{name} is a property of one text"
        raise refusal("one_text_only", cause, "leave the second out", option="other", property=name)


def _challenged(request: CheckRequest) -> list[str]:
    """Return the words that are to be judged apart."""
    if set(request.having) - {"word"} or not (request.having or request.lists.asked):
        cause = f"{named('each')} asks only whether words are in a list"
        raise refusal("contradicts", cause, f"give {named('having')} word", option="each")
    words = request.text.replace(",", " ").replace(";", " ").split()
    if len(words) > _MOST_CHALLENGED:
        raise over_limit("the number of words", f"{_MOST_CHALLENGED:,}", "text")
    return words or [request.text]


def _properties(request: CheckRequest) -> list[str]:
    """Return those that were asked about, or else all that the texts can have."""
    if request.having:
        return list(dict.fromkeys(request.having))
    if request.other is not None:
        return list(OF_TWO)
    return list(OF_ONE_TEXT if request.lists.asked else OF_ONE)


def verdicts_on(request: CheckRequest) -> Results[Verdict]:
    notes: list[Message] = []
    speller = request.alphabet.speller(notes)
    opened = cache(lambda: request.lists.open(speller, notes, purpose="verdict"))

    def judged(name: str, text: str) -> Verdict:
        _require_texts_for(name, request)
        if name != "word":
            return verdict(speller, name, text, request.other, request.proper)
        lexicon, letters = opened(), speller.encode(text, digits=True)
        entries = lexicon.index.spellings(lexicon.ranks_of(letters))
        return word_verdict(speller, text, letters, lexicon.name, entries)

    if request.each:
        return Verdicts([judged("word", word) for word in _challenged(request)], notes=notes)
    verdicts = [judged(name, request.text) for name in _properties(request)]
    return Verdicts(verdicts, notes=notes) if request.having else Results(verdicts, notes=notes)
