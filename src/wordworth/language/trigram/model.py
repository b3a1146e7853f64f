"""A phrase's score as a weighted sum of named features, which the tables measure.

Of each word:

    word        1, so its weight is the price of one more word
    spoken      log frequency in conversation
    written     log frequency in writing
    chatty      how much commoner it is in conversation than in writing ("yeah")
    unknown     1 if the tables lack it
    standard    1 if `standard` is the smallest list that has it; `large` likewise
    odd_short   1 for a short word that is not common ("ai", "ret")
    apostrophe  1 if it has one
    function    1 for the commonest words, which carry grammar rather than meaning

Of each word after the two before it:

    association  how much likelier the word is there than anywhere
    grammar      the same for its class, which also judges pairs that were never seen
    listing      1 for a noun that only adds to a list: after a plural or two other nouns, in a
                 pair that was never seen ("beaches ocean")

The first word's are named `opening_association` and `opening_grammar`, and those of the phrase's
end `closing_association` and `closing_grammar`, so that they can weigh differently. The end also
has `closing_unfinished`: 1 after a word that needs another, such as "the".
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wordworth.core.arrays import Flags, Floats, Ints, on_grid
from wordworth.files.settings import built_in_settings
from wordworth.language.model import Words
from wordworth.language.trigram.tables import NO_PAIR, NOUN, PLURAL, UNFINISHED, Tables

Weights = Mapping[str, Floats]  # for each feature, its weight in each voice

# Set by hand to pick out the kinds of word named above; only the weights are fitted. Trial:
# `anagrams`.
_CHATTY_FROM = 1.5  # in natural logarithms: about 4.5 times as common
_USUAL_PAIR = 0.5  # the least association of a pair that counts as heard; chance has 0
FUNCTION_WORDS = 100
_USUAL_OF_TWO_LETTERS = 300  # a word so short is odd unless it is among this many commonest
_USUAL_OF_THREE_LETTERS = 8000
_COMMON_TIER, _STANDARD_TIER, _LARGE_TIER = 0, 1, 2
_ONLY_A_NAME = "anna"


def shipped_weights(path: str) -> Weights:
    stored = built_in_settings(path)
    fitted, taste, unfitted = stored["fitted"], stored["taste"], [0] * len(stored["voices"])
    return {
        name: np.add(fitted.get(name, unfitted), taste.get(name, 0)).astype(np.float32)
        for name in fitted | taste
    }


class _Context(NamedTuple):
    """The last two words of each phrase, by the tables' numbers, and the pair that they make."""

    before: Ints
    last: Ints
    pair: Ints
    is_heard: Flags
    at_start: bool = False

    def take(self, rows: Ints) -> "_Context":
        return _Context(
            self.before[rows], self.last[rows], self.pair[rows], self.is_heard[rows], self.at_start
        )


class TrigramModel:
    minds_order = True

    def __init__(self, words: Words, tables: Tables, weights: Weights) -> None:
        self._tables, self._weights = tables, weights
        self.numbers = tables.numbers_of(words.spellings)
        # The tables have no capitals, so what they know of "rose" would mislead about "Rose".
        is_a_word_too = words.are_names & (tables.tiers[self.numbers] == _COMMON_TIER)
        is_a_word_too &= self.numbers != tables.unknown
        self.numbers[is_a_word_too] = tables.numbers_of([_ONLY_A_NAME])
        self.alone = self._weighed(self._word_features(words))

    def _weighed(self, features: Mapping[str, Floats], prefix: str = "") -> Floats:
        measures = np.column_stack(list(features.values())).astype(float, copy=False)
        return on_grid(measures @ np.array([self._weights[prefix + name] for name in features]))

    def _word_features(self, words: Words) -> dict[str, Floats]:
        tables, numbers, sizes = self._tables, self.numbers, words.sizes
        unknown = numbers == tables.unknown
        spoken = tables.spoken[numbers]
        written = np.where(unknown, tables.written.min(), tables.written[numbers])
        tiers = np.where(unknown, words.tiers, tables.tiers[numbers])
        # The tables' "paris" is a rare plant, but it was the city that was heard.
        tiers[words.have_capitals & ~unknown] = _COMMON_TIER
        return {
            "word": np.ones(len(numbers)),
            # A list's own counts say more about its words than ours do.
            "spoken": spoken if words.log_shares is None else words.log_shares,
            "written": written if words.log_shares is None else words.log_shares,
            "chatty": np.maximum(spoken - written - _CHATTY_FROM, 0),
            "unknown": unknown,
            "standard": tiers == _STANDARD_TIER,
            "large": tiers == _LARGE_TIER,
            "odd_short": (sizes <= 2) & (numbers > _USUAL_OF_TWO_LETTERS)
            | (sizes == 3) & (numbers > _USUAL_OF_THREE_LETTERS),
            "apostrophe": np.array(["'" in word for word in words.spellings], bool),
            "function": numbers < FUNCTION_WORDS,
        }

    def _after(self, context: _Context, numbers: Ints, prefix: str) -> tuple[Floats, _Context]:
        association, pair = self._tables.association(context.pair, context.last, numbers)
        grammar = self._tables.grammar(context.before, context.last, numbers)
        features, roles = {"association": association, "grammar": grammar}, self._tables.roles
        last = roles[context.last]
        if prefix == "closing_":
            features["unfinished"] = last == UNFINISHED
        elif not prefix:
            in_list = (last == PLURAL) | (last & roles[context.before] & NOUN > 0)
            features["listing"] = in_list & (roles[numbers] & NOUN > 0) & (pair == NO_PAIR)
        return self._weighed(features, prefix), _Context(
            context.last, numbers, pair, (pair != NO_PAIR) & (association > _USUAL_PAIR)
        )

    def start(self, count: int) -> _Context:
        marks = np.full(count, self._tables.start)
        return _Context(marks, marks, np.full(count, NO_PAIR), marks < 0, at_start=True)

    def resume(self, words: Ints) -> _Context:
        # Nothing ever follows an end mark, so the classes fall back on one word of context.
        nothing = np.full(len(words), self._tables.end)
        return _Context(nothing, self.numbers[words], np.full(len(words), NO_PAIR), nothing < 0)

    def step(self, state: _Context, words: Ints) -> tuple[Floats, _Context]:
        return self._after(state, self.numbers[words], "opening_" if state.at_start else "")

    def is_heard(self, state: _Context) -> Flags:
        return state.is_heard

    def finish(self, state: _Context) -> Floats:
        return self._after(state, np.full(len(state.last), self._tables.end), "closing_")[0]
