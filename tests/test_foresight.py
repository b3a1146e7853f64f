"""The best score of each rest of a short text, against a plain search."""

from functools import cache
from itertools import product
from math import inf

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordworth.compose.anagram.foresight import _USUAL_GAIN, Foresight, is_short


@st.composite
def puzzles(draw):
    text = draw(st.lists(st.integers(1, 3), min_size=1, max_size=4))
    needs = st.tuples(*(st.integers(0, count) for count in text)).filter(any)
    return text, draw(st.lists(st.tuples(needs, st.integers(-20, -1)), min_size=1, max_size=8))


def less(rest, needs):
    return tuple(have - need for have, need in zip(rest, needs, strict=True))


@given(puzzles())
def test_it_gives_each_word_that_can_be_followed_and_the_best_that_follows(puzzle):
    text, words = puzzle

    @cache
    def best(rest):
        if min(rest) < 0 or not any(rest):
            return -inf if any(rest) else 0
        return max(score + _USUAL_GAIN + best(less(rest, needs)) for needs, score in words)

    needs, scores = zip(*words, strict=True)
    foresight = Foresight(np.array(text), np.array(needs), np.array(scores, np.float32))
    rests = list(product(*(range(count + 1) for count in text)))
    found = foresight.after_each_word(np.array(rests), np.arange(len(words)))
    assert list(zip(*found, strict=True)) == [
        (row, word, sum(left), best(left))
        for row, rest in enumerate(rests)
        for word, own in enumerate(needs)
        if best(left := less(rest, own)) > -inf
    ]
    assert list(foresight.beside_each_word()) == [best(less(text, own)) for own in needs]


def test_a_text_is_short_if_its_rests_are_few_and_its_copies_fit_their_bits():
    assert is_short("williamshakespeare") and is_short("a" * 32)
    assert not is_short("abcdefghijklmnopqrst") and not is_short("a" * 33)
    assert not is_short("williamshakespeare", included=6)
