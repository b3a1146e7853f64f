"""Palindromes, and phrases of an exact worth."""

from collections.abc import Iterator
from typing import Unpack

from wordworth.api.commands import Answer, Command, checked, names_in
from wordworth.api.composing import Brief, ComposeOptions
from wordworth.api.options import Options
from wordworth.api.resolving import RangeLike, SchemeOptions, scorers_for, speller_for
from wordworth.compose.phrase_sums import MOST_WORDS, Sums, why_impossible
from wordworth.compose.vocabulary import Vocabulary
from wordworth.errors import InputError, over_limit, quote
from wordworth.numerals import numeral
from wordworth.results import Composition, Results, WorthyPhrase
from wordworth.scoring.ranges import ANY, Range
from wordworth.search.conditions import only
from wordworth.search.selection import Condition

LONGEST_PALINDROME = 10_000


class PalindromeOptions(ComposeOptions, total=False):
    words: RangeLike | None
    length: RangeLike | None


class PhraseOptions(ComposeOptions, SchemeOptions, total=False):
    words: RangeLike | None
    worth: int | str


def palindromes(**options: Unpack[PalindromeOptions]) -> Results[Composition]:
    """Return palindromes of several words, most natural first."""
    return _palindromes(checked(options, PalindromeOptions))


def phrases(**options: Unpack[PhraseOptions]) -> Results[WorthyPhrase]:
    """Return phrases of exactly `worth`, most natural first."""
    return _phrases(checked(options, PhraseOptions))


def _palindromes(options: Options) -> Results[Composition]:
    from wordworth.compose.palindrome_ranking import best_palindromes
    from wordworth.compose.palindrome_search import Shape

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


def _phrases(options: Options) -> Results[WorthyPhrase]:
    if len(options.worth) != 1 or (target := options.worth[0][1].exact) is None:
        raise InputError("a phrase needs one exact worth; give it as --worth 100", "worth")
    notes: list[str] = []
    (scorer,) = scorers_for(options, [options.worth[0][0] or options.scheme or "sum"], notes)
    brief = Brief(options, scorer.speller, notes)
    given = len(brief.included)
    words = brief.word_counts(Range(2, max(4, given + 1)))
    if not (counts := [count - given for count in words.within(max(given, 1), MOST_WORDS)]):
        raise over_limit("the phrase", f"{MOST_WORDS} words", "words")
    valued = {one for one in brief.lexicon.index.symbols if scorer.value(one) is not None}
    counted = [
        word.letters
        for word in brief.included
        if any(map(scorer.value, word.letters)) or valued & set(word.letters)
    ]
    sums = Sums(target, scorer.combine, list(map(scorer.worth, counted)))

    def vocabulary(commonest: int | None) -> Vocabulary:
        conditions = [Condition(lambda block: ~block.made_of(lambda one: one not in valued))]
        if sums.multiplies:
            divisors = {
                one
                for one in brief.lexicon.index.symbols
                if one not in valued or sums.take(target, scorer.value(one) or 0) is not None
            }
            conditions += [
                only(divisors),
                Condition(test=lambda word: target % scorer.worth(word) == 0),
            ]
        return brief.vocabulary(*conditions, commonest=commonest)

    def each() -> Iterator[WorthyPhrase]:
        symbols = brief.lexicon.index.symbols + "".join(counted)
        if not (reason := why_impossible(target, scorer, symbols)):
            from wordworth.compose.phrase_ranking import best_phrases

            reason = f"no {words} words of {brief.lexicon.name} come to it; try other --words"
            for phrase in map(
                brief.composition, best_phrases(sums, counts, scorer, vocabulary, brief.budget)
            ):
                # A root's sign is the one thing that its arithmetic modulo 9 does not settle.
                if scorer.worth(scorer.speller.encode(phrase.text)) == target:
                    reason = ""
                    yield WorthyPhrase(**vars(phrase), worth=target)
        if reason:
            notes.append(
                f"no phrase is worth {quote(numeral(target))[1:-1]} by {scorer.name}: {reason}"
            )

    return brief.results(each())


PALINDROME = Command(lambda options: Answer(_palindromes(options)), names_in(PalindromeOptions))
PHRASE = Command(lambda options: Answer(_phrases(options)), names_in(PhraseOptions))
