"""What answering a clue needs beside the meanings, as `wordworth.language.thesaurus` reads it."""

from collections.abc import Iterable, Iterator

import numpy as np

from data.meanings import Glossary
from data.wordnet import WordNet
from wordworth.crosswords.clues.forms import WordForm
from wordworth.indexing.packing import pack
from wordworth.language.meanings import as_key

_BASE_FORMS = {
    "n": WordForm.NOUN,
    "v": WordForm.VERB,
    "a": WordForm.ADJECTIVE,
    "r": WordForm.ADVERB,
}


def _form(key: str, base: str, part: str, definition: str) -> WordForm:
    if key == base:
        is_plural = part == "n" and definition.startswith("(plural)")
        return WordForm.PLURAL if is_plural else _BASE_FORMS.get(part, WordForm.OTHER)
    first = key.split()[0]
    if part == "v":
        is_present = first.endswith("s") and first != "was"
        return (
            WordForm.ING
            if first.endswith("ing")
            else WordForm.VERB_S
            if is_present
            else WordForm.PAST
        )
    if part == "n":
        return WordForm.PLURAL
    return WordForm.SUPERLATIVE if key.endswith("st") else WordForm.COMPARATIVE


def _opposites(wordnet: WordNet) -> Iterator[tuple[int, int]]:
    """Yield pairs of synsets. An adjective with no opposite has those of the one it is like."""
    for place, synset in enumerate(wordnet.synsets):
        like = (it for one in synset.similar for it in wordnet.synsets[one].opposites)
        yield from ((place, other) for other in synset.opposites or like)


def packed(
    glossary: Glossary, wordnet: WordNet, thesaurus: list[list[str]], abbreviations: Iterable[str]
) -> bytes:
    places, keys = glossary.places, glossary.keys
    lists = [
        (places[head], sorted({places[key] for key in map(as_key, terms) if key in places}))
        for first, *terms in thesaurus
        if (head := as_key(first)) in places
    ]
    members = np.concatenate([terms for _, terms in lists]).astype(np.int64)
    # As steps from one to the next, with the low, middle and high bytes apart, they pack to half.
    steps = np.diff(members, prepend=0) % 2**24
    forms = (
        _form(key, keys[one.base], synset.part, synset.definition)
        for key, senses in zip(keys, glossary.senses, strict=True)
        for one in senses
        for synset in [wordnet.synsets[one.synset]]
    )
    arrays = [
        np.array([steps >> shift & 255 for shift in (0, 8, 16)], np.uint8),
        np.array([len(terms) for _, terms in lists], "<u2"),
        np.array([head for head, _ in lists], "<u4"),
        np.bincount(members, minlength=len(keys)).astype("<u2"),
        np.array(sorted({places[as_key(one)] for one in abbreviations}), "<u4"),
        np.array(list(_opposites(wordnet)), "<u4"),
    ]
    return pack({}, [*(one.tobytes() for one in arrays), bytes(forms)])
