import json
import re
from itertools import combinations

import pytest
from board_reference import all_plays
from hypothesis import given
from hypothesis import strategies as st

import wordworth
from wordworth import InputError, Scheme, WordList, best_plays, count_plays, score_plays
from wordworth.scoring.schemes import built_in_scheme, scheme_names

LAYOUT = ["T..d..T", ".D.t.d.", "..d...t", "d..D..d", ".t..d..", ".d.t.D.", "D..d..T"]
CAT = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"


@pytest.fixture(scope="module", params=[{"a": 1, "b": 3, "c": 8}, {"a": -2, "b": 0, "c": 5}])
def small_game(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("game") / "small.toml"
    rows, table = "\n".join(LAYOUT), "\n".join(f"{k} = {v}" for k, v in request.param.items())
    path.write_text(f'format = 1\nbingo = 20\nboard = """\n{rows}"""\n[values]\n{table}')
    return Scheme(path), request.param


def placed_by(play, board):
    down, right = (0, 1) if play.across else (1, 0)
    squares = [
        (play.row - 1 + n * down, play.column - 1 + n * right) for n in range(len(play.tiles))
    ]
    return {one: tile for one, tile in zip(squares, play.tiles, strict=True) if one not in board}


def explicit(text):
    """Mark each blank, in case there is no capital."""
    return re.sub("([a-z])", r"?\1", text)


@given(
    st.sets(st.text("abc", min_size=2, max_size=3), min_size=10),
    st.sets(st.text("abc", min_size=4, max_size=7), min_size=8, max_size=16),
    st.lists(
        st.tuples(st.text("abc", min_size=1, max_size=7), st.integers(0, 2)), min_size=4, max_size=4
    ),
    st.randoms(use_true_random=False),
)
def test_the_finder_agrees_with_brute_force_through_a_game(small_game, short, long, racks, chance):
    (scheme, values), words, board = small_game, sorted(short | long), {}
    options = {"scheme": scheme, "wordlist": WordList([*words, "abd", "àb" * ("ab" in words)])}
    for tiles, blanks in racks:
        rack = ("?" * blanks + tiles)[:7]
        grid = "\n".join(
            explicit("".join(board.get((r, c), ".") for c in range(7))) for r in range(7)
        )
        expected = all_plays(board, rack, words, LAYOUT, values, 20)
        plays = best_plays(grid, rack=rack, limit=10**6, **options)
        found = {frozenset(placed_by(one, board).items()): one.worth for one in plays}
        assert found == expected
        assert len(plays) == len(expected) == count_plays(grid, rack=rack, **options)
        assert [one.worth for one in plays] == sorted(expected.values(), reverse=True)
        assert list(best_plays(grid, rack=rack, limit=3, **options)) == list(plays[:3])
        if plays:
            play = plays[chance.randrange(len(plays))]
            [again] = score_plays(grid, play=explicit(play.text), **options)
            assert (again.text, again.worth, again.words) == (play.text, play.worth, play.words)
            assert len(play.leave) == len(rack) - len(placed_by(play, board))
            board |= placed_by(play, board)


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ("--play '8D QUIRK'", "56\t8D QUIRK"),  # (10×2 + 1 + 1 + 1 + 5) × 2
        ("--play 'h4 quirk'", "56\tH4 QUIRK"),
        ("--play '8D qUIRK'", "16\t8D qUIRK"),
        ("--play '8D ?quirk'", "16\t8D qUIRK"),
        ("--play '8B RETAINS'", "66\t8B RETAINS"),
        ("--play '8B RETAINS' -s wwf", "51\t8B RETAINS"),  # 8 × 2 + 35
        (f"{CAT} --play 'H8 .OW'", "8\tH8 COW"),
        (f"{CAT} --play 'H8 (C)OW'", "8\tH8 COW"),
        (f"{CAT} --play 'H8 [C]OW'", "8\tH8 COW"),
        (f"{CAT} --play '8H …S'", "6\t8H CATS"),
        (f"{CAT} --play 'K8 S'", "6\t8H CATS"),
        (f"{CAT} --play '9I TO'", "8\t9I TO"),  # TO 3, AT 3 and TO 2
    ],
)
def test_a_play_is_scored_however_it_is_written(cli, options, line):
    assert cli(f"board {options}")[:2] == (0, line + "\n")


def test_a_score_is_explained(cli):
    assert cli(f"board {CAT} --play '9I TO' --explain").lines[1:] == [
        "\t3\tTO\t1×2 + 1\tdouble letter on 9I",
        "\t3\tAT\t1 + 1×2\tdouble letter on 9I",
        "\t2\tTO\t1 + 1",
    ]


def test_a_word_that_the_list_lacks_is_scored_and_named(cli):
    outcome = cli(f"board {CAT} --play '9H ZA'")
    assert outcome.status == 1 and outcome.out and '"cz"' in outcome.err and "za" not in outcome.err


