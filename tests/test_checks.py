import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordworth as ww
from wordworth import (
    InputError,
    check,
    is_anagram,
    is_isogram,
    is_palindrome,
    is_pangram,
    is_semordnilap,
)

words = st.text("abc1", min_size=1, max_size=6)


@given(words, words)
def test_checks_agree_with_their_definitions(one, other):
    assert is_palindrome(one) == (one == one[::-1])
    assert is_anagram(one, other.upper()) == (sorted(one) == sorted(other))
    assert is_semordnilap(one, other) == (one == other[::-1])
    letters = one.replace("1", "")
    assert is_isogram(one) == (len(set(letters)) == len(letters))


@given(words)
def test_reversing_twice_is_the_identity(word):
    assert is_semordnilap(word, word[::-1]) and is_semordnilap(word[::-1], word)
    assert is_palindrome(word + word[::-1])
    assert is_semordnilap(word, word[::-1], proper=True) != is_palindrome(word)


def test_a_text_with_no_letters_is_only_an_isogram():
    verdicts = [*check("?!"), *check("?", "!")]
    assert [verdict.property for verdict in verdicts if verdict.holds] == ["isogram"]


def test_a_pangram_needs_its_own_alphabet():
    fox = "The quick brown fox jumps over the lazy dog"
    assert is_pangram(fox) and is_pangram(fox, alphabet="it")
    assert check(fox, alphabet="sv", having="pangram")[0].missing == ("å", "ä", "ö")


def test_reasons():
    (palindrome,) = check("abcxba", having="palindrome")
    assert palindrome.mismatch == 3
    assert palindrome.reason == 'letter 3 from the start is "c", but letter 3 from the end is "x"'
    anagram, semordnilap = check("aab", "bcc")
    assert (anagram.surplus, anagram.other_surplus) == (("a", "a"), ("c", "c"))
    assert semordnilap.mismatch == 1
    assert check("ab", "cba")[1].reason == "the first has 2 letters and the second 3"


def test_an_added_letter_is_one_letter():
    assert is_palindrome("psaps", letter="ps") and not is_palindrome("psaps")


@pytest.mark.parametrize(
    "call",
    [
        lambda: check("a", having="anagram"),
        lambda: check("a", "b", having="pangram"),
        lambda: is_palindrome(None),
        lambda: is_anagram("a", 1),
    ],
)
def test_wrong_texts_are_refused(call):
    with pytest.raises(InputError):
        call()


def test_a_list_is_asked_only_if_it_is_named_and_a_digit_is_part_of_a_word():
    assert "word" not in [verdict.property for verdict in ww.check("cat")]
    words = ww.WordList(["cat"])
    assert ww.check("cat", wordlist=words)[-1].property == "word"
    assert not ww.check("cat5", having="word", wordlist=words)
    assert ww.check("cat")  # no question was asked, so it is true for having verdicts


def test_each_word_of_a_challenge_is_judged_apart():
    verdicts = ww.check("cat, zzq", each=True, wordlist=ww.WordList(["cat"]))
    assert [(verdict.text, verdict.holds) for verdict in verdicts] == [
        ("cat", True),
        ("zzq", False),
    ]
    for options in ({}, {"having": "palindrome"}):
        with pytest.raises(ww.InputError, match="asks only whether"):
            ww.check("cat", each=True, **options)
