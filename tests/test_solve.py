"""Word equations, against a reference that tries every binding of every row."""

import pickle
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordworth import InputError, OutOfTime, WordList, count_solutions, solve
from wordworth.search.equations import solving

FILLERS = {
    "a": "a",
    "b": "b",
    ".": ".",
    "*": ".*",
    "@": "a",
    "#": "[bc]",
    "[bc]": "[bc]",
    "/ab ": "(ab|ba)",
    "/aab ": "(aab|aba|baa)",
}
VARIABLES = ["A", "B", "C", "~A", "~B"]
CONSTRAINTS = {
    "|A|=2": lambda A, **_: len(A) == 2,
    "|A|!=1": lambda A, **_: len(A) != 1,
    "|B|<3": lambda B, **_: len(B) < 3,
    "|AB|=3-4": lambda A, B, **_: 3 <= len(A + B) <= 4,
    "|AAC|>3": lambda A, C, **_: len(A + A + C) > 3,
    "!=AB": lambda A, B, **_: A != B,
    "!=ABC": lambda A, B, C: len({A, B, C}) == 3,
    "A=(a*)": lambda A, **_: A[0] == "a",
    "B=(2-:*b*#)": lambda B, **_: bool(re.fullmatch(".*b.*[bc]", B)),
    "C=(/ab)": lambda C, **_: C in ("ab", "ba"),
}

entries = st.lists(st.text("abc", min_size=1, max_size=5), min_size=6, max_size=14, unique=True)
form = st.lists(st.sampled_from([*FILLERS, *VARIABLES * 3]), min_size=1, max_size=3)


def bindings(pieces, word, known):
    if not pieces:
        yield from [known] * (not word)
        return
    piece, *later = pieces
    for cut in range(len(word) + 1):
        start, rest = word[:cut], word[cut:]
        if piece in FILLERS:
            if re.fullmatch(FILLERS[piece], start):
                yield from bindings(later, rest, known)
        elif (value := start[:: -1 if "~" in piece else 1]) and known.get(
            piece[-1], value
        ) == value:
            yield from bindings(later, rest, {**known, piece[-1]: value})


def plain_rows(forms, constraints, words):
    """Return each row with all of its bindings."""
    rows = {}
    for row in product(words, repeat=len(forms)):
        ways = [{}]
        for pieces, word in zip(forms, row, strict=True):
            ways = [new for known in ways for new in bindings(pieces, word.replace("'", ""), known)]
        if ways := [way for way in ways if all(CONSTRAINTS[one](**way) for one in constraints)]:
            rows[row] = ways
    return rows


@settings(max_examples=settings().max_examples * 5)
@given(
    entries,
    st.lists(form, min_size=1, max_size=3),
    st.lists(st.sampled_from(list(CONSTRAINTS)), max_size=3),
    st.integers(1, 12),
)
def test_rows_their_order_and_their_number(words, forms, constraints, limit):
    words.append(f"{words[0]}'")  # another spelling of the same letters
    names = {piece[-1] for pieces in forms for piece in pieces if piece in VARIABLES}
    constraints = [one for one in constraints if names.issuperset(re.findall("[A-C]", one))]
    equation = ";".join([*("".join(one) for one in forms), *constraints])
    expected = plain_rows(forms, constraints, words)
    wordlist = WordList({word: len(words) - place for place, word in enumerate(words)})
    try:
        count = count_solutions(equation, wordlist=wordlist)
    except InputError as error:
        assert "contradicts" in str(error) and not expected
        return
    assert count == len(expected)

    def merit(row):
        ranks = list(map(words.index, row))
        return sorted(ranks, reverse=True), ranks

    found = solve(equation, wordlist=wordlist, limit=limit)
    assert [one.words for one in found] == sorted(expected, key=merit)[:limit]
    assert found.stopped == ("limit" if len(expected) > limit else "done")
    for one in found:
        assert one.variables in expected[one.words]
        assert tuple("".join(piece.text for piece in each) for each in one.pieces) == one.words


def texts(equation, words, **options):
    return [one.text for one in solve(equation, wordlist=WordList(words), **options)]


@pytest.mark.parametrize(
    ("equation", "lengths"),
    [
        ("A;|A|=3", [3]),
        (" A ; | A | = 2 - 3 ;", [2, 3]),
        ("A;|A|=2..3", [2, 3]),
        ("A;|A|=3-", [3, 4]),
        ("A;|A|=-2", [1, 2]),
        ("A;|A|>=4", [4]),
        ("A;|A|≤2", [1, 2]),
        ("A;A=(2)", [2]),
        ("A;A=(:a..)", [3]),
        ("A;A=a.", [2]),
        ("2-3:A", [2, 3]),
        ("a…", [4]),
    ],
)
def test_the_ways_to_give_a_length(equation, lengths):
    assert sorted(map(len, texts(equation, ["a", "aa", "aaa", "aaaa"]))) == lengths