@pytest.mark.parametrize(
    ("position", "play", "cause"),
    [
        (None, "1A CAT", "misses the centre"),
        (None, "8H A", "one letter"),
        (None, "8H CATERPILLAR", "off the board"),
        (None, "8A CATERPILLAR", "places 11 tiles"),
        (None, "0A CAT", "off the board"),
        (None, "CAT", "is no play"),
        (None, "8H C*T", '"*" is no tile'),
        (None, "8H КОТ", "is no tile"),
        (CAT, "1A DOG", "not connected"),
        (CAT, "8H DOG", "over the C on 8H"),
        (CAT, "8H CAT", "places 0 tiles"),
        (CAT, "8K SO", "longer word, with the T on 8J"),
        (CAT, "H8 ..W", "9H, which is empty"),
        (CAT, "H8 (CO)W", "9H, which is empty"),
    ],
)
def test_a_play_that_cannot_be_placed_says_why(position, play, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        score_plays(position, play=play)
    assert caught.value.option == "play"


def test_plays_come_with_their_leaves_and_words(cli):
    assert cli(f"board {CAT} --rack 'sq?' -l standard -n 1").lines[0].count("\t") == 2
    [play] = best_plays(CAT, rack="zos", wordlist=WordList(["cats", "so"]), limit=1)
    assert (play.text, play.leave, play.words) == ("K8 SO", "Z", ("SO", "CATS"))
    assert (play.row, play.column, play.across, play.worth) == (8, 11, False, 8)


def test_a_rack_is_checked_against_the_rules_and_the_bag(cli):
    for rack in ("abcdefgh", "ab1", "a*", "''"):
        assert cli(f"board --rack {rack}").status == 2
    outcome = cli("board --rack qqq")
    assert outcome.status == 1 and "1 of Q, and here are 3" in outcome.err
    assert "2 blanks" in cli("board --play '8H Cats'").err


def test_tiles_of_several_letters_take_one_square():
    options = {"scheme": "scrabble-es", "wordlist": WordList(["churro", "ocho", "eco"])}
    [play] = score_plays(play="8H CHURRO", **options)
    assert (play.tiles, play.worth) == (("CH", "U", "RR", "O"), 30)
    assert best_plays(rack="ocho", **options)[0].word == "OCHO"
    [play] = best_plays(rack="o c c h e", limit=1, **options)
    assert (play.word, play.leave) == ("ECO", "C H")
    catalan = {"scheme": "scrabble-ca", "wordlist": WordList(["cel·la"])}
    for word in ("CEL·LA", "CEL.LA", "CE[L·L]A", "cel.la"):
        assert score_plays(play=f"8H {word}", **catalan)[0].tiles == ("C", "E", "L·L", "A")


def test_a_blank_may_be_a_letter_that_has_no_tile_only_where_the_rules_say():
    assert count_plays(rack="?ebb", scheme="scrabble-sv", wordlist=WordList(["webb"])) == 4
    assert count_plays(rack="?eb", scheme="scrabble-it", wordlist=WordList(["web"])) == 0


def test_turkish_tells_its_two_is_apart():
    options = {"scheme": "scrabble-tr", "wordlist": WordList(["ılık", "iki"])}
    assert best_plays(rack="IILK", **options)[0].word == "ILIK"
    assert best_plays(rack="iik", **options)[0].word == "İKİ"


def test_every_tile_set_has_a_whole_bag():
    totals = {
        "scrabble-it": 120,
        "scrabble-pt": 120,
        "scrabble-ru": 104,
        "scrabble-el": 104,
        "wwf": 104,
    }
    for name in (name for name in scheme_names() if built_in_scheme(name).bingo):
        data = built_in_scheme(name)
        bag = data.bind(data.speller).bag
        assert set(bag.counts) == {*data.speller.encode(" ".join(data.values)), "?"}
        assert bag.counts.total() == totals.get(
            name, 102 if name[-2:] in ("fr", "de", "nl") else 100
        )


@pytest.mark.parametrize("line", ['bag = "a1 a2"', 'bag = "z1"', 'bag = "a"', 'board = "..."'])
def test_a_bad_bag_or_board_is_refused(saved, line):
    with pytest.raises(InputError, match=line[:3]):
        Scheme(saved(f"format = 1\n{line}\n[values]\na = 1", "bad.toml"))


def test_a_table_of_values_is_played_on_scrabbles_board():
    assert score_plays(play="8H CAT", scheme=Scheme({"a": 1, "c": 2, "t": 4}))[0].worth == 14
    with pytest.raises(InputError, match="adds"):
        score_plays(play="8H CAT", scheme="product")


@given(st.text("abc", min_size=1, max_size=5))
def test_combinations_count_the_draws_that_spell_a_word(tmp_path_factory, word):
    path = tmp_path_factory.mktemp("bag") / "bag.toml"
    path.write_text('format = 1\nbag = "a4 b2 c1 ?2"\n[values]\na = 1\nb = 1\nc = 1')
    draws = combinations("aaaabbc??", len(word))
    expected = sum(all(draw.count(one) <= word.count(one) for one in "abc") for draw in draws)
    [match] = wordworth.find(sort="probability", scheme=path, wordlist=WordList([word]))
    assert match.combinations == expected


def test_the_likeliest_draws_come_first(cli, saved):
    words = saved("jazz\ntone\nzoo\npizza")
    found = json.loads(cli(f"find -l {words} --sort probability --json").out)["results"]
    assert [one["text"] for one in found] == ["tone", "zoo", "jazz", "pizza"]
    assert "no bag" in cli("find --sort probability -s sum").err


def test_a_challenge_judges_each_word(cli):
    assert cli("check --is word --each -l game qi za").status == 0
    outcome = cli("check --is word --each -l game qi, qz ice")
    assert outcome.status == 1 and outcome.lines[0] == "no"
    assert ["not" in line for line in outcome.lines[1:]] == [False, True, False]
    assert cli("check --is palindrome --each eye").status == 2
