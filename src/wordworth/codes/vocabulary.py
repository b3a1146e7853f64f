"""A list's words as arrays, with how likely each is, alone and after others."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordworth.core.arrays import Floats, Ints, on_grid
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import language_of
from wordworth.language.trigram.tables import NO_PAIR
from wordworth.letters.speller import Letters

# A rarer word is hardly likelier than its letters spelt out.
_MOST_WORDS, _LONGEST_WORD = 300_000, 24
_MOST_SYMBOLS = 255
_BASE = np.uint64(0x9E3779B97F4A7C15)  # of the fingerprints of signs; any large odd number does
_KEPT = 4  # vocabularies, and tables of signs for each

# Set by hand on benchmarks/messages-tuning.txt. Trial: benchmarks/decoding.py.
_ASSOCIATION, _GRAMMAR, _AT_THE_ENDS = 0.75, 0.3, 0.5
_APOSTROPHE = 1.5
_A_SCRAP, _USUAL_OF_TWO_LETTERS = 3.0, 600  # a rarer word so short mostly fits by chance
# Zipf's law, steeper past the everyday words. Fitted by eye to the English frequencies.
_COMMONEST, _EVERYDAY, _STEEPER = -2.3, 8000, 1.3


class WordGrid(NamedTuple):
    """The words of one length, commonest first. A cell has its letter's place among `symbols`."""

    cells: Ints
    ranks: Ints


class Context(NamedTuple):
    """The last two words of some readings, by the model's numbers, and the pair that they make."""

    before: Ints
    last: Ints
    pair: Ints

    def take(self, rows: Ints) -> "Context":
        return Context(self.before[rows], self.last[rows], self.pair[rows])


def longer(fingerprints: Ints, signs: Ints) -> Ints:
    """Return the fingerprints of some runs of signs, each with one more sign at its end."""
    return np.asarray(fingerprints * _BASE + signs)


