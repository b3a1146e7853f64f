"""How naturally a vocabulary's words read together: its language's model and grammar, two
penalties, and a bonus for the words that suit a theme.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from wordworth.compose.engine.vocabulary import UNLISTED, Phrase, Vocabulary
from wordworth.core.arrays import Floats, Ints
from wordworth.language.grammar import DEAD, START, Automaton, PhraseForm
from wordworth.language.language import Language, language_of
from wordworth.language.model import NO_WORD, State, Words, phrase_scores

# Set by hand to keep repeats and unfit words off a first screen, where an ordinary word costs about
# 6. Trial: `anagrams`.
REPEAT_PENALTY = 12.0  # for each word that a phrase has had already
_SMALL_REPEAT_PENALTY = 3.0  # where a word of grammar may come again: "as far as"
UNFIT_PENALTY = 36.0  # for each delicate, offensive or harmful word
_ROOT_LETTERS = 4  # two words on one theme that start with the same so many are taken for kin
# What a row of words loses for having no form, or only a fragment's. The grammar lacks much that is
# English, so one whose words have all been heard in those pairs loses less: the columns are for no
# unheard pair, one, and more. Set by hand. Trials: `anagrams`, and benchmarks/ranking.py.
FORM_COSTS = ((1.5, 6.0, 9.0), (0.0, 3.0, 4.5), (0.0, 0.0, 0.0), (0.0, 0.0, 0.0))
NO_FORM_COST = 5.0  # where the pairs are not yet known


def as_matrix(phrases: Sequence[Phrase]) -> Ints:
    """Return phrases as rows, the shorter ones padded with NO_WORD."""
    width = max(map(len, phrases), default=0)
    rows = [phrase + (NO_WORD,) * (width - len(phrase)) for phrase in phrases]
    return np.array(rows, np.int32).reshape(len(phrases), width)


def as_phrase(row: Ints) -> Phrase:
    return tuple(row[row != NO_WORD].tolist())


def stacked(matrices: Iterable[Ints]) -> Ints:
    """Return matrices of phrases as one."""
    matrices = list(matrices)
    width = max((matrix.shape[1] for matrix in matrices), default=1)
    padded = [
        np.pad(matrix, [(0, 0), (0, width - matrix.shape[1])], constant_values=NO_WORD)
        for matrix in matrices
    ]
    return np.vstack([np.zeros((0, width), np.int32), *padded])


def _log_shares(vocabulary: Vocabulary) -> Floats | None:
    """Return the logarithm of each word's share of the list's own counts, if it has any."""
    if not len(counts := np.frombuffer(vocabulary.lexicon.index.counts)):
        return None
    if counts.min() < 0:  # scores that are logarithms already, or have no zero
        counts = counts - counts.min()
    counts = np.maximum(counts, counts[counts > 0].min() / 2)  # rare, but not impossible
    ranks = np.array(vocabulary.ranks, int)
    return np.asarray(np.log(counts[np.where(ranks == UNLISTED, 0, ranks)] / counts.sum()))


def _harmful_pairs(words: list[str], language: Language) -> list[int]:
    """Return each harmful pair among some words as one number, made of their two places."""
    wanted = {word for pair in language.harmful_pairs for word in pair}
    places = [(place, word) for place, word in enumerate(words) if word in wanted]
    return [
        first * len(words) + second
        for pair in language.harmful_pairs
        for first in (place for place, word in places if word == pair[0])
        for second in (place for place, word in places if word == pair[1])
    ]


def automaton_for(vocabulary: Vocabulary) -> Automaton:
    grammar = language_of(vocabulary.lexicon).grammar
    spellings, optional = vocabulary.spellings, vocabulary.optional
    own = np.array(list(map(grammar.guessed_sort, spellings[optional:])), int)
    return Automaton(grammar, np.append(grammar.sorts(spellings[:optional]), own))


class Openings(NamedTuple):
    """Some unfinished phrases, as the model remembers them and by their states in the grammar."""

    model: State
    states: Ints
    unheard: Ints  # pairs of words

    def take(self, rows: Ints) -> "Openings":
        return Openings(self.model.take(rows), self.states[rows], self.unheard[rows])


def _form_costs(forms: Ints, unheard: Ints) -> Floats:
    return np.asarray(np.array(FORM_COSTS, np.float32)[forms, np.minimum(unheard, 2)])


class Fluency:
    """Scores for words and phrases; higher is more natural.

    A search needs one number, so it gets the mean of the model's voices. Only `judge`, which
    ranks finished phrases, keeps them apart.
    """

    def __init__(self, vocabulary: Vocabulary, *, repeats_small_words: bool = False) -> None:
        self.vocabulary = vocabulary
        self.language = language = language_of(vocabulary.lexicon)
        self.sizes = np.fromiter(map(len, vocabulary.letters), np.int32, len(vocabulary))
        small = list(map(str.lower, vocabulary.spellings))
        are_names = np.zeros(len(small), bool)
        are_names[vocabulary.optional :] = [word.is_name for word in vocabulary.included]
        capitals = np.fromiter(map(str.istitle, vocabulary.spellings), bool, len(small))
        self.words = Words(
            small, self.sizes, vocabulary.tiers, _log_shares(vocabulary), are_names, capitals
        )
        self.model = language.model(self.words)
        voices = self.model.alone.shape[1]
        self._mean = np.full(voices, 1 / voices, np.float32)
        is_unfit = np.fromiter(map(language.is_unfit, small), bool, len(small))
        if vocabulary.avoids_harm:
            is_unfit |= np.fromiter(map(language.harmful.__contains__, small), bool, len(small))
        is_unfit[vocabulary.optional :] = False  # the user's own words
        self._extras = -np.float32(UNFIT_PENALTY) * is_unfit  # what each word gets beside the model
        self._harmful_pairs = _harmful_pairs(small, language) if vocabulary.avoids_harm else []
        # Words with the same root repeat each other. The last is NO_WORD's, which is -1.
        self._roots = np.append(np.arange(len(small)), NO_WORD)
        for own in range(vocabulary.optional, len(small)):  # so "bob" repeats the user's "Bob"
            self._roots[own] = small.index(small[own])
        self.repeat_costs: Floats = np.full(len(small), REPEAT_PENALTY, np.float32)
        if repeats_small_words:
            is_small = np.fromiter(
                map(language.function_words.__contains__, small), bool, len(small)
            )
            self.repeat_costs[is_small] = _SMALL_REPEAT_PENALTY
        if vocabulary.theme:
            self._extras += (aptness := vocabulary.theme.aptness(small))
            # Otherwise "beach beaches" would collect the theme's bonus twice.
            firsts: dict[str, int] = {}
            for place in np.flatnonzero(aptness).tolist():
                self._roots[place] = firsts.setdefault(small[place][:_ROOT_LETTERS], place)
        self.automaton = automaton_for(vocabulary) if language.has("grammar") else None
        self.alone: Floats = self.model.alone @ self._mean + self._extras

    def start(self) -> Openings:
        """Return one phrase that has no word yet."""
        return Openings(self.model.start(1), np.array([START]), np.zeros(1, np.int8))

    def rough_step(self, openings: Openings, rows: Ints, words: Ints) -> Floats:
        """Return about what each word adds to the score of a phrase, without the costly model."""
        if not self.automaton:
            return np.asarray(self.alone[words])
        states = openings.states[rows]
        ends_form = (self.automaton.after(states, words) == DEAD) & (states != DEAD)
        return np.asarray(self.alone[words] - np.float32(NO_FORM_COST) * ends_form)

    def _paid(self, openings: Openings) -> Floats:
        """A phrase pays for having no form as soon as it can have none."""
        return _form_costs(
            np.where(openings.states == DEAD, PhraseForm.NONE, PhraseForm.SENTENCE),
            openings.unheard,
        )

    def step(self, openings: Openings, words: Ints) -> tuple[Floats, Openings]:
        """Return what each word adds to the score of its phrase, and the phrases after it."""
        gains, remembered = self.model.step(openings.model, words)
        gains, after = self.alone[words] + gains @ self._mean, openings._replace(model=remembered)
        if not self.automaton:
            return gains, after
        unheard = openings.unheard + (~self.model.is_heard(remembered) & (openings.states != START))
        after = Openings(
            remembered, self.automaton.after(openings.states, words), np.minimum(unheard, 2)
        )
        return gains - self._paid(after) + self._paid(openings), after

    def finish(self, openings: Openings) -> Floats:
        gains = self.model.finish(openings.model) @ self._mean
        if self.automaton:
            forms = self.automaton.forms[openings.states]
            gains += self._paid(openings) - _form_costs(forms, openings.unheard)
        return np.asarray(gains)

    def between(self, left: Ints, right: Ints) -> Floats:
        """Return how much each right word gains by following its left word."""
        return np.asarray(self.model.step(self.model.resume(left), right)[0] @ self._mean)

    def extras(self, phrases: Ints) -> Floats:
        """Return what each phrase gets beside the model: for its theme, repeats and unfit words."""
        ordered = np.sort(self._roots[phrases], axis=1)
        repeats = (ordered[:, 1:] == ordered[:, :-1]) & (ordered[:, 1:] != NO_WORD)
        extras = (self._extras[phrases] * (phrases != NO_WORD)).sum(axis=1)
        extras = extras - (self.repeat_costs[ordered[:, 1:]] * repeats).sum(axis=1)
        if self._harmful_pairs:
            pairs = phrases[:, :-1].astype(np.int64) * len(self.sizes) + phrases[:, 1:]
            is_harmful = np.isin(pairs, self._harmful_pairs) & (phrases[:, 1:] != NO_WORD)
            extras = extras - UNFIT_PENALTY * is_harmful.any(axis=1)
        return np.asarray(extras)

    def judge(self, phrases: Ints) -> Floats:
        """Return each phrase's score in each voice."""
        (scores, unheard), extras = phrase_scores(self.model, phrases), self.extras(phrases)
        if self.automaton and phrases.shape[1] > 1:  # one word alone needs no form
            costs = _form_costs(self.automaton.form_of(phrases), unheard)
            extras -= costs * (phrases[:, 1] != NO_WORD)
        return np.asarray(scores + extras[:, None])
