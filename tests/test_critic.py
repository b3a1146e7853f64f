"""The learned ranking: its networks, the critic that uses them, and where the good results end."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworth import WordList, anagrams, iter_anagrams, palindromes, phrases
from wordworth.compose.composer import Composer, ComposeRequest
from wordworth.compose.engine.critic import Critic
from wordworth.compose.engine.ending import marked, poor_last
from wordworth.compose.engine.fluency import Fluency, as_matrix
from wordworth.compose.engine.ranking import near_orders
from wordworth.compose.engine.signals import Measurer
from wordworth.core.budget import Budget
from wordworth.core.errors import OutOfTime
from wordworth.language.language import default_language
from wordworth.language.names import is_a_full_name
from wordworth.language.network import HIDDEN_STEPS, START, WEIGHT_STEPS, WINDOW, Runs
from wordworth.search.request import Search
from wordworth.wordlists.choice import ListChoice

ENGLISH = default_language()
SOME_ENGLISH = ["the", "of", "and", "to", "in"]  # so that a small list is known for English


PHRASES = st.lists(
    st.lists(st.sampled_from([0, 7, 900, 40_000]), min_size=1, max_size=5), min_size=1, max_size=4
)


def runs_of(rows):
    return Runs(as_matrix(list(map(tuple, rows))), np.array(list(map(len, rows))))


def plain_outputs(network, before):
    """Run a network on one run of words, in 64 bits."""
    inner, hidden, outer, bias = (
        network.arrays[name] / WEIGHT_STEPS
        for name in ("inner", "inner_bias", "outer", "outer_bias")
    )
    for word, layer in zip(([START] * WINDOW + before)[-WINDOW:], inner, strict=True):
        hidden = hidden + network.arrays["vectors"][word] @ layer
    return np.rint(np.maximum(hidden, 0) * HIDDEN_STEPS) / HIDDEN_STEPS @ outer + bias


@given(PHRASES)
def test_a_network_shares_its_work_and_is_exact_in_32_bits(rows):
    runs = runs_of(rows)
    for network in (ENGLISH.predictor, ENGLISH.taster):
        found = network.outputs(runs)
        for row, at in zip(rows, runs.at, strict=True):
            plain = [plain_outputs(network, row[:n]) for n in range(len(at))]
            assert np.array_equal(found[at], plain)


@given(PHRASES)
def test_the_predictor_gives_the_plain_answer(rows):
    predictor = ENGLISH.predictor
    for row, gains, ending in zip(rows, *predictor.expectation(runs_of(rows)), strict=True):
        for n, word in enumerate(row):
            *expected, level, _ = plain_outputs(predictor, row[:n])
            plain = predictor.arrays["vectors"][word] @ np.array(expected) + level
            assert gains[n] == pytest.approx(plain, abs=0.001)
        assert ending == pytest.approx(plain_outputs(predictor, row)[-1], abs=0.001)


@given(PHRASES)
def test_the_taster_gives_the_plain_answer(rows):
    taster, parts = ENGLISH.taster, ENGLISH.taster.arrays
    traits = np.random.default_rng(0).normal(size=(len(rows), len(taster.header["traits"])))
    found = taster.odds(runs_of(rows), dict(zip(taster.header["traits"], traits.T, strict=True)))
    for row, own, *odds in zip(rows, traits, *found, strict=True):
        halves = [np.split(plain_outputs(taster, row[: n + 1]), 2) for n in range(len(row))]
        total = sum(of_any for of_any, _ in halves) / len(row) ** 0.5 + halves[-1][1]
        total += own @ parts["of_traits"] + parts["of_traits_bias"]
        assert odds == pytest.approx(total.clip(0) @ parts["verdict"] + parts["verdict_bias"])


def test_each_network_has_a_row_for_each_of_the_models_words():
    for network in (ENGLISH.predictor, ENGLISH.taster):
        assert len(network.arrays["vectors"]) == len(ENGLISH.frequent_words) - START


def rows_of(*texts):
    words = sorted({word for text in texts for word in text.split()} | {*SOME_ENGLISH})
    request = ComposeRequest(Search(ListChoice(asked=(WordList(words)._source,))))
    fluency = Fluency(Composer(request).vocabulary())
    place = fluency.vocabulary.spellings.index
    return fluency, as_matrix([tuple(map(place, one.split())) for one in texts])


def measured(*texts):
    fluency, rows = rows_of(*texts)
    return Measurer(fluency).measures(rows)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("we met an emir", "we met a emir"),
        ("an honest man", "a honest man"),
        ("a useful tool", "an useful tool"),
        ("a cat and an owl", "a cat and a owl"),
    ],
)
def test_a_phrase_with_the_wrong_article_has_no_chance_of_being_good(right, wrong):
    fluency, rows = rows_of(right, wrong, "owl")
    chances = Critic(fluency).chances(rows)
    assert chances[0] > 0.5 and chances[1] == 0 and chances[2] > 0.5


def test_the_taster_tells_a_phrase_from_a_jumble_and_a_vivid_one_from_a_flat_one():
    found = measured("the walrus wore a hat", "wore the a hat walrus", "one of the other terms")
    assert list(found["good"] > np.log(0.5)) == [True, False, True]
    assert found["striking"][0] > found["striking"][2] + 1


@pytest.mark.parametrize(
    "phrase", ["as far as we know", "a cat and a dog", "if they had gone on", "by the time we left"]
)
def test_a_jumbled_phrase_of_small_words_is_found(phrase):
    found = anagrams("".join(sorted(phrase.replace(" ", ""))), limit=10)
    assert sorted(phrase.split()) in [sorted(one.words) for one in found]


@pytest.mark.parametrize(
    ("likely", "unlikely"),
    [
        ("rusty hinge", "rusty cloud"),
        ("juicy pear", "juicy pier"),
        ("tired donkey", "tired doorway"),
    ],
)
def test_it_prefers_the_pair_that_makes_sense(likely, unlikely):
    rows = [ENGLISH.trigrams.numbers_of(one.split()).tolist() for one in (likely, unlikely)]
    better, worse = ENGLISH.predictor.expectation(runs_of(rows)).gains[:, 1]
    assert better > worse


def test_it_judges_pairs_by_their_meaning():
    """Each word is tried after its own partner and after every other's."""
    pairs = (
        "rusty hinge,juicy pear,sharpen knives,tired donkey,woolen mittens,sunken galleon,"
        "ripe apricot,snarling wolves,leaky bucket,haunted abbey,melted cheddar,blooming tulips"
    )
    firsts, seconds = np.array(
        [ENGLISH.trigrams.numbers_of(one.split()) for one in pairs.split(",")]
    ).T
    rows = [[first, second] for first in firsts.tolist() for second in seconds.tolist()]
    gains = ENGLISH.predictor.expectation(runs_of(rows)).gains[:, 1].reshape(len(firsts), -1)
    beaten = (gains.diagonal()[:, None] > gains).sum() / (gains.size - len(firsts))
    assert beaten > 0.75  # by chance it would be a half


