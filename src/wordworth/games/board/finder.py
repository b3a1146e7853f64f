"""Finding a rack's moves, a span at a time.

With RETAINS on the rack, the span `..e.` takes the words of four letters that have E third, a
letter that makes a cross word wherever there is one, and three more letters that the rack has. Each
of those is a bit set, so the words come from a few ANDs. Only they are then scored.

For the best few, the spans are taken in order of the most that they could score, until none that
is left could do better.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product
from math import inf, prod
from operator import itemgetter, mul

from wordworth.core.budget import Budget
from wordworth.games.board.position import EMPTY, Move, Position, step
from wordworth.games.board.rules import RACK_SIZE, Rules
from wordworth.games.board.spans import Cell, Spans
from wordworth.games.board.word_sets import Bits, WordsOfLength, in_at_least, word_sets
from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters
from wordworth.scoring.equipment import BLANK

Places = tuple[int, ...]
# These sort best first: minus the score, the number of blanks, the word's rank, and a Move.
Found = tuple[int, int, int, int, int, bool, Letters, Places]


@lru_cache(4096)
def _blank_places(gaps: Places, needed: tuple[Places, ...], blanks: int) -> list[Places]:
    """Return each way to lay some blanks in the gaps, with one in each `needed` group of gaps."""
    ways: set[Places] = set()
    for forced in product(*([gaps[n] for n in group] for group in needed)):
        if len(set(forced)) == len(forced):
            free = [place for place in gaps if place not in forced]
            for more in range(blanks - len(forced) + 1):
                ways.update(tuple(sorted(forced + others)) for others in combinations(free, more))
    return sorted(ways)


class MoveFinder:
    """The legal moves of one rack in one position."""

    def __init__(
        self, position: Position, rack: Letters, rules: Rules, lexicon: Lexicon, budget: Budget
    ) -> None:
        self._rules, self._budget = rules, budget
        self._words = word_sets(lexicon, rules.playable)
        self._spans = Spans(position, rack, rules, self._words)
        self._tiles, self._blanks = rack.replace(BLANK, ""), rack.count(BLANK)
        self._values = {letter: rules.values.get(letter, 0) for letter in rules.playable}
        self._using = cache(self._by_tiles_used)
        self._needed = cache(self._blanks_needed)

    def _by_tiles_used(self, words: WordsOfLength) -> list[Bits]:
        """Return, for each count, the words that have at least so many of the rack's tiles."""
        tiles = self._tiles
        each = (
            words.with_at_least(tile, tiles.count(tile, 0, n + 1)) for n, tile in enumerate(tiles)
        )
        return in_at_least(each, len(tiles), words.every)

    def _fitting(self, words: WordsOfLength, cells: list[Cell]) -> Bits:
        """Return the words that can be played in some cells."""
        fitting, shared, needed = words.every, "", -self._blanks
        for place, cell in enumerate(cells):
            if (letter := cell.letter) == EMPTY:
                needed += 1
            elif not (fitting := fitting & words.at(place, letter)):
                return 0
            elif letter in self._tiles:
                shared += letter
        if needed > 0:
            # A letter on the board was counted as one of the rack's, unless the word has it so
            # often that the rack's are used as well. Where it was, one more tile must be found.
            using = [*self._using(words)[needed:], *[0] * len(shared)][: len(shared) + 1]
            for n, letter in enumerate(shared, 1):
                often = self._tiles.count(letter) + shared.count(letter, 0, n)
                spare = words.with_at_least(letter, often)
                using = [using[more + 1] | using[more] & spare for more in range(len(using) - 1)]
            fitting &= using[0]
        for place, cell in enumerate(cells):
            if fitting and cell.allowed:
                fitting &= words.at_any(place, cell.allowed)
        return fitting

    def _blanks_needed(self, placed: Letters) -> tuple[Places, ...]:
        """Return, for each of some letters that the rack lacks, where that letter is among them."""
        lacking = placed
        for letter in self._tiles:
            lacking = lacking.replace(letter, "", 1)
        return tuple(
            [tuple([n for n, tile in enumerate(placed) if tile == wanted]) for wanted in lacking]
        )

    def _words_in(self, cells: list[Cell]) -> dict[Letters, int]:
        """Return the words that can be played in some cells, each once, with its rank."""
        words = self._words.of_length(len(cells))
        if not words or not (fitting := self._fitting(words, cells)):
            return {}
        self._budget.check()
        rows = sorted(words.rows(fitting), reverse=True)  # so that the commonest spelling stays
        return dict(zip(words.block.words(rows), words.block.ranks_of(rows), strict=True))

    def _ways(self, word: Letters, gaps: Places) -> list[Places]:
        """Return each set of places where a word's blanks may lie."""
        if not self._blanks:
            return [()]
        return _blank_places(gaps, self._needed("".join([word[n] for n in gaps])), self._blanks)

    def count(self) -> int:
        total = 0
        for _, line, start, end in self._spans:
            if words := self._words_in(cells := line.cells[start:end]):
                gaps = _gaps(cells)
                total += sum([len(self._ways(word, gaps)) for word in words])
        return total

    def _scoring(self, cells: list[Cell]) -> tuple[int, list[int]]:
        """Return what a span scores whatever is placed, and what multiplies each place's tile."""
        times = prod([cell.word_times for cell in cells])
        weights = [
            cell.letter_times * (times + cell.cross_times) if cell.letter == EMPTY else 0
            for cell in cells
        ]
        base = times * sum([cell.value for cell in cells if cell.letter != EMPTY])
        base += sum([cell.cross_times * cell.cross_value for cell in cells])
        is_bingo = len(cells) - weights.count(0) == RACK_SIZE
        return base + self._rules.bonus if is_bingo else base, weights

    def found(self, limit: int) -> list[Found]:
        """Return the best moves. Of equals, those with fewer blanks, then commoner words, lead."""
        found: list[Found] = []
        floor, value = -inf, self._values.__getitem__
        may_gain_by_blanks = min(self._values.values()) < 0
        for bound, line, start, end in sorted(self._spans, key=itemgetter(0), reverse=True):
            if bound < floor:
                break
            if not (words := self._words_in(cells := line.cells[start:end])):
                continue
            (base, weights), gaps = self._scoring(cells), _gaps(cells)
            (row, column), across = step(line.start, line.across, start), line.across
            for word, rank in words.items():
                points = list(map(mul, map(value, word), weights))
                if (full := base + sum(points)) < floor and not may_gain_by_blanks:
                    continue
                for blanks in self._ways(word, gaps):
                    score = full
                    for place in blanks:
                        score -= points[place]
                    if score >= floor:
                        found.append((-score, len(blanks), rank, row, column, across, word, blanks))
            if (
                len(found) > limit + limit // 2
            ):  # not after every span, as a large limit would pay dearly
                found.sort()
                del found[limit:]
                floor = -found[-1][0]
        found.sort()
        return found[:limit]

    def best(self, limit: int) -> Iterator[tuple[Move, int]]:
        """Yield the best moves, with their scores."""
        return ((Move(*found[3:]), -found[0]) for found in self.found(limit))


def _gaps(cells: list[Cell]) -> Places:
    return tuple([place for place, cell in enumerate(cells) if cell.letter == EMPTY])
