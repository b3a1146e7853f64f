"""Positions and games, as people and programs save them."""

import json
import re

import pytest

import wordworth as ww
from wordworth import InputError, WordList, best_plays, count_plays, review

CGP = "15/15/15/15/15/15/15/7CaT5/7O7/7W7/15/15/15/15/15"
ROWS = [re.sub(r"\d+", lambda run: "." * int(run[0]), row) for row in CGP.split("/")]
COLUMNS = "ABCDEFGHIJKLMNO"
GAME = """\
#player1 ann Ann
#player2 bob Bob
>ann: ACTXYZ? 8H CaT +8 8
#note A note that runs
> over two lines.
>bob: IOOQUWW h8 .WW +11 11
>bob: IOOQUWW --  -11 0
>ann: EEIXYZZ -ZZ +0 8
>bob: IOOQUWW H8 COW +9 9 ignored, words
>bob: UNKNOWN (challenge) +5 14
>ann: -  +0 8
>ann: (time) -10 -2
#rack2 AST
"""
WORDS = WordList(["cat", "act", "cats", "cow", "cows", "coo", "tie"])


def numbered(joiner):
    return [joiner.join([f"{n:>2}", *row]) for n, row in enumerate(ROWS, 1)]


SHAPES = {
    "cgp": CGP,
    "quoted cgp": f'My position\n"{CGP} / 0/0 0 lex NWL23;"\n',
    "bare": "\n".join(ROWS),
    "spaced": "\r\n\r\n".join(map(" ".join, ROWS)),
    "labelled": "\n".join(["Tuesday's game", "   " + " ".join(COLUMNS), *numbered(" "), "My turn"]),
    "tight": "\n".join([COLUMNS.lower(), *numbered("")]),
    "framed": "\n".join(
        ["+---+", *(f"{n}|{row}|{n:>3}" for n, row in enumerate(ROWS, 1)), "-----"]
    ),
    "premiums": "\n".join(["=..'...=...'..=", *ROWS[1:]]),
    "dashes": "\n".join(ROWS).replace(".", "-"),
    "spreadsheet": "\n".join([";" + ";".join(COLUMNS), *numbered(";")]).replace(".", ""),
    "tabs": "\n".join(map("\t".join, ROWS)).replace(".", ""),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_position_reads_the_same_in_any_shape(cli, saved, shape, encoding):
    assert cli(["board", str(saved(SHAPES[shape].encode(encoding)))]) == (
        0,
        SHAPES["bare"] + "\n",
        "",
    )


def test_a_grid_with_no_capital_has_no_blank(cli):
    assert cli("board -", SHAPES["bare"].lower()).lines[7] == ".......CAT....."


@pytest.mark.parametrize(
    ("scheme", "row"),
    [("scrabble", "7?a?t6"), ("scrabble-es", "7O[CH]o5"), ("scrabble-ca", "7E[L·L]A5")],
)
def test_a_piped_grid_reads_back(cli, scheme, row):
    cgp = "/".join(["15"] * 7 + [row] + ["15"] * 7)
    grid = cli(f"board {cgp} -s {scheme}").out
    assert json.loads(cli(f"board - -s {scheme} --json", grid).out)["cgp"] == cgp


def test_bare_letters_join_only_where_the_row_needs_it(cli):
    def tiles(row):
        cgp = "/".join(["15"] * 7 + [row] + ["15"] * 7)
        return list(
            filter(None, json.loads(cli(f"board {cgp} -s scrabble-es --json").out)["grid"][7])
        )

    assert (tiles("7OCHO5"), tiles("7OCHO4")) == (["O", "CH", "O"], ["O", "C", "H", "O"])


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (CGP.replace("7O7", "7O6"), "row 9: it has 14 squares"),
        (CGP[3:], "14 rows"),
        (CGP.replace("7W7", "6W8"), "W on 10G is not connected"),
        (CGP.replace("7W7", "7Ę7"), 'row 10: "Ę" is no tile'),
        (CGP + " ABCDEFGH/", "8 tiles"),
        ("\n".join([*ROWS[:3], ROWS[3] + "A", *ROWS[4:]]), "row 4: it has 16 squares"),
        ("\n".join(numbered(" ")[::-1]), "row 1 is numbered 15"),
        ("game.gcg", "does not start one position"),
        (f"{CGP}\n{CGP}", "does not start one position"),
        (GAME.replace("H8 COW", "H7 COW"), "line 9: .* runs over the C on 8H"),
        (GAME.replace("+8 8", "+8"), "line 3: .* cannot be read"),
        (GAME.replace(">bob: IOOQUWW h8", "bob: IOOQUWW h8"), "line 6: .* cannot be read"),
        (GAME.replace(">bob: IOOQUWW --", ">ann: IOOQUWW --"), "line 7: .* no play to withdraw"),
        (GAME.replace(">ann: EEI", ">cy: EEI"), "line 8: .* neither of the two players"),
        (GAME.replace("EEIXYZZ", "ĘEIXYZZ"), 'line 8: "Ę" is no tile'),
    ],
)
def test_an_impossible_position_is_refused_with_its_place(position, cause):
    with pytest.raises(InputError, match=cause) as caught:
        best_plays(position, rack="s")
    assert caught.value.option == "position"


