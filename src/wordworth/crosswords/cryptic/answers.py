"""An answer to be clued, and what makes a part of its word play dull.

"walk + ing" and "teach + er" tell a solver nothing that the definition does not, whereas
"moth + er" does. So a part *restates* the answer if it is one of the answer's own words, a form of
the same word, or the root of a word in the answer's own definition.
"""

import re
from functools import cache

from wordworth.core.budget import Budget
from wordworth.indexing.block import Block, Mask
from wordworth.indexing.index import PUNCTUATED, SPACED
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import language_of
from wordworth.letters.speller import Letters

_SHORTEST_ROOT = 4  # letters; a shorter word starts many others by chance
_SENSES_READ = 2  # of a word's commonest


class Target:
    def __init__(self, text: str, lexicon: Lexicon, budget: Budget) -> None:
        self.text, self.lexicon, self.budget = text, lexicon, budget
        speller = lexicon.speller
        self.letters = speller.encode(text)
        self.words = list(filter(None, speller.encode_each(re.split(r"[-–\s]", text))))
        language = language_of(lexicon)
        self._one_letter_words = speller.encode(language.one_letter_words)
        self._stem = language.stem
        self._meanings = language.meanings if language.has("meanings") else None
        self.rank_of, self._kin = cache(self._rank_of), cache(self._kin_of)

    def single_words(self, block: Block) -> Mask:
        """Return the rows that a composed phrase may use."""
        usable = self.lexicon.shown(block) & ~block.flagged(SPACED)
        return (
            usable & block.having(0, self._one_letter_words.__contains__)
            if block.width == 1
            else usable
        )

    def _rank_of(self, part: Letters) -> int | None:
        """Return the entry that best spells a part: "its" rather than "it's"."""
        block = self.lexicon.index.blocks.get(len(part))
        if not block or (len(part) == 1 and part not in self._one_letter_words):
            return None
        self.budget.check()
        rows = block.rows(block.spelling(part) & self.lexicon.shown(block))
        best = min(rows, key=lambda row: block.flags[row] & PUNCTUATED, default=None)
        return None if best is None else block.ranks[best]

    def _kin_of(self, word: str) -> tuple[set[int], set[str]]:
        """Return the bases of a word, and the words that its commonest senses are told in."""
        if not (meanings := self._meanings):
            return set(), set()
        senses = meanings.senses(meanings.number_of(word))
        synsets = (meanings.synset(synset, filtered=False) for synset, _ in senses[:_SENSES_READ])
        told = " ".join(
            " ".join([synset.definition, *synset.words]) for synset in synsets if synset
        )
        return {base for _, base in senses}, set(re.findall("[a-z]+", told.lower()))

    def is_restated_by(self, word: str) -> bool:
        part = self.lexicon.speller.encode(word)
        if self._stem(part) in map(self._stem, [self.letters, *self.words]):
            return True
        if part not in self.letters and self.letters not in part:
            return False
        (bases, told), (own_bases, own_told) = self._kin(word), self._kin(self.text)
        root, whole = sorted([part, self.letters], key=len)
        # "carpeting" starts with "carp" only because it starts with "carpet".
        kin = (
            relative
            for relative in (told if part == whole else own_told)
            if not relative.startswith(whole)
        )
        return bool(bases & own_bases) or (
            len(root) >= _SHORTEST_ROOT and any(relative.startswith(root) for relative in kin)
        )
