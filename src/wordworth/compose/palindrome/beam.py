"""A beam search for palindromes that read well.

It keeps `width` walks through the graph. Each turn every walk tries one more word. The best of
those that can close there are results, and the most promising go on. The engine's beam cannot do
this, because here a phrase grows at two places. A new word is scored against its outer neighbour
only, and the grammar follows only the left side unless a `Parsing` is given; the ranking judges
whole phrases later.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from wordworth.compose.engine.fluency import NO_FORM_COST, REPEAT_PENALTY
from wordworth.compose.engine.vocabulary import Phrase
from wordworth.compose.palindrome.graph import EVEN
from wordworth.compose.palindrome.parsing import EMPTY_ENDING, NO_ENDING, Parsing
from wordworth.compose.palindrome.walks import HUGE, Walks
from wordworth.core.arrays import Flags, Floats, Ints, greatest, spans
from wordworth.language.grammar import DEAD, NO_SORT, START
from wordworth.language.model import NO_WORD

EVERY_EDGE = HUGE

# Set by hand so that walks finish soon after the size asked for, and few are wasted. Trial:
# `palindromes`.
# A walk heads for a finish once it is this near to the least size that was asked for.
_NEAR_LETTERS, _NEAR_WORDS = 12, 4
# It is given up once it is past that size by so many letters and also by so many words,
_SPARE_LETTERS, _SPARE_WORDS = 14, 3
_USUAL_LETTERS = 28  # but never before it has this many letters
# Where words are limited, a walk pays for each letter by which it would fall short of the least
# size if its remaining words were of a comfortable length.
_COMFORTABLE_WORD, _SHORTFALL_COST = 5, 2
_TRIALS_A_WIDTH = 10  # moves that the language model sees, for each that goes on
_WIDTH_A_RESULT = 3  # a turn yields one result for so many walks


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


def _extend(walks: Walks, last: _Moves, most_edges: int) -> _Moves:
    graph = walks.graph
    first, past = graph.first_edges[last.states], graph.first_edges[last.states + 1]
    rows, edges = spans(first, first + np.minimum(past - first, most_edges))
    words = graph.words[edges]
    layers = walks.layer_after(last.layers[rows], words)
    letters = last.letters[rows] + walks.fluency.sizes[words]
    return _Moves(rows, edges, words, graph.targets[edges], layers, letters)


def _outlook(walks: Walks, moves: _Moves, used: int) -> Floats:
    """Return a guess at what each move can still gain; minus infinity if it should not be made.

    A walk that is far from the size asked for is judged by how well it can go on. One that is near
    it is judged by its best way to finish. One that is far and lacks an included word is judged by
    both, since the way to finish leads through that word.
    """
    shape, least_words = walks.shape, walks.shape.words.low or 0
    least_letters = max(shape.letters.low or 0, int(min(walks.fewest_letters[0, EVEN], HUGE)))
    outlook = walks.to_finish[moves.layers, moves.states]
    far = (moves.letters + _NEAR_LETTERS < least_letters) | (used + _NEAR_WORDS < least_words)
    if far.any():
        outlook = np.where(far & walks.all_included(moves.layers), 0, outlook)
        outlook += far * walks.onward[moves.states]
    if shape.words.high:
        reach = moves.letters + _COMFORTABLE_WORD * float(min(shape.words.high - used, HUGE))
        outlook -= _SHORTFALL_COST * np.maximum(least_letters - reach, 0)
    not_overgrown = moves.letters < max(least_letters + _SPARE_LETTERS, _USUAL_LETTERS)
    not_overgrown |= used < least_words + _SPARE_WORDS
    viable = walks.viable(moves.layers, moves.states, moves.letters, used)
    return np.where(not_overgrown & viable, outlook, -np.inf)


def _in_grammar(walks: Walks, states: Ints, moves: _Moves) -> Ints:
    """Return the state of each walk's left side, or DEAD if a word on its right has no place."""
    if not (automaton := walks.fluency.automaton):
        return states
    on_right = walks.graph.on_right[walks.graph.sources[moves.edges]]
    kept = np.where(automaton.sorts[moves.words] == NO_SORT, DEAD, states)
    return np.where(on_right, kept, automaton.after(states, moves.words))


