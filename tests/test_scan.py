import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordworth as ww
from wordworth import Alphabet, InputError, WordList, is_palindrome, scan
from wordworth.scanning import prose

texts = st.text("aabbc ,\n", max_size=40)


def spans(text, found):
    """Return each find as places among the text's letters, having checked its line and column."""
    places = []
    for one in found:
        start = sum(len(line) + 1 for line in text.split("\n")[: one.line - 1]) + one.column - 1
        assert text.startswith(one.text, start)
        before = len(re.findall(r"\w", text[:start]))
        places.append((before, before + one.letters))
    return places


def without_overlaps(ordered):
    kept = []
    for start, end in ordered:
        if all(end <= a or b <= start for a, b in kept):
            kept.append((start, end))
    return kept


def letters_and_breaks(text):
    words = re.findall(r"\w+", text)
    return "".join(words), {len("".join(words[:n])) for n in range(len(words) + 1)}


@pytest.fixture(autouse=True, params=[1000, 3])
def chunk_size(request, monkeypatch):
    monkeypatch.setattr(prose, "_CHUNK", request.param)


@given(texts)
def test_pangram_windows_agree_with_brute_force(text):
    letters, _ = letters_and_breaks(text)
    windows = [
        (a, b)
        for a, b in combinations(range(len(letters) + 1), 2)
        if len(set(letters[a:b]))
        == 3
        > max(len(set(letters[a + 1 : b])), len(set(letters[a : b - 1])))
    ]
    found = scan(text, kind="pangram", alphabet=Alphabet(["a", "b", "c"]), limit=99)
    assert spans(text, found) == without_overlaps(
        sorted(windows, key=lambda w: (w[1] - w[0], w[0]))
    )


@given(texts, st.sampled_from([4, 7, 99]))
def test_palindromes_agree_with_brute_force(text, longest):
    letters, breaks = letters_and_breaks(text)
    runs = [
        (a, b)
        for a, b in combinations(sorted(breaks), 2)
        if 2 <= b - a <= longest and is_palindrome(letters[a:b])
    ]
    longest_to_each_end = {(min(a for a, end in runs if end == b), b) for _, b in runs}
    found = scan(text, kind="palindrome", length=f"2..{longest}", limit=99)
    assert spans(text, found) == without_overlaps(
        sorted(longest_to_each_end, key=lambda w: (w[0] - w[1], w[0]))
    )


@given(texts, st.lists(st.text("abc", min_size=3, max_size=7), min_size=1, unique=True))
def test_hidden_words_agree_with_brute_force(text, words):
    letters, breaks = letters_and_breaks(text)
    crossing = [
        (a, b)
        for a, b in combinations(range(len(letters) + 1), 2)
        if letters[a:b] in words and breaks & set(range(a + 1, b))
    ]
    outermost = [
        (a, b)
        for a, b in crossing
        if not any(c <= a and b <= d and d - c > b - a for c, d in crossing)
    ]
    found = scan(text, kind="words", wordlist=WordList(words), limit=99)
    assert sorted(spans(text, found)) == sorted(outermost)
    assert all(one.word == letters_and_breaks(one.text)[0] for one in found)
    assert [one.letters for one in found] == sorted((one.letters for one in found), reverse=True)


def test_places_count_the_original_characters():
    (found,) = scan("\ufeffﬁne ßo\r\nÇa: E\u0301sope reste ici et se reposé.", kind="palindrome")
    assert (found.text, found.line, found.column) == ("E\u0301sope reste ici et se reposé", 2, 5)


def test_an_apostrophe_does_not_part_words():
    assert [one.text for one in scan("She said: Madam, I’m Adam", kind="palindrome")] == [
        "Madam, I’m Adam"
    ]
    assert not scan("can't", kind="words", wordlist=WordList(["ant"]))


def test_a_text_of_one_repeated_letter():
    assert [one.letters for one in scan("a " * 20_000, kind="palindrome")] == [20_000]
    assert not scan("ab " * 20_000, kind="palindrome")


def test_the_command(cli):
    assert (
        cli("scan - --for words -n 1 -l common", "Buy cheap\nricotta").out
        == "1:8\tap ricot\tapricot\n"
    )
    assert "lacks" in cli("scan - --for pangram", "abc").err
    with pytest.raises(InputError, match="`kind`"):
        scan("abc")


def test_a_find_comes_with_the_rest_of_its_words(cli):
    (found,) = scan("Buy 'cheap\nricotta'.", kind="words", wordlist=WordList(["apricot"]))
    assert (found.before, found.text, found.after) == ("che", "ap\nricot", "ta")
    (found,) = scan("She said 'noon' twice", kind="palindrome")
    assert (found.before, found.after) == ("", "")
    header = cli("scan - --for palindrome --format csv", "noon").lines[0]
    assert header == "text,letters,line,column,word,before,after"


def test_a_hidden_word_is_named_rightly_from_a_users_list():
    words = WordList(["samaras", "apricot", "balloon", "zealots"])
    assert [one.word for one in scan("cheap ricotta", kind="words", wordlist=words)] == ["apricot"]


def test_short_palindromes_need_asking_for_and_digits_count_in_one():
    assert not ww.scan("oo a", kind="palindrome")
    assert "oo" in ww.scan("oo a", kind="palindrome", length=2)
    assert [found.text for found in ww.scan("1 pop 2", kind="palindrome")] == ["pop"]


def test_a_text_that_is_no_pangram_is_told_its_missing_letters():
    found = ww.scan("abcdefghijklmnopqrstuvwx", kind="pangram")
    assert found.notes[0].values["letters"] == ("y", "z") and found.wordlist is None


def test_a_digit_breaks_a_palindrome():
    assert "ab ba" in ww.scan("ab ba", kind="palindrome")
    assert not ww.scan("ab 12 ba", kind="palindrome")
