"""Where a result might surprise, a note or an error says why."""

import pytest

import wordworth as ww


def codes(results):
    return [note.code for note in results.notes]


def test_a_verdict_is_true_only_if_it_holds():
    (holds,), (fails,) = (ww.check(text, having="palindrome") for text in ("level", "lever"))
    assert holds and not fails


def test_a_misspelt_property_is_refused_before_a_text_is_read(cli):
    outcome = cli("check --is palindrom")
    assert outcome.status == 2 and "palindrome" in outcome.err


def test_digits_that_are_not_counted_get_a_note(cli):
    assert "--digits" in cli("score r2d2").err
    assert "--digits" in cli("duel r2d2 c3po").err
    assert cli("score r2d2 --digits").err == cli("score cat").err == ""


def test_options_that_exclude_each_other_are_named():
    (note,) = ww.find(has="e", lacks="e", length=5).notes
    assert note.code == "conflict" and set(note.values["options"]) == {"has", "lacks"}


def test_matches_that_the_filter_hides_are_counted():
    note = ww.find("bullshit").notes[-1]
    assert (note.code, note.values["count"]) == ("filtered", 1)


@pytest.mark.parametrize(
    ("form", "options"),
    [
        ("/triangle.", {"anagram": "triangle?"}),
        ("/qxz*", {"has": "qxz"}),
        ("*/abc", {"pattern": "*", "rack": "abc"}),
    ],
)
def test_a_form_that_qat_reads_otherwise_gives_the_question_for_find(form, options):
    (note,) = (one for one in ww.solve(form).notes if one.code == "qat_differs")
    assert note.values == options
    assert "qat_differs" not in codes(ww.solve("/triangle"))


@pytest.mark.parametrize("length", ["|A|=0-", "|A|=0..3", "|A|>=0", "A=(0-:*)"])
def test_a_variable_is_empty_only_if_its_length_starts_at_0(saved, length):
    path = saved("cat\nscat")
    assert [one.text for one in ww.solve(f"Acat;{length}", wordlist=path)] == ["cat", "scat"]
    assert [one.text for one in ww.solve("Acat", wordlist=path)] == ["scat"]


def test_small_letters_and_commas_get_a_hint():
    assert "no_variables" in codes(ww.solve("ab;ba"))
    assert "ignored_sign" in codes(ww.find("c.t,,"))


def test_a_pattern_may_end_in_a_crosswords_lengths():
    assert "ice cream" in [one.text for one in ww.find("ice..... (3,5)", wordlist="crossword")]


def test_a_worksheet_is_not_written_under_another_formats_name(cli, tmp_path):
    outcome = cli("worksheet -o sheet.pdf")
    assert outcome.status == 2 and "HTML" in outcome.err and not list(tmp_path.glob("*.pdf"))


def test_a_worth_that_no_word_has_names_what_narrowed_the_words():
    with pytest.raises(ww.InputError, match=r"no word .* meets .*length.* is worth 100"):
        ww.worksheet(worth=100, length=3)


@pytest.mark.parametrize("limit", [501, 20_000])
def test_too_many_words_for_a_sheet_names_the_sheets_limit(limit):
    with pytest.raises(ww.InputError, match="500 words"):
        ww.worksheet(limit=limit)


def test_two_spellings_of_one_word_are_no_anagram_group(cli, saved):
    path = saved("its\nit's\nwell\nwe'll\nsit")
    assert cli(["find", "--group", "anagram", "-l", str(path)]).lines == ["it's\tits\tsit"]


def test_a_clue_has_only_the_one_letter_words_of_its_language(saved):
    path = saved("bat\nat\nb\na\nlone\nalone")
    parts = lambda word: [one.text for one in ww.clues(word, wordlist=path, alphabet="de")]  # noqa: E731
    assert "a + lone" in parts("alone") and "b + at" not in parts("bat")


def test_a_sentence_of_too_many_words_names_the_limit():
    with pytest.raises(ww.InputError, match=r"\d+ words"):
        ww.pangrams(sentence=True, words=251)


def test_a_long_equation_stops_when_its_time_is_out(hasty_clock):
    from wordworth.core.budget import Budget

    started = Budget.clock()
    found = ww.solve(";".join(["A"] * 499), limit=10_000, seconds=0.05)
    assert found.stopped == "time" and len(found) * 499 <= 2000
    assert Budget.clock() - started < 0.5
