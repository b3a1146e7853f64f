import csv
import json
import os
import subprocess
import sys

import pytest

from wordworth.api.table import COMMANDS
from wordworth.cli import dispatch

COMMAND = [sys.executable, "-m", "wordworth"]


def test_score_joins_its_arguments_around_options(cli):
    assert cli("score one -s sum hundred") == (0, "108\n", "")
    assert cli("score -- -ism").out == "41\n"
    assert cli("score --start -13 a").out == "-13\n"


def test_score_reads_lines(cli, saved):
    assert cli("score", b"\xef\xbb\xbfcab\r\n\r\nbad\n").out == "6\tcab\n7\tbad\n"
    outcome = cli(f"score --file {saved('café'.encode('cp1252'))}")
    assert outcome.out == "15\tcafé\n" and "Windows-1252" in outcome.err


def test_a_huge_product_prints_whole(cli):
    word = "j" * 5000
    assert cli(f"score -s product {word}").out == "1" + "0" * 5000 + "\n"
    (result,) = json.loads(cli(f"score -s product {word} --json").out)["results"]
    assert (result["worth"], len(result["worth_str"])) == (None, 5001)
    for more in ("--explain", "--compare", "--format csv"):
        assert "0" * 5000 in cli(f"score -s product {word} {more}").out


def test_the_games_are_exact(cli):
    assert cli("play", "wizard\n").out == "YOUR WORD? YOUR WORD IS WORTH 81 POINTS\nYOUR WORD? \n"
    assert "THE SCRABBLE SCORE IS 5\n" in cli("play -s scrabble-fr", "cat").out
    assert cli("duel", "\na\n") == (0, "Player 1: Player 2: Player 2 wins!\n", "")
    assert cli("duel cat act").out == "Tie!\n"
    assert cli("duel", "cat\n").status == 2
    assert "not in the list" in cli("duel xqz at -l common").out


def test_check_sets_the_status_only_when_asked(cli):
    assert cli("check abc").status == 0
    assert cli("check --is palindrome a b c")[:2] == (
        1,
        'no\nletter 1 from the start is "a", but letter 1 from the end is "c"\n',
    )
    assert cli("check --is anagram pots", "stop\n").lines[0] == "yes"
    assert cli("check --is palindrome", "step on\nno pets\n").lines[0] == "yes"
    assert cli("check", "").status == 2


def test_counts_and_tallies(cli):
    assert cli("find qqq --count")[:2] == (1, "0\n")
    assert cli("find c.t -l common --tally").out == "24\t1\n38\t1\n44\t1\n"
    document = json.loads(cli("find c.t -l common --count --json").out)
    assert (document["count"], document["wordlist"], document["stopped"]) == (3, "common", "done")


def test_a_bare_find_hints_at_the_shell(cli, saved):
    assert "unquoted" in cli("find").err
    saved("", "a.txt"), saved("", "b.txt")
    assert "unquoted" in cli("find a.txt b.txt").err


@pytest.mark.parametrize("name", ["common", "names", "Kids"])
def test_a_built_in_list_wins_over_a_file_and_a_note_says_so(cli, saved, name):
    alone = cli(f"find -l {name} -n 1")
    saved("zzyx", name)
    beside = cli(f"find -l {name} -n 1")
    assert (beside.out, alone.err) == (alone.out, "")
    assert f"./{name}" in beside.err.replace("\\", "/")
    assert (cli(f"find -l ./{name}").out, cli(f"find -l ./{name}").err) == ("zzyx\n", "")


@pytest.mark.parametrize("option", ["-s scrabble-de", "--alphabet ro"])
def test_so_does_a_scheme_or_an_alphabet(cli, saved, option):
    worth = cli(f"score {option} zoo").out
    saved('format = 1\nletters = "oz"', option.split()[1])
    beside = cli(f"score {option} zoo")
    assert beside.out == worth
    assert "is the built-in" in beside.err


def test_help_groups_the_commands_and_shows_rare_options_last(cli):
    assert "\ncodes and geocaches:\n  decode" in cli("--help").out
    own, _, rare = cli("find --help").out.partition("rarely needed:")
    assert "--rack" in own
    assert all(flag in rare and flag not in own for flag in ("--column", "--encoding", "--letter "))


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("scroe a", "did you mean score"),
        ("score -s prodcut a", "did you mean product"),
        ("find -l comon", "did you mean common"),
        ("find --len 3", "did you mean --length"),
        ("find --sort curios", "did you mean curious"),
        ("find --worth 9..1", "1..9"),
        ("find --length 3 --length 4", "twice"),
        ("find -n x", "whole number"),
        ("find --worth", "expected one argument"),
        ("score --file none.txt", "check the path"),
        ("score a --encoding nonsense", "utf-8"),
        ("lists extra", "not expected"),
    ],
)
def test_bad_usage_gets_one_message_with_a_remedy(cli, line, remedy):
    status, out, err = cli(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert remedy in err


@pytest.mark.parametrize("more", ["", "--explain", "--compare", "--json", "--format csv"])
def test_control_characters_never_reach_the_terminal(cli, more):
    outcome = cli(f"score {more}", "a\x1b[2Jb\x9b\u202e\n")
    assert outcome.status == 0 and not set("\x1b\x9b\u202e") & set(outcome.out + outcome.err)


def test_a_csv_cell_is_never_a_formula(cli):
    rows = list(csv.reader(cli("score --start -9 --format csv", "=a\n@a\n-a\na;=b\n").lines))
    assert [row[:2] for row in rows[1:]] == [
        ["'=a", "-9"],
        ["'@a", "-9"],
        ["'-a", "-9"],
        ["a;=b", "-17"],
    ]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_fits_the_screen(cli, name):
    outcome = cli(f"{name} --help")
    assert "examples:" in outcome.out and max(map(len, outcome.lines)) <= 80


def test_a_bug_is_status_70(cli, monkeypatch):
    monkeypatch.delenv("WORDWORTH_DEBUG")
    monkeypatch.setattr(dispatch, "overview", lambda: 1 / 0)
    status, _, err = cli("--help")
    assert status == 70 and "report" in err


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [*COMMAND, "find", "*"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_is_quiet():
    import signal

    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    listen = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen([*COMMAND, "play"], preexec_fn=listen, **pipes) as child:
        assert child.stdout.read(11) == b"YOUR WORD? "
        child.send_signal(signal.SIGINT)
        assert (child.wait(), child.stderr.read()) == (130, b"")


@pytest.mark.parametrize("more", [[], ["--json"], ["--explain"]])
def test_output_survives_a_pipe_that_is_not_utf8(more):
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [*COMMAND, "score", "--alphabet", "ru", *more],
        input="мир".encode(),
        env=environment,
        capture_output=True,
    )
    assert done.returncode == 0 and b"42" in done.stdout and b"u043c" in done.stdout
