import fnmatch
import math
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import (
    Alphabet,
    InputError,
    OutOfTime,
    Scheme,
    WordList,
    find,
    groups,
    lists,
    score,
    tally,
)


def texts(*arguments, **options):
    return [match.text for match in find(*arguments, **options)]


def plain_worth(word, scheme, start=1):
    values = [ord(letter) - ord("a") + start for letter in word]
    return sum(values) if scheme == "sum" else math.prod(values)


def edits(word):
    cuts = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    changed = {a + c + b[k:] for a, b in cuts for c in ["", *"abez"] for k in (0, 1)}
    return changed - {word}


def fits_pattern(word, pattern):
    return fnmatch.fnmatch(word, pattern.replace("@", "[ae]").replace("#", "[bz]"))


def blanks_needed(word, tiles):
    return (Counter(word) - Counter(tiles)).total()


letters = st.text("abez", min_size=1, max_size=5)
tiles = st.text("abez?", min_size=1, max_size=5)
word_lists = st.lists(letters, min_size=1, max_size=60, unique=True)
pieces = st.sampled_from(["a", "b", "?", "*", "*", "@", "#", "[ab]", "[!e]", "[a-e]"])
CONDITIONS = {
    "pattern": (st.lists(pieces, min_size=1, max_size=5).map("".join), fits_pattern),
    "regex": (st.sampled_from(["^a", "b$", r"(.)\1", "a.*z"]), lambda w, x: re.search(x, w)),
    "shape": (letters, lambda w, x: [w.index(c) for c in w] == [x.index(c) for c in x]),
    "near": (letters, lambda w, x: w in edits(x)),
    "length": (st.integers(1, 5), lambda w, x: len(w) == x),
    "anagram": (tiles, lambda w, x: len(w) == len(x) and blanks_needed(w, x) <= x.count("?")),
    "rack": (tiles, lambda w, x: blanks_needed(w, x) <= x.count("?")),
    "only": (letters, lambda w, x: set(w) <= set(x)),
    "has": (letters, lambda w, x: not blanks_needed(x, w)),
    "lacks": (letters, lambda w, x: not set(w) & set(x)),
    "having": (st.just("isogram"), lambda w, _: len(set(w)) == len(w)),
}


@given(word_lists, st.lists(st.sampled_from(list(CONDITIONS)), max_size=3, unique=True), st.data())
def test_conditions_combine_as_a_plain_loop_does(words, names, data):
    options = {name: data.draw(CONDITIONS[name][0], label=name) for name in names}
    expected = [w for w in words if all(CONDITIONS[name][1](w, x) for name, x in options.items())]
    assert sorted(texts(wordlist=WordList(words), **options)) == sorted(expected)


@pytest.mark.parametrize("name", CONDITIONS)
@given(words=word_lists, data=st.data())
def test_each_condition_agrees_with_its_definition(name, words, data):
    strategy, holds = CONDITIONS[name]
    value = data.draw(strategy)
    assert sorted(texts(wordlist=WordList(words), **{name: value})) == sorted(
        w for w in words if holds(w, value)
    )


@given(
    word_lists,
    st.sampled_from(["sum", "product"]),
    st.sampled_from([1, 0, -13, 300, 10**12]),
    st.data(),
)
def test_worths_agree_with_a_plain_loop(words, scheme, start, data):
    worths = {word: plain_worth(word, scheme, start) for word in words}
    low, high = sorted(data.draw(st.sampled_from(sorted(worths.values()))) for _ in range(2))
    options = {"wordlist": WordList(words), "scheme": scheme, "start": start}
    found = {match.text: match.worth for match in find(worth=f"{low}..{high}", **options)}
    assert found == {word: worth for word, worth in worths.items() if low <= worth <= high}
    assert set(texts(worth=low, **options)) == {word for word in words if worths[word] == low}
    assert set(texts(max=True, **options)) == {
        w for w in words if worths[w] == max(worths.values())
    }
    assert [(row.worth, row.count) for row in tally(**options)] == sorted(
        Counter(worths.values()).items()
    )


@given(word_lists, tiles, st.text("abez", max_size=2))
def test_a_rack_scores_only_its_real_tiles(words, rack, board):
    expected = {
        word: score("".join((Counter(word) & Counter(rack + board)).elements()), scheme="scrabble")
        for word in words
        if blanks_needed(word, rack + board) <= rack.count("?")
        and not blanks_needed(board, word)
        and len(word) > len(board)
    }
    found = find(wordlist=WordList(words), rack=rack, board=board or None)
    assert {match.text: match.worth for match in found} == expected
    assert [match.worth for match in found] == sorted(expected.values(), reverse=True)


def test_a_built_in_list_agrees_with_a_plain_loop():
    words = list(WordList("common"))
    expected = [word for word in words if score(word) == 100]
    assert texts(worth=100, wordlist="common") == expected


