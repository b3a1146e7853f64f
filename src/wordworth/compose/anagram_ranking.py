"""The anagrams that read best."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import lgamma

import numpy as np

from wordworth.budget import Budget
from wordworth.compose.anagram_listing import anagram_lines, lines_of
from wordworth.compose.anagram_puzzle import Puzzle, most_words
from wordworth.compose.arrays import Floats, Ints, letter_counts, spans, tags
from wordworth.compose.beam import Effort, States, search
from wordworth.compose.driver import Plan, Spelled, Taste, for_each_word, ranked
from wordworth.compose.fluency import Fluency
from wordworth.compose.vocabulary import Phrase
from wordworth.letters.speller import Letters

_SHORT = 20  # letters; up to here one wide search beats several narrow ones
_COMMON_WORDS = 45_000  # the first search of a longer text keeps to these
_STRICTNESS = 0.9
_ECHO_PENALTY = 4.0  # for a word that stands in the text already
_IMPOSSIBLE = -1e4
# The guess at a remainder's score, tuned for how often the beam finds the best phrase.
_SHORT_CHANCE_WEIGHT, _LONG_CHANCE_WEIGHT = 0.8, 1.5
_VOWEL_WEIGHT = 0.5


class _Anagram:
    """The goal of using up letters. A state counts those left; an included word is one more."""

    def __init__(self, puzzle: Puzzle, fluency: Fluency, movers_a_length: int) -> None:
        vocabulary, speller = fluency.vocabulary, fluency.vocabulary.lexicon.speller
        alphabet = sorted(set(puzzle.letters))
        free, extra = vocabulary.free, len(vocabulary.included)
        self._allowed = puzzle.allowed << extra
        self.start: States = np.array(
            [[*map(puzzle.letters.count, alphabet), *[1] * extra]], np.int16
        )
        self._needs = np.zeros((len(vocabulary), len(alphabet) + extra), np.int16)
        self._needs[:free, : len(alphabet)] = letter_counts(vocabulary.letters[:free], alphabet)
        self._needs[free:, len(alphabet) :] = np.eye(extra)
        self._sizes = self._needs.sum(axis=1)
        self._vowels = np.array([*map(speller.is_vowel, alphabet), *[False] * extra], np.int16)
        self._slots = [
            np.isin(np.arange(len(vocabulary)), list(one)) for one in _slots(puzzle, fluency)
        ]

        self._tags = tags(self._needs.shape[1])
        names = self._name(self._needs)
        self._by_name = np.argsort(names, kind="stable")
        self._names = names[self._by_name]
        self._movers = self._best_words(fluency.alone, movers_a_length)
        long = len(puzzle.letters) > _SHORT
        self._chance_weight = _LONG_CHANCE_WEIGHT if long else _SHORT_CHANCE_WEIGHT
        self._learn_prices(fluency.alone, hurry=long)

    def _name(self, counts: Ints) -> Ints:
        names: Ints = counts.astype(np.uint64) @ self._tags
        return names

    def _best_words(self, alone: Floats, each: int) -> Ints:
        """Return the best words of each length and for each letter: one overall cap would leave
        long texts no way to finish. Any word may still come last.
        """
        order = np.argsort(-alone, kind="stable")
        by_length = (order[self._sizes[order] == size][:each] for size in np.unique(self._sizes))
        by_letter = (order[has[order] > 0][: each // 4] for has in self._needs.T)
        by_slot = (order[fits[order]][:each] for fits in self._slots)
        return np.unique(np.concatenate([*by_length, *by_letter, *by_slot]))

    def _learn_prices(self, alone: Floats, *, hurry: bool) -> None:
        """Find what a letter usually costs, and how often words use each.

        In a long text, letters in surplus get prices that `hurry` them into words. Otherwise its
        q's would be put off until no u was left for them.
        """
        needs, scores = self._needs[self._movers].astype(float), alone[self._movers]
        self._prices = np.zeros(needs.shape[1])

        def usage_now() -> Floats:
            weights = scores + needs @ self._prices
            total = np.logaddexp.reduce(weights)
            usage = np.exp(weights - total) @ needs + 1e-6
            self._prices -= total / usage.sum()  # Newton's step to probabilities that add up to 1
            return np.asarray(usage / usage.sum())

        usual = [usage_now() for _ in range(20)][-1]
        self._log_usage = np.log(usual)
        wanted = self.start[0] * np.clip(self.start[0] / self.start.sum() / usual, 1, 9) ** 0.5
        for _ in range(100 * hurry):  # iterative scaling
            self._prices += np.log(wanted / wanted.sum() / usage_now()).clip(-3, 3) / 4
        self._vowel_share = float(np.exp(self._log_usage) @ self._vowels)
        self._log_factorial = np.array(
            [lgamma(n + 1) for n in range(self.start.sum() + 1)], np.float32
        )
        # A column for the first, second, ... copy of each letter that some word takes.
        needs = self._needs[self._movers]
        self._copy_letter, self._copy_number = spans(
            np.zeros(needs.shape[1], int), needs.max(axis=0)
        )
        self._takes_copy = (needs[:, self._copy_letter] > self._copy_number).T.astype(np.float32)

    def _fitting(self, rows: Ints, words: Ints, used: int) -> Ints:
        return np.flatnonzero(self._slots[used][words]) if self._slots else np.arange(len(rows))

    def endings(self, states: States, used: int) -> tuple[Ints, Ints]:
        short = np.flatnonzero(
            states.sum(axis=1) <= self._sizes.max() * (self._allowed >> used + 1 & 1)
        )
        names = self._name(states[short])
        first = np.searchsorted(self._names, names).clip(max=len(self._names) - 1)
        found = self._names[first] == names
        rows, places = spans(first[found], np.searchsorted(self._names, names[found], "right"))
        rows, words = short[found][rows], self._by_name[places]
        kept = self._fitting(rows, words, used) if len(rows) else rows
        return rows[kept], words[kept]

    def moves(self, states: States, used: int) -> tuple[Ints, Ints, Floats]:
        """The guess is the chance that typical letters, drawn at random, make up the remainder."""
        if not self._allowed >> used + 2:
            return np.zeros(0, int), np.zeros(0, int), np.zeros(0)
        # One product of matrices both tests every word and gives log(count! / (count - need)!).
        copies = states[:, self._copy_letter] - self._copy_number
        taken = (
            np.where(copies > 0, np.log(copies.clip(1)), _IMPOSSIBLE).astype(np.float32)
            @ self._takes_copy
        )
        rows, columns = np.nonzero(taken > _IMPOSSIBLE / 2)
        words = self._movers[columns]
        left = states.sum(axis=1)[rows] - self._sizes[words]
        usage = states @ self._log_usage - self._log_factorial[states].sum(axis=1)
        chance = (
            usage[rows]
            + taken[rows, columns]
            - (self._needs @ self._log_usage)[words]
            + self._log_factorial[left]
        )
        owed = (states @ self._prices)[rows] - (self._needs @ self._prices)[words]
        vowels = (states @ self._vowels)[rows] - (self._needs @ self._vowels)[words]
        # Real words keep vowels and consonants in closer balance than chance does.
        imbalance = (vowels - self._vowel_share * left) ** 2 / (0.25 * left + 0.5)
        guess = self._chance_weight * chance - owed - _VOWEL_WEIGHT * imbalance

        possible = left > 0
        if (most := most_words(self._allowed >> used + 1)) is not None:
            possible &= left <= most * self._sizes.max()
            guess -= np.maximum(left - 6 * most, 0)
        later = self._allowed >> used + 1
        fewest = (later & -later).bit_length() - 1
        possible &= left >= fewest * self._sizes.min()
        if fewest > 1:
            guess -= 2 * np.maximum(3 * fewest - left, 0)
        if self._slots:
            possible &= self._slots[used][words]
        return rows[possible], words[possible], guess[possible].astype(np.float32)

    def after(self, states: States, words: Ints) -> States:
        return states - self._needs[words]


def _slots(puzzle: Puzzle, fluency: Fluency) -> list[frozenset[int]]:
    return puzzle.slots.over(fluency.vocabulary).members if puzzle.slots else []


def _plan(puzzle: Puzzle, fluency: Fluency, movers: int, effort: Effort, rounds: int = 1) -> Plan:
    goal = _Anagram(puzzle, fluency, movers)
    return Plan(partial(search, goal, fluency, effort, puzzle.budget), fluency, rounds)


def short_plan(puzzle: Puzzle, fluency: Fluency) -> Plan:
    return _plan(puzzle, fluency, 700, Effort(400, 50_000))


def best_anagrams(
    puzzle_of: Callable[[int | None], Puzzle], own: Sequence[Letters], budget: Budget
) -> Iterator[Spelled]:
    """Yield anagrams, the best first. `own` are the text's words, which make dull ones."""
    text = "".join(own)

    @cache
    def prepared(commonest: int | None) -> tuple[Puzzle, Fluency]:
        puzzle = puzzle_of(commonest)
        return puzzle, Fluency(puzzle.vocabulary.narrowed(puzzle.usable()))

    def plans() -> Iterator[Plan]:
        width = max(3200 // len(text), 12)
        for commonest in (None,) if len(text) <= _SHORT else (_COMMON_WORDS, None):
            puzzle, fluency = prepared(commonest)
            free = fluency.vocabulary.letters[: fluency.vocabulary.free]
            if not free or not set(puzzle.letters) <= set("".join(free)):
                continue
            if len(puzzle.letters) <= _SHORT:
                yield short_plan(puzzle, fluency)
            elif commonest:
                rounds = min(max(1200 // len(text), 1), 6)
                yield _plan(puzzle, fluency, 250, Effort(width, 100 * width), rounds)
            else:
                yield _plan(puzzle, fluency, 800, Effort(4 * width, 400 * width))

    def everything() -> tuple[Fluency, Iterator[Phrase]]:
        puzzle, fluency = prepared(None)
        places = {word: place for place, word in enumerate(fluency.vocabulary.spellings)}
        lines = (line for block in anagram_lines(puzzle) for line in lines_of(block))
        return fluency, (tuple(map(places.__getitem__, line.split(" "))) for line in lines)

    def echo(word: Letters) -> float:
        return -_ECHO_PENALTY * (len(word) > 3 and word.removesuffix("s") in text)

    # Longer phrases differ more in score, so it takes more to keep near-duplicates apart.
    strictness = _STRICTNESS * max((len(text) - _SHORT) / 2, 1)
    ordered = prepared(None if len(text) <= _SHORT else _COMMON_WORDS)[0].slots is not None
    return ranked(plans(), everything, Taste(strictness, for_each_word(echo), not ordered), budget)
