"""Whether a line is a title, a heading or a remark, rather than a word.

Some lines say so themselves: "Week 3", "Name: ____", a sentence. The others are judged by whether
they stand out from the list, and whether they stand at an *edge*: at the top, or below a gap.
"""

import re
from collections.abc import Sequence

from wordworth.core.errors import InputError
from wordworth.worksheets.own_list import vocabulary
from wordworth.worksheets.own_list.columns import (
    ASK_FOR_A_HEADER,
    LONGEST_WORD,
    is_wordy,
    names_both_columns,
)
from wordworth.worksheets.own_list.lines import ListLine, has_letters, two_ways
from wordworth.worksheets.own_list.notation import (
    BELOW,
    LONGEST_PHRASE,
    is_form_line,
    row_words,
)
from wordworth.worksheets.own_list.signs import COLUMN
from wordworth.worksheets.own_list.survey import Survey, bare, is_capital, is_sentence, is_small

_LONG_ROW = 4  # words; so many after a colon are seldom one clue
_LONGEST_SOUND = 4  # letters, as in "igh: high, night"
_ADDRESS = re.compile(r"(?i)https?://|\bwww\.|\w@\w+\.\w|\w\.(?:com|org|net|co\.uk)\b|^[©®]")


def _heading_or_word(line: ListLine) -> InputError:
    remedies = "if it is a heading, end it with a colon", "if it is a word, number the words"
    return two_ways(line, "a heading", "a word", *remedies)


def _names_a_list(text: str) -> bool:
    return vocabulary.is_one_of("titles", text) or vocabulary.is_subject(text)


def is_no_text(survey: Survey, place: int) -> bool:
    """Say whether a line is a header, a rule, an address, or for the pupil to fill in."""
    line, cut, header = survey.lines[place], survey.cuts[place], survey.header
    if header is not None and line.shown == survey.lines[header].shown:
        return True
    if not has_letters(line.text if header is not None and place < header else cut.head):
        has_a_place = line.label or (cut.sign == survey.sign and has_letters(cut.clue))
        return not (has_a_place and any(map(str.isalnum, cut.head)))
    is_blank = line.text.endswith("__") and not cut.clue.strip("_") and not survey.has_blanks
    is_address = _ADDRESS.search(line.text[: len(cut.head) + 3])
    return is_form_line(line) or bool(is_address) or (is_blank and not line.label)


def words_after_heading(survey: Survey, place: int, *, follows_one: bool) -> list[str]:
    """Return the words of a line such as "Week 3: because, friend"; or none, if it is another."""
    line, (head, clue, sign) = survey.lines[place], survey.cuts[place]
    words = row_words(clue)
    if sign not in ("colon", "dash") or not words or any(map(is_wordy, words)):
        return []
    if vocabulary.is_one_of("fields", head) or any(map(str.isdigit, clue)):
        return []
    is_named = vocabulary.is_heading_word(head) and is_capital(head) and not line.label
    speaks = is_named or vocabulary.speaks_of_a_list(head)
    if len(words) == 1:  # "Bonus word: rhythm", but not "Week 3: homophones"
        is_more = follows_one or (
            place > survey.title_lines and vocabulary.has_one_of("titles", head)
        )
        return words if speaks and is_more and is_small(clue) and " " not in clue else []
    sound = head.strip("-/").lower()
    is_sound = len(sound) <= _LONGEST_SOUND and all(sound in word.lower() for word in words)
    if speaks or is_sound or (sign != survey.sign and is_capital(head)):
        return words
    rows = (row_words(cut.clue) for cut in survey.cuts if cut.sign == sign)
    if len(words) <= LONGEST_WORD or any(is_wordy(word) for row in rows for word in row):
        return []
    is_long = is_capital(head) and len(words) >= _LONG_ROW
    if (
        follows_one
        or (head.istitle() and head.endswith("day"))
        or (is_long and len(survey.lines) <= 1)
    ):
        return words
    if is_long or (vocabulary.is_subject(head) and (is_capital(head) or head.endswith("s"))):
        remedies = "give a heading a line of its own", "or put Word: Clue above the list"
        if survey.header is None:
            raise two_ways(line, "a heading and its words", "a word and its clue", *remedies)
    return []


