"""A closer look at the phrases that a search liked best, by weights that were learned.

A search must score millions of words, so it has only the trigram model and the grammar. The critic
reads a few thousand, and can afford two small neural networks too; see `signals.py`.

Whoever asks for an anagram wants one of two things: the phrase that was *planted*, whose letters
they were given, or any that *pleases*. The `voices` of `critic.toml` say how much a phrase is like
one from a book, and so give it a *share* of the chance of being the planted one. The table
`planted` gives the odds that there is such a one: they are high if the letters make unusually
likely phrases. A score adds that chance to what the taster's chances of pleasing are worth.
"""

import numpy as np

from wordworth.compose.engine.fluency import REPEAT_PENALTY, Fluency
from wordworth.compose.engine.ranking import Judge
from wordworth.compose.engine.signals import Measurer, Signals, log_chance, weighed
from wordworth.core.arrays import Flags, Floats, Ints, on_grid
from wordworth.language.grammar import DEAD, START
from wordworth.language.model import NO_WORD

# What a phrase that is sure to please is worth, where the planted one is worth 1. More makes more
# of a screen well-formed, and fewer of the books' phrases reach it. These were chosen on the
# fitting halves of benchmarks/ranking.py and themes.py, and by blind readings of names.
_WORTH_OF_PLEASING = 0.008
_POWER_OF_TASTE, _POWER_OF_SHARE = 1.75, 0.15  # in that worth: a likely phrase pleases a bit more

# The books' phrases have two words or more, so nothing taught that one word alone is the best kind
# of anagram. Set by hand so that a well-known one leads, and a rare one is in sight.
_LONE_SHARE_BONUS, _LONE_WORTH_BONUS = 8.0, 3.0
_WEIGHTS_OF_TASTE = {"good": [2.0], "striking": [1.0]}  # beside the search's voices. Set by hand.


class Critic:
    """It judges phrases of a fluency's words, in a language that has a critic."""

    def __init__(self, fluency: Fluency) -> None:
        self._fluency, self._weights = fluency, fluency.language.critic_weights
        self.measurer = Measurer(fluency)

    def _voices(self, measures: Signals, extras: Floats) -> Floats:
        extras = extras + _LONE_SHARE_BONUS * (measures["word"] == 1)
        return np.asarray(weighed(measures, self._weights["voices"]) + extras[:, None])

    def of_rivals(self, measures: Signals, extras: Floats) -> tuple[Floats, dict[str, float]]:
        """Return each voice's total for some anagrams, and their signals as a whole."""
        totals = np.logaddexp.reduce(self._voices(measures, extras), axis=0)
        by_name = {f"voice_{n}": total for n, total in enumerate(totals)}
        return totals, {"constant": 1, "letters": measures["letters"][0], **by_name}

    def judge_of_anagrams(self, rivals: Ints, planted_odds: float) -> tuple[Judge, Floats]:
        """Return a judge of phrases with the letters of some rivals, and its scores of those.

        `planted_odds` is the logarithm of those before the letters are seen.
        """
        if self._fluency.vocabulary.theme:
            return self._on_a_theme, self._on_a_theme(rivals)
        measures, extras = self.measurer.measures(rivals), self._fluency.extras(rivals)
        totals, signals = self.of_rivals(measures, extras)
        planted = log_chance(planted_odds + weighed(signals, self._weights["planted"]))

        def scores(measures: Signals, extras: Floats) -> Floats:
            shares = _log_mean(self._voices(measures, extras) - totals)
            taste = _log_mean(np.column_stack([measures["good"], measures["striking"]]))
            worth = np.log(_WORTH_OF_PLEASING) + _POWER_OF_TASTE * taste + _POWER_OF_SHARE * shares
            worth += extras + _LONE_WORTH_BONUS * (measures["word"] == 1)
            return on_grid(np.logaddexp(planted + shares[:, None], worth[:, None]))

        def judge(phrases: Ints) -> Floats:
            return scores(self.measurer.measures(phrases), self._fluency.extras(phrases))

        return judge, scores(measures, extras)

    def _on_a_theme(self, phrases: Ints) -> Floats:
        """A theme's words often pile up as nouns, which the search's voices mind less than ours."""
        measures = self.measurer.measures(phrases)
        ours = self._voices(measures, self._fluency.extras(phrases))
        taste = _WEIGHTS_OF_TASTE["good"] * measures["good"][:, None]
        return on_grid(np.hstack([ours, self._fluency.judge(phrases)]) + taste)

    def judge(self, phrases: Ints) -> Floats:
        """Return the scores of any phrases, in each of the search's voices.

        Our own voices learned only to compare short phrases that have the same letters.
        """
        taste = weighed(self.measurer.measures(phrases), _WEIGHTS_OF_TASTE)
        return on_grid(self._fluency.judge(phrases) + taste)

    def chances(self, phrases: Ints) -> Floats:
        """Return the chance that a reader takes each phrase for English, in known words."""
        is_barred = self._fluency.extras(phrases) <= -REPEAT_PENALTY  # a repeat, or an unfit word
        is_barred |= self._has_wrong_article(phrases)
        return on_grid(np.exp(self.measurer.measures(phrases)["good"]) * ~is_barred)

    def _has_wrong_article(self, phrases: Ints) -> Flags:
        """The taster may pass "a emir". The grammar knows that only "an" can stand there."""
        language, automaton = self._fluency.language, self._fluency.automaton
        assert automaton
        forms = language.grammar.sorts(language.article_forms)
        states, words = language.grammar.after(START, forms), phrases[:, 1:]
        fits = np.array([automaton.after(state, words) != DEAD for state in states])
        stands = forms[:, None, None] == automaton.sorts[phrases[:, :-1]]
        is_wrong = (stands & ~fits).any(axis=0) & fits.any(axis=0) & (words != NO_WORD)
        return np.asarray(is_wrong.any(axis=1))


def _log_mean(logs: Floats) -> Floats:
    return np.asarray(np.logaddexp.reduce(logs, axis=1) - np.log(logs.shape[1]))
