"""Which code a text is in, and whether it reads well in any."""

import re
from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from wordworth.codes.attempts import UNKNOWN_LETTER, Attempt, Code, Coding, Key
from wordworth.codes.kinds.shifts import as_a_hint
from wordworth.codes.reading.reader import Reader
from wordworth.codes.reading.spelling import Spelling
from wordworth.core.errors import InputError, message_of
from wordworth.core.messages import Message, named

# In natural logarithms of how much likelier a reading is than gibberish. Set by hand on
# benchmarks/messages-tuning.txt and on random signs. Trial: benchmarks/decoding.py.
_WORTH_SHOWING, _SURE = -1.5, 5.0
_FURTHEST_BEHIND = 8.0  # the best reading; any other is merely the next nearest
_CLEARLY_BETTER = 4.0  # than a text's ROT13, which otherwise comes first
_LIKE_A_LANGUAGE = -2.0  # by its letters alone, as a hint in any language is
_MOST_UNLISTED = 0.5  # of the signs
# Of one code's attempts, as many are read as have this many signs in all, and at least so many.
_SIGNS_READ, _FEWEST_READ = 800, 2
_MOST_READINGS = 1000  # of one attempt
_LONG = 200  # letters, of which any language's beat chance by their pairs alone
_FEWEST_LETTERS, _FEWEST_SIGNS = 3, 4  # fewer are no sign of a code that was not named


class Found(NamedTuple):
    """One with no `evidence` is only what the signs say, as it has no reading in words."""

    text: str
    kind: str
    key: Key
    evidence: float | None
    reads_well: bool = True  # false for a hint's ROT13 that is no language


def _finished(text: str) -> str:
    return re.sub(r"(?<=\w)σ\b", "ς", text)


def _size(attempt: Attempt) -> int:
    return sum(len(run.signs) for run in attempt.runs)


def _is_telling(attempt: Attempt) -> bool:
    fewest = _FEWEST_SIGNS if attempt.table else _FEWEST_LETTERS
    return bool(attempt.exact or attempt.patterns) or _size(attempt) >= fewest