class _Judge:
    """Judges one line. `is_top` says that no word stands above it."""

    def __init__(self, survey: Survey, place: int, *, is_top: bool, is_titled: bool) -> None:
        self._survey, self._place, self._is_top, self._is_titled = survey, place, is_top, is_titled
        self._line, self._cut, self._head = (
            survey.lines[place],
            survey.cuts[place],
            survey.head(place),
        )
        self._is_at_edge = is_top or self._line.after_gap
        self._below = survey.lines[place + 1 : place + 3]

    def is_heading(self) -> bool:
        survey, line, cut = self._survey, self._line, self._cut
        if re.match(r"#+ ", line.text) or self._place < (survey.header or 0):
            return True
        words = [self._head] if cut.sign == COLUMN else list(map(bare, row_words(cut.head)))
        if not survey.is_of_sentences and self._is_remark(words or [self._head]):
            return True
        if line.text.endswith(":") and not cut.clue:
            return self._is_heading_with_colon()
        if line.label:
            return self._heads_deeper_lines()
        if survey.is_labelled and self._is_top:  # though a paste often loses the first number
            labels = [line.label for line in survey.lines]
            is_first = labels[self._place + 1 :][:1] == ["2"] and "1" not in labels
            return not is_first or vocabulary.is_heading_word(self._head)
        if words and vocabulary.speaks_of_a_list(words[0]) and not survey.is_of_sentences:
            return True
        if len(words) > 1:
            return self._is_at_edge and self._is_row_of_headings(words)
        if self._is_at_edge and line.text.endswith(",") and survey.stands_out(self._head):
            return not vocabulary.is_name(self._head)  # "Dear parents," or "Thanks,"
        if cut.clue:
            return self._is_heading_with_sign()
        return not cut.sign and self._is_lone_heading()

    def _is_remark(self, words: Sequence[str]) -> bool:
        is_short = self._line.label or len(self._head.split()) <= LONGEST_PHRASE
        if is_short and self._cut.clue and self._cut.sign == self._survey.sign:
            return False  # a phrase with its clue: "ça va ? - how are you?"
        is_closed = len(words) > 1 and words[-1].endswith(("!", "?"))  # "Have fun, everyone!"
        is_prose = is_capital(self._head) and (is_closed or any(map(is_sentence, words)))
        return is_prose or is_sentence(words[0])

    def _heads_deeper_lines(self) -> bool:
        """Say whether a numbered or bulleted line has a list of its own below it."""
        are_deeper = [line.label and line.indent > self._line.indent for line in self._below]
        return len(are_deeper) > 1 and all(are_deeper) and self._survey.sign != BELOW

    def _is_row_of_headings(self, cells: Sequence[str]) -> bool:
        survey = self._survey
        stand_out = all(map(survey.stands_out, cells)) and not all(map(vocabulary.is_name, cells))
        is_dated = is_capital(cells[0]) and any(re.search(r"\d", cell) for cell in cells)
        are_days = survey.is_small and all(
            cell.istitle() and cell.endswith("day") for cell in cells
        )
        speak = all(vocabulary.is_heading_word(cell) and is_capital(cell) for cell in cells)
        has_rows_below = any(row_words(cut.head)[1:] for cut in survey.cuts[self._place + 1 :])
        is_unlike = survey.has_clues or (survey.is_small and not has_rows_below and self._below[1:])
        is_above_list = self._is_top and bool(is_unlike) and is_capital(cells[0])
        is_header = self._is_top and len(cells) == 2 and names_both_columns(*cells)
        return is_header or stand_out or is_dated or are_days or speak or is_above_list

    def _is_heading_with_colon(self) -> bool:
        """In a list of colons, "friend:" is a word with no clue, unless it is the first line."""
        survey, head = self._survey, self._head
        is_of_colons = survey.sign == "colon" or survey.ends_in_colons
        is_phrase = " " in head and not vocabulary.is_entry(head)
        if self._line.label:
            return not is_of_colons and (is_phrase or self._heads_deeper_lines())
        if survey.sign == BELOW and survey.is_clued_below(self._place) and not is_phrase:
            return False
        if not is_of_colons:
            return self._is_at_edge or not (survey.has_clues and is_small(head) and not is_phrase)
        stands_out = survey.stands_out(head) and not vocabulary.is_name(head)
        is_known = vocabulary.is_heading_word(head) or vocabulary.is_one_of("fields", head)
        is_first = self._is_top and not self._is_titled
        is_above_labels = survey.is_labelled and not self._line.label
        return (
            is_first
            or is_phrase
            or stands_out
            or is_above_labels
            or (is_known and is_capital(head))
        )

    def _is_heading_with_sign(self) -> bool:
        """Judge a line such as "Science - Plants", which looks like a word and its clue."""
        survey, head, (_, clue, sign) = self._survey, self._head, self._cut
        is_own_sign, is_field = sign == survey.sign, vocabulary.is_one_of("fields", head)
        stands_out = survey.stands_out(head) and (" " in head or not vocabulary.is_name(head))
        speaks = is_capital(head) and (is_field or vocabulary.is_heading_word(head))
        if speaks and (stands_out or not is_own_sign or survey.is_labelled):
            return True
        if not self._is_top:
            is_apart = self._line.after_gap and self._place >= survey.last_typical
            return is_apart and stands_out and not (is_own_sign and vocabulary.is_entry(head))
        if survey.header is not None:
            return False
        is_set_off = self._place < survey.title_lines
        if not is_own_sign:
            return is_set_off or (
                is_capital(head) and (stands_out or not survey.has_clues or self._is_title(clue))
            )
        if self._is_title(clue) and (is_set_off or stands_out or re.search(r"\d", clue)):
            return True
        if survey.is_small and is_capital(head) and vocabulary.has_one_of("titles", clue):
            return not is_wordy(clue)
        if survey.is_of_names and clue.istitle() and not any(map(vocabulary.is_name, (head, clue))):
            raise two_ways(self._line, "a header", "a word and its clue", ASK_FOR_A_HEADER)
        if self._is_title(clue) and vocabulary.speaks_of_a_list(clue):
            raise two_ways(self._line, "a title", "a word and its clue", "number the words")
        if is_set_off and is_capital(head) and (survey.title_lines == 1 or speaks):
            return True
        if sign == COLUMN and self._could_be_a_header():
            if not stands_out:
                raise two_ways(self._line, "a header", "a word and its clue", ASK_FOR_A_HEADER)
            return True
        if speaks and not is_small(clue) and len(clue.split()) <= LONGEST_WORD:
            raise two_ways(self._line, "a heading", "a word and its clue", "number the words")
        return False

    def _is_title(self, clue: str) -> bool:
        """Say whether what follows a sign is written as a title is, unlike the list's clues."""
        speaks = vocabulary.speaks_of_a_list(clue) or vocabulary.is_one_of("titles", clue)
        is_short = len(clue.split()) <= LONGEST_PHRASE
        return is_capital(clue) and is_short and (self._survey.has_small_clues or speaks)

    def _could_be_a_header(self) -> bool:
        """Say whether a first row may name its columns, as "Battle, Year" does."""
        clue = self._cut.clue
        below = [cut.clue for cut in self._survey.cuts[self._place + 1 :] if cut.clue]
        is_unlike = len(below) > 1 and all(" " in cell or not has_letters(cell) for cell in below)
        is_named = is_unlike and clue.isalpha()
        is_styled = self._survey.is_small and self._survey.has_small_clues
        return (is_named or is_styled) and is_capital(clue) and is_capital(self._head)

    def _is_lone_heading(self) -> bool:
        """Judge a line that holds only a word or a short phrase."""
        survey, head = self._survey, self._head
        if survey.sign == BELOW:
            return (
                self._is_at_edge
                and not survey.is_clued_below(self._place)
                and (self._is_top or " " in head)
            )
        is_phrase = " " in head and is_capital(head) and not vocabulary.is_name(head)
        if survey.has_clues and (self._is_at_edge or is_phrase) and self._is_stranger_among_clues():
            return True
        if self._is_top and survey.title_lines == self._place + 1 == 1:
            if is_capital(head) or _names_a_list(head) or not vocabulary.is_entry(head):
                return True
            raise _heading_or_word(self._line)
        is_above_label = bool(self._below and self._below[0].label)
        if survey.is_labelled and (
            is_above_label or (survey.stands_out(head) and not vocabulary.is_name(head))
        ):
            return is_capital(head) or " " in head
        if self._is_at_edge and " " in head and re.search(r"\d", head):
            return not survey.has_digits
        is_common_plural = (
            head.endswith("s") and vocabulary.is_entry(head) and not vocabulary.is_known_name(head)
        )
        if survey.is_of_names and is_common_plural and " " not in head:  # "Girls"
            return True
        if survey.stands_out(head):
            return self._is_heading_that_stands_out()
        is_plural = head.endswith("s") and vocabulary.is_subject(head)
        is_header = self._place == 0 and head.lower() == "word"
        is_title = is_plural or is_header or vocabulary.is_one_of("titles", head)
        return self._is_at_edge and is_capital(head) and is_title

    def _is_stranger_among_clues(self) -> bool:
        """Say whether a line with no clue is not one of several words that have none."""
        survey, head = self._survey, self._head
        if self._place < survey.title_lines or survey.stands_out(head) or _names_a_list(head):
            return self._is_top or not vocabulary.is_name(head)
        others = (n for n in range(self._place + 1, survey.last_typical) if not survey.cuts[n].sign)
        has_company = any(
            not survey.lines[n].after_gap and " " not in survey.head(n) for n in others
        )
        is_small_word = is_small(head) and (" " not in head or vocabulary.is_entry(head))
        is_last = self._place >= survey.last_typical
        return not (has_company or is_small_word or (is_last and " " not in head))

    def _is_heading_that_stands_out(self) -> bool:
        survey, head = self._survey, self._head
        if self._heads_each_group() or vocabulary.is_heading_word(head):
            return True
        is_alone = survey.is_small and not self._has_later_capitals()
        if vocabulary.is_name(head):
            if self._is_top and is_alone and (" " in head or vocabulary.is_subject(head)):
                raise _heading_or_word(self._line)
            return False
        if _names_a_list(head) and (self._is_at_edge or head.endswith("s")):
            return True
        if " " in head or head.isupper():
            is_unknown = not vocabulary.is_entry(head)
            is_among_words = survey.is_small and (survey.has_clues or not head.istitle())
            is_among_words = is_among_words and not head.isupper()
            if self._is_top and is_unknown and survey.is_of_names and self._could_be_a_person():
                raise _heading_or_word(self._line)
            return is_among_words or (
                self._is_at_edge and (survey.is_small or head.isupper() or is_unknown)
            )
        if self._is_at_edge and is_alone and vocabulary.is_entry(head):
            raise _heading_or_word(self._line)
        return False

    def _could_be_a_person(self) -> bool:
        is_set_off = self._place < self._survey.title_lines
        return not is_set_off and all(map(vocabulary.is_name, self._head.split()))

    def _has_later_capitals(self) -> bool:
        survey = self._survey
        later = range(self._place + 1, min(survey.last_typical + 2, len(survey.lines)))
        heads = (survey.head(n) for n in later if not survey.lines[n].after_gap)
        return any(is_capital(head) and " " not in head for head in heads)

    def _heads_each_group(self) -> bool:
        """Say whether a line starts one of several groups that each start with a capital."""
        survey = self._survey
        starts = [n for n in survey.group_starts if n < survey.last_typical]
        starts = [n for n in starts if not survey.lines[n + 1].after_gap]
        are_capital = all(survey.stands_out(survey.head(n)) for n in starts)
        return self._place in starts and len(starts) > 1 and are_capital and survey.is_small


def is_heading(survey: Survey, place: int, *, is_top: bool, is_titled: bool) -> bool:
    return _Judge(survey, place, is_top=is_top, is_titled=is_titled).is_heading()
