"""The anagrams that read best: how hard to search, and what makes one dull."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from wordworth.compose.anagram.foresight import is_short
from wordworth.compose.anagram.goal import UseUpLetters
from wordworth.compose.anagram.listing import anagram_lines, lines_of
from wordworth.compose.anagram.puzzle import Puzzle
from wordworth.compose.engine import beam
from wordworth.compose.engine.beam import Effort, Goal
from wordworth.compose.engine.driver import Judged, Plan, Taste, bonus_by_word, judged
from wordworth.compose.engine.fluency import Fluency
from wordworth.compose.engine.sentences import Sentence, as_sentences
from wordworth.compose.engine.vocabulary import Phrase
from wordworth.core.arrays import Floats, Ints
from wordworth.core.budget import Budget
from wordworth.letters.speller import Letters
from wordworth.scoring.ranges import Range

# Set by hand for the best ranks in `benchmarks/ranking.py` that a name can have within a second.
# "Inner words" are those tried anywhere but last, for each word length.
_SHORT_EFFORT, _SHORT_INNER_WORDS = Effort(width=1500, trials=10_000), 200
_SHORTLIST = 45_000  # words; a long text is searched among these first
_SHORTLIST_INNER_WORDS, _WHOLE_LIST_INNER_WORDS = 250, 800
_WHOLE_LIST_WIDENING = 4  # the whole list is the last hope of a quick answer
# A long text takes more turns, so it gets a narrower beam and fewer rounds in the same time.
_WIDTH_TIMES_LETTERS, _LEAST_WIDTH = 3200, 12
_ROUNDS_TIMES_LETTERS, _MOST_ROUNDS = 1200, 6
_TRIALS_A_WIDTH = 100

# Set by hand for a first screen that repeats neither itself nor the text. Trial: `anagrams`.
_VARIETY = 0.9
# Long phrases differ more in score, so past the usual letters each few more add it again.
_USUAL_LETTERS, _LETTERS_A_VARIETY = 20, 2
ECHO_PENALTY = 4.0  # for a word that stands in the text already, as "wood" does in "Eastwood"
_SHORTEST_ECHO = 4  # letters
# The logarithm of the odds that a text was made by jumbling a phrase, which a name seldom was.
# Chosen with the critic's weights.
USUALLY_PLANTED, PLANTED_IN_A_NAME = -2.0, -7.5


class AnagramSearches:
    def __init__(
        self, puzzle: Puzzle, text_size: int, *, shortlisted: bool, sentence: Range | None = None
    ) -> None:
        self._puzzle, self._text_size, self._shortlisted = puzzle, text_size, shortlisted
        self.fluency = Fluency(
            puzzle.vocabulary.narrowed(puzzle.usable()), repeats_small_words=True
        )
        self._sentence = sentence

    def _effort(self) -> tuple[int, Effort, int]:
        """Return the inner words of each length, the beam's effort, and its rounds."""
        if is_short(self._puzzle.letters, len(self.fluency.vocabulary.included)):
            return _SHORT_INNER_WORDS, _SHORT_EFFORT, 1
        width = max(_WIDTH_TIMES_LETTERS // self._text_size, _LEAST_WIDTH)
        if self._shortlisted:
            rounds = min(max(_ROUNDS_TIMES_LETTERS // self._text_size, 1), _MOST_ROUNDS)
            return _SHORTLIST_INNER_WORDS, Effort(width, _TRIALS_A_WIDTH * width), rounds
        width *= _WHOLE_LIST_WIDENING
        return _WHOLE_LIST_INNER_WORDS, Effort(width, _TRIALS_A_WIDTH * width), 1

    def quick(self) -> Plan | None:
        puzzle, vocabulary = self._puzzle, self.fluency.vocabulary
        supplied = set("".join(vocabulary.letters[: vocabulary.optional]))
        if not supplied or not supplied.issuperset(puzzle.letters):
            return None
        inner_words, effort, rounds = self._effort()
        goal: Goal = UseUpLetters(puzzle, self.fluency, inner_words)
        if self._sentence:
            goal = Sentence(goal, self.fluency, self._sentence)
        return Plan(partial(beam.search, goal, self.fluency, effort, puzzle.budget), rounds)

    def exhaustive(self) -> Iterator[Phrase]:
        every = self._every_anagram()
        return as_sentences(every, self.fluency, self._puzzle.budget) if self._sentence else every

    def _every_anagram(self) -> Iterator[Phrase]:
        places = {word: place for place, word in enumerate(self.fluency.vocabulary.spellings)}
        for block in anagram_lines(self._puzzle):
            yield from (tuple(map(places.__getitem__, line.split(" "))) for line in lines_of(block))


def best_anagrams(
    puzzle_of: Callable[[int | None], Puzzle],
    text_words: Sequence[Letters],
    budget: Budget,
    *,
    fixed_order: bool,
    sentence: Range | None,
    planted_odds: float = USUALLY_PLANTED,
) -> Iterator[Judged]:
    """Yield anagrams, the best first. `puzzle_of(n)` has the n commonest words, or all.

    With `sentence`, each is a sentence of so many words. For `planted_odds`, see `Critic`.
    """
    text = "".join(text_words)

    def searches_of(commonest: int | None) -> AnagramSearches:
        return AnagramSearches(
            puzzle_of(commonest), len(text), shortlisted=commonest is not None, sentence=sentence
        )

    def echoes(fluency: Fluency, phrases: Ints) -> Floats:
        def penalty(word: Letters) -> float:
            is_echo = len(word) >= _SHORTEST_ECHO and fluency.language.without_ending(word) in text
            return -ECHO_PENALTY * is_echo

        return bonus_by_word(fluency, phrases, penalty)

    variety = _VARIETY * max((len(text) - _USUAL_LETTERS) / _LETTERS_A_VARIETY, 1)
    shortlists = [] if is_short(text) else [_SHORTLIST]
    return judged(
        searches_of,
        shortlists,
        Taste(
            variety,
            echoes,
            reorder=not fixed_order and not sentence,
            is_critical=True,
            planted_odds=None if shortlists else planted_odds,
        ),
        budget,
    )
