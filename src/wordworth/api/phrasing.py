"""Composing phrases of an exact worth."""

from collections.abc import Iterator
from typing import Unpack

from wordworth.api.commands import Answer, Command, checked, names_in
from wordworth.api.composing import Brief, ComposeOptions
from wordworth.api.options import Options
from wordworth.api.resolving import RangeLike, SchemeOptions, scorers_for
from wordworth.compose.phrase_sums import MOST_WORDS, Sums, usable_words, why_impossible
from wordworth.compose.vocabulary import Vocabulary
from wordworth.errors import InputError, over_limit
from wordworth.numerals import numeral
from wordworth.results import Results, WorthyPhrase
from wordworth.scoring.ranges import Range


class PhraseOptions(ComposeOptions, SchemeOptions, total=False):
    words: RangeLike | None
    worth: int | str


def phrases(**options: Unpack[PhraseOptions]) -> Results[WorthyPhrase]:
    """Return phrases of exactly `worth`, most natural first."""
    return _phrases(checked(options, PhraseOptions))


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
    symbols = brief.lexicon.index.symbols
    # A word with no valued letter is worth 0 alone, yet leaves a product as it is.
    valued = [
        one.letters
        for one in brief.included
        if any(scorer.value(n) is not None for n in one.letters)
    ]
    sums = Sums(target, scorer.combine, list(map(scorer.worth, valued)))

    def vocabulary(commonest: int | None) -> Vocabulary:
        return brief.vocabulary(*usable_words(target, scorer), commonest=commonest)

    def each() -> Iterator[WorthyPhrase]:
        if not (reason := why_impossible(target, scorer, symbols + "".join(valued))):
            from wordworth.compose.phrase_ranking import best_phrases

            reason = f"no {words} words of {brief.lexicon.name} come to it; try other --words"
            for spelled in best_phrases(sums, counts, scorer, vocabulary, brief.budget):
                phrase = brief.composition(spelled)
                # A root's sign is the one thing that its arithmetic modulo 9 does not settle.
                if scorer.worth(scorer.speller.encode(phrase.text)) == target:
                    reason = ""
                    yield WorthyPhrase(**vars(phrase), worth=target)
        if reason:
            notes.append(f"no phrase is worth {numeral(target)} by {scorer.name}: {reason}")

    found = brief.results(each())
    notes += scorer.skipped_note(" ".join(phrase.text for phrase in found))
    return Results(found, stopped=found.stopped, wordlist=found.wordlist, notes=notes)


PHRASE = Command(lambda options: Answer(_phrases(options)), names_in(PhraseOptions))
