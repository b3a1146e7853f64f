"""A clue in a search: what it says of the answer's letters, and the order that it puts hits in."""

from bisect import bisect_left
from collections.abc import Iterator

from wordworth.core.budget import Budget
from wordworth.core.errors import blaming, quote, refusal
from wordworth.core.messages import Message
from wordworth.core.numerals import counted
from wordworth.crosswords.clues.printed import GAP, PrintedClue, taken_apart, words_of
from wordworth.indexing.lexicon import Lexicon
from wordworth.scoring.ranges import parse_enumeration
from wordworth.search import conditions
from wordworth.search.hits import Hit, rank_of
from wordworth.search.meaning import language_with, theme_for
from wordworth.search.selection import Condition

# The first answer's share of all the odds, under which it was right for about one clue in ten.
# Trial: benchmarks/clues.py.
_LEAST_SHARE = 0.05
# A user's list may lack the answer, which is then a rival with this score. On the clues of
# benchmarks/clues.tsv and lists of 150 words, it warns of 71% of such lists, and of 3% of the rest.
_UNLISTED_ANSWER = 16.0
# Of more entries than any one length has, only those of about the right meaning are weighed.
_MOST_WEIGHED, _SHORTLIST = 60_000, 8000


class ClueQuestion:
    """A clue as it is printed, which `find` takes as its `Question`."""

    def __init__(self, text: str, *, filtered: bool) -> None:
        self._clue, self._filtered = taken_apart(text), filtered
        with blaming("about"):
            lengths = parse_enumeration(self._clue.lengths) if self._clue.lengths else None
        self.total = self._clue.total
        self.enumeration = None if self.total else lengths

    def ranker(self, size: int | None, lexicon: Lexicon, notes: list[Message]) -> "ClueRanker":
        return ClueRanker(self._clue, size, lexicon, notes, filtered=self._filtered)


class ClueRanker:
    def __init__(
        self,
        clue: PrintedClue,
        size: int | None,
        lexicon: Lexicon,
        notes: list[Message],
        *,
        filtered: bool,
    ) -> None:
        self._lexicon, self._notes, self._filtered = lexicon, notes, filtered
        self._clue = clue if clue.jumbled is None else self._with_letters(clue, size)
        self._language = language_with("meanings", lexicon, "about")
        text = " ".join(self._clue.definitions)
        if clue.jumbled is None and GAP not in words_of(text):
            self._theme = theme_for(text or "?", lexicon, notes, filtered=filtered)
        else:  # these need no word whose meaning is known
            self._theme = self._language.theme(text, filtered=filtered)

    def _with_letters(self, clue: PrintedClue, size: int | None) -> PrintedClue:
        """Return the clue with just the words to be jumbled; any before them are a definition."""
        encode, words = self._lexicon.speller.encode, (clue.jumbled or "").split()
        starts = (n for n in range(len(words)) if size in (None, len(encode(" ".join(words[n:])))))
        if (start := next(starts, None)) is None or not encode(clue.jumbled or ""):
            has = counted(len(encode(clue.jumbled or "")), "letter")
            wanted = f", not {size}" if size else ""
            cause = f"the anagram of {quote(clue.jumbled)} has {has}{wanted}"
            raise refusal("contradicts", cause, "check the clue", option="about", options=["about"])
        more = [" ".join(words[:start])] if start else []
        return clue._replace(
            definitions=(*clue.definitions, *more), jumbled=" ".join(words[start:])
        )

    def conditions(self) -> Iterator[Condition]:
        encode, jumbled = self._lexicon.speller.encode, self._clue.jumbled or ""
        if letters := encode(jumbled):
            yield from (conditions.of_length([len(letters)]), conditions.having(letters))
        if self._clue.total:
            yield conditions.of_length([self._clue.total])
        if self._clue.word_count:
            yield conditions.of_words(self._clue.word_count)
        # A gap may be filled by a word that the clue has: "An eye for an ___".
        has_gap = GAP in words_of(" ".join(self._clue.definitions))
        own = set() if has_gap else set(map(encode, self._theme.own_words()))
        yield conditions.other_than({*own, letters})

    def _shortlisted(
        self, hits: list[Hit], reverse: bool, needed: int | None
    ) -> tuple[list[Hit], list[Hit]]:
        """Return the hits that are worth weighing, and those `needed` of the rest, in order."""
        import numpy as np

        from wordworth.crosswords.clues.candidates import keys_of_entries
        from wordworth.crosswords.clues.ranking import rough_scores

        if len(hits) <= _MOST_WEIGHED:
            return hits, []
        ranks = np.fromiter(map(rank_of, hits), np.intp, len(hits))
        keys = keys_of_entries(ranks, self._lexicon.index, self._language.meanings)
        rough = rough_scores(self._clue, keys, self._language, self._filtered)
        if rough is None:
            return hits, []
        order = (-rough).argsort(kind="stable")
        rest = order[_SHORTLIST:][::-1] if reverse else order[_SHORTLIST:]
        shortlist = sorted(hits[place] for place in order[:_SHORTLIST].tolist())
        return shortlist, [hits[place] for place in rest[:needed].tolist()]

    def in_order(
        self, hits: list[Hit], reverse: bool, budget: Budget, needed: int | None
    ) -> list[Hit]:
        """Return hits with the likeliest answer first; any past those `needed` may be left out."""
        import numpy as np

        from wordworth.crosswords.clues.ranking import Answers

        if not hits:
            return hits
        hits.sort(key=rank_of)
        clue, index = self._clue, self._lexicon.index
        hits, others = self._shortlisted(hits, reverse, needed)
        self._ranks = ranks = list(map(rank_of, hits))
        self.answers = Answers(
            clue,
            index.spellings(ranks),
            ranks,
            self._language,
            filtered=self._filtered,
            budget=budget,
        )
        scores = self.answers.scores()
        is_a_slot = len({len(letters) for _, _, letters in hits}) == 1
        rivals = scores if self._lexicon.is_shipped else np.append(scores, _UNLISTED_ANSWER)
        share_of_first = 1 / np.exp(rivals - scores.max()).sum()
        if is_a_slot and share_of_first < _LEAST_SHARE:
            cause = "no answer stands out, so these are only guesses"
            self._notes.append(Message("unsure", cause, "give the letters that you know"))
        weighed = list(map(hits.__getitem__, (-scores).argsort(kind="stable").tolist()))
        return others + weighed[::-1] if reverse else weighed + others

    def described(self, hit: Hit, listed: str) -> tuple[str, str | None]:
        """Return a hit's spelling as an answer, and why it is offered."""
        place = bisect_left(self._ranks, rank := rank_of(hit))
        if rank not in self._ranks[place : place + 1]:
            return listed, None
        # This list has only one of "mars" and "Mars".
        may_change = self._lexicon.name == self._language.list_for("crossword") and listed.islower()
        return self.answers.spelling(place) if may_change else listed, self.answers.why(place)
