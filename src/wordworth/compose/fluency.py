"""How naturally words read together."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordworth.compose.arrays import Floats, Ints
from wordworth.compose.model import NO_PAIR, Model, english_model
from wordworth.compose.vocabulary import UNLISTED, Phrase, Vocabulary
from wordworth.compose.voices import LINK_COUNT, VOICES
from wordworth.wordlists.builtin import word_set

NO_WORD = -1  # pads the shorter rows of a matrix of phrases
REPEAT_PENALTY = 6.0
_DELICATE_PENALTY = 12.0
_FLAT_COST = 10.0  # of any word, where nothing is known: so fewer words win

_WORD_VOICES, _LINK_VOICES = VOICES[:-LINK_COUNT], VOICES[-LINK_COUNT:]
# A search hears both voices at once; what it finds is then judged by each.
_INNER, _OPENING, _CLOSING = _LINK_VOICES.mean(axis=1).reshape(3, 2)


class Context(NamedTuple):
    """The end of each of some phrases, in the model's numbers."""

    before: Ints
    last: Ints
    pair: Ints

    def take(self, rows: Ints) -> "Context":
        return Context(self.before[rows], self.last[rows], self.pair[rows])


def as_matrix(phrases: Sequence[Phrase]) -> Ints:
    width = max(map(len, phrases), default=0)
    rows = [phrase + (NO_WORD,) * (width - len(phrase)) for phrase in phrases]
    return np.array(rows, np.int32).reshape(len(phrases), width)


def as_phrase(row: Ints) -> Phrase:
    return tuple(row[row != NO_WORD].tolist())


class Fluency:
    """Scores for a vocabulary's words and phrases: logarithms, so higher is more natural."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.sizes = np.fromiter(map(len, vocabulary.letters), np.int32, len(vocabulary))
        self.model = english_model() if vocabulary.lexicon.index.english else None
        own = self._own_log_p()
        if self.model:
            small = list(map(str.lower, vocabulary.spellings))
            numbers, unknown = self.model.numbers, self.model.unknown
            self.numbers: Ints = np.array([numbers.get(word, unknown) for word in small], np.int32)
            self.traits = self._traits(self.model, small, own)
            unfit = word_set("delicate") | word_set("offensive")
            shunned = np.fromiter(map(unfit.__contains__, small), bool, len(small))
            self._by_voice = self.traits @ _WORD_VOICES - _DELICATE_PENALTY * shunned[:, None]
        else:
            self.numbers = np.zeros(len(vocabulary), np.int32)
            # Of two phrases with as many words, the one without scraps reads better.
            alone = (-_FLAT_COST if own is None else own) - 4 / self.sizes
            self._by_voice = np.column_stack([alone] * VOICES.shape[1]).astype(np.float32)
        self.alone: Floats = self._by_voice.mean(axis=1)

    def _own_log_p(self) -> Floats | None:
        """Return each word's share of the list's own counts, if it has any."""
        if not len(counts := np.frombuffer(self.vocabulary.lexicon.index.counts)):
            return None
        if counts.min() < 0:  # scores that are logarithms already, or have no zero
            counts = counts - counts.min()
        counts = np.maximum(counts, counts[counts > 0].min() / 2)
        ranks = np.array(self.vocabulary.ranks, int)
        return np.asarray(np.log(counts[np.where(ranks == UNLISTED, 0, ranks)] / counts.sum()))

    def _traits(self, model: Model, small: list[str], own: Floats | None) -> Floats:
        """Return a row for each word, with a column for each word weight of the voices."""
        numbers = self.numbers
        unknown = numbers == model.unknown
        spoken = model.spoken[numbers]
        written = np.where(unknown, model.written.min(), model.written[numbers])
        chatty = np.maximum(spoken - written - 1.5, 0)
        if own is not None:
            spoken = written = own
        tiers = np.where(unknown, self.vocabulary.tiers, model.tiers[numbers])
        odd_short = (self.sizes <= 2) & (numbers > 300) | (self.sizes == 3) & (numbers > 8000)
        apostrophe = np.array(["'" in word for word in small], bool)
        columns = [
            np.ones(len(small)), spoken, written, chatty, unknown, tiers == 1, tiers == 2,
            odd_short, apostrophe, numbers < 100,
        ]  # fmt: skip
        return np.column_stack(columns).astype(np.float32)

    def opening(self, count: int = 1) -> Context:
        start = np.full(count, self.model.start if self.model else 0)
        return Context(start, start, np.full(count, NO_PAIR))

    def _measure(self, context: Context, numbers: Ints) -> tuple[Floats, Context]:
        """Return each word's association and grammar after its context, and the new context."""
        if self.model is None:
            return np.zeros((len(numbers), 2), np.float32), context
        association, pair = self.model.association(context.pair, context.last, numbers)
        grammar = self.model.grammar(context.before, context.last, numbers)
        return np.column_stack([association, grammar]), Context(context.last, numbers, pair)

    def _measure_end(self, context: Context) -> Floats:
        return self._measure(
            context, np.full(len(context.last), self.model.end if self.model else 0)
        )[0]

    def step(self, context: Context, words: Ints, *, first: bool) -> tuple[Floats, Context]:
        """Return what each word adds to the score of its phrase, and the new context."""
        links, after = self._measure(context, self.numbers[words])
        return self.alone[words] + links @ (_OPENING if first else _INNER), after

    def closing(self, context: Context) -> Floats:
        return np.asarray(self._measure_end(context) @ _CLOSING)

    def between(self, left: Ints, right: Ints) -> Floats:
        """Return how well each right word follows its left word, with no more context."""
        # Nothing ever follows an end mark, so the classes fall back on one word of context.
        nothing = np.full(len(left), self.model.end if self.model else 0)
        context = Context(nothing, self.numbers[left], np.full(len(left), NO_PAIR))
        return np.asarray(self._measure(context, self.numbers[right])[0] @ _INNER)

    def links(self, phrases: Ints) -> Floats:
        """Return a row for each phrase, with a column for each link weight of the voices."""
        totals = np.zeros((len(phrases), LINK_COUNT), np.float32)
        rows, context = np.arange(len(phrases)), self.opening(len(phrases))
        for place in range(phrases.shape[1] + 1):
            going = phrases[rows, place] != NO_WORD if place < phrases.shape[1] else rows < 0
            totals[rows[~going], 4:] = self._measure_end(context.take(np.flatnonzero(~going)))
            if not going.any():
                break
            rows, context = rows[going], context.take(np.flatnonzero(going))
            measured, context = self._measure(context, self.numbers[phrases[rows, place]])
            totals[rows, slice(0, 2) if place else slice(2, 4)] += measured
        return totals

    def judge(self, phrases: Ints) -> Floats:
        """Return each phrase's score in each voice."""
        present = phrases != NO_WORD
        words = (self._by_voice[phrases] * present[:, :, None]).sum(axis=1)
        ordered = np.sort(phrases, axis=1)
        repeats = ((ordered[:, 1:] == ordered[:, :-1]) & (ordered[:, 1:] != NO_WORD)).sum(axis=1)
        scores: Floats = (
            words + self.links(phrases) @ _LINK_VOICES - REPEAT_PENALTY * repeats[:, None]
        )
        return scores
