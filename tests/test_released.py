"""What a release promised. Nothing in tests/released may be removed or changed, only added to."""

import json
from pathlib import Path

import pytest

from wordworth import Alphabet, Scheme, WordList, find, score

RELEASED = Path(__file__).parent / "released"


def test_an_alphabet_of_format_1_opens_whole():
    alphabet = Alphabet(RELEASED / "alphabet-format-1.toml")
    assert alphabet.split("CHIİ Ñ á") == ("ch", "ı", "i", "ñ")
    words = WordList(["chw", "chi"])
    assert [match.text for match in find("#@", wordlist=words, alphabet=alphabet)] == ["chw"]


def test_a_scheme_of_format_1_opens_whole():
    scheme = Scheme(RELEASED / "scheme-format-1.toml")
    assert score("AchIİwñ", scheme=scheme) == -2310
    (match,) = find(wordlist=WordList(["aaaaaaa"]), scheme=scheme, rack="aaaaaaa", bingo=True)
    assert match.worth == 2**7 + 40


def test_the_keys_that_release_0_2_added_open_whole():
    alphabet = Alphabet(RELEASED / "alphabet-format-1-stands-for.toml")
    assert alphabet.split("SÄl.lo") == ("s", "a", "e", "ll", "o")
    scheme = Scheme(RELEASED / "scheme-format-1-stands-for.toml")
    assert score("Äa", scheme=scheme) == 12
    playable = find(wordlist=WordList(["aq", "az"]), scheme=scheme, rack="a?")
    assert [match.text for match in playable] == ["aq"]


@pytest.mark.parametrize(("values", "worth"), [('"place"', 3), ('"reverse-place"', 51), ("4", 8)])
def test_the_rules_of_format_1(saved, values, worth):
    assert score("ab", scheme=saved(f"format = 1\nvalues = {values}", "s.toml")) == worth


SEARCH = {"results", "notes", "wordlist", "stopped"}


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("score a", {"results", "notes"}),
        ("find cat", SEARCH | {"scheme"}),
        ("find cat --count", SEARCH | {"count", "count_str"}),
        ("anagram cat --all", SEARCH),
        ("scan - --for pangram", SEARCH | {"kind"}),
        ("worksheet", {"results", "notes", "html", "seed"}),
        ("schemes", {"results", "notes", "alphabets"}),
    ],
)
def test_json_keeps_its_fields(cli, line, fields):
    assert json.loads(cli(f"{line} --json").out).keys() >= fields


def test_a_scheme_keeps_its_own_alphabet_when_a_later_built_in_takes_the_name(saved):
    saved('format = 1\nletters = "zo"', "ro")
    saved('format = 1\nletters = "zo"', "de")
    assert score("z", scheme=saved('format = 1\nvalues = "place"\nalphabet = "ro"', "s.toml")) == 1
    assert score("z", scheme=saved('format = 1\nvalues = "place"\nalphabet = "de"', "s.toml")) == 26