@pytest.mark.parametrize(
    ("equation", "said"),
    [
        ("A[bc", 'character 2, "[bc": a [ has no partner'),
        ("AB;~b", "character 4"),
        ("AB,BA", "semicolons"),
        ("AB;|A|3", 'character 7, "3"'),
        ("AB;|A|=5-3", "backwards"),
        ("AB;|C|=2", "no form has the variable C"),
        ("AB;!=AC", "no form has the variable C"),
        ("AB;!=AA", "differ from itself"),
        ("A;A=(3:g*", "( has no partner"),
        ("AB;A=(B)", "cannot hold a variable"),
        ("A[z-a]", "character 2"),
        ("A{fruit}B", "at the end of a form"),
        ("A{frute}", "did you mean"),
        ("АB", "Latin capitals"),
        ("A3", "no meaning here"),
        (";", "no form"),
        ("AB;|AB|=0", "|AB|=0 cannot hold"),
        ("A;|A|=3;|A|=4", "|A|=4 contradicts |A|=3"),
        ("A;|A|=3;|A|!=3", "contradicts"),
        ("AB;|AB|=3;|A|=5", "contradicts"),
        ("A;|A|=2;A=(abc)", "contradicts"),
        ("A;A=(a*);A=(b*)", "contradicts"),
        ("A" * 1001, "1,000"),
    ],
)
def test_a_broken_equation_is_refused_at_its_place(equation, said):
    with pytest.raises(InputError) as refusal:
        solve(equation, wordlist="common")
    assert said in str(refusal.value) and refusal.value.option == "equation"


@given(st.text("AB~ab.*[]/|=!<(){}:;-31 ", max_size=14))
def test_any_text_is_solved_or_refused(equation):
    try:
        found = texts(equation, ["a", "ab", "aba"])
    except InputError as error:
        assert ";" in str(error)  # a cause, and a remedy
    else:
        assert all(set(row.split("\t")) <= {"a", "ab", "aba"} for row in found)


def test_a_kind_keeps_to_its_form():
    found = [one.words for one in solve("AB{fruit};BA;|A|=1", limit=100)]
    assert ("plum", "lump") in found and ("stop", "tops") not in found


def test_a_letter_of_two_characters_is_one_letter():
    (found,) = solve("AB;BA;|A|=1;A=(ch)", wordlist=WordList(["chao", "aoch"]), letter="ch")
    assert found.variables == {"A": "ch", "B": "ao"}
    assert [piece.text for piece in found.pieces[0]] == ["ch", "ao"]


def test_entries_are_cut_as_they_are_spelled():
    (found,) = solve("AB;A;|A|=3", wordlist=WordList(["Ice crème", "ice"]))
    assert [(one.text, one.label) for one in found.pieces[0]] == [("Ice ", "A"), ("crème", "B")]
    assert pickle.loads(pickle.dumps(found)) in {found}


def test_unrelated_forms_are_not_multiplied_out(hasty_clock):
    size = len(WordList("common"))
    assert count_solutions("A;B;C", wordlist="common") == size**3
    assert solve("A;B;C;D;E;F;G;H").stopped == "limit"


def test_a_hopeless_equation_ends_with_its_budget(hasty_clock):
    assert solve("ABCDEFGHIJ;JIHGFEDCBA", seconds=1).stopped == "time"
    with pytest.raises(OutOfTime):
        count_solutions("AB;BC", seconds=1)


def test_the_command(cli, saved):
    saved("plum\nlump\n", "few.txt")
    line = "solve -l few.txt 'AB;BA;|A|=1'"
    assert cli(line).lines == ["plum\tlump"]
    assert cli(f"{line} --count").lines == ["1"]
    assert cli(f"{line} --format csv").lines[1].endswith("plum lump,A=p B=lum,p=A lum=B lum=B p=A")
    assert '"variables": {"A": "p", "B": "lum"}' in cli(f"{line} --json").out


@pytest.mark.parametrize("limit", [1, 7, 40])
def test_the_rows_that_are_dropped_to_save_memory_are_never_the_best(monkeypatch, limit):
    runs = ["".join(one) for size in (2, 3, 4, 5) for one in product("ab", repeat=size)]
    words = WordList({word: count for count, word in enumerate(runs, 1)})
    every = [one.words for one in solve("AB;BC", wordlist=words, limit=10_000)]
    monkeypatch.setattr(solving, "_SPARE_ROWS", 0)
    monkeypatch.setattr(solving, "_LEAST_GROWTH", len(runs) + 1)  # all the rows in one stage
    assert [one.words for one in solve("AB;BC", wordlist=words, limit=limit)] == every[:limit]
    assert len(every) > 10 * limit
