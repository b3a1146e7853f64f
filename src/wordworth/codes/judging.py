"""Which code a text is in, and whether it reads well in any."""

import re
from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from wordworth.codes.attempts import UNKNOWN_LETTER, Attempt, Code, Key, Setting
from wordworth.codes.kinds.shifts import as_a_hint
from wordworth.codes.reading.reader import Reader
from wordworth.codes.reading.spelling import Spelling
from wordworth.errors import InputError, message_of
from wordworth.messages import Message, named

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
    promise = [sum(one.scores[-1] for one in spelling) - it.chance for it, spelling in spelled]
    size = max(map(_size, attempts), default=0)
    is_plain = [not (one.table or one.patterns) for one in attempts]
    order = sorted(range(len(spelled)), key=lambda n: -promise[n])
    has_hope = (n for n in order if promise[n] > 0 or size < _LONG or not is_plain[n])
    return [spelled[n] for n in has_hope][: max(_SIGNS_READ // (size or 1), _FEWEST_READ)]


def _readings(
    kind: str, attempts: list[Attempt], reader: Reader, least: float, count: int
) -> Iterator[Found]:
    exact = {one.exact: one.key for one in attempts if one.exact}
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
    in_words = sorted((one for one in found if one.evidence is not None), key=_doubt)
    near = [one for one in in_words if _doubt(one) <= _doubt(in_words[0]) + _FURTHEST_BEHIND]
    distinct: dict[str, Found] = {}
    for one in (*near, *(one for one in found if one.evidence is None)):
        distinct.setdefault(one.text, one)
    return list(distinct.values())


def _doubt(found: Found) -> float:
    return inf if found.evidence is None else -found.evidence


def _with_hint(found: list[Found], hint: Attempt, reader: Reader, count: int) -> list[Found]:
    """Return readings with the ROT13 among the first `count`: first, unless one is better."""
    text = _finished(hint.exact or "")
    by_letters = sum(one.scores[-1] for one in reader.spellings(hint)) - hint.chance
    as_words = [one for one in found if one.kind == "caesar" and one.key == hint.key]
    own = (
        as_words[0]
        if as_words
        else Found(text, "caesar", hint.key, None, by_letters >= _LIKE_A_LANGUAGE)
    )
    others = [one for one in found if one is not own and one.text != own.text]
    to_beat = max(by_letters, -_doubt(own)) + _CLEARLY_BETTER if own.reads_well else -inf
    place = min(sum(-_doubt(one) > to_beat for one in others), max(count - 1, 1))
    own_readings = [own]
    if own.text != text:  # spaces were put in, which a hint of one long word does not want
        as_it_is = Found(text, "caesar", hint.key, None)
        is_sure = -_doubt(own) >= _SURE + _CLEARLY_BETTER
        own_readings = [own, as_it_is] if is_sure else [as_it_is, own]
    return [*others[:place], *own_readings, *others[place:]]


def _notes(found: list[Found], text: str, faults: list[Message], setting: Setting) -> list[Message]:
    if not any(one.reads_well for one in found):
        cause = "the text reads well in no code"
        if setting.is_named:
            cause = "the text does not read well in that code"
        remedy = f"for another language give {named('wordlist')}, such as de"
        cause += ", so this is only its ROT13" if found else ""
        return [*faults, Message("gibberish", cause, remedy)]
    best = found[0]
    notes: list[Message] = []
    if best.evidence is None and best.kind == "caesar" and setting.key is None:
        notes.append(Message("no_words", "this is its ROT13, as a geocache's hint is written"))
    elif best.evidence is None:
        notes.append(Message("no_words", "these are the letters, though they read as no words"))
    elif best.evidence < _SURE and best.kind != "gaps":
        notes.append(Message("doubtful", "this reading is not sure: chance could give one as good"))
    if best.kind == "spacing" and best.text.split() == setting.speller.lower(text).split():
        notes = [Message("not_coded", "the text reads well as it stands")]
    if best.kind == "substitution" and UNKNOWN_LETTER in best.text and UNKNOWN_LETTER not in text:
        cause = f"{UNKNOWN_LETTER} is a letter that no word decides"
        notes.append(Message("open_letters", cause, f"give it in {named('key')}"))
    return notes


def best_readings(
    text: str, codes: Mapping[str, Code], setting: Setting, limit: int
) -> list[Found]:
    """Return a text's readings in some codes, the best first, and add the notes on them."""
    # Some paths differ only in how a word is spelt, and so give one reading.
    count = min(2 * limit + 2, _MOST_READINGS)
    found: list[Found] = []
    faults: list[Message] = []
    reader, exact = None, set[str]()
    for kind, code in sorted(codes.items(), key=lambda item: item[1].is_last_resort):
        if code.is_last_resort and any(_doubt(one) <= -_SURE for one in found):
            continue
        try:
            attempts = list(code.attempts(text, setting))
        except InputError as error:
            if setting.is_named or error.option not in (None, "text", "pattern"):
                raise
            # A text that is mostly of this code's signs is probably in it, with a slip.
            if code.typical and 2 * len(re.findall(code.typical, text)) > len(
                "".join(text.split())
            ):
                faults.append(message_of(error).after(f"as {kind}"))
            continue
        if not setting.is_named:
            attempts = [one for one in attempts if _is_telling(one)]
        reader = reader or Reader(setting.vocabulary(), setting.budget)
        least = _WORTH_SHOWING - (code.leeway if setting.is_named else 0)
        exact.update(_finished(one.exact).replace(" ", "") for one in attempts if one.exact)
        found += _readings(kind, attempts, reader, least, count)
    found = _ranked(found)
    if reader and "caesar" in codes and (hint := as_a_hint(text, setting)):
        found = _with_hint(found, hint, reader, limit)
    notes = _notes(found, text, faults, setting)
    is_exact = bool(found) and found[0].text.replace(" ", "") in exact
    setting.notes.extend(note for note in notes if not (is_exact and note.code == "doubtful"))
    return found