@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        *((one, True) for one in ("clint eastwood", "Bob Rose", "MARY SMITH", "Xiomara Okonkwo")),
        *(
            (one, False)
            for one in ("mark time", "Hot Water", "christmas dinner", "tsal eht", "Anna")
        ),
    ],
)
def test_a_full_name_is_told_from_words_and_jumbles(text, is_one):
    assert is_a_full_name(text, ENGLISH) == is_one


def test_a_name_gets_more_striking_phrases_than_a_jumble_of_its_letters():
    def chances(texts):
        found = [one.text for text in texts for one in anagrams(text, limit=10)]
        return np.exp(measured(*found)["striking"]).mean()

    names = ["Louise Gardner", "Ernest Hemingway", "Isaac Newton"]
    assert chances(names) > 1.2 * chances("".join(sorted(one.lower())) for one in names)


@given(st.lists(st.sampled_from([0, 0.25, 0.5, 0.75, 1]), max_size=12))
def test_the_end_is_where_the_good_lead_most(chances):
    leads = np.cumsum([0, *chances]) - 0.5 * np.arange(len(chances) + 1)
    hopeless = np.flatnonzero(leads < np.maximum.accumulate(leads) - 1)
    leads = leads[: hopeless[0]] if len(hopeless) else leads
    end = np.flatnonzero(leads == leads.max())[-1]
    assert list(marked(enumerate(chances))) == [(n, n < end) for n in range(len(chances))]