def test_the_built_in_lists_nest_and_are_filtered():
    common, standard, large = (set(WordList(info.text)) for info in lists()[:3])
    assert common < standard < large
    assert {word for word in large if len(word) == 1} == {"a", "I"}
    assert {"gay", "fat", "god", "boy", "it's", "winegrower"} <= large
    assert not {"shit", "wogs", "dog's", "cs"} & large
    assert texts("shit", no_filter=True) == texts("shit", filter=False) == ["shit"]
    assert texts(limit=1) == ["the"]


def test_a_users_list_is_filtered_only_when_asked():
    words = WordList(["Bullshit", "piss off", "bull"])
    assert len(find(wordlist=words)) == 3
    assert texts(wordlist=words, filter=True) == ["bull"]


def test_a_repeated_letter_counts_twice_and_a_blank_once():
    words = WordList(["too", "to", "zoo"])
    assert texts(wordlist=words, rack="to") == ["to"]
    assert texts(wordlist=words, rack="o?") == ["to"]
    assert texts(wordlist=words, has="oo") == ["too", "zoo"]


def test_a_blank_is_shown_and_not_scored():
    (match,) = find("jazz", rack="jaz?")
    assert (match.worth, match.blanks) == (19, ("z",))


@pytest.mark.parametrize(
    ("word", "options", "worth"),
    [
        ("cat", {"rack": "cat"}, 5),
        ("retains", {"rack": "retain?"}, 56),
        ("retains", {"rack": "retain", "board": "s"}, 7),
        ("strainer", {"rack": "retains", "board": "r"}, 58),
        ("retains", {"rack": "retains", "scheme": "wwf"}, 43),
    ],
)
def test_the_bonus_needs_seven_tiles_from_the_rack(word, options, worth):
    assert find(word, bingo=True, **options)[0].worth == worth


def test_tiles_are_not_their_look_alikes():
    spanish = {"wordlist": WordList(["ocho", "kilo"]), "scheme": "scrabble-es"}
    assert texts(rack="o c h o", **spanish) == []
    assert texts(rack="o ch o", **spanish) == texts("o.o", **spanish) == ["ocho"]
    assert texts(rack="?ilo", **spanish) == []
    german = {"wordlist": WordList(["Tür", "Tour"]), "scheme": "scrabble-de"}
    assert texts(rack="tur", **german) == []
    assert texts(rack="tür", **german) == ["Tür"]


def test_each_scheme_reads_a_word_in_its_own_alphabet():
    assert texts(wordlist=WordList(["churro"]), worth=[83, "scrabble-es=15"]) == ["churro"]


def test_an_alphabet_may_have_any_number_of_letters():
    many = [chr(0x4E00 + n) for n in range(600)]
    words = WordList([a + b for a, b in zip(many, reversed(many), strict=True)] + [many[599] * 2])
    assert texts(wordlist=words, alphabet=Alphabet(many), worth=1200) == [many[599] * 2]
    assert texts(many[3] + ".", wordlist=words) == [many[3] + many[596]]


def test_very_long_entries_are_searched_like_any_other():
    long = "ab" * 200
    assert (
        find(wordlist=WordList([long]), rack=long[1:] + "?", scheme=Scheme({"a": 1, "b": 2}))[
            0
        ].worth
        == 599
    )


def test_orders_keep_ties_commonest_first():
    words = WordList({"bb": 9, "d": 8, "ac": 7, "z": 6, "é": 5})
    assert texts(wordlist=words, sort="worth") == ["z", "é", "bb", "d", "ac"]
    assert texts(wordlist=words, sort="worth", reverse=True) == ["bb", "d", "ac", "é", "z"]
    assert texts(wordlist=words, sort="alpha") == ["ac", "bb", "d", "é", "z"]
    assert texts(wordlist=words, nearest=20, limit=2) == ["z", "é"]


def test_curious_worths_come_first_and_say_why():
    first, second = find(
        wordlist=WordList(["tt", "pppp", "fz"]), scheme="product", sort="curious", limit=2
    )
    assert (first.text, second.kinds) == ("pppp", ("square",))


def test_groups_and_semordnilaps():
    words = WordList(["stop", "pots", "tops", "level", "dog", "god", "cat"])
    assert [sorted(group.words) for group in groups(wordlist=words)] == [
        ["pots", "stop", "tops"],
        ["dog", "god"],
    ]
    assert len(groups(wordlist=words, group="reversal")) == 2
    assert sorted(texts(wordlist=words, having="semordnilap")) == ["dog", "god", "pots", "stop"]


def test_an_empty_result_says_what_would_help():
    notes = " ".join(find(worth="product=1000000", wordlist="common").notes)
    assert "list large" in notes and "nearest worths" in notes


