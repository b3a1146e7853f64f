"""Words as sets of letters, and sets of words as big integers."""

from collections.abc import Iterator
from itertools import chain

from wordworth.compose.engine.vocabulary import Vocabulary
from wordworth.core.budget import Budget

LetterSet = int  # a bit for each letter of the alphabet; the rarer the letter, the higher
ItemSet = int  # a bit for each item: one AND tests thousands of them

MOST_BITS = 62  # of a set that must fit a machine's number, as in the search for sentences
# For each point of aptness. Set by hand so that the aptest words cost about half. Trial: `themes`.
_DISCOUNT = 0.08


def members(bits: int) -> Iterator[int]:
    """Yield the places of the set bits, highest first."""
    while bits:
        yield (top := bits.bit_length() - 1)
        bits ^= 1 << top


def item_set(flags: bytes) -> ItemSet:
    """Return the set of the places whose byte is 1."""
    return int(b"0" + flags[::-1].translate(b"01".ljust(256)), 2)


class LetterSets:
    """What a pangram still needs, and the words that can supply it.

    Words with the same set of letters and the same length, such as "stop" and "pots", are one item.
    `letters` are those needed, commonest first; `words` gives the places of each item's words.
    """

    def __init__(self, vocabulary: Vocabulary, budget: Budget, *, no_repeats: bool) -> None:
        self.vocabulary, self.no_repeats = vocabulary, no_repeats
        words, alphabet = (
            vocabulary.letters[: vocabulary.optional],
            vocabulary.lexicon.speller.codes,
        )
        given = set(chain.from_iterable(word.letters for word in vocabulary.included))
        joined = "".join(words)
        uses = {letter: joined.count(letter) for letter in alphabet if letter not in given}
        self.letters = sorted(uses, key=lambda letter: -uses[letter])
        self.unobtainable = [letter for letter in uses if not uses[letter]]
        self.needed: LetterSet = (1 << len(uses)) - 1
        bits = dict.fromkeys(vocabulary.lexicon.index.symbols, 0)
        bits.update((letter, 1 << place) for place, letter in enumerate(self.letters))

        # What each word's cost is multiplied by: 1, or less for one that suits a theme.
        self.discounts = [1.0] * len(words)
        if theme := vocabulary.theme:
            aptness = theme.aptness(vocabulary.spellings[: len(words)]).astype(float)
            self.discounts = (1 - _DISCOUNT * aptness).tolist()

        self.words: dict[tuple[LetterSet, int], list[int]] = {}
        for place, word in budget.watching(enumerate(words)):
            letters = sum(map(bits.__getitem__, set(word)))
            if letters and not (no_repeats and letters.bit_count() < len(word)):
                self.words.setdefault((letters, len(word)), []).append(place)
        if theme:
            for places in self.words.values():
                places.sort(key=self.discounts.__getitem__)

    def items(self, most_waste: int | None = None) -> "Items":
        """Return the items, or those with at most so many letters that supply nothing."""
        chosen = (
            item
            for item in self.words
            if most_waste is None or item[1] - item[0].bit_count() <= most_waste
        )
        return Items(sorted(chosen), self)


class Items:
    """Items numbered by rising set of letters, so those with the rarest letter come last.

    `sets`, `sizes` and `words` have an entry for each item; `having` and `lacking` have the set of
    items for each letter.
    """

    def __init__(self, keys: list[tuple[LetterSet, int]], sets: LetterSets) -> None:
        self.sets = [letters for letters, _ in keys]
        self.sizes = [size for _, size in keys]
        self.words = [sets.words[key] for key in keys]
        self.all: ItemSet = (1 << len(keys)) - 1
        # With the sets side by side as bytes, one slice and `translate` read a bit of them all.
        width = len(sets.letters) // 8 + 1
        table = b"".join(letters.to_bytes(width, "little") for letters in self.sets)
        self.having = [
            item_set(
                table[place // 8 :: width].translate(bytes(n >> place % 8 & 1 for n in range(256)))
            )
            for place in range(len(sets.letters))
        ]
        self.lacking = [self.all ^ having for having in self.having]
