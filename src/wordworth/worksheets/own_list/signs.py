"""Where a line's word ends, and its clue starts."""

import re
from typing import NamedTuple

from wordworth.worksheets.own_list import vocabulary

# These part a word from its clue wherever they stand.
SURE_SIGNS = {
    "arrow": r" *(?:-+>|=>|[→⇒➔➜]) *",
    "colon": r" *(?::-(?= )|(?<!\d):|:(?!\d)|：) *",
    "dash": r" *(?:-{2,}|[–—―‒−]) *| +-+(?: +|$)|(?<=\w)-(?: +|$)",
    "equals": r" *= *",
    "dots": r" *(?:\.{3,}|…+) *(?=\S)",
    "brackets": r" *(?=[(\[])",
}
# These do so only in a list that is mostly written with them.
WEAK_SIGNS = {
    "question": r"(?<=\?) +",
    "gap": r" {2,}",
    "hyphen": r" ?-(?=.* )",
    "slash": r" / (?=[^/]* [^/]*$)",
    "stop": r"(?<=\w{3})\. +",
    "number": r" (?=\d[\d,.]*$)",
    "capitals": r"(?<=[A-Z]{2}) (?=[A-Z]?[a-z])",
}
SEPARATORS = "\t;,|"  # between cells, which may be words or clues
COLUMN = "column"  # in place of a sign: the word and its clue are cells of a table

LONGEST_HEAD = 200  # characters before a sign; the limit keeps a long line quick

_WORD_CLASS = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|interj|pl|sing|m|f|nm|nf|plural|singular|adjective"
    r"|(?:proper |common )?noun|(?:phrasal )?verb|adverb|pronoun|preposition|conjunction|determiner"
    r"|interjection|phr\.? ?v(?:erb)?|phrase|idiom|expr)"
)
_WORD_CLASSES = rf"{_WORD_CLASS}\.?(?: ?(?:[/,&]|or|and)? ?{_WORD_CLASS}\.?){{0,2}}"
_CLASS_AFTER_WORD = re.compile(
    rf"(?<=\w)(?: *[(\[]{_WORD_CLASSES}[)\]]|,? +(?:n|v|adj|adv|prep|conj|pron)\.)", re.IGNORECASE
)
_REMARK = re.compile(r" +(\([^()]*\)|\[[^\[\]]*\]|/[^/ ][^/]*/)")
_PATTERNS = {name: re.compile(sign) for name, sign in (SURE_SIGNS | WEAK_SIGNS).items()}


class Cut(NamedTuple):
    """A `head` is the word, if the line has one. With no `sign` it is the whole line."""

    head: str
    clue: str = ""
    sign: str = ""


def is_word_class(text: str) -> bool:
    return bool(re.fullmatch(rf"\(?{_WORD_CLASSES}\)?", text[:LONGEST_HEAD], re.IGNORECASE))


def without_word_class(text: str) -> str:
    return _CLASS_AFTER_WORD.sub("", text[:LONGEST_HEAD]) + text[LONGEST_HEAD:]


def without_remark(head: str) -> tuple[str, str]:
    """Return "bear (the animal)" as its word and its remark."""
    found = _REMARK.search(head[:LONGEST_HEAD])
    if not found or found.end() < len(head):
        return head, ""
    return head[: found.start()], found[1]


def _closes_at_the_end(text: str) -> bool:
    """Say whether the bracket that opens a text is the one that closes it."""
    depth = 0
    for place, sign in enumerate(text):
        depth += (sign in "([") - (sign in ")]")
        if not depth:
            return text[place + 1 :] in ("", ".")
    return False


def _place_of(sign: str, text: str) -> tuple[int, int] | None:
    """Return where a sign first starts and ends, after some word and outside brackets."""
    if sign == "brackets" and not text.rstrip(".").endswith((")", "]")):
        return None
    for found in _PATTERNS[sign].finditer(text, 1, 2 * LONGEST_HEAD):
        before = text[: found.start()]
        if len(before) > LONGEST_HEAD:
            break
        is_outside = before.count("(") <= before.count(")")
        is_clue = sign != "brackets" or _closes_at_the_end(text[found.end() :])
        following = re.split("[ -]", text[found.end() : 2 * LONGEST_HEAD])[0]
        if sign == "hyphen" and vocabulary.is_entry(f"{before}-{following}"):
            continue  # the word's own, as in "well-known"
        if is_outside and is_clue and before.strip("*_\"'"):
            return found.span()
    return None


def _cut_at_first_sign(text: str, weak_sign: str) -> Cut:
    signs = [*SURE_SIGNS, weak_sign] if weak_sign in WEAK_SIGNS else SURE_SIGNS
    places = [(place, sign) for sign in signs if (place := _place_of(sign, text))]
    if not places:
        return Cut(text)
    (start, end), sign = min(places, key=lambda match: match[0][0])
    clue = text[end:].removesuffix(".")[1:-1] if sign == "brackets" else text[end:]
    return Cut(text[:start], clue.strip(), sign)


def first_cut(text: str, weak_sign: str = "") -> Cut:
    """Return a line cut at its first sure sign, or at a weak one if that comes sooner."""
    cut = _cut_at_first_sign(text, weak_sign)
    word_class = _CLASS_AFTER_WORD.search(text[:LONGEST_HEAD])
    if not word_class or word_class.start() > len(cut.head):
        return cut
    word, rest = text[: word_class.start()], text[word_class.end() :]
    if rest[:1] == " " and rest[1:2].isalnum():  # "friend (n) someone you like"
        return Cut(word, rest.strip(), "class")
    cut = _cut_at_first_sign(word + rest, weak_sign)
    return cut._replace(head=without_word_class(cut.head))
