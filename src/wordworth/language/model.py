"""What a search needs of a language model.

A model scores phrases made of some given `Words`, which it knows by their places. Scores are
like logarithms of probabilities: they add up, and higher is more natural. A phrase's score is

    alone[the] + alone[cat] + step(start, the) + step(after "the", cat) + finish(after "the cat")

Every method works on many phrases at once, a row for each. A model may have several *voices*,
which are separate opinions of what reads well, so each score has a column for each voice.
"""

from typing import Any, NamedTuple, Protocol, Self

import numpy as np

from wordworth.core.arrays import Flags, Floats, Ints

NO_WORD = -1  # pads the shorter rows of a matrix of phrases


class Words(NamedTuple):
    """What a word list knows of its words.

    `sizes` count letters. `tiers` number the smallest built-in list that has each word.
    `log_shares` are the logarithms of each word's share of the list's own counts, if it has any.
    Those that the user gave with a capital `are_names`; those and the list's names `have_capitals`.
    """

    spellings: list[str]  # in small letters
    sizes: Ints
    tiers: list[int]
    log_shares: Floats | None
    are_names: Flags
    have_capitals: Flags


class State(Protocol):
    """What a model remembers of some unfinished phrases. Only the model looks inside."""

    def take(self, rows: Ints) -> Self:
        """Return the state of some of the phrases. A row may come more than once."""


class LanguageModel(Protocol):
    alone: Floats  # each word's score, wherever it stands
    minds_order: bool  # whether the same words can score differently in another order

    def start(self, count: int) -> State:
        """Return the state of so many phrases that have no word yet."""

    def resume(self, words: Ints) -> State:
        """Return the state just after each word, where what came before it is not known."""

    def step(self, state: Any, words: Ints) -> tuple[Floats, State]:
        """Return how much each word gains from what it follows, and the state after it."""

    def is_heard(self, state: Any) -> Flags:
        """Say whether each phrase's last two words are known to have been used together."""

    def finish(self, state: Any) -> Floats:
        """Return how much each phrase gains by ending here."""


def phrase_scores(model: LanguageModel, phrases: Ints) -> tuple[Floats, Ints]:
    """Return each row's score in each voice, and how many of its pairs were never heard."""
    scores: Floats = (model.alone[phrases] * (phrases != NO_WORD)[:, :, None]).sum(axis=1)
    rows, state = np.arange(len(phrases)), model.start(len(phrases))
    unheard = np.zeros(len(phrases), np.int32)
    for place, column in enumerate(phrases.T):
        ended = column[rows] == NO_WORD
        if ended.any():
            scores[rows[ended]] += model.finish(state.take(np.flatnonzero(ended)))
            rows, state = rows[~ended], state.take(np.flatnonzero(~ended))
        gains, state = model.step(state, column[rows])
        scores[rows] += gains
        unheard[rows] += ~model.is_heard(state) & (place > 0)
    scores[rows] += model.finish(state)
    return scores, unheard
