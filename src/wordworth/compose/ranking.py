"""From many phrases to a first screen: each in its best order, likely, and unlike the others."""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations

import numpy as np

from wordworth.compose.arrays import Floats, Ints, best_of_each, tags
from wordworth.compose.fluency import NO_WORD, Fluency, as_matrix, as_phrase
from wordworth.compose.vocabulary import Phrase

_VARIED_PLACES = 200  # further down, the order is by score alone
_NEAR_COPY_PENALTY = 2.5
_CONTENDERS = 4000
_MOST_WORDS_PERMUTED = 5
_MOST_WORDS_MOVED = 14


def stacked(matrices: Iterable[Ints]) -> Ints:
    matrices = list(matrices)
    width = max((matrix.shape[1] for matrix in matrices), default=1)
    padded = [
        np.pad(one, [(0, 0), (0, width - one.shape[1])], constant_values=NO_WORD)
        for one in matrices
    ]
    return np.vstack([np.zeros((0, width), np.int32), *padded])


def multiset_names(phrases: Ints, word_count: int) -> Ints:
    names: Ints = np.append(tags(word_count), np.uint64(0))[phrases].sum(axis=1)
    return names


class Ranker:
    """Scores phrases against one field of rivals. Each voice gets half of the probability."""

    def __init__(
        self,
        fluency: Fluency,
        phrases: Ints,
        bonus: Floats | float = 0,
        *,
        by_multiset: bool = True,
    ) -> None:
        self._fluency = fluency
        by_voice = fluency.judge(phrases) + np.reshape(bonus, (-1, 1))
        self._totals = np.logaddexp.reduce(by_voice, axis=0)
        scores = self._mixed(by_voice)
        if by_multiset:
            kept = best_of_each(multiset_names(phrases, len(fluency.sizes)), scores)
        else:
            kept = np.argsort(-scores, kind="stable")
        self._phrases, self._scores = phrases[kept], scores[kept]

    def _mixed(self, by_voice: Floats) -> Floats:
        scores: Floats = np.logaddexp.reduce(by_voice - self._totals, axis=1)
        return scores

    def varied(self, strictness: float) -> Iterator[Phrase]:
        """Yield the phrases, best first, each marked down for the words that it shares with those
        above it (by up to `strictness` at first), and again if it nearly copies one of them.
        """
        phrases, scores = self._phrases[:_CONTENDERS], self._scores[:_CONTENDERS].astype(float)
        words, places = np.unique(phrases, return_inverse=True)
        letters = self._fluency.vocabulary.letters
        numbers: dict[str, int] = {}
        # cat, cats and cat's are one word to a reader.
        stems = np.array(
            [numbers.setdefault(letters[n].rstrip("s"), len(numbers)) for n in words], int
        )
        stems = stems[places].reshape(phrases.shape)
        optional = (phrases != NO_WORD) & (phrases < self._fluency.vocabulary.free)
        shares = self._fluency.sizes[phrases] * optional
        shares = shares / shares.sum(axis=1, keepdims=True).clip(1)
        shown, closest = np.zeros(len(numbers)), np.zeros(len(phrases))
        for _ in range(min(_VARIED_PLACES, len(phrases))):
            staleness = strictness * (shares * np.log2(1 + shown)[stems]).sum(axis=1)
            best = np.argmax(scores - staleness - _NEAR_COPY_PENALTY * closest**3)
            yield (phrase := as_phrase(phrases[best]))
            shown[stems[best, : len(phrase)]] += 1
            scores[best] = -np.inf
            # "south east" repeats "southeast" as surely as "cats" repeats "cat".
            run = "".join(letters[word] for word in phrase)
            repeated = np.array([len(stem) > 3 and stem in run for stem in numbers])
            repeated[stems[best, : len(phrase)]] = True
            closest = np.maximum(closest, (shares * repeated[stems]).sum(axis=1))
        yield from map(as_phrase, phrases[scores > -np.inf])
        yield from map(as_phrase, self._phrases[_CONTENDERS:])

    def best_order(self, phrase: Phrase) -> Phrase:
        if self._fluency.model is None or len(phrase) > _MOST_WORDS_MOVED:
            return phrase
        while True:
            few = len(phrase) <= _MOST_WORDS_PERMUTED
            orders = list(permutations(phrase)) if few else [phrase, *_one_run_moved(phrase)]
            best = int(np.argmax(self._mixed(self._fluency.judge(as_matrix(orders))).round(3)))
            if few or not best:
                return orders[best]
            phrase = orders[best]


def _one_run_moved(phrase: Phrase) -> Iterator[Phrase]:
    for first, second, end in combinations(range(len(phrase) + 1), 3):
        yield phrase[:first] + phrase[second:end] + phrase[first:second] + phrase[end:]