class Dictionary:
    """Words are known by their ranks in the list."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language = lexicon, language_of(lexicon)
        self.tables = self.language.trigrams if self.language.has("model") else None
        self.unknown = self.tables.unknown if self.tables else 0
        self.symbols = lexicon.index.symbols[:_MOST_SYMBOLS]
        places = bytes(min(n, _MOST_SYMBOLS) for n in range(len(lexicon.index.symbols)))
        self.grids: dict[int, WordGrid] = {}
        for block in (block for block in lexicon.blocks() if block.width <= _LONGEST_WORD):
            ranks = np.asarray(block.ranks, np.int32)
            rows = np.flatnonzero(np.frombuffer(lexicon.shown_flags(block), bool))
            rows = rows[ranks[rows] < _MOST_WORDS] if lexicon.is_whole_language else rows
            columns = (np.frombuffer(block.column(n, places), np.uint8) for n in range(block.width))
            cells = np.column_stack([column[rows] for column in columns])
            fit = (cells < _MOST_SYMBOLS).all(axis=1) if places[_MOST_SYMBOLS:] else slice(None)
            self.grids[block.width] = WordGrid(cells[fit], ranks[rows][fit])
        self._coded: dict[tuple[str | None, ...], tuple[Ints, Ints]] = {}

    def __len__(self) -> int:
        return sum(len(grid.ranks) for grid in self.grids.values())

    def commonest(self, count: int) -> list[WordGrid]:
        ranks = np.concatenate([[0], *(grid.ranks[:count] for grid in self.grids.values())])
        past = np.sort(ranks)[: count + 1][-1]
        sizes = ((grid, np.searchsorted(grid.ranks, past, "right")) for grid in self.grids.values())
        return [WordGrid(grid.cells[:size], grid.ranks[:size]) for grid, size in sizes if size]

    def by_fingerprint(self, table: Mapping[Letters, str] | None) -> tuple[Ints, Ints]:
        """Return the rising fingerprints of the words' signs, and the words, commonest first.

        With 64 bits, a text at the limit meets a false match about once in 10^8.
        """
        signs = tuple(letter if table is None else table.get(letter) for letter in self.symbols)
        if (kept := self._coded.get(signs)) is not None:
            return kept
        values, factors = np.zeros(len(signs), np.uint64), np.ones(len(signs), np.uint64)
        for place, sign in enumerate(signs):
            for character in "\U0010ffff" if sign is None else sign:  # which no text has as a sign
                this_word = slice(place, place + 1)
                values[this_word] = longer(values[this_word], np.array([ord(character)], np.uint64))
                factors[this_word] *= _BASE
        prints, ranks = [np.zeros(0, np.uint64)], [np.zeros(0, np.int32)]
        for grid in self.grids.values():
            prints.append(np.zeros(len(grid.ranks), np.uint64))
            ranks.append(grid.ranks)
            for column in grid.cells.T:
                prints[-1] = prints[-1] * factors[column] + values[column]
        by_rank = np.argsort(np.concatenate(ranks), kind="stable")
        every = np.concatenate(prints)[by_rank]
        order = np.argsort(every, kind="stable")
        if len(self._coded) >= _KEPT:
            self._coded.clear()
        self._coded[signs] = kept = every[order], np.concatenate(ranks)[by_rank][order]
        return kept

    def spellings(self, ranks: Ints) -> list[str]:
        words = self.lexicon.index.spellings(ranks.tolist())
        return self.lexicon.speller.lower("\n".join(words)).split("\n") if words else []

    @cached_property
    def _counts(self) -> Floats | None:
        counts = np.frombuffer(self.lexicon.index.counts, float)
        if not len(counts) or not counts.min() >= 0 < (total := counts.sum()):
            return None
        return np.asarray(counts / total)

    def chances(self, ranks: Ints) -> tuple[Floats, Ints]:
        """Return each word's score alone, and its number in the model."""
        distinct, places = np.unique(ranks, return_inverse=True)
        words = self.spellings(distinct)
        scores = _COMMONEST - np.log1p(distinct) - _STEEPER * np.log1p(distinct / _EVERYDAY)
        numbers = np.zeros(len(words), np.int32)
        if tables := self.tables:
            numbers = tables.numbers_of(words)
            mixed = np.logaddexp(tables.spoken[numbers], tables.written[numbers]) - np.log(2)
            scores = np.where(numbers == tables.unknown, scores, mixed)
        if self._counts is not None:
            shares = self._counts[distinct]
            scores = np.where(shares > 0, np.log(np.maximum(shares, 1e-300)), scores)
        elif not self.lexicon.is_shipped:  # in a short list of one's own, any word is likely
            scores = np.maximum(scores, _COMMONEST - np.log(len(self)))
        scores -= [0 if word.isalpha() else _APOSTROPHE * (1 + 3 * ("-" in word)) for word in words]
        sizes = np.array(list(map(len, words)))
        scores -= _A_SCRAP * ((sizes <= 2) & (distinct > _USUAL_OF_TWO_LETTERS))
        return on_grid(scores).astype(float)[places], numbers[places]

    def start(self, count: int) -> Context:
        marks = np.full(count, self.tables.start if self.tables else 0)
        return Context(marks, marks, np.full(count, NO_PAIR))

    def step(self, context: Context, numbers: Ints) -> tuple[Floats, Context]:
        """Return what each word gains from the two before it, and the context after it."""
        if not (tables := self.tables):
            return np.zeros(len(numbers)), context
        association, pair = tables.association(context.pair, context.last, numbers)
        grammar = tables.grammar(context.before, context.last, numbers)
        gains = _ASSOCIATION * association + _GRAMMAR * grammar * (pair == NO_PAIR)
        is_end = (context.last == tables.start) | (numbers == tables.end)
        gains = np.where(is_end, gains * _AT_THE_ENDS, gains)
        return on_grid(gains), Context(context.last, numbers, pair)

    def finish(self, context: Context) -> Floats:
        end = self.tables.end if self.tables else 0
        return self.step(context, np.full(len(context.last), end))[0]


_opened: dict[object, Dictionary] = {}


def vocabulary_of(lexicon: Lexicon) -> Dictionary:
    if (vocabulary := _opened.get(lexicon.identity)) is None:
        if len(_opened) >= _KEPT:
            _opened.clear()
        vocabulary = _opened[lexicon.identity] = Dictionary(lexicon)
    return vocabulary
