"""A crossword's pattern for an anagram: one slot for each word, in order."""

import re
from collections.abc import Sequence

from wordworth.compose.engine.recursion import Recursive, unwound
from wordworth.compose.engine.vocabulary import Vocabulary
from wordworth.core.errors import quote, refusal
from wordworth.letters.speller import Speller
from wordworth.search.patterns import Pattern


def slot_patterns(text: str, speller: Speller, symbols: str, letters: int) -> list[Pattern]:
    """Return a pattern for each word of `5,4` or `d...y r..m`, which must hold `letters` in all."""
    pieces = re.findall(r"(?:\[[^\]]*\]|[^\s,()-])+", text)
    patterns = [
        Pattern(
            "." * min(int(piece), letters + 1) if piece.isdecimal() else piece, speller, symbols
        )
        for piece in pieces
    ]
    least = sum(
        int(piece) if piece.isdecimal() else p.shortest
        for piece, p in zip(pieces, patterns, strict=True)
    )
    if least > letters or (least < letters and all(len(pattern.runs) == 1 for pattern in patterns)):
        raise refusal(
            "unequal_lengths",
            f"the pattern {quote(text)} has {least:,} letters and the text has {letters}",
            "make them agree",
            option="pattern",
            pattern=least,
            letters=letters,
        )
    return patterns


class Slots:
    """Which words of a vocabulary fit each slot."""

    def __init__(self, patterns: Sequence[Pattern], vocabulary: Vocabulary) -> None:
        self._patterns = patterns
        tests = [pattern.matches for pattern in patterns]
        by_test = {
            test: frozenset(n for n, word in enumerate(vocabulary.letters) if test(word))
            for test in set(tests)
        }
        self.members = [by_test[test] for test in tests]

    def over(self, vocabulary: Vocabulary) -> "Slots":
        return Slots(self._patterns, vocabulary)

    def families(self) -> list[tuple[frozenset[int], int]]:
        """Return each set of words that overlapping slots share, with the number of those slots."""
        families: list[tuple[frozenset[int], int]] = []
        for words in self.members:
            joined = [family for family in families if not family[0].isdisjoint(words)]
            families = [family for family in families if family not in joined]
            families.append(
                (words.union(*(piece for piece, _ in joined)), 1 + sum(n for _, n in joined))
            )
        return families

    def are_distinct(self) -> bool:
        """Say whether slots take either the same words or none in common."""
        return len(set(self.members)) == len(self.families())

    def arrange(self, words: Sequence[int]) -> list[int] | None:
        """Return the words in an order that fills the slots, or None if there is none."""
        filling: dict[int, int] = {}

        def place(word: int, tried: set[int]) -> Recursive[bool]:
            """Give a word a slot, moving the word that has it to another if need be."""
            for slot, members in enumerate(self.members):
                if word in members and slot not in tried:
                    tried.add(slot)
                    if slot not in filling or (yield place(filling[slot], tried)):
                        filling[slot] = word
                        return True
            return False

        if not all(unwound(place(word, set())) for word in words):
            return None
        return [filling[slot] for slot in sorted(filling)]
