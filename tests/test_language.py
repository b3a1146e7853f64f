import math
import random
from itertools import product

import numpy as np
import pytest
from data import language_model
from hypothesis import given
from hypothesis import strategies as st

from wordworth import WordList, anagrams
from wordworth.compose.engine.fluency import as_matrix
from wordworth.language.counts import CountsModel
from wordworth.language.language import default_language, language, language_of
from wordworth.language.model import Words
from wordworth.language.model import phrase_scores as scores_and_unheard
from wordworth.language.recognising import recognised
from wordworth.language.trigram.model import TrigramModel
from wordworth.language.trigram.tables import (
    NO_PAIR,
    STEPS_A_NAT,
    Tables,
    with_keys,
)

SIZE = 7  # four words and the three specials


def phrase_scores(model, phrases):
    return scores_and_unheard(model, phrases)[0]


def words_of(*spellings):
    return Words(
        list(spellings),
        np.array(list(map(len, spellings))),
        [0] * len(spellings),
        None,
        *np.zeros((2, len(spellings)), bool),
    )


def english(*spellings):
    return TrigramModel(
        words_of(*spellings), default_language().trigrams, default_language().weights
    )


@given(st.integers())
def test_the_tables_back_off_as_plain_dictionaries_do(seed):
    chance = random.Random(seed)

    def steps():
        return chance.randint(-60, 0)

    alone, word_back_off = [steps() for _ in range(SIZE)], [steps() for _ in range(SIZE)]
    seen = sorted({(0, 0), *chance.sample(list(product(range(SIZE), repeat=2)), 20)})
    pairs, pair_back_off = {one: steps() for one in seen}, {one: steps() for one in seen}
    triples = {
        (*pair, word): steps()
        for pair, word in product(pairs, range(SIZE))
        if (pair[1], word) in pairs and (chance.random() < 0.5 or (*pair, word) == (0, 0, 0))
    }

    def log_p(first, second, word):
        if (first, second, word) in triples:
            return triples[first, second, word]
        after_one = pairs.get((second, word), word_back_off[second] + alone[word])
        return pair_back_off.get((first, second), 0) + after_one

    contexts = np.array([seen.index(one[:2]) for one in triples])
    shipped = {
        "spoken": np.array(alone) / STEPS_A_NAT,
        **dict.fromkeys(["written", "tiers", "roles", "classes", "affinities"], np.zeros(SIZE)),
        "word_back_off": np.array(word_back_off),
        **language_model.rows("pair", np.array(seen)[:, 0], SIZE, np.array(seen)[:, 1]),
        "pair_log_p": np.array(list(pairs.values())),
        "pair_back_off": np.array(list(pair_back_off.values())),
        **language_model.rows("triple", contexts, len(seen), np.array(list(triples))[:, 2]),
        "triple_log_p": np.array(list(triples.values())),
    }
    tables, every = Tables("abcd", with_keys(shipped)), list(product(range(SIZE), repeat=3))
    first, second, word = np.array(every).T
    _, pair = tables.association(np.full(len(every), NO_PAIR), first, second)
    expected = [(log_p(*one) - alone[one[2]]) / STEPS_A_NAT for one in every]
    assert tables.association(pair, second, word)[0] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    "phrase", ["the green house", "she went home", "a cup of tea", "united states"]
)
def test_context_favours_the_natural_order(phrase):
    model, size = english(*phrase.split()), len(phrase.split())
    natural, backwards = phrase_scores(model, np.array([range(size), range(size)[::-1]]))
    assert (natural > backwards + 1).all()


@pytest.mark.parametrize("make", [english, lambda *words: CountsModel(words_of(*words))])
@given(st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=4).map(tuple), min_size=1))
def test_a_batch_scores_as_its_phrases_do_one_step_at_a_time(make, phrases):
    model = make("the", "cat", "sat", "on", "zzyx")

    def score(phrase):
        total, state = 0, model.start(1)
        for word in phrase:
            gain, state = model.step(state, np.array([word]))
            total = total + model.alone[word] + gain[0]
        return total + model.finish(state)[0]

    expected = np.array(list(map(score, phrases)))
    assert phrase_scores(model, as_matrix(phrases)) == pytest.approx(expected, abs=1e-3)


def test_weights_go_by_name_not_by_place():
    backwards = dict(reversed(default_language().weights.items()))
    model, phrase = (
        TrigramModel(words_of("a", "cat"), default_language().trigrams, backwards),
        [[0, 1]],
    )
    expected = phrase_scores(english("a", "cat"), np.array(phrase))
    assert (phrase_scores(model, np.array(phrase)) == expected).all()


def test_counts_are_heard_as_shares():
    model = CountsModel(words_of("ab", "cd")._replace(log_shares=np.log([0.8, 0.2])))
    assert model.alone[0, 0] - model.alone[1, 0] == pytest.approx(math.log(4), abs=1e-3)  # the grid


def test_a_users_list_is_known_for_english_or_not():
    assert anagrams("eehhostu", wordlist=WordList(["house", "the"]))[0].text == "the house"
    known, foreign = (language_of(WordList(one)._opened()) for one in (["cats"], ["gatos"]))
    assert (known.stem("cats"), foreign.stem("gatos")) == ("cat", "gatos")


@pytest.mark.parametrize("backwards", [False, True])
def test_a_long_dictionary_is_known_for_english_in_any_order(backwards):
    words = WordList(sorted(WordList("game"), reverse=backwards))
    assert len(words) > 200_000
    assert anagrams("eehhostu", wordlist=words, about="home")[0].text == "the house"


@pytest.mark.parametrize(
    ("words", "alphabet", "code"),
    [
        ("because friend island rhythm", None, "en"),
        ("Paris London Ohio Lima", None, "en"),
        ("xylem phloem stomata meristem", None, "en"),
        ("perro gato casa libro ventana", None, ""),
        ("because friend island rhythm", "de", "en"),
        ("Hand Winter Finger Katze", "de", "de"),
        ("casă masă apă", "ro", "ro"),
    ],
)
def test_a_list_is_recognised_by_its_words_and_its_alphabet(words, alphabet, code):
    assert recognised(words.split(), alphabet and language(alphabet)).code == code


def test_a_language_says_what_it_has():
    assert default_language().features == ("model", "critic", "meanings", "grammar", "sounds")
    assert not language("de").has("meanings") and language("de").list_for("sheet") == "de"
