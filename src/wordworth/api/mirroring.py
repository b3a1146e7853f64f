"""Composing palindromes."""

from typing import Unpack

from wordworth.api.commands import Answer, Command, checked, names_in
from wordworth.api.composing import Brief, ComposeOptions
from wordworth.api.options import Options
from wordworth.api.resolving import RangeLike, speller_for
from wordworth.errors import InputError, over_limit
from wordworth.results import Composition, Results
from wordworth.scoring.ranges import ANY, Range

LONGEST_PALINDROME = 10_000


class PalindromeOptions(ComposeOptions, total=False):
    words: RangeLike | None
    length: RangeLike | None


def palindromes(**options: Unpack[PalindromeOptions]) -> Results[Composition]:
    """Return palindromes of several words, most natural first."""
    return _palindromes(checked(options, PalindromeOptions))


def _palindromes(options: Options) -> Results[Composition]:
    from wordworth.compose.palindrome_ranking import best_palindromes
    from wordworth.compose.palindrome_walks import Shape

    brief = Brief(options, speller_for(options), [])
    shape = Shape(options.length or ANY, brief.word_counts(Range(2)))
    least_words = max(shape.words.low or 1, 1)
    if (shape.letters.low or 0) > LONGEST_PALINDROME or least_words > LONGEST_PALINDROME // 3:
        raise over_limit(
            "the palindrome", f"{LONGEST_PALINDROME:,} letters or 3,333 words", "length"
        )
    given = sum(len(word.letters) for word in brief.included)
    if shape.letters.high is not None and shape.letters.high < max(given, least_words):
        raise InputError(
            f"--length {shape.letters} is too short for the words asked for; raise it", "length"
        )
    found = best_palindromes(
        shape, lambda commonest: brief.vocabulary(commonest=commonest), brief.budget
    )
    results = brief.results(map(brief.composition, found))
    if results or results.stopped == "time":
        return results
    brief.notes.append(f"no words of {brief.lexicon.name} make such a palindrome; ask for less")
    return brief.results([])


PALINDROME = Command(lambda options: Answer(_palindromes(options)), names_in(PalindromeOptions))
