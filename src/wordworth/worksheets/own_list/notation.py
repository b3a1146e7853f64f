"""How a whole list is written, and so what each of its lines holds."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordworth.worksheets.own_list import columns, vocabulary
from wordworth.worksheets.own_list.columns import LONGEST_WORD, Columns, cells_of
from wordworth.worksheets.own_list.lines import ListLine, has_letters, two_ways
from wordworth.worksheets.own_list.signs import (
    COLUMN,
    LONGEST_HEAD,
    SEPARATORS,
    WEAK_SIGNS,
    Cut,
    first_cut,
    without_word_class,
)

BELOW = "below"  # in place of a sign: each clue stands on the line below its word
LONGEST_PHRASE = 4  # words; a longer text is a sentence
_MOST_LINES_ABOVE_A_HEADER = 8
_SHARE_FOR_A_WEAK_SIGN = 0.6  # of the lines; the rest may be titles and headings
_BETWEEN_WORDS = re.compile(r"[\t,;|•·]| {2,}| / ")
_LAST_OF_A_ROW = re.compile(r"^(?:and|&) | (?:and|&) ")  # "cat, dog, hen and owl"


class Notation(NamedTuple):
    """`cuts` has one for each line. With no `sign`, the lines are words, or rows of them."""

    sign: str
    cuts: list[Cut]
    header: int | None = None  # the place of that line


def row_words(text: str) -> list[str]:
    """Return the words that stand side by side in a text."""
    cells = [cell.strip(' "') for cell in _BETWEEN_WORDS.split(without_word_class(text))]
    cells = [re.sub(r"^\d{1,3}[.)] *", "", cell) for cell in cells if has_letters(cell)]
    if len(cells) > 1 and not vocabulary.is_entry(last := cells[-1].removesuffix(".")):
        cells[-1:] = filter(None, _LAST_OF_A_ROW.split(last, maxsplit=1))
    elif len(cells) > 1:
        cells[-1] = last
    return [cell for cell in cells if cell != "etc"] or cells


def _first_sign(line: ListLine) -> str:
    """Return the sign or the separator that comes first in a line."""
    if line.text.startswith('"') and (quoted := re.match(r'"(?:[^"]|"")*"([\t,;])', line.text)):
        return quoted[1]
    cut = first_cut(line.text)
    head = re.sub(r'"[^"]*"|\([^()]*\)', "x", cut.head[:LONGEST_HEAD])
    is_followed = bool(cut.sign)
    found = [
        separator
        for separator in SEPARATORS
        if separator in (head if is_followed else head.rstrip(separator))
    ]
    if "\t" in line.text:
        return "\t"
    return min(found, key=head.index) if found else cut.sign if cut.clue else ""


def _most_used_sign(lines: Sequence[ListLine]) -> str:
    """Return the sign that half of some lines use, or more; or else "" for none."""
    signs = list(map(_first_sign, lines))
    for sign in WEAK_SIGNS:
        cuts = (first_cut(line.text, sign) for line in lines)
        heads = [cut.head for cut in cuts if cut.sign == sign and cut.clue]
        words = [head for head in heads if not _BETWEEN_WORDS.search(head) or sign == "question"]
        is_enough = len(words) >= max(_SHARE_FOR_A_WEAK_SIGN * len(lines), 2)
        if is_enough and not set(signs) & {"\t"} and _parts_clues(lines, sign):
            return sign
    counts = Counter(filter(None, signs))
    # A title and a closing remark may outnumber a short list, so only lone words count against.
    unsigned = (line.text for sign, line in zip(signs, lines, strict=True) if not sign)
    lone_words = sum(" " not in word for text in unsigned for word in row_words(text))
    sign, count = counts.most_common(1)[0] if counts else ("", 0)
    return sign if counts.total() >= max(lone_words, 1) and count * 4 >= len(lines) else ""


def _parts_clues(lines: Sequence[ListLine], sign: str) -> bool:
    """Say whether a weak sign has clues after it, rather than more words or a word's other half."""
    cuts = [cut for line in lines if (cut := first_cut(line.text, sign)).sign == sign]
    if sign in ("number", "question"):
        return True
    firsts = [cut.clue.split("  ")[0] for cut in cuts]
    clues = [first for first in firsts if " " in first and not vocabulary.is_entry(first)]
    return len(clues) * 2 > len(cuts)


def _voters(lines: Sequence[ListLine]) -> list[ListLine]:
    """Return the lines that are likely to be the list's own, by which its notation is judged."""
    lines = [line for line in lines if has_letters(line.text) and not is_form_line(line)]
    labelled = [line for line in lines if line.label]
    if len(labelled) > 1 and len(labelled) * 3 >= len(lines):
        return labelled

    def is_heading(line: ListLine) -> bool:
        cut = first_cut(line.text)
        start = _BETWEEN_WORDS.split(cut.head, maxsplit=1)[0]
        return vocabulary.speaks_of_a_list(start) and len(start.split()) <= LONGEST_PHRASE

    return [line for line in lines if not is_heading(line)] or lines


def is_form_line(line: ListLine) -> bool:
    """Say whether a line is for the pupil to fill in, as "Name: ____" and "Score __/10" are."""
    found = re.match(
        r"([^\W\d_](?:[^\W\d]|[' ’]){0,20}?) ?:? *(?:_{2,}|\.{4,}|…{2,}|/ ?\d)", line.text
    )
    return bool(found and not line.label and vocabulary.has_one_of("fields", found[1]))


