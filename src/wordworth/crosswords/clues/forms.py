"""The grammatical form of an answer, and the one that a clue asks for."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any

import numpy as np

from wordworth.core.arrays import Floats

FormsOf = Callable[[str], Floats]  # the share of a word's uses that is in each form
Wording = Mapping[str, Any]  # a language's clue_wording.toml


class WordForm(IntEnum):
    NOUN = 0
    PLURAL = 1
    VERB = 2
    VERB_S = 3
    PAST = 4
    ING = 5
    ADJECTIVE = 6
    COMPARATIVE = 7
    SUPERLATIVE = 8
    ADVERB = 9
    OTHER = 10


def _mix(**shares: float) -> Floats:
    return np.array([shares.get(form.name.lower(), 0) for form in WordForm], float)


_IS_VERB = _mix(verb=1, verb_s=1, past=1, ing=1)
# Set by hand, from how clues are worded.
_VERB_HINT = 3  # how many times likelier again a verb is before "up" or with an adverb
_NEARLY_SURE = 0.9
# A form that is asked for, and how well each other will do: "tired" answers "weary".
_NEAR = {
    WordForm.PAST: _mix(adjective=0.5),
    WordForm.ING: _mix(adjective=0.5, noun=0.4),
    WordForm.ADJECTIVE: _mix(past=0.5, ing=0.4, adverb=0.3),
    WordForm.ADVERB: _mix(adjective=0.3, other=0.3),
    WordForm.NOUN: _mix(ing=0.2),
    WordForm.OTHER: _mix(adverb=0.5),
}
_FITS = np.eye(len(WordForm)) + np.array([_NEAR.get(form, _mix()) for form in WordForm])


def _head_of(words: Sequence[str], forms_of: FormsOf, wording: Wording) -> list[str]:
    """Return the words up to the one that the rest only qualify: "flowers", in "flowers of May"."""
    enders = f"{wording['after_a_verb']} {wording['after_a_head']}".split()
    ends = (place for place, word in enumerate(words) if place and word in enders)
    head = list(words[: next(ends, len(words))])

    def is_participle(word: str) -> bool:  # as "grown" is in "flowers grown from bulbs"
        forms = forms_of(word)
        return bool(forms[[WordForm.PAST, WordForm.ING]].sum() > forms.sum() / 2)

    while len(head) > 1 and is_participle(head[-1]):
        head.pop()
    return head


def _asked(words: Sequence[str], forms_of: FormsOf, wording: Wording) -> Floats:
    """Return how likely a definition is to ask for each form."""
    if (whole := forms_of(" ".join(words))).any():
        return whole
    first, following = forms_of(words[0]), words[1] if len(words) > 1 else ""
    endings = wording["endings"]
    for opening in wording["openings"]:
        if following and words[0] in opening["words"].split():
            return _mix(**opening["asks"])
    if following and words[0].endswith(endings["adverb"]) and first[WordForm.ADVERB]:
        return _asked(words[1:], forms_of, wording)
    head = _head_of(words, forms_of, wording)
    if not (last := forms_of(head[-1])).any():
        looks_plural = head[-1].endswith(endings["plural"]) and "'" not in head[-1]
        last = _mix(plural=1) if looks_plural else _mix(noun=1)
    if len(head) == 1 and following in wording["after_a_noun"].split():
        return first * (1 - _NEARLY_SURE * _IS_VERB) if first.any() else last
    if len(head) == 1:
        is_hinted = following in wording["after_a_verb"].split()
        return last * (1 + _VERB_HINT * _IS_VERB) if is_hinted else last
    # Either the first word is a verb, or the last is the head of a noun or an adjective.
    as_noun = _mix(noun=last[WordForm.VERB], plural=last[WordForm.VERB_S]) * _NEARLY_SURE
    as_head = last * (1 - _IS_VERB) + as_noun
    is_verb = min((first * _IS_VERB).sum() * (1 + _VERB_HINT * last[WordForm.ADVERB]), _NEARLY_SURE)
    return np.asarray(first * _IS_VERB + as_head / (as_head.sum() or 1) * (1 - is_verb))


def agreement(words: Sequence[str], forms_of: FormsOf, wording: Wording) -> Floats:
    """Return how well each form answers a definition, from 0 to 1."""
    fits = _asked(words, forms_of, wording) @ _FITS if words else _mix()
    return np.asarray(fits / fits.max() if fits.any() else fits + 0.5)
