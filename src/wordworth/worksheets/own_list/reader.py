"""The walk down a list's lines, which gives each its part."""

from typing import NamedTuple

from wordworth.worksheets.own_list import headings, vocabulary
from wordworth.worksheets.own_list.columns import is_wordy, names_both_columns
from wordworth.worksheets.own_list.lines import ListLine, lines_of, two_ways
from wordworth.worksheets.own_list.notation import row_words
from wordworth.worksheets.own_list.signs import COLUMN, without_remark
from wordworth.worksheets.own_list.survey import Survey, bare
from wordworth.worksheets.own_list.wrapping import goes_on

_LONGEST_ABBREVIATION = 4  # characters, with its full stop: "Mrs."


class OwnEntry(NamedTuple):
    word: str
    clue: str
    line: str  # as it was typed


class OwnList(NamedTuple):
    entries: list[OwnEntry]
    title: str
    set_aside: list[str]


def _without_full_stop(word: str) -> str:
    is_abbreviated = len(word.rpartition(" ")[2]) <= _LONGEST_ABBREVIATION or word.count(".") > 1
    return word if is_abbreviated else word.removesuffix(".")


def _can_be_title(text: str) -> bool:
    """Say whether a line above the list is no field, such as "Date: 3 May", and no header."""
    field, _, value = text.partition(":")
    is_field = bool(value) and vocabulary.is_one_of("fields", field)
    is_header = vocabulary.is_one_of("word_column", text) and not vocabulary.is_one_of(
        "titles", text
    )
    is_header = is_header or names_both_columns(*text.partition(",")[::2])
    is_greeting = text.endswith(",")
    return not (is_field or is_header or is_greeting or "\t" in text)


class _ListReader:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._entries: list[OwnEntry] = []
        self._title = ""
        self._set_aside: list[str] = []
        self._open_entry: int | None = None  # the place of its line, while its clue may go on
        self._has_headed_rows = False
        self._is_closing = False  # below the list, among a letter's last lines

    def read(self) -> OwnList:
        for place in range(len(self._survey.lines)):
            self._take(place)
        return OwnList(self._entries, self._title, self._set_aside)

    def _take(self, place: int) -> None:
        survey, line, entry = self._survey, self._survey.lines[place], self._open_entry
        if entry is not None and goes_on(survey, place, entry, self._entries[-1].clue):
            self._join(line)
            return
        self._open_entry = None
        if self._is_closing or headings.is_no_text(survey, place):
            self._set_aside.append(line.shown)
        elif words := headings.words_after_heading(
            survey, place, follows_one=self._has_headed_rows
        ):
            self._take_heading(survey.cuts[place].head, survey.cuts[place].head)
            shown = line.shown
            self._entries += (OwnEntry(bare(word), "", shown) for word in words)
            self._has_headed_rows = True
        elif headings.is_heading(
            survey, place, is_top=not self._entries, is_titled=bool(self._title)
        ):
            self._take_heading(line.text, line.shown)
            self._is_closing = place > survey.last_typical and not line.text.endswith(":")
            self._is_closing &= not vocabulary.speaks_of_a_list(line.text)
        else:
            self._take_words(place)

    def _take_heading(self, text: str, shown: str) -> None:
        text = text.rstrip("\t;") if self._survey.sign != COLUMN else text.strip('\t,;| "')
        if self._title or self._entries or not _can_be_title(text):
            self._set_aside.append(shown)
        else:
            self._title = bare(bare(text).removesuffix(":"))

    def _take_words(self, place: int) -> None:
        line, (head, clue, sign) = self._survey.lines[place], self._survey.cuts[place]
        words = row_words(head)
        if sign == COLUMN or len(words) < 2 or (not sign and any(map(is_wordy, words))):
            words = [head]
        elif clue:
            remedy = "give each word a line, with its own clue"
            raise two_ways(line, "several words", "one with a clue", remedy)
        clue = " ".join(clue.split()) if clue.strip("_. ") else ""
        shown = line.shown
        for typed in words:
            word, remark = without_remark(bare(typed))
            if remark:
                self._set_aside.append(f"{remark} after {word}")
            self._entries.append(OwnEntry(_without_full_stop(bare(word)), clue, shown))
        self._open_entry = place if len(words) == 1 else None

    def _join(self, line: ListLine) -> None:
        last, more = self._entries[-1], " ".join(line.text.strip("\t").split())
        self._entries[-1] = last._replace(clue=f"{last.clue} {more}".strip())


def read_lines(text: str) -> OwnList:
    return _ListReader(Survey(lines_of(text))).read()