def _promising(attempts: list[Attempt], reader: Reader) -> list[tuple[Attempt, list[Spelling]]]:
    """Return the few attempts that are worth reading in words, as their letters alone show."""
    spelled = [(attempt, reader.spellings(attempt)) for attempt in attempts]
    promise = [
        sum(run.scores[-1] for run in spelling) - attempt.chance for attempt, spelling in spelled
    ]
    size = max(map(_size, attempts), default=0)
    is_plain = [not (attempt.table or attempt.patterns) for attempt in attempts]
    order = sorted(range(len(spelled)), key=lambda n: -promise[n])
    has_hope = (n for n in order if promise[n] > 0 or size < _LONG or not is_plain[n])
    return [spelled[n] for n in has_hope][: max(_SIGNS_READ // (size or 1), _FEWEST_READ)]


def _readings(
    kind: str, attempts: list[Attempt], reader: Reader, least: float, count: int
) -> Iterator[Found]:
    exact = {attempt.exact: attempt.key for attempt in attempts if attempt.exact}
    for attempt, spellings in _promising(attempts, reader):
        fewest = _MOST_UNLISTED
        for text, evidence, unlisted in reader.candidates(attempt, spellings, count):
            # A reading that only breaks up the best one's words into unknown ones is no other.
            if (evidence >= least or text == attempt.exact) and unlisted <= fewest:
                if not attempt.ignores_spaces and (evidence >= _SURE or text == attempt.exact):
                    exact = {}
                yield Found(_finished(text), kind, attempt.key, evidence)
            fewest = min(fewest, unlisted)
    yield from (Found(_finished(text), kind, key, None) for text, key in exact.items())


def _ranked(found: list[Found]) -> list[Found]:
    in_words = sorted((judged for judged in found if judged.evidence is not None), key=_doubt)
    near = [
        judged for judged in in_words if _doubt(judged) <= _doubt(in_words[0]) + _FURTHEST_BEHIND
    ]
    distinct: dict[str, Found] = {}
    for reading in (*near, *(judged for judged in found if judged.evidence is None)):
        distinct.setdefault(reading.text, reading)
    return list(distinct.values())


def _doubt(found: Found) -> float:
    return inf if found.evidence is None else -found.evidence


def _with_hint(found: list[Found], hint: Attempt, reader: Reader, count: int) -> list[Found]:
    """Return readings with the ROT13 among the first `count`: first, unless one is better."""
    text = _finished(hint.exact or "")
    by_letters = sum(run.scores[-1] for run in reader.spellings(hint)) - hint.chance
    as_words = [judged for judged in found if judged.kind == "caesar" and judged.key == hint.key]
    own = (
        as_words[0]
        if as_words
        else Found(text, "caesar", hint.key, None, by_letters >= _LIKE_A_LANGUAGE)
    )
    others = [judged for judged in found if judged is not own and judged.text != own.text]
    to_beat = max(by_letters, -_doubt(own)) + _CLEARLY_BETTER if own.reads_well else -inf
    place = min(sum(-_doubt(judged) > to_beat for judged in others), max(count - 1, 1))
    own_readings = [own]
    if own.text != text:  # spaces were put in, which a hint of one long word does not want
        as_it_is = Found(text, "caesar", hint.key, None)
        is_sure = -_doubt(own) >= _SURE + _CLEARLY_BETTER
        own_readings = [own, as_it_is] if is_sure else [as_it_is, own]
    return [*others[:place], *own_readings, *others[place:]]


def _notes(found: list[Found], text: str, faults: list[Message], coding: Coding) -> list[Message]:
    if not any(judged.reads_well for judged in found):
        cause = "the text reads well in no code"
        if coding.is_named:
            cause = "the text does not read well in that code"
        remedy = f"for another language give {named('wordlist')}, such as de"
        cause += ", so this is only its ROT13" if found else ""
        return [*faults, Message("gibberish", cause, remedy)]
    best = found[0]
    notes: list[Message] = []
    if best.evidence is None and best.kind == "caesar" and coding.key is None:
        notes.append(Message("no_words", "this is its ROT13, as a geocache's hint is written"))
    elif best.evidence is None:
        notes.append(Message("no_words", "these are the letters, though they read as no words"))
    elif best.evidence < _SURE and best.kind != "gaps":
        notes.append(Message("doubtful", "this reading is not sure: chance could give one as good"))
    if best.kind == "spacing" and best.text.split() == coding.speller.lower(text).split():
        notes = [Message("not_coded", "the text reads well as it stands")]
    if best.kind == "substitution" and UNKNOWN_LETTER in best.text and UNKNOWN_LETTER not in text:
        cause = f"{UNKNOWN_LETTER} is a letter that no word decides"
        notes.append(Message("open_letters", cause, f"give it in {named('key')}"))
    return notes


def best_readings(text: str, codes: Mapping[str, Code], coding: Coding, limit: int) -> list[Found]:
    """Return a text's readings in some codes, the best first, and add the notes on them."""
    # Some paths differ only in how a word is spelt, and so give one reading.
    count = min(2 * limit + 2, _MOST_READINGS)
    found: list[Found] = []
    faults: list[Message] = []
    reader, exact = None, set[str]()
    for kind, code in sorted(codes.items(), key=lambda item: item[1].is_last_resort):
        if code.is_last_resort and any(_doubt(judged) <= -_SURE for judged in found):
            continue
        try:
            attempts = list(code.attempts(text, coding))
        except InputError as error:
            if coding.is_named or error.option not in (None, "text", "pattern"):
                raise
            # A text that is mostly of this code's signs is probably in it, with a slip.
            if code.typical and 2 * len(re.findall(code.typical, text)) > len(
                "".join(text.split())
            ):
                faults.append(message_of(error).after(f"as {kind}"))
            continue
        if not coding.is_named:
            attempts = [attempt for attempt in attempts if _is_telling(attempt)]
        reader = reader or Reader(coding.vocabulary(), coding.budget)
        least = _WORTH_SHOWING - (code.leeway if coding.is_named else 0)
        exact.update(
            _finished(attempt.exact).replace(" ", "") for attempt in attempts if attempt.exact
        )
        found += _readings(kind, attempts, reader, least, count)
    found = _ranked(found)
    if reader and "caesar" in codes and (hint := as_a_hint(text, coding)):
        found = _with_hint(found, hint, reader, limit)
    notes = _notes(found, text, faults, coding)
    is_exact = bool(found) and found[0].text.replace(" ", "") in exact
    coding.notes.extend(note for note in notes if not (is_exact and note.code == "doubtful"))
    return found
