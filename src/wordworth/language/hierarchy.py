"""The words that the dictionary has below a category, unjudged."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, count
from typing import NamedTuple

from wordworth.language.meanings import WHOLE_SHARE, Meanings, as_key


class Kind(NamedTuple):
    """A word, with the first of its senses that is below the category."""

    spelling: str
    key: int
    synset: int
    share: float  # of the word's uses, that all such senses have
    is_inflected: bool
    is_main_name: bool  # the first of its synset's words


def kinds_below(meanings: Meanings, synsets: Sequence[int], *, filtered: bool) -> list[Kind]:
    """Return the words, in every form, that have a sense below one of some synsets."""
    below = meanings.below(synsets)
    words = {n: one.words for n in below if (one := meanings.synset(n, filtered=filtered))}
    found: dict[int, Kind] = {}
    for sense in compress(count(), map(words.__contains__, meanings.sense_synsets)):
        key, synset = bisect_right(meanings.first_senses, sense) - 1, meanings.sense_synsets[sense]
        form, base = (meanings.keys[(key + n) % 2**32] for n in (0, meanings.steps_to_base[sense]))
        # The filter may hide a word, though not its sense.
        if name := next((word for word in words[synset] if as_key(word) == base), None):
            share = meanings.shares[sense] / WHOLE_SHARE
            spelling = name if form == base else form if name.islower() else form.title()
            kind = Kind(spelling, key, synset, 0, form != base, name == words[synset][0])
            found[key] = (kind := found.get(key, kind))._replace(share=kind.share + share)
    return list(found.values())
