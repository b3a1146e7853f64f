import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import Alphabet, InputError, explain, score


@pytest.mark.parametrize(
    ("code", "text", "letters"),
    [
        ("en", "Ice-cream™, 2!", "i c e c r e a m"),
        ("en", "éñßæœøłﬁＱđ", "e n s s a e o e o l f i q d"),
        ("en", "ẞİ", "s s i"),
        ("en", "Ὄψις ᾳ", "ο ψ ι σ α"),
        ("en", "йи\u0301ё", "й и ё"),
        ("en", "שָׁלוֹם", "ש ל ו ם"),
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
        ("format = ", "not valid TOML"),
    ],
)
def test_a_broken_alphabet_file_names_the_cause(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        Alphabet(saved(content, "a.toml"))
