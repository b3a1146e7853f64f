"""Short pangrams, found fast and without proof.

Each letter gets a *price*: what it usually costs to obtain, which is more for q than for e. A word
is a *bargain* if its letters' prices add up to more than it costs: "quiz" is, and "tree" is not.
An unfinished pangram is judged by what it has spent plus the prices of the letters that it still
needs. Each turn, each one tries the best bargains for its rarest needed letter, and the best go on.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordworth.compose.engine.vocabulary import Phrase
from wordworth.compose.pangram.letter_sets import LetterSets
from wordworth.core.arrays import Flags, Floats, Ints, best_of_each, fingerprints, greatest, on_grid
from wordworth.core.budget import Budget

# Set by hand for the shortest pangrams that a few seconds can find. Trial: `pangrams`.
_WIDTH = 1200  # unfinished pangrams that go on
_ROOM_FOR_DOUBLES = 2  # times the width are kept, until those that need the same are merged
_CHOICES = 3000  # items tried for each letter
_SPARE_FINISHES = 10  # kept from each batch, beyond those wanted
_PRICED = 30_000  # the least wasteful items set the prices
_SHARPNESS = 8.0  # how strongly the prices follow the best items rather than the many
_SCALING_STEPS = 60  # the prices settle well within so many
_BATCH = 400  # unfinished pangrams at once, to bound memory

# An item costs its letters; or, where words are counted, about the same as any other.
_WORD_COST, _LETTER_COST_AMONG_WORDS = 2.5, 0.05
# Commoner words break ties. The offset keeps the very commonest from counting for too much.
_RARITY_COST, _RANK_OFFSET = 0.03, 50

_EXPONENTS = (-60, 30)  # within these, sums of powers stay finite
_LEAST_SUPPLY = 1e-20  # keeps a logarithm finite
_FORBIDDEN = -1e4  # far below any real promise


class _Partials(NamedTuple):
    """Unfinished pangrams, a row for each."""

    needed: Flags  # a column for each letter
    spent: Floats
    paths: Ints  # the choices made


def _prices(has: Floats, costs: Floats) -> Floats:
    """Return the prices at which the bargains among the items supply each letter once."""
    has, prices = has.astype(float), np.zeros(has.shape[1])
    for _ in range(_SCALING_STEPS):  # iterative scaling: lower the price of what is oversupplied
        weights = np.exp(np.clip(_SHARPNESS * (has @ prices - costs), *_EXPONENTS))
        supply = weights @ has + _LEAST_SUPPLY
        # A word feels the change in each of its letters' prices, so long words need short steps.
        prices -= np.log(supply) / (_SHARPNESS * max(supply.sum() / weights.sum(), 1))
    return on_grid(prices)


class _Market:
    """The choices, with the letters that each `has` and what it `costs`.

    The first choices are the items. After them comes one for each letter, which is free: to let
    that letter be absent.
    """

    def __init__(self, sets: LetterSets, by_words: bool) -> None:
        size, keys = len(sets.letters), list(sets.words)
        self.words = np.array(
            [places[0] for places in sets.words.values()], int
        )  # the best of each
        width = size // 8 + 1  # bytes
        packed = b"".join(letters.to_bytes(width, "little") for letters, _ in keys)
        bits = np.frombuffer(packed, np.uint8).reshape(len(keys), width)
        has = np.unpackbits(bits, axis=1, count=size, bitorder="little").astype(np.float32)
        lengths = np.array([length for _, length in keys], np.float32)
        rarity = np.log(np.array(sets.vocabulary.ranks, float)[self.words] + _RANK_OFFSET)
        costs = _WORD_COST + _LETTER_COST_AMONG_WORDS * lengths if by_words else lengths
        costs = on_grid(costs * np.array(sets.discounts)[self.words] + _RARITY_COST * rarity)

        thrifty = greatest(has.sum(axis=1) - costs, _PRICED)
        if has[thrifty].any(axis=0).all():
            self.prices = _prices(has[thrifty], costs[thrifty])
        else:
            self.prices = _prices(has, costs)
        bargains = has @ self.prices - costs
        self.choices: list[Ints] = []  # for each letter; the last is to let it be absent
        for letter in range(size):
            holders = np.flatnonzero(has[:, letter])
            best = holders[greatest(bargains[holders], _CHOICES)]
            self.choices.append(np.append(best, len(keys) + letter))
        self.has = np.vstack([has, np.eye(size, dtype=np.float32)])
        self.costs = np.append(costs, np.zeros(size, np.float32))

    def absences(self, paths: Ints) -> Ints:
        return np.asarray((paths >= len(self.words)).sum(axis=1))

    def phrase(self, path: Ints) -> Phrase:
        return tuple(self.words[path[path < len(self.words)]].tolist())

    def outcomes(
        self, needed: Flags, spent: Floats, spare: Ints, choices: Ints, no_repeats: bool
    ) -> tuple[Floats, Flags]:
        """Return the promise of each row after each choice, and whether that finishes it.

        `spare` is how many more letters each row may let be absent. Each is worth a mean price.
        """
        # In a browser a product of matrices is slow, so the letters that matter to no row stay out.
        letters, usual = needed.any(axis=0) | no_repeats, self.prices.mean()
        needed, prices = needed[:, letters], self.prices[letters]
        wants, supplies = (
            needed.astype(np.float32),
            np.asfortranarray(self.has[choices][:, letters].T),
        )
        gains = np.where(needed, prices, np.float32(_FORBIDDEN * no_repeats)) @ supplies
        gains[:, -1] += np.where(spare > 0, -usual, _FORBIDDEN)
        owed = spent + wants @ prices - spare * usual
        finishes = wants @ supplies >= (wants.sum(axis=1) - spare)[:, None]
        finishes[:, -1] = False  # a pangram ends with a word
        return gains - self.costs[choices] - owed[:, None], finishes


def short_pangrams(
    sets: LetterSets, absent: int, by_words: bool, wanted: int, budget: Budget
) -> Iterator[Phrase]:
    market, size = _Market(sets, by_words), len(sets.letters)
    beam = _Partials(np.ones((1, size), bool), np.zeros(1, np.float32), np.zeros((1, 0), int))
    while len(beam.needed):
        spare = absent - market.absences(beam.paths)
        rarest = size - 1 - beam.needed[:, ::-1].argmax(axis=1)
        moves: list[tuple[Ints, Ints, Floats]] = []
        for letter in np.flatnonzero(np.bincount(rarest)):
            choices, waiting = market.choices[letter], np.flatnonzero(rarest == letter)
            for rows in np.array_split(waiting, len(waiting) // _BATCH + 1):
                budget.check()
                promise, finishes = market.outcomes(
                    beam.needed[rows], beam.spent[rows], spare[rows], choices, sets.no_repeats
                )
                promise = promise.ravel()
                done = np.flatnonzero(finishes.ravel() & (promise > _FORBIDDEN / 2))
                parents, last = rows[done // len(choices)], choices[done % len(choices)]
                totals = beam.spent[parents] + market.costs[last]
                for n in greatest(-totals, wanted + _SPARE_FINISHES):
                    yield market.phrase(np.append(beam.paths[parents[n]], last[n]))
                promise[done] = _FORBIDDEN
                best = greatest(promise, _ROOM_FOR_DOUBLES * _WIDTH)
                best = best[promise[best] > _FORBIDDEN / 2]
                parents, last = rows[best // len(choices)], choices[best % len(choices)]
                moves.append((parents, last, promise[best]))
        beam = _next_beam(beam, market, *map(np.concatenate, zip(*moves, strict=True)))


def _next_beam(
    beam: _Partials, market: _Market, rows: Ints, choices: Ints, promise: Floats
) -> _Partials:
    """Return the most promising moves. Of those that still need the same letters, one is enough."""
    needed = beam.needed[rows] & (market.has[choices] == 0)
    prints = needed.astype(np.uint64) @ fingerprints(needed.shape[1])
    kept = best_of_each(prints, promise)[:_WIDTH]
    rows, choices = rows[kept], choices[kept]
    spent = beam.spent[rows] + market.costs[choices]
    return _Partials(needed[kept], spent, np.column_stack([beam.paths[rows], choices]))
