from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import (
    Alphabet,
    InputError,
    OutOfTime,
    WordList,
    count_pangrams,
    is_pangram,
    iter_pangrams,
    pangrams,
)
from wordworth.compose.pangram import best

LETTERS = "abcde"
SMALL = Alphabet(list(LETTERS))
word_lists = st.lists(
    st.text(LETTERS, min_size=1, max_size=3), min_size=1, max_size=10, unique=True
)


def covers(words, missing, no_repeats, given=""):
    """Return every set of words that, with the given letters, lacks at most `missing`."""
    sets = (one for size in range(len(words) + 1) for one in combinations(sorted(words), size))
    return [
        one
        for one in sets
        if len(distinct := set(given + "".join(one))) >= len(LETTERS) - missing
        and not (no_repeats and len(distinct) < len(given + "".join(one)))
    ]


def sets_of(found):
    return sorted(tuple(sorted(one.words)) for one in found)


@given(word_lists, st.integers(0, 2), st.sampled_from(["", "a", "ec"]))
def test_all_and_count_agree_with_brute_force(words, missing, kept):
    expected = sorted(
        tuple(sorted([*one, *kept.split()])) for one in covers(words, missing, True, kept)
    )
    options = {
        "wordlist": WordList(words),
        "alphabet": SMALL,
        "no_repeats": True,
        "missing": missing,
        "include": kept or None,
    }
    assert sets_of(iter_pangrams(**options)) == expected
    assert count_pangrams(**options) == len(expected)


@pytest.mark.parametrize("beam", [True, False])
@given(word_lists, st.integers(0, 2), st.booleans(), st.sampled_from(["letters", "words"]))
def test_ranked_and_proved_agree_with_brute_force(beam, words, missing, no_repeats, fewest):
    every = covers(words, missing, no_repeats)
    needed = [one for one in every if not any(set(other) < set(one) for other in every)]

    def size(one):
        return len(one) if fewest == "words" else len("".join(one))

    options = {
        "wordlist": WordList(words),
        "alphabet": SMALL,
        "no_repeats": no_repeats,
        "missing": missing,
        "fewest": fewest,
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(best, "_STEPS", 0)
        if not beam:
            patch.setattr(best, "short_pangrams", lambda *_: [])
        found, first = pangrams(limit=5000, **options), pangrams(limit=1, prove=True, **options)
    assert sets_of(found) == sorted(needed)
    assert [size(one.words) for one in found] == sorted(map(size, needed))
    assert [(size(one.words), one.proved) for one in first] == [
        (size(one), True) for one in sorted(needed, key=size)[:1]
    ]
    assert all(size(one.words) == size(first[0].words) for one in found if one.proved)


def test_commoner_words_win_among_equals():
    words = WordList({"abc": 1, "cab": 50, "de": 2, "ed": 40, "abcdee": 99})
    assert sorted(pangrams(wordlist=words, alphabet=SMALL)[0].words) == ["cab", "ed"]


def test_a_pangram_around_a_word():
    (found,) = pangrams(wordlist="common", include="Wizard", limit=1)
    assert is_pangram(found.text) and "wizard" in found.words and found.letters <= 32


def test_a_list_that_cannot_cover_the_alphabet(cli, saved):
    status, _, err = cli(f"pangram -l {saved('abcdefghijklmnopqrstuvwx')}")
    assert status == 1 and "y, z" in err


def test_the_budget(hasty_clock):
    with pytest.raises(OutOfTime):
        count_pangrams(no_repeats=True, missing=3, seconds=0.05)
    assert pangrams(seconds=0.01).stopped == "time"


@pytest.mark.parametrize(
    "call",
    [
        count_pangrams,
        iter_pangrams,
        lambda: pangrams(no_repeats=True, include="jazz"),
        lambda: pangrams(include="jazz", word_length=5),
        lambda: pangrams(missing=26),
    ],
)
def test_contradictions_are_refused(call):
    with pytest.raises(InputError):
        call()


@pytest.mark.parametrize(("fewest", "most"), [("letters", 27), ("words", 4)])
def test_english_pangrams_are_short(fewest, most):
    (found,) = pangrams(wordlist="common", fewest=fewest, limit=1)
    assert (
        is_pangram(found.text)
        and (len(found.words) if fewest == "words" else found.letters) <= most
    )
