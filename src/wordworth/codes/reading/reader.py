"""From one attempt to its readings, as text."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordworth.codes.attempts import UNKNOWN_LETTER, Attempt, Run
from wordworth.codes.reading.edges import UNLISTED, Edges, edges_of
from wordworth.codes.reading.lattice import best_paths
from wordworth.codes.reading.spelling import Speaker, Spelling
from wordworth.codes.vocabulary import Dictionary
from wordworth.core.budget import Budget

# The beam and the words for each stretch narrow as a text grows, so that one at the limit takes
# seconds. Each is the work shared among the signs, and its least and greatest.
_BEAM, _WORDS_A_STRETCH = (8000, 4, 60), (8000, 5, 40)


class WordPath(NamedTuple):
    """`evidence` is how much likelier it is than chance; `unlisted` its share of unknown words."""

    text: str
    evidence: float
    unlisted: float


def _scaled(effort: tuple[int, int, int], size: int) -> int:
    work, least, most = effort
    return min(max(work // size, least), most)


def _spaced(text: str) -> str:
    """Return a text that came with no spaces, with those that its digits and punctuation need."""
    text = re.sub(r"(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])(?!(?:st|nd|rd|th|m|km)\b)", " ", text)
    return re.sub(r"(?<=[,.;:!?])(?=[^\W\d])|(?<=[^\W\d][,.;:!?])(?=\d)", " ", text)


class Reader:
    def __init__(self, vocabulary: Dictionary, budget: Budget) -> None:
        self._vocabulary, self._budget = vocabulary, budget
        self._speaker, self._speller = Speaker(vocabulary), vocabulary.lexicon.speller

    def spellings(self, attempt: Attempt) -> list[Spelling]:
        self._budget.check()
        if not attempt.patterns:
            return [self._speaker.spelling(run.signs, attempt.table) for run in attempt.runs]
        found = []
        for run in attempt.runs:
            letters = "".join(self._speller.encode(shown) or UNKNOWN_LETTER for shown in run.shown)
            spelt_out = self._speaker.spelling(letters, None)
            size = len(run.signs)  # one sign may be a whole word
            found.append(
                Spelling(
                    letters,
                    spelt_out.places[: size + 1],
                    [*spelt_out.scores[:size], spelt_out.scores[-1]],
                )
            )
        return found

    def candidates(
        self, attempt: Attempt, spellings: Sequence[Spelling], count: int
    ) -> Iterator[WordPath]:
        vocabulary, budget = self._vocabulary, self._budget
        if not (size := sum(len(run.signs) for run in attempt.runs)):
            return
        edges = edges_of(attempt, spellings, vocabulary, _scaled(_WORDS_A_STRETCH, size), budget)
        for score, path in best_paths(edges, size, vocabulary, _scaled(_BEAM, size), count, budget):
            words = Edges(*(column[path] for column in edges))
            unlisted = (words.ends - words.starts)[words.ranks == UNLISTED].sum() / size
            yield WordPath(self._text(attempt, spellings, words), score - attempt.chance, unlisted)

    def _text(self, attempt: Attempt, spellings: Sequence[Spelling], words: Edges) -> str:
        has_letters = attempt.table is None and not attempt.patterns
        listed = iter(self._vocabulary.spellings(words.ranks[words.ranks != UNLISTED]))
        stretches = zip(words.starts.tolist(), words.ends.tolist(), words.ranks, strict=True)

        def read(run: Run, spelling: Spelling, offset: int) -> Iterator[str]:
            for start, end, rank in stretches:
                low, high = start - offset, end - offset
                if not has_letters and rank != UNLISTED:
                    yield next(listed)
                elif run.shown:
                    yield "".join(run.shown[low:high])
                else:
                    low, last = (bisect_left(spelling.places, end) for end in (low, high))
                    yield self._speller.spell(spelling.letters[low:last])
                if high == len(run.signs):
                    return

        parts, offset, of_runs = [], 0, iter(spellings)
        for piece in attempt.pieces:
            if isinstance(piece, Run):
                parts.append(" ".join(read(piece, next(of_runs), offset)))
                offset += len(piece.signs)
            else:
                parts.append(piece)
        is_split = len(words.starts) > len(spellings)
        return _spaced("".join(parts)) if is_split else "".join(parts)
