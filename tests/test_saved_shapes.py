"""Lists as people paste and save them, from which no word may be lost in silence."""

import pytest

import wordworth as ww


def entries(path, **options):
    return [one.text for one in ww.find(wordlist=path, **options)]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("red,green,blue\npink\nteal,gold", "red green blue pink teal gold"),
        ("word\ngrey/gray\ncolour / color\ncat", "word grey gray colour color cat"),
        ("apple n.苹果\nrun v.跑\nred adj.红的", "apple run red"),
        ("apple /ˈæpl/\nrun /rʌn/\nred /red/", "apple run red"),
        ("apple 苹果\nrun 跑\nred 红的", "apple run red"),
        ("apple     120\nice cream  80\nrun         7", "apple ice_cream run"),
        ("1 - apple\n2 - run\n3 - red", "apple run red"),
        ("My words:\napple\nrun", "apple run"),
        (
            "#separator:tab\n#html:true\n#deck column:1\nPets\t<b>cat</b>\tx\nPets\tdog\ty",
            "cat dog",
        ),
    ],
)
def test_a_list_gives_its_headwords(saved, content, words):
    assert set(entries(saved(content))) == {word.replace("_", " ") for word in words.split()}


def test_counts_give_the_order_and_ids_with_gaps_do_not(saved):
    path = saved("3,owl,20\n7,cat,900\n12,dog,19\n40,ant,55")
    assert entries(path) == ["cat", "ant", "owl", "dog"]


def test_a_ragged_list_says_how_it_was_read_and_a_column_can_be_kept(saved):
    path = saved("red,green,blue\npink\nteal,gold")
    assert "unequal length" in ww.find(wordlist=path).notes[0]
    assert entries(path, column=1) == ["red", "pink", "teal"]


def test_an_anki_deck_can_give_another_column(saved):
    path = saved("#separator:tab\n#deck column:1\nPets\tcat\tKatze\nPets\tdog\tHund")
    assert entries(path, column=3) == ["Katze", "Hund"]


def test_a_prefix_rule_with_an_empty_affix_makes_its_stem_a_word(saved):
    saved(
        "SET UTF-8\nNEEDAFFIX N\nPFX U Y 2\nPFX U 0 0 .\nPFX U 0 kilo .\nPFX V Y 1\nPFX V 0 re .",
        "fr.aff",
    )
    assert entries(saved("3\ngramme/NU\nsuscite/NV\nchat", "fr.dic")) == ["chat", "gramme"]


def test_stems_are_shown_as_their_affix_file_converts_them(saved):
    saved("SET UTF-8\nOCONV 1\nOCONV ĳ ij", "nl.aff")
    assert entries(saved("2\nĳs\nkat", "nl.dic"), sort="alpha") == ["ijs", "kat"]
