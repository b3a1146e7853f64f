from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordworth as ww
from wordworth import InputError, Scheme, WordList, phrases, score

word_lists = st.lists(st.text("abcdf", min_size=1, max_size=3), min_size=1, max_size=7, unique=True)
schemes = st.sampled_from(
    [
        {},
        {"start": -2},
        {"scheme": "product"},
        {"scheme": "product", "start": -7},
        {"scheme": "root"},
        {"scheme": "product", "start": 0},
        {"scheme": "product", "start": 10**12},
    ]
)


@given(word_lists, schemes, st.booleans(), st.data())
def test_phrases_agree_with_brute_force(words, scheme, include, data):
    every = [
        one for size in (1, 2, 3) for one in combinations_with_replacement(sorted(words), size)
    ]
    worth = score("".join(data.draw(st.sampled_from(every))), **scheme)
    kept = words[0] if include else None
    expected = [
        one for one in every if score("".join(one), **scheme) == worth and kept in (None, *one)
    ]
    found = phrases(
        worth=worth, words="1..3", wordlist=WordList(words), include=kept, limit=1000, **scheme
    )
    assert sorted(tuple(sorted(one.words)) for one in found) == sorted(expected)


@pytest.mark.parametrize(
    "options",
    [
        {"worth": 100},
        {"worth": 700},
        {"worth": 3000, "words": "2.."},
        {"worth": 10**24, "scheme": "product", "words": "2..12"},
        {"worth": 0, "scheme": "product", "start": 0},
        {"worth": 42, "scheme": "scrabble", "include": "quiz"},
    ],
)
def test_english_phrases_have_their_worth(options):
    found = phrases(limit=5, **options)
    scheme = {key: options[key] for key in options.keys() & {"scheme", "start"}}
    assert [score(one.text, **scheme) for one in found] == [options["worth"]] * 5


def test_no_word_is_repeated_on_the_first_screen():
    assert all(
        len(set(one.words)) == len(one.words) for one in phrases(worth="product=1000000", limit=10)
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"worth": 58, "scheme": "product"}, "factor 29"),
        ({"worth": 10, "scheme": "root"}, "one digit"),
        ({"worth": -1}, "at least 1"),
        ({"worth": 7, "scheme": Scheme({"a": 2, "e": 4})}, "multiple of 2"),
        ({"worth": 10**9, "wordlist": "common"}, "`words`"),
    ],
)
def test_an_impossible_worth_gets_its_reason(options, reason):
    found = phrases(**options)
    assert not found and found.stopped == "done" and reason in found.notes[-1]


@pytest.mark.parametrize("options", [{}, {"worth": "1..5"}, {"worth": 9, "words": 251}])
def test_a_phrase_needs_one_worth(options):
    with pytest.raises(InputError):
        phrases(**options)


def test_letters_with_no_value_are_named():
    found = phrases(worth=5, scheme="scrabble-es", wordlist=WordList(["kiwi"]), include="ese")
    assert [one.text for one in found] and "k, w" in found.notes[-1]


@pytest.mark.parametrize(
    ("worth", "reason"),
    [(80, '"wizard" alone is worth 81'), (81, "81, which leaves too little for more words")],
)
def test_an_included_word_that_outweighs_the_worth_is_named(worth, reason):
    (note,) = ww.phrases(worth=worth, include=["wizard"]).notes
    assert note.endswith(reason)


def test_four_included_words_leave_room_for_a_fifth():
    words = ww.WordList(["cab"])
    (phrase,) = ww.phrases(worth=10 + 6, include=["a", "b", "c", "d"], wordlist=words)
    assert sorted(phrase.words) == ["a", "b", "c", "cab", "d"]
