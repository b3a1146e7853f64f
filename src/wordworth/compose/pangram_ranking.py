"""The shortest pangrams: a beam finds short ones, and an exact search betters or proves them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, product
from math import inf, log

from wordworth.budget import Budget
from wordworth.compose.driver import Spelled
from wordworth.compose.fluency import Fluency, as_matrix
from wordworth.compose.letter_sets import LetterSets
from wordworth.compose.pangram_beam import short_pangrams
from wordworth.compose.pangram_exact import Exhausted, Work, covers_by_letters, covers_by_words
from wordworth.compose.ranking import Ranker
from wordworth.compose.vocabulary import Phrase
from wordworth.errors import OutOfTime

_STEPS = 1_000_000  # of exact search, beyond what a proof or a full screen needs
_STEPS_A_PANGRAM = 2000  # so that a search which finds plenty ends soon
_SPARE = 20_000  # pangrams kept beyond those wanted


class Shortest:
    """Pangrams that need every one of their words, other than the included ones."""

    def __init__(
        self, sets: LetterSets, absent: int, by_words: bool, wanted: int, budget: Budget
    ) -> None:
        self._sets, self._absent, self._by_words = sets, absent, by_words
        self._wanted, self._budget = wanted, budget
        self._vocabulary = sets.vocabulary
        self._needed = frozenset(sets.letters)
        self._found: dict[Phrase, tuple[int, int, float]] = {}
        self._sizes: Counter[int] = Counter()
        # No pangram is smaller than this.
        self._least = 0 if by_words else max(len(sets.letters) - absent, 0)

    def _add(self, words: Iterable[int]) -> None:
        phrase, vocabulary = tuple(sorted(words)), self._vocabulary
        if phrase in self._found:
            return
        supplies = [self._needed.intersection(vocabulary.letters[word]) for word in phrase]
        for n in range(len(phrase)):
            others = frozenset().union(*supplies[:n], *supplies[n + 1 :])
            if len(others) >= len(self._needed) - self._absent:
                return
        letters = sum(len(vocabulary.letters[word]) for word in phrase)
        size = len(phrase) if self._by_words else letters
        self._found[phrase] = size, letters, sum(log(vocabulary.ranks[word] + 2) for word in phrase)
        self._sizes[size] += 1
        if len(self._found) > self._wanted + 2 * _SPARE:
            self._found = {one: self._found[one] for one in self._best(self._wanted + _SPARE)}

    def _best(self, count: int) -> list[Phrase]:
        return sorted(self._found, key=lambda phrase: (self._found[phrase], phrase))[:count]

    def _search(self, prove: bool) -> None:
        sets = self._sets
        if len(sets.letters) <= self._absent:
            self._add(())
            return
        if not sets.words:
            return
        for phrase in short_pangrams(
            sets, self._absent, self._by_words, self._wanted, self._budget
        ):
            self._add(phrase)

        def may_stop() -> bool:
            return len(self._found) >= self._wanted and not (
                prove and min(self._sizes) > self._least
            )

        work = Work(self._budget, _STEPS, may_stop)
        exact = covers_by_words if self._by_words else covers_by_letters
        longest = 1 if self._by_words or sets.no_repeats else max(size for _, size in sets.words)
        for size in range(self._least, longest * len(sets.letters) + 1):
            if sum(count for other, count in self._sizes.items() if other < size) >= self._wanted:
                break
            items, covers = exact(sets, self._absent, size, work)
            for cover in covers:
                for words in islice(product(*map(items.words.__getitem__, cover)), self._wanted):
                    self._add(words)
                    work.spend(_STEPS_A_PANGRAM)
            if size < min(self._sizes, default=inf):
                self._least = size + 1

    def best(self, prove: bool) -> Iterator[tuple[Spelled, bool]]:
        """Yield each pangram in its best order, and whether it is known to be the shortest."""
        with suppress(Exhausted, OutOfTime):
            self._search(prove)
        if best := self._best(self._wanted):
            places = sorted({word for phrase in best for word in phrase})
            vocabulary = self._vocabulary.narrowed(places)
            numbers = {place: number for number, place in enumerate(places)}
            phrases = [(*map(numbers.__getitem__, one), *vocabulary.required) for one in best]
            ranker = Ranker(Fluency(vocabulary), as_matrix(phrases))
            for count, (found, phrase) in enumerate(zip(best, phrases, strict=True)):
                if count > 100:
                    self._budget.check()
                words = tuple(vocabulary.spellings[word] for word in ranker.best_order(phrase))
                yield words, self._found[found][0] <= self._least
        self._budget.check()
