"""A word's hooks: the letters that make another word before it or after it."""

from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters


def hooks(word: Letters, lexicon: Lexicon) -> tuple[Letters, Letters]:
    """Return the front hooks and the back hooks, each in the alphabet's order."""
    if not word or (block := lexicon.index.blocks.get(len(word) + 1)) is None:
        return "", ""
    shown, in_order = lexicon.shown(block), lexicon.speller.in_order
    front, back = (block.words(block.rows(shown & block.spelling(word, at))) for at in (1, 0))
    return in_order({word[0] for word in front}), in_order({word[-1] for word in back})
