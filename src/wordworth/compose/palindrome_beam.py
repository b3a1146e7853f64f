"""A beam search for palindromes that read well."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from wordworth.compose.arrays import Flags, Floats, Ints, greatest, spans
from wordworth.compose.fluency import NO_WORD, REPEAT_PENALTY
from wordworth.compose.palindrome_graph import START
from wordworth.compose.palindrome_walks import Walks
from wordworth.compose.vocabulary import Phrase

_USUAL_LETTERS = 28  # a walk ends by here, unless more letters or words are asked for
_HOME_LETTERS, _HOME_WORDS = 12, 4  # so near the least size, a walk heads for the middle


class _Moves(NamedTuple):
    """Ways to add a word: the walk that is extended, by which edge, and where that leaves it."""

    rows: Ints
    edges: Ints
    words: Ints
    states: Ints
    layers: Ints
    letters: Ints

    def take(self, places: Ints) -> "_Moves":
        return _Moves(*(column[places] for column in self))


def _extend(walks: Walks, last: _Moves, fanout: int) -> _Moves:
    graph = walks.graph
    first, past = graph.first_edges[last.states], graph.first_edges[last.states + 1]
    rows, edges = spans(first, np.minimum(past, first + fanout))
    words = graph.words[edges]
    layers = walks.layer_after(last.layers[rows], words)
    letters = last.letters[rows] + walks.fluency.sizes[words]
    return _Moves(rows, edges, words, graph.targets[edges], layers, letters)


def _hope(walks: Walks, moves: _Moves, step: int) -> Floats:
    """Return a guess at what each move can still gain; minus infinity if it should not be made."""
    shape, least_words = walks.shape, walks.shape.words.low or 0
    least_letters = max(shape.letters.low or 0, int(min(walks.fewest_letters[0, START], 1e6)))
    far = (moves.letters + _HOME_LETTERS < least_letters) | (step + _HOME_WORDS < least_words)
    to_close = walks.to_close[moves.layers, moves.states]
    hope = (
        np.where(far & walks.all_included(moves.layers), 0, to_close)
        + far * walks.onward[moves.states]
    )
    if shape.words.high:  # few words must be long ones
        usual_reach = moves.letters + 5 * min(shape.words.high - step, 1e6)
        hope -= 2 * np.maximum(least_letters - usual_reach, 0)
    unfinished = (moves.letters < max(least_letters + _HOME_LETTERS + 2, _USUAL_LETTERS)) | (
        step < least_words + 3
    )
    return np.where(
        unfinished & walks.viable(moves.layers, moves.states, moves.letters, step), hope, -np.inf
    )


def good_palindromes(walks: Walks, width: int, fanout: int, fatigue: Floats) -> Iterator[Phrase]:
    """Yield palindromes as `width` walks finish them. A state's `fanout` best edges are tried."""
    graph = walks.graph
    moves, score = _Moves(*np.zeros((len(_Moves._fields), 1), int)), np.zeros(1)
    inner: Ints = np.full((1, 2), NO_WORD)  # the innermost word of each side
    paths: Ints = np.zeros((1, 0), np.int32)
    usable, word_numbers = np.unique(graph.words, return_inverse=True)
    used: Flags = np.zeros((1, len(usable)), bool)
    for step in count(1):
        walks.budget.check()
        moves = _extend(walks, moves, fanout)
        totals = score[moves.rows] + walks.edge_gains[moves.edges] - fatigue[moves.words]
        totals -= REPEAT_PENALTY * used[moves.rows, word_numbers[moves.edges]]
        hope = _hope(walks, moves, step)
        tried = greatest(totals + hope, 10 * width)
        if not len(tried := tried[hope[tried] > -np.inf]):
            return

        moves, totals, hope = moves.take(tried), totals[tried], hope[tried]
        sides = graph.on_right[graph.sources[moves.edges]].astype(int)
        outer = inner[moves.rows, sides]
        left, right = np.where(sides, moves.words, outer), np.where(sides, outer, moves.words)
        totals += walks.fluency.between(left, right) * (outer != NO_WORD)
        done = walks.finished(moves.layers, moves.states, moves.letters, step)
        for n in done[greatest(totals[done], width // 3 + 1)]:
            yield walks.phrase(np.append(paths[moves.rows[n]], moves.edges[n]))

        kept = greatest(totals + hope, width)
        moves, score, every = moves.take(kept), totals[kept], np.arange(len(kept))
        paths = np.column_stack([paths[moves.rows], moves.edges.astype(np.int32)])
        inner, used = inner[moves.rows], used[moves.rows]
        inner[every, sides[kept]] = moves.words
        used[every, word_numbers[moves.edges]] = True