def good_palindromes(
    walks: Walks, width: int, most_edges: int, handicaps: Floats, parsing: Parsing | None = None
) -> Iterator[Phrase]:
    """Yield palindromes as `width` walks finish them, each trying its state's best edges.

    `handicaps` are taken off the words' scores. With `parsing`, every palindrome is a sentence.
    """
    graph = walks.graph
    zero = np.zeros(1, int)  # one walk, with no words, letters or layers behind it
    moves = _Moves(zero, zero, zero, states=np.array([EVEN]), layers=zero, letters=zero)
    score = np.zeros(1)
    paths: Ints = np.zeros((1, 0), np.int32)  # each walk's edges
    innermost: Ints = np.full((1, 2), NO_WORD)  # each walk's latest word on the left and the right
    words, word_of_edge = np.unique(graph.words, return_inverse=True)
    has_word: Flags = np.zeros((1, len(words)), bool)
    parsed, endings = np.array([START]), np.array([EMPTY_ENDING])
    for used in count(1):
        walks.budget.check()
        moves = _extend(walks, moves, most_edges)
        totals = score[moves.rows] + walks.edge_gains[moves.edges] - handicaps[moves.words]
        totals -= REPEAT_PENALTY * has_word[moves.rows, word_of_edge[moves.edges]]
        before, parsed = parsed[moves.rows], _in_grammar(walks, parsed[moves.rows], moves)
        totals -= NO_FORM_COST * ((parsed == DEAD) & (before != DEAD))
        outlook = _outlook(walks, moves, used)
        # The way to an included word may end any form. Unless that cost is foreseen, the beam
        # fills with walks that put the word off for ever.
        outlook -= NO_FORM_COST * ((parsed != DEAD) & ~walks.all_included(moves.layers))
        if parsing:
            outlook[parsed == DEAD] = -np.inf
        if not len(possible := np.flatnonzero(outlook > -np.inf)):
            return
        tried = possible[greatest((totals + outlook)[possible], _TRIALS_A_WIDTH * width)]

        moves, totals, outlook = moves.take(tried), totals[tried], outlook[tried]
        sides = graph.on_right[graph.sources[moves.edges]].astype(int)
        outer = innermost[moves.rows, sides]
        left, right = np.where(sides, moves.words, outer), np.where(sides, outer, moves.words)
        totals += walks.fluency.between(left, right) * (outer != NO_WORD)
        done = walks.finished(moves.layers, moves.states, moves.letters, used)
        parsed, endings = parsed[tried], endings[moves.rows]
        if parsing:
            on_right = sides == 1
            pairs = endings[on_right].tolist(), moves.words[on_right].tolist()
            endings[on_right] = list(map(parsing.with_word, *pairs))
            done = done[parsing.are_sentences(parsed[done], endings[done])]
            outlook[endings == NO_ENDING] = -np.inf
        for n in done[greatest(totals[done], width // _WIDTH_A_RESULT + 1)]:
            yield walks.phrase(np.append(paths[moves.rows[n]], moves.edges[n]))

        kept = greatest(totals + outlook, width)
        kept = kept[outlook[kept] > -np.inf]
        moves, score, every = moves.take(kept), totals[kept], np.arange(len(kept))
        parsed, endings = parsed[kept], endings[kept]
        paths = np.column_stack([paths[moves.rows], moves.edges.astype(np.int32)])
        innermost, has_word = innermost[moves.rows], has_word[moves.rows]
        innermost[every, sides[kept]] = moves.words
        has_word[every, word_of_edge[moves.edges]] = True
