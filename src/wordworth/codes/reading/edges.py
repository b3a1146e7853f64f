"""All the words that fit each stretch of an attempt's signs, with its runs laid end to end."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, islice
from typing import NamedTuple

import numpy as np

from wordworth.codes.attempts import Attempt, Run
from wordworth.codes.reading.spelling import Spelling
from wordworth.codes.vocabulary import Dictionary, longer
from wordworth.core.arrays import Floats, Ints, spans
from wordworth.core.budget import Budget
from wordworth.letters.speller import Letters
from wordworth.search.patterns import Pattern
from wordworth.search.selection import select

UNLISTED = -1  # in place of a rank

# Set by hand on benchmarks/messages-tuning.txt. Trial: benchmarks/decoding.py.
UNLISTED_PRICE = -9.5  # of a word that the list lacks, beside that of its letters
_LONGEST_UNLISTED = 14  # letters, unless it is a whole run
_MOST_SIGNS_A_LETTER = 4

Found = tuple[Ints, Ints, Ints]  # starts, ends and ranks


class Edges(NamedTuple):
    """Words by where they start. `numbers` are the model's. A word with no signs ends there too."""

    starts: Ints
    ends: Ints
    ranks: Ints
    scores: Floats
    numbers: Ints


def _by_signs(
    runs: Sequence[Run], table: Mapping[Letters, str] | None, vocabulary: Dictionary, most: int
) -> Iterator[Found]:
    known, ranks = vocabulary.by_fingerprint(table)
    signs = np.array([ord(sign) for run in runs for sign in run.signs], np.uint64)
    sizes = np.array([len(run.signs) for run in runs])
    run_ends = np.repeat(np.cumsum(sizes), sizes)
    is_whole = np.repeat([run.is_one_word for run in runs], sizes)
    is_first = run_ends - np.repeat(sizes, sizes) == np.arange(len(signs))
    starts = np.flatnonzero(is_first | ~is_whole)
    if table and "" in table.values():  # with no vowels, "a" and "I" leave no sign
        single = vocabulary.grids[1].ranks if 1 in vocabulary.grids else ranks[:0]
        silent = np.intersect1d(ranks[: np.searchsorted(known, 0, "right")], single)
        places = np.repeat(starts, len(silent))
        yield places, places, np.tile(silent, len(starts))
    prints = np.zeros(len(starts), np.uint64)
    for size in range(1, max(vocabulary.grids, default=0) * _MOST_SIGNS_A_LETTER + 1):
        if not (fits := starts + size <= run_ends[starts]).any():
            return
        starts = starts[fits]
        prints = longer(prints[fits], signs[starts + size - 1])
        low, high = np.searchsorted(known, prints), np.searchsorted(known, prints, "right")
        may_end = ~is_whole[starts] | (starts + size == run_ends[starts])
        owners, places = spans(low, np.where(may_end, np.minimum(high, low + most), low))
        yield starts[owners], starts[owners] + size, ranks[places]


def _by_patterns(
    runs: Sequence[Run],
    patterns: Mapping[str, Pattern],
    vocabulary: Dictionary,
    most: int,
    budget: Budget,
) -> Iterator[Found]:
    def found(start: int, end: int, ranks: Sequence[int] | Ints) -> Found:
        return np.full(len(ranks), start), np.full(len(ranks), end), np.array(ranks, np.int32)

    if runs[0].is_one_word:
        many = most * 10  # a word with many gaps is picked out only by its neighbours
        for place, run in enumerate(runs):
            chosen = select(vocabulary.lexicon, [patterns[run.signs].condition()], budget)
            each = (block.ranks_of(list(islice(rows, many))) for block, rows in chosen)
            yield found(place, place + 1, sorted(chain.from_iterable(each))[:many])
        return
    slots = [patterns[sign].runs[0][0] for sign in runs[0].signs]
    accepted = np.array([[slot(letter) for letter in vocabulary.symbols] for slot in slots])
    for start in range(len(slots)):
        budget.check()
        for width, (cells, ranks) in vocabulary.grids.items():
            if len(wanted := accepted[start : start + width]) == width:
                first, *others = np.argsort(wanted.sum(axis=1), kind="stable")
                for depth in (most * 10, len(cells)):  # among many gaps the commonest will do
                    rows = np.flatnonzero(wanted[first][cells[:depth, first]])
                    for column in others:
                        rows = rows[wanted[column][cells[rows, column]]]
                    if len(rows) >= most:
                        break
                yield found(start, start + width, ranks[rows[:most]])


def _unlisted(
    runs: Sequence[Run], spellings: Sequence[Spelling], is_pattern: bool
) -> Iterator[tuple[Ints, Ints, Floats]]:
    offsets = accumulate((len(run.signs) for run in runs), initial=0)
    for run, spelling, offset in zip(runs, spellings, offsets, strict=False):
        count = len(spelling.places) - 1
        firsts, lasts = np.array([0]), np.array([count])
        if not run.is_one_word:
            every = np.arange(count)
            firsts, lasts = spans(every + 1, np.minimum(every + _LONGEST_UNLISTED, count) + 1)
            if count > _LONGEST_UNLISTED:
                firsts, lasts = np.append(firsts, 0), np.append(lasts, count)
        if is_pattern:  # no letter is guessed for a gap
            gaps = np.cumsum([0, *(not shown for shown in run.shown)])
            firsts, lasts = (ends[gaps[firsts] == gaps[lasts]] for ends in (firsts, lasts))
        places, scores = np.array(spelling.places) + offset, np.array(spelling.scores)
        yield places[firsts], places[lasts], UNLISTED_PRICE + scores[lasts] - scores[firsts]


def edges_of(
    attempt: Attempt,
    spellings: Sequence[Spelling],
    vocabulary: Dictionary,
    most: int,
    budget: Budget,
) -> Edges:
    """Return the edges, with only the `most` commonest words for any one stretch."""
    runs = attempt.runs
    if attempt.patterns:
        found = list(_by_patterns(runs, attempt.patterns, vocabulary, most, budget))
    else:
        found = list(_by_signs(runs, attempt.table, vocabulary, most))
    nothing = np.zeros(0, np.int32)
    starts, ends, ranks = map(np.concatenate, zip((nothing,) * 3, *found, strict=True))
    listed = Edges(starts, ends, ranks, *vocabulary.chances(ranks))
    unlisted = _unlisted(runs, spellings, bool(attempt.patterns))
    starts, ends, scores = map(np.concatenate, zip(*unlisted, strict=True))
    same = np.ones(len(starts), np.int32)
    others = Edges(starts, ends, UNLISTED * same, scores, vocabulary.unknown * same)
    every = Edges(*map(np.concatenate, zip(listed, others, strict=True)))
    order = np.lexsort((every.ends, every.starts))
    return Edges(*(column[order] for column in every))