def test_a_screens_poor_results_go_last_and_the_rest_keep_their_order():
    assert [name for name, _ in poor_last(zip("abcd", (0.6, 0.1, 0.9, 0.2), strict=True))] == [
        *"acbd"
    ]


def test_near_orders_are_one_move_away():
    orders, rows = near_orders(np.array([[1, 2, -1], [3, 4, 5]]))
    assert orders.tolist() == [[2, 1, -1], [4, 3, 5], [4, 5, 3], [5, 3, 4], [3, 5, 4]]
    assert rows.tolist() == [0, 1, 1, 1, 1]


def test_what_waits_for_its_mark_is_not_lost_when_time_runs_out():
    def judged():
        yield "late", 0.25
        raise Budget(1).spent()

    results = marked(judged())
    assert next(results) == ("late", False)
    with pytest.raises(OutOfTime):
        next(results)


def test_words_that_nobody_knows_come_after_the_end():
    found = anagrams("Marie Curie", limit=60)
    rare = [one for one in found if {"aurei", "cimier", "ureic"} & set(one.words)]
    assert rare and not any(one.good for one in rare)
    marks = [one.good for one in anagrams("dormitory")]
    assert marks[0] and not marks[-1] and marks == sorted(marks, reverse=True)


@pytest.mark.parametrize(
    ("text", "word"),
    [("algorithms", "logarithms"), ("persistent", "prettiness"), ("excitation", "intoxicate")],
)
def test_one_known_word_leads_and_is_good(text, word):
    assert [(one.text, one.good) for one in anagrams(text, limit=1)] == [(word, True)]


@pytest.mark.parametrize("name", ["charles darwin", "sarah thompson", "albert einstein"])
def test_a_names_first_screen_is_good_and_in_known_words(name):
    found, known = anagrams(name, limit=10), set(WordList("standard"))
    assert sum(one.good and known.issuperset(one.words) for one in found) >= 7


def test_every_generator_marks_them_whatever_the_limit():
    assert phrases(worth=100, limit=1)[0].good and palindromes(limit=1)[0].good
    assert anagrams("dormitory", limit=3)[:] == anagrams("dormitory")[:3]


def test_a_users_list_is_judged_if_it_is_english():
    words = WordList([*SOME_ENGLISH, "dirty", "room", "dory", "omit", "trim", "odor", "y"])
    first, *_, last = anagrams("dormitory", wordlist=words)
    assert (first.text, first.good, last.good) == ("dirty room", True, False)
    assert anagrams("zqx", wordlist=WordList(["zq", "x"]))[0].good is None
    assert next(iter_anagrams("dormitory")).good is None


def test_a_terminal_stops_at_the_end_unless_asked_for_more(cli, monkeypatch):
    results = json.loads(cli("anagram dormitory --json").out)["results"]
    weaker = next(one["text"] for one in results if not one["good"])
    assert weaker in cli("anagram dormitory").lines
    monkeypatch.setattr("wordworth.cli.output.on_terminal", lambda call: True)
    short, whole = cli("anagram dormitory").out, cli("anagram dormitory -n 20").out
    assert "dirty room" in short and weaker not in short and "-n 20 shows weaker" in short
    assert whole.index("dirty room") < whole.index("weaker from here") < whole.index(weaker)
