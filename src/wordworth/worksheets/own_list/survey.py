"""What most of a list is like, by which a line that is no word of it stands out."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from wordworth.worksheets.own_list import vocabulary
from wordworth.worksheets.own_list.columns import LONGEST_WORD, is_wordy
from wordworth.worksheets.own_list.lines import ListLine, has_letters
from wordworth.worksheets.own_list.notation import BELOW, LONGEST_PHRASE, notation_of, row_words

_MOST = 0.7  # the share of a list's lines that makes a manner the list's own
_SAMPLE = 30  # words that are looked up
_MOST_TITLE_LINES = 3
_LONGEST_ACRONYM = 4  # letters; a longer word in capitals is shouted
_BLANK = re.compile(r"[ :]*(?:_{2,}|\.{4,}|…{2,})[_.… ]*$")
_LONGEST_TIDIED = 300  # characters


def most(items: Iterable[str], test: Callable[[str], object]) -> bool:
    passes = [bool(test(item)) for item in items]
    return bool(passes) and sum(passes) >= _MOST * len(passes)


def is_capital(text: str) -> bool:
    return next(filter(str.isalpha, text), "").isupper()


def is_small(text: str) -> bool:
    return next(filter(str.isalpha, text), "").islower()


def is_sentence(text: str) -> bool:
    size = len(text.split())
    is_closed = text.endswith(("!", "?")) or (text.endswith(".") and size > LONGEST_WORD)
    return (size > LONGEST_PHRASE or (size > 1 and is_closed)) and (is_closed or is_wordy(text))


def bare(text: str) -> str:
    """Return a word or a title without a blank after it, or marks of emphasis round it."""
    text = " ".join(text.split())
    if len(text) <= _LONGEST_TIDIED:
        text = re.sub(r"^#+ ", "", _BLANK.sub("", text)).strip("*_ ,;")
    is_quoted = len(text) > 2 and text[0] + text[-1] in ('""', "“”", "''", "‘’")
    return text[1:-1] if is_quoted else text


class Survey:
    """A list's `lines`, each cut in its notation, and the manner of most of them."""

    def __init__(self, lines: list[ListLine]) -> None:
        self.lines = lines
        self.sign, self.cuts, self.header = notation_of(lines)
        self.has_clues = self.sign not in ("", BELOW)

        worded = [n for n, cut in enumerate(self.cuts) if has_letters(cut.head)]
        labelled = [n for n in worded if lines[n].label]
        self.is_labelled = len(labelled) > 1 and len(labelled) * 3 >= len(worded)
        inner = [n for n in worded if self._is_inner(n)] or worded
        clued = [n for n in inner if self.has_clues and self.cuts[n].sign == self.sign]
        typical = [self.cuts[n] for n in (labelled if self.is_labelled else clued or inner)]
        words = [bare(word) for cut in typical for word in row_words(cut.head)]
        words = [word for word in words if not vocabulary.speaks_of_a_list(word)]
        if self.sign == BELOW:
            words = [word for n in worded if len((word := self.head(n)).split()) <= LONGEST_WORD]

        self.is_of_sentences = most(words, lambda word: len(word.split()) > LONGEST_WORD)
        words = [word for word in words if not is_sentence(word)]
        self.is_small = most(words, is_small)
        self.is_shouted = most(words, str.isupper)
        self.is_single = most(words, lambda word: " " not in word)
        self.is_of_names = not self.is_small and most(words[:_SAMPLE], vocabulary.is_known_name)
        self.has_digits = most(words, re.compile(r"\d").search)
        self.has_small_clues = most((cut.clue for cut in typical if cut.clue), is_small)
        self.has_blanks = most((lines[n].text for n in worded), lambda text: text.endswith("__"))
        self.ends_in_colons = most((lines[n].text for n in worded), lambda text: text.endswith(":"))

        self.group_starts = [n for n, line in enumerate(lines) if not n or line.after_gap]
        sizes = [end - start for start, end in pairwise([*self.group_starts, len(lines)])]
        is_set_off = len(sizes) > 1 and sizes[0] <= _MOST_TITLE_LINES and sizes[0] < max(sizes[1:])
        self.title_lines = sizes[0] if is_set_off else 0  # those above the first gap

        pairs = zip(lines, self.cuts, strict=True)
        indents = [line.indent for line, cut in pairs if cut.sign == self.sign]
        self.usual_indent = max(set(indents), key=indents.count, default=0)
        self.last_typical = max(filter(self._is_typical, worded), default=len(lines))

    def _is_inner(self, place: int) -> bool:
        """Say whether a line stands where a heading or a remark seldom does."""
        line, head = self.lines[place], self.cuts[place].head
        if len(row_words(head)) > LONGEST_WORD:
            return is_small(head)  # a row of headings is not
        is_closing = place == len(self.lines) - 1 and " " in head and is_capital(head)
        return place > 0 and not line.after_gap and not is_closing

    def head(self, place: int) -> str:
        return bare(self.cuts[place].head)

    def stands_out(self, text: str) -> bool:
        """Say whether a text's capitals or its spaces make it unlike the list's words."""
        if not self.is_small and re.fullmatch(r"\w+ [A-Z]\.?", text):  # "Jack B"
            return False
        is_shouted = text.isupper() and len(text) > _LONGEST_ACRONYM
        return (
            (self.is_small and is_capital(text))
            or (self.is_single and " " in text and is_capital(text))
            or (is_shouted and not self.is_shouted)
        )

    def is_clued_below(self, place: int) -> bool:
        below = self.lines[place + 1 : place + 2]
        return any(len(line.text.split()) > LONGEST_WORD and not line.after_gap for line in below)

    def _is_typical(self, place: int) -> bool:
        """Say whether a line is plainly one of the list's own."""
        line, cut = self.lines[place], self.cuts[place]
        words = list(map(bare, row_words(cut.head)))
        if any(map(is_sentence, words)) and not self.is_of_sentences:
            return False
        if self.sign == BELOW:
            return self.is_clued_below(place) and len(cut.head.split()) <= LONGEST_WORD
        if self.is_labelled or self.has_clues:
            is_own = bool(line.label) if self.is_labelled else cut.sign == self.sign
            return is_own or (is_small(cut.head) and not any(map(is_wordy, words)))
        return not all(map(self.stands_out, words[:1])) or len(words) > LONGEST_WORD
