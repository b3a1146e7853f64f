import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

from wordworth.web.app import create_app
from wordworth.web.workers import Busy, Overdue, Workers

LONGEST_WAIT = 200  # seconds; only a failing test waits for so long

ENDLESS = {"text": "the quick brown fox jumps over the lazy dog again and again", "count": True}


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


@pytest.fixture
def post(server):
    def send(command, body, method="POST", **headers):
        connection = http.client.HTTPConnection(urlsplit(server).netloc, timeout=LONGEST_WAIT)
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {
            "Content-Type": "application/json",
            **{k.replace("_", "-"): v for k, v in headers.items()},
        }
        connection.request(method, f"/api/v1/{command}", content, headers)
        with connection.getresponse() as response:
            reply = Reply(response.status, response.headers, response.read().decode())
        connection.close()
        return reply

    return send


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("score wizard --explain", {"text": "wizard", "explain": True}),
        ("score wizard --compare", {"text": "wizard", "compare": True}),
        ("duel cat dog", {"text": "cat", "other": "dog"}),
        ("check pots stop --is anagram", {"text": "pots", "other": "stop", "having": "anagram"}),
        ("define geese", {"text": "geese"}),
        ("check qi --is word -l game", {"text": "qi", "having": "word", "wordlist": "game"}),
        ("find h.... --about bird", {"pattern": "h....", "about": "bird"}),
        ("find c.t --tally", {"pattern": "c.t", "tally": True}),
        ("find --worth 100 --count", {"worth": 100, "count": True}),
        ("find --group reversal --length 8", {"group": "reversal", "length": 8}),
        ("anagram dormitory --with my", {"text": "dormitory", "include": ["my"]}),
        ("anagram pots --all", {"text": "pots", "all": True}),
        ("phrase --worth 50 -n 2", {"worth": 50, "limit": 2}),
        ("scan - --for palindrome", {"text": "a noon", "kind": "palindrome"}),
        ("worksheet --seed 1", {"seed": 1}),
    ],
)
def test_a_request_gives_the_commands_json(post, cli, line, options):
    reply = post(line.split()[0], options)
    assert (reply.status, reply.json) == (200, json.loads(cli(f"{line} --json", "a noon").out))


def test_offered_files_go_by_name(post):
    assert post("find", {"wordlist": "pets", "worth": "back=4"}).json["wordlist"] == "pets"
    assert post("score", {"text": "cab", "scheme": "back.toml"}).json["results"][0]["worth"] == 6
    assert post("lists", {}).json["results"][-1]["text"] == "pets"
    assert "\n'=owl," in post("find", {"wordlist": "pets"}, Accept="text/csv").text


@pytest.mark.parametrize(
    ("command", "options", "option"),
    [
        ("find", {"wordlist": __file__}, "wordlist"),
        ("find", {"wordlist": ["common", "./pets.txt"]}, "wordlist"),
        ("find", {"wordlist": "-"}, "wordlist"),
        ("find", {"worth": "./back.toml=4"}, "worth"),
        ("score", {"text": "a", "scheme": "./back.toml"}, "scheme"),
        ("score", {"text": "a", "alphabet": "abc.toml"}, "alphabet"),
        ("score", {"file": "pets.txt"}, "file"),
        ("scan", {"file": "pets.txt", "kind": "words"}, "file"),
        ("worksheet", {"file": "pets.txt"}, "file"),
        ("find", {"regex": "a"}, "regex"),
        ("find", {"limit": 10_001}, "limit"),
        ("find", {"seconds": 31}, "seconds"),
        ("find", {"length": {"a": 1}}, "length"),
        ("find", {"lenght": 3}, "lenght"),
        ("score", {}, "text"),
        ("score", {"text": "\ud800"}, "text"),
    ],
)
def test_bad_input_and_paths_get_status_400(post, command, options, option):
    reply = post(command, options)
    assert (reply.status, reply.json["error"]["option"]) == (400, option)
    assert set(reply.json["error"]) == {"code", "message", "option", "detail"}


def test_results_and_time_are_bounded(post):
    everything = post("find", {"limit": None}).json
    assert (len(everything["results"]), everything["stopped"]) == (10_000, "limit")
    unfinished = post("anagram", {**ENDLESS, "seconds": 0.1}).json
    assert (unfinished["stopped"], unfinished["results"]) == ("time", [])


