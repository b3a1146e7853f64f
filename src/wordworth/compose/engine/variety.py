"""A first screen whose phrases differ from each other.

By score alone, the top twenty would be one phrase with small changes: "dirty room", "dirty moor",
"dirty or om". So the places are filled one at a time, and every phrase still waiting is marked
down for the words that it shares with those above it. A word counts by its share of the phrase's
letters, and the words that the user asked for do not count.
"""

from collections.abc import Iterator

import numpy as np

from wordworth.compose.engine.fluency import Fluency, as_phrase
from wordworth.compose.engine.vocabulary import Phrase
from wordworth.core.arrays import Floats, Ints
from wordworth.language.model import NO_WORD

# Set by hand so that a screen is not one phrase with small changes. Trial: `anagrams`.
_VARIED_PLACES = 200  # further down, the order is by score alone
_CONTENDERS = 4000  # the best so many compete for those places
_NEAR_COPY_PENALTY = 2.5  # for a phrase whose every word is in one phrase above it
_NEAR_COPY_POWER = 3  # so that sharing half of a phrase costs only an eighth of that
_SHORTEST_TELLING_STEM = 4  # letters; a shorter one turns up inside other words by chance

_DECIMALS = 9  # past these, machines may differ


def varied(fluency: Fluency, ranked: Ints, scores: Floats, variety: float) -> Iterator[Phrase]:
    """Yield phrases that are given best first, in an order that repeats itself less.

    `variety` is what a phrase loses if each of its words has been shown once.
    """
    phrases, scores = ranked[:_CONTENDERS], scores[:_CONTENDERS].astype(float)
    letters = fluency.vocabulary.letters
    words, places = np.unique(phrases, return_inverse=True)
    numbers: dict[str, int] = {}  # of the stems: "cat" and "cats" are one word to a reader
    stem_of = [numbers.setdefault(fluency.language.stem(letters[n]), len(numbers)) for n in words]
    stems = np.array(stem_of, int)[places].reshape(phrases.shape)
    optional = (phrases != NO_WORD) & (phrases < fluency.vocabulary.optional)
    shares = fluency.sizes[phrases] * optional
    shares = shares / shares.sum(axis=1, keepdims=True).clip(1)

    times_shown = np.zeros(len(numbers))
    copied = np.zeros(len(phrases))  # the most that each phrase shares with any one above it
    for _ in range(min(_VARIED_PLACES, len(phrases))):
        familiar = variety * (shares * np.log2(1 + times_shown)[stems]).sum(axis=1)
        marked_down = scores - familiar - _NEAR_COPY_PENALTY * copied**_NEAR_COPY_POWER
        best = np.argmax(marked_down.round(_DECIMALS))
        yield (phrase := as_phrase(phrases[best]))
        own_stems = stems[best, : len(phrase)]
        times_shown[own_stems] += 1
        scores[best] = -np.inf
        # "south east" repeats "southeast" as surely as "cats" repeats "cat".
        run = "".join(letters[word] for word in phrase)
        in_best = np.array(
            [len(stem) >= _SHORTEST_TELLING_STEM and stem in run for stem in numbers]
        )
        in_best[own_stems] = True
        copied = np.maximum(copied, (shares * in_best[stems]).sum(axis=1))
    yield from map(as_phrase, phrases[scores > -np.inf])
    yield from map(as_phrase, ranked[_CONTENDERS:])
