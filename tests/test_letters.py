import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import (
    Alphabet,
    InputError,
    WordList,
    anagrams,
    explain,
    find,
    is_anagram,
    scan,
    score,
)


@pytest.mark.parametrize(
    ("code", "text", "letters"),
    [
        ("en", "Ice-cream™, 2!", "i c e c r e a m"),
        ("en", "éñßæœøłﬁＱđ", "e n s s a e o e o l f i q d"),
        ("en", "ẞİ", "s s i"),
        ("en", "Ὄψις ᾳ", "ο ψ ι σ α"),
        ("en", "йи\u0301ё", "й и ё"),
        ("en", "שָׁלוֹם", "ש ל ו מ"),
        ("en", "दिन दान सं॑स्कृत", "दि न दा न सं स् कृ त"),
        ("en", "น้ำ นา กี่", "น้ ำ น า กี่"),
        ("en", "كَتَبَ \U00040001", "ك ت ب"),
        ("ro", "ŞARPE țară Ţ", "ș a r p e ț a r ă ț"),
        ("de-ae", "MÜHLE Gro\u0308ẞe é", "m u e h l e g r o e s s e e"),
        ("en", "isnʼt", "i s n t"),
        ("de", "GRÖẞE ǖ é", "g r ö ß e ü e"),
        ("de", "Ba\u0308r", "b ä r"),
        ("es", "Añó", "a ñ o"),
        ("tr", "Işık İki î", "ı ş ı k i k i i"),
        ("ascii", "cafe\u0301 ß Ｑ", "c a f"),
    ],
)
def test_text_becomes_letters(code, text, letters):
    assert Alphabet(code).split(text) == tuple(letters.split())


@pytest.mark.parametrize(
    ("code", "size"),
    [
        ("en", 26),
        ("de", 30),
        ("sv", 29),
        ("es", 27),
        ("it", 21),
        ("pl", 32),
        ("ru", 33),
        ("el", 24),
        ("tr", 29),
        ("ro", 31),
        ("de-ae", 26),
    ],
)
def test_alphabet_sizes(code, size):
    assert len(Alphabet(code).letters) == size


@pytest.mark.parametrize(
    ("scheme", "text", "tiles"),
    [
        ("scrabble-es", "Churro", "ch u rr o"),
        ("scrabble-es", "c h", "c h"),
        ("scrabble-ca", "col·legi aŀla", "c o l·l e g i a l·l a"),
        ("scrabble-ca", "qüestió any", "qu e s t i o a ny"),
        ("scrabble-ca", "a·b", "a b"),
        ("scrabble-ca", "COL.legi", "c o l·l e g i"),
        ("scrabble-de", "Füße", "f ü s s e"),
    ],
)
def test_tiles_are_found_by_longest_match(scheme, text, tiles):
    words = explain(text, scheme=scheme).words
    assert [letter.text for word in words for letter in word.values] == tiles.split()


@given(st.text(), st.sampled_from(["en", "de", "tr", "ru", "ascii"]))
def test_composed_and_decomposed_text_are_the_same(text, code):
    alphabet = Alphabet(code)
    assert alphabet.split(unicodedata.normalize("NFD", text)) == alphabet.split(text)


def test_an_alphabet_needs_only_a_file(saved):
    welsh = saved('format = 1\nletters = "a b c ch d dd"\n', "cy.toml")
    assert score("Ch dd d", alphabet=welsh) == 4 + 6 + 5


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('letters = "a b"', "format = 1"),
        ('format = 2\nletters = "a b"', "upgrade"),
        ('format = 1\nleters = "a b"', "did you mean letters"),
        ('format = 1\nletters = "a b A"', "twice"),
        ('format = 1\nletters = "a 1"', "cannot be a letter"),
        ("format = 1\nletters = 3", "must be text"),
        ("format = 1", "no letters"),
        ('format = 1\nletters = "a b"\nstands_for = {c = "d"}', "cannot stand for"),
        ('format = 1\nletters = "a b"\nstands_for = {c = 1}', "cannot stand for"),
        ('format = 1\nletters = "a b"\nstands_for = {a = "b"}', "is a letter"),
        ("format = ", "not valid TOML"),
    ],
)
def test_a_broken_alphabet_file_names_the_cause(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        Alphabet(saved(content, "a.toml"))


def test_a_vowel_sign_spells_the_word_everywhere():
    words = WordList(["दिन", "दान", "नदि", "दि", "न"])
    assert not is_anagram("दिन", "दान") and is_anagram("दिन", "नदि")
    assert [one.text for one in find("दि.", wordlist=words)] == ["दिन"]
    assert [one.text for one in find(regex=r"^दा\w$", wordlist=words)] == ["दान"]
    assert {one.text for one in anagrams("दिन", wordlist=words)} == {"नदि", "दि न"}
    assert explain("दिन!", scheme="length").ignored == ("!",)
    assert [one.text for one in scan("यह नवजीवन है", kind="palindrome")] == ["नवजीवन"]


def test_a_cached_list_of_clusters_opens_in_another_process(saved):
    path = saved("दिन\nदान")
    assert len(WordList(path)) == 2
    command = [sys.executable, "-X", "utf8", "-m", "wordworth", "find", "दा.", "-l", path]
    assert subprocess.check_output(command).decode().split() == ["दान"]


def test_an_alphabets_own_letters_shed_their_signs_as_in_format_1():
    assert Alphabet(["द", "न", "नी"]).split("दिनी") == ("द", "नी")


def test_a_stand_in_gives_way_to_an_added_letter():
    assert (score("ä", alphabet="de-ae"), score("ä", alphabet="de-ae", letter="ä")) == (6, 27)


def test_a_blank_may_be_a_letter_that_has_no_tile():
    words = WordList(["webb", "ebbя"])
    (found,) = results = find(rack="ebb?", scheme="scrabble-sv", wordlist=words)
    assert (found.text, found.worth, found.blanks, results.notes) == ("webb", 9, ("w",), ())


@pytest.mark.parametrize("expression", [r"^\w+$", r"^[[:alpha:]]+\b$", r"^\p{L}{4}$", "^ch|ll"])
def test_a_regular_expression_knows_long_letters_for_letters(expression):
    found = find(regex=expression, scheme="scrabble-es", wordlist=WordList(["chico", "calle"]))
    assert len(found) == 2


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("find c-t--", "dot"),
        ("find AB;BA", "semicolon"),
        ("score 1648", "--digits"),
        ("score 1648 --digits", ""),
        ("score catch 22", "--digits"),
        ("find [a-c]at", ""),
        ("find a-bou.", ""),
    ],
)
def test_what_was_probably_meant_otherwise_gets_a_note(cli, line, note):
    err = cli(line).err
    assert note in err if note else not err