def test_stopped_says_why():
    assert [find("c.t", limit=n, wordlist="common").stopped for n in (2, 3)] == ["limit", "done"]


def test_no_pattern_hangs():
    assert texts("*a" * 40 + "*b*c", wordlist=WordList(["a" * 200 + "c"])) == []


def test_a_regular_expression_keeps_to_one_entry_and_to_the_budget():
    assert texts(regex=r"t[\s\S]*d", wordlist=WordList(["cat", "dog"])) == []
    runaway = {
        "regex": r"^(a|aa)+\1(a|aa)+$",
        "wordlist": WordList(["a" * 90 + "b"]),
        "seconds": 0.05,
    }
    assert find(**runaway).stopped == "time"
    with pytest.raises(OutOfTime):
        tally(**runaway)


@pytest.mark.parametrize(
    "options",
    [
        {"pattern": "c[at"},
        {"pattern": "[z-a]"},
        {"pattern": "c3t"},
        {"pattern": "a" * 1001},
        {"regex": "("},
        {"regex": "((a{999}){999}){999}"},
        {"regex": "(?R)"},
        {"rack": "ab*"},
        {"has": "q?"},
        {"bingo": True},
        {"min": True, "max": True},
        {"having": "pangram"},
        {"limit": 0},
        {"seconds": float("nan")},
    ],
)
def test_bad_conditions_are_refused(options):
    with pytest.raises(InputError) as refusal:
        find(**options)
    assert refusal.value.option in options


def test_a_regular_expression_sees_the_alphabets_letters():
    assert texts(regex="^I", alphabet="tr", wordlist=WordList(["ışık", "iki"])) == ["ışık"]
    spanish = {"scheme": "scrabble-es", "wordlist": WordList(["chorro", "coro", "café"])}
    assert texts(regex="^CH...$", **spanish) == ["chorro"]
    assert texts(regex=r"\<[[:alpha:]]\w(?P<x>f)É\>", **spanish) == ["café"]


def test_the_bingo_is_for_exactly_seven_tiles():
    words = WordList(["retain", "retains", "retainer"])
    found = find(rack="retainers", bingo=True, wordlist=words)
    assert {match.text: match.worth for match in found} == {
        "retain": 6,
        "retains": 57,
        "retainer": 8,
    }


PETS = ["cat", "dog", "bee", "horse"]  # worth 24, 26, 12 and 65


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"pattern": "c*", "has": "o"}, "meets both the pattern and `has`; change one"),
        ({"length": 3, "has": "z"}, "meets `has`, even alone; change it"),
        ({"length": 3, "has": "o", "lacks": "d"}, "all of `length`, `lacks` and `has`; change one"),
    ],
)
def test_an_empty_answer_names_the_options_that_conflict(options, told):
    (note,) = find(wordlist=WordList(PETS), **options).notes
    assert note.endswith(told)


@pytest.mark.parametrize(
    ("worth", "nearest"),
    [(25, ["24", "26"]), ("27..64", ["26", "65"]), ("66..", ["65"]), ("..11", ["12"])],
)
def test_an_empty_answer_gives_the_nearest_worth_on_each_side(worth, nearest):
    assert find(wordlist=WordList(PETS), worth=worth).notes[-1].values["worths"] == nearest


@pytest.mark.parametrize(
    ("options", "code", "wordlist"),
    [
        ({"pattern": "helsinki"}, "larger_list", "crossword"),
        ({"pattern": "fucked"}, "filtered", None),
    ],
)
def test_an_empty_answer_says_where_there_are_matches(options, code, wordlist):
    (note,) = find(**options).notes
    assert (note.code, note.values.get("wordlist")) == (code, wordlist)


def test_a_count_is_of_what_would_be_listed(cli, saved):
    saved("cat\nact\nbee\ndog\n", "pets.txt")
    counts = [
        cli(f"find -l pets.txt --count {more}").out
        for more in ("--group anagram", "--min", "--max")
    ]
    assert counts == ["1\n", "1\n", "1\n"]
    assert cli("find -l pets.txt --min").out == "bee\n"
    assert "nearest worths" in cli("find -l pets.txt --count --worth 25").err


def test_a_rack_says_what_it_cannot_play_of_a_users_list():
    (note,) = find(rack="cat", wordlist=WordList(["cat", "a cat"])).notes
    assert note.code == "unplayable_entries"
    assert not find(rack="cat", wordlist=WordList(["cat"])).notes


def test_no_letters_are_no_condition_for_has_but_are_refused_for_only():
    assert len(find(has="", wordlist=WordList(PETS))) == len(PETS)
    with pytest.raises(InputError, match="has no letters"):
        find(only="")


def test_a_pattern_of_just_the_enumerations_length_is_taken():
    assert "cat" in find("c.t (3)", wordlist=WordList(PETS))