def test_what_is_refused(post, server):
    score = {"text": "a"}
    assert post("score", score, Origin=server.rstrip("/")).status == 200
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert post("score", score, Origin=origin).status == 403
    assert post("score", score, Host="other.example").status == 403
    assert post("score", score, Host="127.0.0.1.other.example:80").status == 403
    assert post("score", score, Content_Type="text/plain").status == 415
    assert [post("score", body).status for body in (b"[1]", b"{", b"[" * 100_000)] == [400] * 3
    assert post("serve", {}).status == 404
    assert post("score", b"", "GET").status == 405
    assert post("score", b'{"text": "a"}'.ljust(1_000_000)).status == 200
    assert post("score", b'{"text": "a"}'.ljust(1_000_001)).json["error"]["code"] == "over_limit"


def test_headers(post):
    for reply in (post("lists", {}), post("lists", b"", "OPTIONS"), post("none", {})):
        assert not [name for name in reply.headers if name.lower().startswith("access-control")]
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_class_server_takes_any_host_but_no_foreign_origin():
    client = create_app({}, loopback=False).test_client()
    for origin, status in (("http://classroom:8026", 200), ("http://other.example", 403)):
        headers = {"Host": "classroom:8026", "Origin": origin}
        assert (
            client.post("/api/v1/score", json={"text": "a"}, headers=headers).status_code == status
        )


def test_a_class_that_asks_at_once_waits_its_turn(post):
    with ThreadPoolExecutor(30) as pool:
        replies = list(pool.map(lambda _: post("decode", {"text": "8 9"}), range(30)))
    assert [reply.json["results"][0]["text"] for reply in replies] == ["hi"] * 30


def test_a_longer_queue_is_refused_and_a_long_job_is_ended():
    workers = Workers(1, seconds=2, most_waiting=1)

    def outcome(_):
        try:
            return workers.run(partial(time.sleep, 600), lambda: False)
        except (Busy, Overdue) as error:
            return type(error).__name__

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(outcome, range(3))) == ["Busy", "Overdue", "Overdue"]


def test_any_command_stops_at_the_servers_limit(monkeypatch):
    monkeypatch.setattr("wordworth.web.app.MOST_SECONDS", -1)
    client = create_app({}, loopback=False).test_client()
    slow = {"kind": "crossword", "limit": 40, "copies": 40}
    answer = client.post("/api/v1/worksheet", json=slow).json
    assert (answer["stopped"], answer["details"][0]["code"]) == ("time", "out_of_time")


def test_a_port_in_use(cli, server):
    status, _, err = cli(f"serve --port {urlsplit(server).port}")
    assert status == 2 and "in use" in err and "--port" in err


@pytest.mark.parametrize(
    ("command", "options"), [("pangram", {"prove": True, "fewest": "words"}), ("anagram", ENDLESS)]
)
def test_a_search_ends_when_its_client_has_gone(post, server, command, options):
    connections = [http.client.HTTPConnection(urlsplit(server).netloc) for _ in range(4)]
    body = json.dumps({**options, "seconds": 30})
    for connection in connections:
        connection.request("POST", f"/api/v1/{command}", body, {"Content-Type": "application/json"})
    quick = partial(post, "anagram", {"text": "cat", "count": True})
    with ThreadPoolExecutor(1) as pool:
        while not wait([waiting := pool.submit(quick)], timeout=3).not_done:
            pass  # until all four have begun
        for connection in connections:
            connection.close()
        assert waiting.result(timeout=LONGEST_WAIT).status == 200  # theirs would last for 300 s


def test_an_error_comes_as_text_and_as_data(post):
    error = post("find", {"bingo": True}).json["error"]
    assert (error["code"], error["message"]) == ("bad_input", "`bingo` needs `rack`; add it")
    assert error["detail"] == {
        "code": "needs_option",
        "values": {"needs": "rack"},
        "cause": [{"option": "bingo"}, " needs ", {"option": "rack"}],
        "remedies": [["add it"]],
    }


def test_a_note_does_too(post):
    answer = post("find", {"pattern": "typey", "wordlist": "common"}).json
    (detail,) = answer["details"]
    assert answer["notes"] == ["the list large has 1 match; choose it with `wordlist`"]
    assert (detail["code"], detail["values"]) == ("larger_list", {"wordlist": "large", "count": 1})


def test_a_semicolon_in_a_users_text_starts_no_remedy(post):
    detail = post("find", {"sort": "a; b"}).json["error"]["detail"]
    assert detail["cause"][1] == ': "a; b" is not known' and len(detail["remedies"]) == 1
