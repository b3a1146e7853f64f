"""Short pangrams, found fast and without proof.

Each letter gets a price: what it costs to obtain. A partial pangram is judged by what it has spent
plus the price of the letters that it still needs.
"""

from collections.abc import Iterator

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.arrays import Flags, Floats, Ints, best_of_each, greatest, tags
from wordworth.compose.letter_sets import LetterSets
from wordworth.compose.vocabulary import Phrase

_WIDTH = 1200
_CHOICES = 3000  # words tried for each letter
_FINISHERS = 10  # kept from each batch, beyond those wanted
_PRICED = 30_000  # the words that set the prices
_BATCH = 400  # states at once, to bound memory
_SHARPNESS = 8.0  # how strongly the prices follow the best words rather than the many
_WORD_COST, _RARITY_COST = 2.5, 0.03
_CLASH = -1e4


def _prices(has: Floats, costs: Floats) -> Floats:
    """Return the prices at which the bargains among the words supply each letter once."""
    prices = np.zeros(has.shape[1], np.float32)
    for _ in range(60):  # iterative scaling
        weights = np.exp(np.clip(_SHARPNESS * (has @ prices - costs), -60, 30))
        supply = weights @ has + 1e-20
        # A word feels the change in each of its letters' prices, so long words need short steps.
        prices -= np.log(supply) / (_SHARPNESS * max(supply.sum() / weights.sum(), 1))
    return prices


def short_pangrams(
    sets: LetterSets, absent: int, by_words: bool, wanted: int, budget: Budget
) -> Iterator[Phrase]:
    size, keys = len(sets.letters), list(sets.words)
    words = np.array([places[0] for places in sets.words.values()], int)
    packed = b"".join(letters.to_bytes(size // 8 + 1, "little") for letters, _ in keys)
    bits = np.frombuffer(packed, np.uint8).reshape(len(keys), size // 8 + 1)
    has = np.unpackbits(bits, axis=1, count=size, bitorder="little").astype(np.float32)
    lengths = np.array([length for _, length in keys], np.float32)
    rarity = np.log(np.array(sets.vocabulary.ranks, np.float32)[words] + 50)
    costs = (_WORD_COST + 0.05 * lengths if by_words else lengths) + _RARITY_COST * rarity
    thrifty = greatest(has.sum(axis=1) - costs, _PRICED)
    prices = (
        _prices(has[thrifty], costs[thrifty])
        if has[thrifty].any(axis=0).all()
        else _prices(has, costs)
    )
    bargains = has @ prices - costs
    # Letting a letter be absent is one more choice for it, which is free and numbered last.
    has, costs = (
        np.vstack([has, np.eye(size, dtype=np.float32)]),
        np.append(costs, np.zeros(size, np.float32)),
    )
    choices = []
    for letter in range(size):
        holders = np.flatnonzero(has[: len(keys), letter])
        choices.append(
            np.append(holders[greatest(bargains[holders], _CHOICES)], len(keys) + letter)
        )

    needed: Flags = np.ones((1, size), bool)
    spent: Floats = np.zeros(1, np.float32)
    paths: Ints = np.zeros((1, 0), int)
    while len(needed):
        spare = absent - (paths >= len(keys)).sum(axis=1)
        rarest = size - 1 - needed[:, ::-1].argmax(axis=1)
        moves: list[tuple[Ints, Ints, Floats]] = []
        for letter in np.unique(rarest):
            options, waiting = choices[letter], np.flatnonzero(rarest == letter)
            supplies = has[options].T
            for rows in np.array_split(waiting, len(waiting) // _BATCH + 1):
                budget.check()
                wants = needed[rows].astype(np.float32)
                gains = (
                    np.where(needed[rows], prices, np.float32(_CLASH * sets.no_repeats)) @ supplies
                )
                gains[:, -1] += np.where(spare[rows] > 0, -prices.mean(), _CLASH)
                promise = (
                    gains
                    - costs[options]
                    - (spent[rows] + wants @ prices - spare[rows] * prices.mean())[:, None]
                ).ravel()
                finishes = wants @ supplies >= (wants.sum(axis=1) - spare[rows])[:, None]
                finishes[:, -1] = False
                done = np.flatnonzero(finishes.ravel() & (promise > _CLASH / 2))
                row, column = np.divmod(done, len(options))
                for n in greatest(-spent[rows[row]] - costs[options[column]], wanted + _FINISHERS):
                    path = np.append(paths[rows[row[n]]], options[column[n]])
                    yield tuple(words[path[path < len(keys)]].tolist())
                promise[done] = _CLASH
                best = greatest(promise, 2 * _WIDTH)
                best = best[promise[best] > _CLASH / 2]
                moves.append(
                    (rows[best // len(options)], options[best % len(options)], promise[best])
                )

        rows, items, promise = map(np.concatenate, zip(*moves, strict=True))
        needed = needed[rows] & (has[items] == 0)
        kept = best_of_each(needed.astype(np.uint64) @ tags(size), promise)[:_WIDTH]
        rows, items = rows[kept], items[kept]
        needed, spent, paths = (
            needed[kept],
            spent[rows] + costs[items],
            np.column_stack([paths[rows], items]),
        )
