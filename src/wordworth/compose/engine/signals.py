"""What the critic measures in a phrase.

Its *signals* are the trigram model's features, added up over its words, so that `word` counts
them; and these:

    letters   how many it has
    common    its words' commonness, added up; `rarest` is the least of them
    expected  how far the predictor expects each word after the first, added up; `least_expected` is
              the least of those, but at most 1, and `mean_expected` their mean
    opening   the same for the first word
    vivid     `expected`, where a word and the one before it both carry meaning
    ending    the logarithm of the chance that a phrase would end there
    FORM_N    1 if the grammar gives it that form, and N of its pairs (2: or more) were never heard

From those and its words, the taster gives the chances that it is `good`, and `striking`.
"""

from collections.abc import Mapping

import numpy as np

from wordworth.compose.engine.fluency import Fluency
from wordworth.core.arrays import Floats, Ints, on_grid
from wordworth.language.grammar import PhraseForm
from wordworth.language.model import NO_WORD, phrase_scores
from wordworth.language.network import A_NAME, Runs
from wordworth.language.taster import Odds
from wordworth.language.trigram.model import FUNCTION_WORDS, TrigramModel

_MOST_UNHEARD = 2
_KNOWN_BY_THEME = 2.0  # added to a commonness. Set by hand. Trial: `themes`.
_OF_ONE_END = ("opening_", "closing_")  # these of the trigram model's features are no sums
_SUMS = ("letters", "common", "expected", "vivid")  # the critic's own
_PLAINLY_KNOWN = -10.0  # a commonness, of one word in 22,000: no commoner word counts as rare

Signals = dict[str, Floats]


def weighed(signals: Mapping[str, Floats | float], weights: Mapping[str, list[float]]) -> Floats:
    """Return a row for each phrase, with a column for each of a signal's weights."""
    measures = np.column_stack([signals[name] for name in weights]).astype(float)
    return np.asarray(measures @ np.array(list(weights.values())))


def log_chance(log_odds: Floats) -> Floats:
    return np.asarray(-np.logaddexp(0, -log_odds))


class Measurer:
    """It measures phrases of a fluency's words, in a language that has a critic."""

    def __init__(self, fluency: Fluency) -> None:
        self._fluency, language, words = fluency, fluency.language, fluency.words
        # With a voice for each feature that weighs only that one, the scores are the features.
        self._features = list(language.weights)
        one_each = dict(zip(self._features, np.eye(len(self._features)), strict=True))
        self._trigrams = TrigramModel(words, language.trigrams, one_each)
        numbers = self._trigrams.numbers
        self._predictor, self._has_meaning = language.predictor, numbers >= FUNCTION_WORDS
        self._rows = np.where(words.are_names, A_NAME, numbers)
        # A list's own counts say more about its words than ours do, and users know their own words.
        own_counts = words.log_shares
        self._commonness = (
            self._predictor.commonness(numbers) if own_counts is None else own_counts.copy()
        )
        self._commonness[fluency.vocabulary.optional :] = _PLAINLY_KNOWN
        if theme := fluency.vocabulary.theme:  # users know their theme's words better than most do
            self._commonness += _KNOWN_BY_THEME * (theme.aptness(words.spellings) > 0)

    def runs(self, phrases: Ints) -> Runs:
        return Runs(self._rows[phrases], (phrases != NO_WORD).sum(axis=1))

    def signals(self, phrases: Ints, runs: Runs) -> Signals:
        is_word = phrases != NO_WORD
        follows = is_word[:, 1:]
        features, unheard = phrase_scores(self._trigrams, phrases)
        gains, endings = self._predictor.expectation(runs)
        expected, has_meaning = gains[:, 1:] * follows, self._has_meaning[phrases]
        commonness = on_grid(self._commonness[phrases] * is_word)
        assert self._fluency.automaton
        forms, unheard = self._fluency.automaton.form_of(phrases), unheard.clip(max=_MOST_UNHEARD)
        return {
            **dict(zip(self._features, features.T, strict=True)),
            "letters": (self._fluency.sizes[phrases] * is_word).sum(axis=1),
            "common": commonness.sum(axis=1),
            "rarest": commonness.min(axis=1, initial=_PLAINLY_KNOWN),
            "expected": expected.sum(axis=1),
            "least_expected": np.where(follows, expected, np.inf).min(axis=1, initial=1),
            "mean_expected": expected.sum(axis=1) / np.maximum(runs.counts - 1, 1),
            "opening": gains[:, 0],
            "vivid": (expected * has_meaning[:, 1:] * has_meaning[:, :-1]).sum(axis=1),
            "ending": endings,
            **{
                f"{form.name.lower()}_{count}": (forms == form) & (unheard == count)
                for form in PhraseForm
                for count in range(_MOST_UNHEARD + 1)
            },
        }

    def traits(self, signals: Signals) -> Signals:
        """Return the signals with each sum as a mean, so that phrases of any length compare."""
        sums = {*_SUMS, *(one for one in self._features if not one.startswith(_OF_ONE_END))}
        counts = signals["word"]
        return {
            **{name: one / counts if name in sums else one for name, one in signals.items()},
            "word": np.log(counts),
        }

    def _odds(self, runs: Runs, signals: Signals) -> Odds:
        """A single word is good if it is known, which needs no taster."""
        language, constant = self._fluency.language, np.ones(len(runs.counts))
        lone = weighed({"constant": constant, **signals}, language.critic_weights["lone"])
        odds = language.taster.odds(runs, self.traits(signals))
        return Odds(*np.where(runs.counts == 1, lone.T, odds))

    def measures(self, phrases: Ints) -> Signals:
        """Return the signals, and the logarithm of each of the taster's chances."""
        signals = self.signals(phrases, runs := self.runs(phrases))
        odds = self._odds(runs, signals)._asdict()
        return signals | {name: log_chance(one) for name, one in odds.items()}
