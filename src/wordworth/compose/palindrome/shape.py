"""The size of palindrome that is asked for."""

from typing import NamedTuple

from wordworth.scoring.ranges import Range

LETTERS_A_WORD = 3  # long palindromes are made of short words: about this many letters each
# A request for palindromes that must be longer than this is refused.
MOST_LETTERS = 10_000
MOST_WORDS = MOST_LETTERS // LETTERS_A_WORD


class PalindromeShape(NamedTuple):
    """The numbers of letters and of words that a palindrome may have."""

    letters: Range
    words: Range
