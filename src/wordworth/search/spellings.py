"""The entries that a misspelled word may have been meant for.

An entry costs the slips that would turn it into the word, and a little for being rare.
"""

from collections.abc import Callable, Container
from math import log

from wordworth.core.budget import Budget
from wordworth.indexing.block import Block, Mask
from wordworth.indexing.lexicon import Lexicon
from wordworth.search.selection import Condition, select

_MOST_SLIPS = 2  # letters too many, too few, or wrong
_COMMONEST = 100_000  # a word that is misspelled is seldom a rare one
_SHOWN = 5

# A wrong letter costs 1. The others are set by hand, and measured by benchmarks/suggestions.py.
_SWAPPED, _DOUBLING, _OTHER_VOWEL, _SAME_SOUND = 0.5, 0.35, 0.6, 0.6
_LEFT_OUT, _VOWEL_LEFT_OUT, _ADDED, _FIRST_LETTER = 0.7, 0.6, 0.85, 0.35
_RARITY, _NAME_OR_PHRASE = 0.06, 0.25  # the first for each factor of e in an entry's rank
_DEAREST, _MOST_BEHIND = 2.1, 0.8  # in slips; and behind the best
_SLIPS_PER_LETTER = 0.3
_VOWELS, _SOUNDS = "aeiouy", ("csz", "ckq", "gj", "fv", "mn", "dt")


def _change(meant: str, typed: str) -> float:
    if meant in _VOWELS and typed in _VOWELS:
        return _OTHER_VOWEL
    return _SAME_SOUND if any(meant in alike and typed in alike for alike in _SOUNDS) else 1


def _each_letter(word: str, cost: Callable[[str], float]) -> list[float]:
    return [
        _DOUBLING if word[n - 1 : n] == letter else cost(letter) for n, letter in enumerate(word)
    ]


def slips(meant: str, typed: str) -> float:
    """Return the cheapest way to mistype one word as another."""
    left_out = _each_letter(
        meant, lambda letter: _VOWEL_LEFT_OUT if letter in _VOWELS else _LEFT_OUT
    )
    added = _each_letter(typed, lambda _: _ADDED)
    rows = [[sum(added[:n]) for n in range(len(typed) + 1)]]
    for i, letter in enumerate(meant):
        above, row = rows[-1], [rows[-1][0] + left_out[i]]
        for j, other in enumerate(typed):
            changed = above[j] + (letter != other and _change(letter, other))
            best = min(changed, above[j + 1] + left_out[i], row[j] + added[j])
            if i and j and letter == typed[j - 1] and other == meant[i - 1]:
                best = min(best, rows[-2][j - 1] + _SWAPPED)
            row.append(best)
        rows.append(row)
    return rows[-1][-1] + (0 if meant[0] == typed[0] else _FIRST_LETTER)


def near_spellings(word: str, lexicon: Lexicon, unfit: Container[str] = ()) -> list[str]:
    """Return the entries that were likeliest meant, less those that are `unfit` to suggest."""
    if not (letters := lexicon.speller.encode(word)):
        return []
    past, distinct = lexicon.rank_past(_COMMONEST), set(letters)

    def sieve(block: Block) -> Mask:
        if abs(block.width - len(letters)) > _MOST_SLIPS:
            return 0
        strangers = block.totalling(lambda letter: letter not in letters, 0, _MOST_SLIPS)
        return strangers & block.ranked_below(past)

    def is_near(entry: str) -> bool:
        return len(distinct.symmetric_difference(entry)) <= _MOST_SLIPS + 1

    dearest, found = min(_DEAREST, _SLIPS_PER_LETTER * (len(letters) + 1)), []
    for block, rows in select(lexicon, [Condition(sieve, test=is_near)], Budget()):
        for row, entry in zip(rows, block.words(rows), strict=True):
            cost = slips(entry, letters)
            if "ph" in entry:  # as in "elefant"
                cost = min(cost, slips(entry.replace("ph", "f"), letters) + _SAME_SOUND)
            if cost <= dearest:
                (spelling,) = lexicon.index.spellings([rank := block.ranks[row]])
                is_plain = spelling.islower() and " " not in spelling
                cost += _RARITY * log(rank + 1) + (0 if is_plain else _NAME_OR_PHRASE)
                if spelling.lower() not in unfit and spelling != word:
                    found.append((round(cost, 6), rank, spelling))
    found.sort()
    return [spelling for cost, _, spelling in found[:_SHOWN] if cost <= found[0][0] + _MOST_BEHIND]
