"""One version of a puzzle, from its words: what the template prints, and what the JSON says."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from wordworth.errors import quote, refusal
from wordworth.language.topics import Clued, Level
from wordworth.letters.speller import Letters
from wordworth.messages import named
from wordworth.results import PuzzleWord
from wordworth.scoring.scorer import Scorer
from wordworth.worksheets.crossword import criss_cross
from wordworth.worksheets.lettering import Censor, Layout, Place, shuffled
from wordworth.worksheets.word_search import Searches

_WORD_CHOICES = 3  # sets of words that are tried with a message
_MIXINGS = 200  # tries at an order of a word's letters that spells nothing


class Puzzle(NamedTuple):
    words: list[PuzzleWord]
    layout: Layout | None = None


class Setter:
    """Sets each kind of puzzle. A word that it cannot use is missing from the result."""

    def __init__(
        self,
        scorer: Scorer,
        level: Level,
        censor: Censor,
        is_word: Callable[[Letters], bool],
        filler: Letters,
    ) -> None:
        self._filler = filler
        self._scorer, self._speller = scorer, scorer.speller
        self._level, self._censor, self._is_word = level, censor, is_word

    def _by_letters(self, words: Sequence[Clued]) -> dict[Letters, Clued]:
        found: dict[Letters, Clued] = {}
        for one in words:
            found.setdefault(self._speller.encode(one.word), one)
        return found

    def _placed(self, one: Clued, place: Place, clue: str | None = None) -> PuzzleWord:
        row, column, direction = place
        return PuzzleWord(
            text=one.word, row=row + 1, column=column + 1, direction=direction, clue=clue
        )

    def _with_message(
        self, words: Sequence[Clued], spares: Sequence[Clued], message: str, chance: Random
    ) -> Layout:
        """A spare may take the last word's place, so that the letters make up a rectangle."""
        letters = self._speller.encode(message)
        choices = [words, *([*words[:-1], spare] for spare in spares)]
        each = [Searches(list(self._by_letters(one)), self._level, self._censor) for one in choices]
        each = [one for one in each if one.shapes(letters)]
        for searches in sorted(each, key=lambda one: one.shapes(letters)[0])[:_WORD_CHOICES]:
            if layout := searches.spelling(letters, chance):
                return layout
        raise refusal(
            "message_does_not_fit",
            f"no grid was found that these words and {quote(message)} fill exactly",
            "make the message a little longer or shorter",
            "or change the number of words",
            option="message",
        )

    def search(
        self, words: Sequence[Clued], spares: Sequence[Clued], message: str, chance: Random
    ) -> Puzzle:
        clued = self._by_letters([*words, *spares] if message else words)
        layout: Layout | None
        if message:
            layout = self._with_message(words, spares, message, chance)
        else:  # the words' own letters are the harder to see them among
            own = "".join(clued) * {"easy": 0, "medium": 1, "hard": 3}[self._level]
            searches = Searches(list(clued), self._level, self._censor)
            layout = searches.filled(own + self._filler * 3, chance)
        places = layout.places if layout else {}
        return Puzzle(
            [self._placed(clued[one], places[one]) for one in clued if one in places], layout
        )

    def crossword(self, words: Sequence[Clued], spares: Sequence[Clued], chance: Random) -> Puzzle:
        wanted, clued = self._by_letters(words), self._by_letters([*words, *spares])
        layout = criss_cross(list(wanted), list(clued)[len(wanted) :], self._censor, chance)
        found = []
        for letters, place in sorted(
            layout.places.items() if layout else (), key=lambda one: one[1]
        ):
            one = clued[letters]
            mixed = one.clue or " ".join(
                map(self._speller.upper, self._mixed(one.word, chance) or "?")
            )
            found.append(self._placed(one, place, mixed))
        return Puzzle(found, layout)

    def _mixed(self, text: str, chance: Random) -> str | None:
        parts = list(filter(None, map(self._speller.encode, text.split())))
        for _ in range(_MIXINGS):
            mixed = ["".join(shuffled(part, chance)) for part in parts]
            whole = "".join(mixed)
            if mixed != parts and not self._is_word(whole) and not any(self._censor.spans(whole)):
                return " ".join(map(self._speller.spell, mixed))
        return None

    def scramble(self, words: Sequence[Clued], spares: Sequence[Clued], chance: Random) -> Puzzle:
        each = ((one, self._mixed(one.word, chance)) for one in (*words, *spares))
        found = [
            PuzzleWord(text=one.word, scrambled=mixed, clue=one.clue or None)
            for one, mixed in each
            if mixed
        ]
        return Puzzle(found[: len(words)])

    def code(self, words: Sequence[Clued]) -> Puzzle:
        values = [self._scorer.value(letter) for letter in self._speller.codes]
        if len(set(values) - {None}) < len(values) - values.count(None):
            raise refusal(
                "ambiguous_code",
                f"letters share their values under {self._scorer.name}, "
                "so no one could decode them",
                f"choose another {named('scheme')}, such as sum or reverse",
                option="scheme",
            )
        found = []
        for one in words:
            parts = filter(None, map(self._speller.encode, re.split(r"[\s-]+", one.word)))
            numbers = [[self._scorer.value(letter) for letter in part] for part in parts]
            if numbers and not any(None in part for part in numbers):
                code = " / ".join(" ".join(map(str, part)) for part in numbers)
                found.append(PuzzleWord(text=one.word, code=code))
        return Puzzle(found)