def test_a_position_brings_its_rack(cli):
    assert best_plays(f"{CGP} S/QZ 8/8 0", wordlist=WORDS)[0].text == "H8 COWS"
    assert cli(f"board {CGP} S/QZ 8/8 0 -n 1").out.count("\t") == 2
    assert count_plays(GAME, wordlist=WORDS) == count_plays(CGP, rack="ast", wordlist=WORDS) > 0
    assert '"scheme": "scrabble-pl"' in cli(["board", f"{CGP} / 0/0 0 ld polish", "--json"]).out


def test_a_game_is_shown_at_its_end_or_before_a_turn(cli, saved):
    path = saved(GAME, "game.gcg")
    assert cli(f"board {path}").lines == ROWS
    assert cli(f"board {path} --turn 3").lines[7:9] == [ROWS[7], "." * 15]
    assert "5 turns" in cli(f"board {path} --turn 7").err
    assert cli(f"board {CGP} --turn 2").status == cli(f"board {CGP} --review").status == 2
    assert "no file" in cli("board games/missing.gcg").err


def test_a_review_scores_each_turn_afresh_and_goes_on(cli, saved):
    options = f"{saved(GAME, 'game.gcg')} --review -l {saved(chr(10).join(WORDS))}"
    outcome = cli(f"board {options}")
    assert outcome.lines == [
        "1\tann\t8H CaT\t8\t8F ACT\t10",
        "2\tbob\tH8 CWW\t11\tH8 COW\t8",
        "3\tann\t-ZZ\t0\tJ8 TIE\t5",
        "4\tbob\tH8 COW\t8\tH8 COW\t8",
    ]
    assert "line 9: H8 COW scores 8, not 9" in outcome.err and "cww" in outcome.err
    answer = json.loads(cli(f"board {options} --json").out)
    assert (answer["totals"], answer["misscored"]) == ([-2, 14], 1)
    assert [one["missed"] for one in answer["results"]] == [2, 8, 5, 0]


def test_a_review_notes_a_wrong_total_and_a_wrong_rack(saved):
    game = GAME.replace("+5 14", "+5 15").replace("ACTXYZ?", "ACTXYZE")
    notes = "\n".join(review(saved(game), wordlist=WORDS).notes)
    assert (
        "line 10: the total is 15, but comes to 14" in notes and "line 3: 8H CaT needs ?" in notes
    )


def test_a_request_never_reads_a_position_from_a_file(saved):
    from wordworth.web.answering import reply

    assert reply("board", {"position": str(saved(CGP))}, {}, "json").status == 400


def test_a_withdrawn_play_is_missed_whole_and_leaves_the_total():
    game = ">Ann: ACT 8G CAT +10 10\n>Ann: ACT -- -10 0\n"
    game += ">Bob: DGOXXXX 8G DOG +10 10\n>Ann: QQ - +0 0\n"
    review = ww.review(game, wordlist=ww.WordList(["cat", "dog"]))
    seen = [(turn.withdrawn, turn.total, turn.missed, turn.best_worth) for turn in review]
    assert seen == [(True, 0, 10, 10), (False, 10, 0, 10), (False, 0, 0, 0)]
    assert review[2].best == "" and "partial_racks" in [note.code for note in review.notes]


def test_full_racks_need_no_note_and_none_at_all_gets_one():
    words = ww.WordList(["cat"])
    assert not ww.review(">Ann: ACTEEEE 8G CAT +10 10\n>Bob: - +0 0", wordlist=words).notes
    assert [note.code for note in ww.review(">Ann: 8G CAT +10 10", wordlist=words).notes] == [
        "no_racks"
    ]


def test_a_positions_own_rack_is_spent_by_a_play():
    position = "/".join(["15"] * 15) + " ACT/ 0/0 0"
    assert ww.count_plays(position, wordlist=ww.WordList(["cat"])) > 0
    with pytest.raises(ww.InputError, match="`rack` is missing"):
        ww.count_plays(position, play=["8G CAT"])


@pytest.mark.parametrize(("options", "is_masked"), [({}, True), ({"no_filter": True}, False)])
def test_an_obscene_suggestion_is_marked_unless_the_filter_is_off(options, is_masked):
    plays = ww.best_plays(rack="fuck", limit=1, **options)
    assert (plays[0].word, bool(plays[0].obscene)) == ("FUCK", is_masked)


def test_a_review_never_names_a_best_that_scored_less_than_the_play():
    # The rack is recorded in part, so the finder alone would not reach the play.
    (turn,) = ww.review(">Ann: AT 8G CAT +10 10", wordlist=ww.WordList(["at", "cat"]))
    assert (turn.best, turn.missed) == ("8G CAT", 0)
