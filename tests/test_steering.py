"""Themes for the generators."""

import numpy as np
import pytest

import wordworth as ww
from wordworth import (
    InputError,
    WordList,
    anagrams,
    candidates,
    is_palindrome,
    is_pangram,
    iter_anagrams,
    palindromes,
    pangrams,
    phrases,
    score,
)
from wordworth.language.language import default_language
from wordworth.language.model import Words
from wordworth.language.model import phrase_scores as scores_and_unheard
from wordworth.language.trigram.model import TrigramModel

SEA = {"sea", "seas", "ocean", "oceans", "beach", "fish", "reef", "coast", "whale", "waves", "bay"}


def phrase_scores(model, phrases):
    return scores_and_unheard(model, phrases)[0]


def uses(results, words):
    return sum(not words.isdisjoint(one.words) for one in results)


def test_a_theme_decides_between_anagrams():
    for theme, word in (("fruit", "pears"), ("weapons", "spear"), ("grammar", "parse")):
        assert (
            anagrams("aeprs", about=theme, wordlist=WordList(["pears", "spear", "parse"]))[0].text
            == word
        )


def test_a_theme_brings_in_words_that_a_shortlist_lacks():
    shortlisted = set(list(WordList("large"))[:25_000])
    found = phrases(worth=200, about="trilobite fossil", limit=40)
    assert any(word not in shortlisted for one in found for word in one.words)


def test_a_theme_steers_phrases_without_repeating_a_word():
    found = phrases(worth=100, about="ocean")
    assert {score(one.text) for one in found} == {100}
    assert uses(found, SEA) > uses(phrases(worth=100), SEA) + 5
    assert not any({"beach", "beaches"} <= set(one.words) for one in found)


def test_a_theme_steers_palindromes():
    found, pets = (
        palindromes(about="pets", wordlist="common"),
        {"pets", "pet", "dog", "dogs", "cat", "cats"},
    )
    assert all(is_palindrome(one.text) for one in found)
    assert uses(found, pets) > uses(palindromes(wordlist="common"), pets) + 2


def test_a_theme_steers_pangrams():
    found = pangrams(about="music", wordlist="common", limit=10)
    assert all(is_pangram(one.text) and not one.proved for one in found)
    assert uses(found, {"rhythm", "song", "songs", "jazz", "band", "vocal", "music"}) == 10


def test_apt_candidates_come_first_and_none_is_lost():
    plain, themed = candidates("clint eastwood"), candidates("clint eastwood", about="cattle")
    assert set(plain) == set(themed) and "cow" in [one.text for one in themed[:8]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: anagrams("dormitory", about="qqqq"),
        lambda: anagrams("нос", about="face", wordlist=WordList(["нос", "сон"])),
        lambda: iter_anagrams("dormitory", about="bed"),
        lambda: pangrams(about="bed", prove=True),
    ],
)
def test_a_theme_that_cannot_apply_is_refused(call):
    with pytest.raises(InputError):
        call()


def test_a_theme_reaches_words_through_what_it_describes():
    def has_west(theme):
        return any("west" in one.words for one in anagrams("clint eastwood", about=theme, limit=10))

    assert has_west("cowboy movie") and not has_west(None) and not has_west("gardening")


def test_a_phrase_does_not_stop_short():
    found = [*phrases(worth=100, about="ocean", limit=40), *anagrams("the classroom", limit=40)]
    assert not {one.words[-1] for one in found} & {"a", "an", "the", "and"}


def test_a_list_of_nouns_is_marked_down():
    words = ["beaches", "ocean", "walked"]
    model = english_model(words)
    weights = {**default_language().weights, "listing": np.zeros(2, np.float32)}
    pairs = np.array([[0, 1], [0, 2]])
    losses = phrase_scores(english_model(words, weights), pairs) - phrase_scores(model, pairs)
    assert (losses[0] > 0).all() and not losses[1].any()


def english_model(words, weights=None):
    known = Words(
        words,
        np.array(list(map(len, words))),
        [0] * len(words),
        None,
        *np.zeros((2, len(words)), bool),
    )
    return TrigramModel(known, default_language().trigrams, weights or default_language().weights)


def test_a_given_word_that_the_list_lacks_may_repeat_in_a_palindrome():
    found = palindromes(include="Otto", words=3, wordlist=WordList(["sees", "cat"]))
    assert "Otto sees Otto" in [one.text for one in found]


def test_names_take_part_with_their_capitals():
    assert anagrams("sirap of tuo", wordlist="crossword")[0].text == "out of Paris"


def test_only_a_capital_makes_an_included_word_a_name():
    def first_words(typed):
        return set(ww.anagrams("tom cats", include=[typed], limit=1)[0].words)

    assert "Tom" in first_words("Tom") and "tom" in first_words("tom")
    assert "cats" in first_words("Cats") and "cats" in first_words("CATS")
    assert "Rose" in ww.palindromes(include=["Rose"], limit=1)[0].words
    assert "Rose" in ww.anagrams("rose cat", include=["Rose"], limit=1)[0].words
    assert "Bob" in ww.phrases(worth=100, include=["Bob"], limit=1)[0].words
    assert "Table" not in ww.palindromes(include=["Table"], limit=1)[0].words


def test_first_names_that_are_also_words_rank_among_the_common_names():
    commonest = [one.text for one in ww.find(wordlist="names", limit=3000)]
    assert {"Bob", "Rose", "Will", "Poppy", "Grace"} < set(commonest)


def test_an_included_text_is_several_words_and_loses_its_digits():
    found = ww.anagrams("zork dog cat", include=["zo7rk dog"], words=3, limit=1)
    assert {"zork", "dog"} < set(found[0].words) and found.notes[0].code == "dropped_digits"
    assert ww.anagrams("dog cat", include=["god act"], words=2)[0].letters == 6


@pytest.mark.parametrize(
    ("options", "is_found"),
    [
        ({}, True),
        ({"include": ["ice", "cream"]}, True),
        ({"include": ["came"]}, False),
        ({"exclude": ["cream"]}, False),
        ({"word_length": "4.."}, False),
        ({"word_length": "3..5"}, True),
    ],
)
def test_an_entry_of_several_words_meets_the_same_conditions(options, is_found):
    words = ww.WordList(["ice cream", "came"])
    assert ("ice cream" in ww.anagrams("racemice", wordlist=words, **options)) == is_found


def test_an_excluded_word_is_the_only_one_left_out():
    words = ww.WordList(["cat", "act", "dog"])
    found = ww.anagrams("tac god", wordlist=words, exclude=["act"])
    assert [sorted(phrase.words) for phrase in found] == [["cat", "dog"]]
