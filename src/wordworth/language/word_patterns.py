"""Sets of words that are given by patterns, as a language's filter is."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property


def _any_of(patterns: Iterable[str]) -> str:
    return "(?:{})".format("|".join(patterns).replace("*", r"\w*") or "(?!)")


class WordPatterns:
    """Words in small letters, given as regular expressions in which `*` is any run of letters."""

    def __init__(self, patterns: str) -> None:
        self._patterns = patterns.split()

    @cached_property
    def matches(self) -> Callable[[str], object]:
        return re.compile(_any_of(self._patterns)).fullmatch

    def among(self, words: Sequence[str]) -> set[str]:
        """Return the words that match, in small letters: for a whole list, this is far quicker."""
        text, found = "\n".join(["", *words, ""]).lower(), set()
        # A search is quick if it starts with a fixed character: a line break, or what follows *.
        starts = [
            "\n" + _any_of(pattern for pattern in self._patterns if pattern[0] != "*") + "(?=\n)"
        ]
        starts += (_any_of([pattern[1:]]) for pattern in self._patterns if pattern[0] == "*")
        for start in starts:
            for match in re.finditer(start, text):
                last = match.end() - 1
                found.add(text[text.rfind("\n", 0, last) + 1 : text.find("\n", last)])
        return set(filter(self.matches, found))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(self.matches(word))
