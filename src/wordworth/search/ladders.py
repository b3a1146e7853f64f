"""The shortest word ladders.

A breadth-first search from the last word finds how far each word is from it, and the least that a
way down from there can cost. With that known, a best-first walk from the first word never takes a
wrong step, so ladders come cheapest first, however many there are.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import chain, compress, filterfalse
from math import log2
from operator import ne

from wordworth.core.budget import Budget
from wordworth.core.collecting import collected
from wordworth.core.errors import quote, refusal
from wordworth.core.messages import Message
from wordworth.core.numerals import counted
from wordworth.core.records import Record, Results
from wordworth.indexing.index import PUNCTUATED, SPACED
from wordworth.indexing.lexicon import Lexicon
from wordworth.letters.speller import Letters
from wordworth.letters.typed import playable_word
from wordworth.search.request import Search

_STEPS_A_DOUBLING = 1000  # costs are whole numbers, so that ties fall alike on every machine
_PUNCTUATED_DOUBLINGS = 20  # "we'd" makes a poor rung, so it counts as rarer than any word


class Ladder(Record):
    """Words that each differ from the one before in one letter."""

    text: str
    words: tuple[str, ...]


def _families(words: list[Letters], place: int) -> Iterable[list[Letters]]:
    """Return the groups of two or more words that differ only at one place."""
    rests = (word[:place] + word[place + 1 :] for word in words)
    heads = list(map(dict[Letters, Letters]().setdefault, rests, words))  # the first with that rest
    families: dict[Letters, list[Letters]] = {}
    for word, head in compress(zip(words, heads, strict=True), map(ne, words, heads)):
        families.setdefault(head, [head]).append(word)
    return families.values()


class Ladders:
    """`ranks` has, for each run of letters of one length, the entry that best spells it."""

    def __init__(self, lexicon: Lexicon, width: int, budget: Budget) -> None:
        self._budget = budget
        self.ranks: dict[Letters, int] = {}
        self._plain: set[Letters] = set()
        if block := lexicon.index.blocks.get(width):
            shown, punctuated = lexicon.shown(block), block.flagged(PUNCTUATED)
            for mask in (shown & punctuated, shown & ~punctuated):
                self._plain = set(words := block.words(rows := block.rows(mask)))
                # The last one in wins: a plain entry, and then the commonest.
                ranks = map(block.ranks.__getitem__, reversed(rows))
                self.ranks.update(zip(reversed(words), ranks, strict=True))

    def _cost(self, word: Letters) -> int:
        doublings = log2(self.ranks.get(word, 0) + 2)
        doublings += 0 if word in self._plain else _PUNCTUATED_DOUBLINGS
        return round(_STEPS_A_DOUBLING * doublings)

    def _ways_down(self, first: Letters, last: Letters) -> dict[Letters, list[Letters]]:
        """Return the neighbours of each word that are one step nearer the last, nearest first."""
        words = list({**self.ranks, first: 0, last: 0})
        families_of: defaultdict[Letters, list[list[Letters]]] = defaultdict(list)
        for place in range(len(first)):
            self._budget.check()
            for family in _families(words, place):
                for word in family:
                    families_of[word].append(family)
        ways: dict[Letters, list[Letters]] = {last: []}
        level = dict(ways)
        while level and first not in ways:
            further: defaultdict[Letters, list[Letters]] = defaultdict(list)
            for word in self._budget.watching(level):
                for neighbour in filterfalse(ways.__contains__, chain(*families_of[word])):
                    further[neighbour].append(word)
            ways.update(level := further)
        return ways

    def between(self, first: Letters, last: Letters) -> Iterator[tuple[Letters, ...]]:
        """Yield the shortest ladders, those of the commonest words first."""
        ways = self._ways_down(first, last)
        if first not in ways:
            return
        least: dict[Letters, int] = {}  # the cost of a word and of the best way down from it
        for word, nearer in ways.items():
            least[word] = self._cost(word) + min(map(least.__getitem__, nearer), default=0)
        waiting: list[tuple[int, tuple[Letters, ...]]] = [(least[first], (first,))]
        while waiting:
            self._budget.check()
            cost, ladder = heappop(waiting)
            if (word := ladder[-1]) == last:
                yield ladder
            paid = cost - least[word] + self._cost(word)
            for following in ways[word]:
                heappush(waiting, (paid + least[following], (*ladder, following)))


def _as_listed(end: str, lexicon: Lexicon) -> str:
    """Return an end in small letters, or with the list's capitals, as German nouns have."""
    speller = lexicon.speller
    small = "".join(speller.lower(end).split())
    listed = lexicon.index.spellings(lexicon.ranks_of(speller.encode(end)))
    return next((entry for entry in listed if speller.lower(entry) == small), small)


def shortest_ladders(first_text: str, last_text: str, search: Search) -> Results[Ladder]:
    notes: list[Message] = []
    speller = search.alphabet.speller(notes)
    typed = [
        playable_word(first_text, "text", speller, notes),
        playable_word(last_text, "other", speller, notes),
    ]
    first, last = map(speller.encode, typed)
    if len(first) != len(last):
        raise refusal(
            "unequal_lengths",
            f"{quote(typed[0])} has {counted(len(first), 'letter')} and {quote(typed[1])} has "
            f"{len(last):,}",
            "give two words of the same length",
            option="other",
            words=typed,
        )
    lexicon = search.lists.open(speller, notes, hidden=SPACED)
    budget = Budget(search.seconds)

    def each() -> Iterator[Ladder]:
        graph, ladder = Ladders(lexicon, len(first), budget), None
        top, foot = (_as_listed(end, lexicon) for end in typed)
        for ladder in graph.between(first, last):
            rungs = lexicon.index.spellings([graph.ranks[word] for word in ladder[1:-1]])
            words = (top, *rungs, foot) if len(ladder) > 1 else (top,)
            yield Ladder(text=" ".join(words), words=words)
        if ladder is None:
            cause = f"no ladder of words from {lexicon.name} joins the two"
            notes.append(Message("no_ladder", cause, wordlist=lexicon.name))

    return collected(each(), search.limit, budget, lexicon.name, notes)
