from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import InputError, WordList, is_palindrome, palindromes

word_lists = st.lists(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=7, unique=True)


@given(word_lists, st.integers(3, 12), st.data())
def test_palindromes_agree_with_brute_force(words, longest, data):
    kept = data.draw(st.sampled_from([None, *[word for word in words if len(word) <= longest]]))
    expected = {
        one
        for size in (2, 3)
        for one in product(words, repeat=size)
        if (letters := "".join(one)) == letters[::-1]
        and len(letters) <= longest
        and kept in (None, *one)
    }
    found = palindromes(
        wordlist=WordList(words), words="2..3", length=f"..{longest}", include=kept, limit=1000
    )
    assert (sorted(one.words for one in found), found.stopped) == (sorted(expected), "done")


def test_a_tiny_list_has_no_end_of_palindromes():
    found = palindromes(wordlist=WordList(["no", "on"]), length="100..", limit=3)
    assert len(found) == 3 and all(is_palindrome(one.text) and one.letters >= 100 for one in found)


def test_the_first_screen_is_more_than_mirrored_words():
    found = palindromes()
    mirrored = [one for one in found if one.words == tuple(word[::-1] for word in one.words[::-1])]
    assert all(is_palindrome(one.text) for one in found)
    assert len(mirrored) <= 5 and len({one.words[0] for one in found}) >= 15


def test_a_long_palindrome_around_two_words():
    (found,) = palindromes(length="2000..", include=["drawer", "level"], limit=1)
    assert is_palindrome(found.text) and found.letters >= 2000
    assert {"drawer", "level"} <= set(found.words)


def test_a_word_that_nothing_mirrors():
    found = palindromes(include="qqxq", wordlist="common")
    assert not found and found.stopped == "done" and found.notes


@pytest.mark.parametrize(
    "options",
    [{"include": "drawer", "length": 5}, {"length": "10001.."}, {"include": "a b c", "words": 2}],
)
def test_contradictions_are_refused(options):
    with pytest.raises(InputError):
        palindromes(**options)
