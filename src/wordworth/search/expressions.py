"""A user's regular expression, kept within the budget."""

import re
import unicodedata
from itertools import count

import regex

from wordworth.core.budget import Budget
from wordworth.core.errors import over_limit, quote, refusal
from wordworth.letters.clusters import spelling_marks
from wordworth.letters.speller import Letters, Speller
from wordworth.search.selection import Condition

# The engine writes out counted repeats when it compiles, which no timeout covers.
MOST_REPEATS = 20_000
_LONGEST_TIMEOUT = 1e6
_FIRST_STAND_IN = 0x20000  # rare Chinese characters: letters with no case, 40,000 in a row
_SYNTAX_OR_LETTERS = (
    r"\\[pPN]\{[^}]*\}|\\[xuU][\da-fA-F]+|\\.|\(\?(?:P?<\w+|P=\w+|[a-zA-Z]+)|\[:\w+:\]"
    rf"|[^\W\d_](?:·?[^\W\d_]|[{spelling_marks()}])*"
)
_GREP_ESCAPES = {r"\<": r"\m", r"\>": r"\M"}


def _stand_ins(symbols: Letters) -> dict[int, int]:
    """Return a real letter for each code such as CH's, which `\\w` would not know as one."""
    spare = (code for code in count(_FIRST_STAND_IN) if chr(code) not in symbols)
    return {ord(symbol): next(spare) for symbol in symbols if not symbol.isalpha()}


def expression(source: str, speller: Speller, symbols: Letters, budget: Budget) -> Condition:
    """Keep entries whose letters hold a match. Each entry is matched on its own."""
    _check_cost(source)
    stand_ins = _stand_ins(symbols)

    def as_letters(found: re.Match[str]) -> str:
        """Return a piece of the expression in the list's own letters, so that é finds an e."""
        if found[0][0] in "\\([":
            return _GREP_ESCAPES.get(found[0], found[0])
        return speller.encode(found[0]).translate(stand_ins) or found[0]

    folded = re.sub(_SYNTAX_OR_LETTERS, as_letters, unicodedata.normalize("NFC", source))
    try:
        search = regex.compile(folded, regex.IGNORECASE, cache_pattern=False).search
    except Exception as error:  # the parser fails on odd input with several built-in errors too
        raise refusal(
            "bad_regex",
            f"{quote(source)} is no regular expression: {error}",
            "correct it, or use a pattern",
            option="regex",
        ) from None

    def test(word: Letters) -> object:
        budget.check()
        word = word.translate(stand_ins) if stand_ins else word
        try:
            return search(word, timeout=min(abs(budget.left()), _LONGEST_TIMEOUT))
        except (TimeoutError, MemoryError):
            raise budget.spent() from None

    return Condition(test=test)


def _check_cost(source: str) -> None:
    if re.search(r"\(\?(?:[R&\d]|[-+]\d|P[>&])|\(\?[a-zA-Z\d-]*x", source):
        raise refusal(
            "bad_regex",
            "a regular expression cannot call itself or be verbose",
            "write it as for grep",
            option="regex",
        )
    # `sizes` holds the written-out size of each open group, and `last` that of its last item.
    sizes, last = [0], 1
    for token in re.findall(r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\{\d+|.", source, re.DOTALL):
        if token == "(":
            sizes.append(0)
        elif token == ")" and len(sizes) > 1:
            last = sizes.pop()
            sizes[-1] += last
        elif token[0] == "{" and len(token) > 1:
            sizes[-1] += last * int(token[1:])
        elif token == "+":
            sizes[-1] += last
        else:
            sizes[-1], last = sizes[-1] + 1, 1
        if sum(sizes) > MOST_REPEATS:
            raise over_limit("the regular expression", f"{MOST_REPEATS:,} repeats", "regex")
