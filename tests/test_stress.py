"""Promises that must hold when time, disk, files or processes run short."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
from decimal import Decimal
from functools import partial
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import Alphabet, OutOfTime, WordList, find, groups, pangrams, phrases
from wordworth.core.budget import Budget
from wordworth.core.numerals import numeral
from wordworth.indexing import cache
from wordworth.web import app
from wordworth.web.workers import Died, Workers

COMMAND = [sys.executable, "-m", "wordworth"]
posix = pytest.mark.skipif(os.name != "posix", reason="sets POSIX limits and signals")


def limited(kind, most):
    """Return what a child process runs first, to lower one of its limits."""
    import resource

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(getattr(resource, kind), (most, most))

    return limit


@posix
@pytest.mark.parametrize("line", ["worksheet --seed 1", "find c.t.* --json", "find --help"])
def test_a_write_that_is_cut_short_is_an_error(tmp_path, line):
    with open(tmp_path / "out", "wb") as out:
        done = subprocess.run(
            [*COMMAND, *line.split()],
            stdout=out,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=limited("RLIMIT_FSIZE", 500),
        )
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1
    assert b"could not be written" in done.stderr


def test_an_unbuffered_pipe_that_closes_during_one_write_is_noticed():
    with subprocess.Popen(
        [*COMMAND, "find", "c*", "--json"],
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONUNBUFFERED": "1"},
    ) as child:
        child.stdout.read(10)
        child.stdout.close()
        assert child.wait() == 141


@posix
def test_a_failed_output_file_keeps_the_old_one(saved, tmp_path):
    old = saved("last week's sheet", "sheet.html")
    old.chmod(0o640)
    (link := tmp_path / "link.html").symlink_to(old)
    line = [*COMMAND, "worksheet", "--force", "-o", link]
    done = subprocess.run(line, preexec_fn=limited("RLIMIT_FSIZE", 500), capture_output=True)
    assert (done.returncode, old.read_text()) == (2, "last week's sheet")
    subprocess.run(line, check=True)
    assert "Answer key" in old.read_text("utf-8") and old.stat().st_mode & 0o777 == 0o640
    assert link.is_symlink() and len(list(tmp_path.iterdir())) == 2


def test_asking_for_more_pangrams_never_gives_fewer(hasty_clock):
    words = WordList([first + second for first in "abcdefgh" for second in "abcdefgh"])
    search = partial(pangrams, wordlist=words, alphabet=Alphabet(list("abcdefgh")), seconds=2)
    some, more = search(limit=300), search(limit=10**8)
    assert more.stopped == "time" and len(more) >= len(some) == 300


@pytest.mark.parametrize(
    "search", [find, partial(find, sort="curious", limit=1), partial(groups, limit=1)]
)
def test_the_work_after_a_search_is_within_its_budget_too(monkeypatch, search):
    """The clock stands still for as many looks as the search alone takes, and then runs out."""
    looks = count()
    monkeypatch.setattr(Budget, "clock", staticmethod(lambda: 0 * next(looks)))
    find(wordlist="common", limit=1)
    needed, looks = next(looks), count()
    monkeypatch.setattr(Budget, "clock", staticmethod(lambda: 99 * (next(looks) > needed)))
    try:
        results = search(wordlist="common")
    except OutOfTime:
        assert search.func is groups
    else:
        assert results.stopped == "time" and results


def test_a_product_of_zero_may_have_several_zeros():
    words = WordList(["cat", "bad", "dog"])
    found = phrases(worth=0, scheme="product", start=0, words=2, wordlist=words)
    assert len(found) == 5 and ("dog", "dog") not in [one.words for one in found]


@given(st.integers(-(10**30), 10**30), st.integers(0, 400))
def test_huge_numerals_agree_with_the_plain_way(base, power):
    assert numeral(base**power) == str(Decimal(base**power))


def test_a_long_text_is_scored_away_from_the_servers_threads(monkeypatch):
    sent = []
    monkeypatch.setattr(Workers, "run", lambda _, job, is_abandoned: sent.append(job) or job())
    client = app.create_app({}, loopback=True).test_client()
    for size, jobs in ((100, 0), (40_000, 1)):
        assert client.post("/api/v1/score", json={"text": "a" * size}).status_code == 200
        assert len(sent) == jobs


@pytest.mark.parametrize("home", [RuntimeError, "~/.cache/wordworth"])
def test_a_user_with_no_home_has_no_cache(cli, saved, monkeypatch, tmp_path, home):
    def folder(*_, **__):
        if home is RuntimeError:
            raise home
        return home

    monkeypatch.setattr(cache, "user_cache_dir", folder)
    assert cli(f"find c.t -l {saved('cat')}").out == "cat\n"
    assert len(list(tmp_path.iterdir())) == 1


@posix
def test_a_killed_worker_is_no_bug_and_is_replaced():
    workers = Workers(1, seconds=60)
    with pytest.raises(Died):
        workers.run(partial(signal.raise_signal, signal.SIGKILL), lambda: False)
    idle = workers.run(os.getpid, lambda: False)
    os.kill(idle, signal.SIGKILL)
    os.waitid(os.P_PID, idle, os.WEXITED | os.WNOWAIT)
    assert workers.run(os.getpid, lambda: False) != idle


@posix
def test_more_connections_than_files_wait_quietly():
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=limited("RLIMIT_NOFILE", 256),
    ) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline().decode())[1])
            first = http.client.HTTPConnection("127.0.0.1", port, timeout=200)
            first.connect()
            crowd = [socket.create_connection(("127.0.0.1", port)) for _ in range(270)]
            body, headers = json.dumps({"pattern": "c.t"}), {"Content-Type": "application/json"}
            first.request("POST", "/api/v1/find", body, headers)
            assert first.getresponse().status == 200
            for connection in (first, *crowd):
                connection.close()
        finally:
            server.terminate()
        assert server.stderr.read() == b""