def _cut_plainly(line: ListLine, sign: str) -> Cut:
    """Return a line cut at a sign, unless that only stands among a row's words."""
    text = line.text.strip("\t,; ")
    cut = first_cut(cells_of(text, ",")[0] if re.fullmatch(r'"[^"]*"', text) else text, sign)
    if sign == "dash" and not cut.sign and (tight := first_cut(text, "hyphen")).sign:
        return tight._replace(sign=sign) if " " not in tight.head else cut  # a space was missed
    if cut.sign == "brackets" and len(row_words(cut.head)) > 1:
        return Cut(text)
    return cut


def _header_in(lines: Sequence[ListLine], separator: str) -> tuple[int, Columns] | None:
    rows = [cells_of(line.typed, separator) for line in lines]
    wide = [place for place, row in enumerate(rows) if sum(map(bool, row)) > 1]
    for place in wide:
        if place > _MOST_LINES_ABOVE_A_HEADER or lines[place].label.isdecimal():
            break
        below = [rows[n] for n in wide if n > place]
        if found := columns.headed_columns(rows[place], below):
            return place, found
        if not (is_form_line(lines[place]) or vocabulary.speaks_of_a_list(lines[place].shown)):
            break
    return None


def _cut_under_header(line: ListLine, separator: str, found: Columns) -> Cut:
    cut = columns.cut_row(line.typed, separator, found)
    label = line.typed.strip().removesuffix(line.text).strip()  # it may share the word's cell
    return cut._replace(head=cut.head.removeprefix(label).strip())


def _of_table(lines: Sequence[ListLine], voters: Sequence[ListLine], separator: str) -> Notation:
    if headed := _header_in(lines, separator):
        header, found = headed
        above = [_cut_plainly(line, "") for line in lines[: header + 1]]
        below = [_cut_under_header(line, separator, found) for line in lines[header + 1 :]]
        return Notation(COLUMN, [*above, *below], header)
    if separator == "\t" and all(len(re.findall(r"\t+", line.text)) < 2 for line in voters):
        # Several tabs only line up the second column.
        lines, voters = (
            [line._replace(text=re.sub(r"\t+", "\t", line.text)) for line in some]
            for some in (lines, voters)
        )
    rows = [line for line in voters if _first_sign(line) == separator]
    if not (unheaded := columns.unheaded_columns(rows, separator)):
        return Notation("", [_cut_plainly(line, "") for line in lines])
    cuts = [
        columns.cut_row(line.text, separator, unheaded)
        if _first_sign(line) == separator
        else _cut_plainly(line, "")
        for line in lines
    ]
    return Notation(COLUMN, cuts)


def _swapped(cut: Cut) -> Cut:
    return Cut(cut.clue, cut.head, cut.sign) if cut.clue else cut


def _cannot_be_a_word(head: str) -> bool:
    is_sum = not has_letters(head.replace("x", ""))
    is_long = len(head.split()) >= LONGEST_PHRASE and not vocabulary.is_entry(head)
    return is_sum or "?" in head or "__" in head or is_long


def _has_clues_first(voters: Sequence[ListLine], sign: str) -> bool:
    """Say whether the words stand after the sign, as answers do; refuse if they only may."""
    pairs = [(line, cut) for line in voters if (cut := _cut_plainly(line, sign)).sign == sign]
    answers = [
        (line, cut.head)
        for line, cut in pairs
        if has_letters(cut.clue) and len(cut.clue.split()) <= LONGEST_WORD
    ]
    if sum(_cannot_be_a_word(head) for _, head in answers) * 2 > len(pairs):
        return True
    wordy = [line for line, head in answers if len(head.split()) > LONGEST_WORD]
    if len(wordy) * 2 > len(pairs) > 1:
        readings = "a phrase and its clue", "a clue and its word"
        raise two_ways(wordy[0], *readings, "put a header above the list, such as Clue: Answer")
    return False


def _of_sign(lines: Sequence[ListLine], voters: Sequence[ListLine], sign: str) -> Notation:
    cuts = [_cut_plainly(line, sign) for line in lines]
    pairs = [place for place, cut in enumerate(cuts) if cut.sign == sign and cut.clue]
    for place in pairs[:2]:
        head, clue = cuts[place][:2]
        for word, other, is_swapped in ((head, clue, False), (clue, head, True)):
            if columns.names_both_columns(word, other) and not lines[place].label:
                below = map(_swapped, cuts[place:]) if is_swapped else cuts[place:]
                return Notation(sign, [*cuts[:place], *below], place)
    if _has_clues_first(voters, sign):
        cuts = [_swapped(cut) if cut.sign == sign else cut for cut in cuts]
    return Notation(sign, cuts)


def _has_clues_below(lines: Sequence[ListLine]) -> bool:
    """Say whether words and their clues take a line each, in turn, as a pasted table's may."""
    sizes = [len(line.text.split()) for line in lines]
    is_word = [size <= LONGEST_WORD for size in sizes]
    clued = sum(this and not following for this, following in pairwise(is_word))
    return clued > 1 and clued >= _SHARE_FOR_A_WEAK_SIGN * sum(is_word)


def notation_of(lines: Sequence[ListLine]) -> Notation:
    voters = _voters(lines)
    sign = _most_used_sign(voters)
    if sign and sign in SEPARATORS:
        return _of_table(lines, voters, sign)
    if sign:
        return _of_sign(lines, voters, sign)
    cuts = [_cut_plainly(line, "") for line in lines]
    bare = [
        line for line in lines if not _first_sign(line) or len(line.text.split()) > LONGEST_PHRASE
    ]
    return Notation(BELOW if _has_clues_below(bare) else "", cuts)
