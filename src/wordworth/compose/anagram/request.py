"""A text's anagrams: the best, all of them, their number, and the words that fit."""

from collections import Counter
from collections.abc import Iterator

from wordworth.compose.anagram.puzzle import Puzzle
from wordworth.compose.composer import Composer, ComposeRequest, Composition
from wordworth.compose.engine.vocabulary import Spelled, Vocabulary
from wordworth.core.collecting import Total
from wordworth.core.errors import quote, refusal
from wordworth.core.messages import named
from wordworth.core.records import Record, Results
from wordworth.indexing.index import SPACED
from wordworth.language.language import language_of
from wordworth.language.names import is_a_full_name
from wordworth.letters.speller import Letters
from wordworth.search.conditions import having, of_length, only
from wordworth.search.selection import Condition, select


class Candidate(Record):
    """A word that fits in an anagram, and the letters that it leaves."""

    text: str
    leaves: str


class Anagrams(Composer):
    """`left` are the text's letters, less those of the included words."""

    def __init__(self, text: str, pattern: str | None, request: ComposeRequest) -> None:
        super().__init__(request)
        self.text, letters = text, self.letters_of(text, "text")
        self.left = self._without_included(letters)
        self.words = self.word_counts()
        self.patterns = []
        if pattern is not None:
            from wordworth.compose.anagram.slots import slot_patterns

            symbols = "".join(sorted(set(letters)))
            self.patterns = slot_patterns(pattern, self.speller, symbols, len(letters))
            self._check_slots()

    def _without_included(self, letters: Letters) -> Counter[str]:
        left = Counter(letters)
        for word in self.included:
            if wanting := Counter(word.letters) - left:
                raise refusal(
                    "does_not_fit",
                    f"{quote(word.spelling)} does not fit in {quote(self.text)}: "
                    f"there is no spare {self.speller.listing(wanting.elements(), quoted=True)}",
                    "choose another word",
                    option="include",
                    word=word.spelling,
                )
            left -= Counter(word.letters)
        return left

    def _check_slots(self) -> None:
        from wordworth.compose.anagram.slots import Slots

        if len(self.patterns) not in self.words:
            raise refusal(
                "contradicts",
                f"{named('pattern')} and {named('words')} give different numbers of words",
                "drop one",
                option="words",
                options=["pattern", "words"],
            )
        required = Vocabulary(self.lexicon, [], [], [], self.included)
        if Slots(self.patterns, required).arrange(required.required) is None:
            raise refusal(
                "contradicts",
                f"{named('include')} has a word that {named('pattern')} has no place for",
                "change one",
                option="include",
                options=["include", "pattern"],
            )

    def puzzle(self, commonest: int | None = None) -> Puzzle:
        letters = "".join(self.left.elements())
        vocabulary = self.vocabulary(
            of_length(range(len(letters) + 1)), only(self.left), commonest=commonest
        )
        slots = None
        if self.patterns:
            from wordworth.compose.anagram.slots import Slots

            slots = Slots(self.patterns, vocabulary)
        return Puzzle(letters, vocabulary, self.words, slots, self.budget)

    def _entries_of_several_words(self) -> Iterator[Spelled]:
        """Yield the entries such as "ice cream" that are anagrams, and meet the conditions."""
        letters, lexicon = self.speller.encode(self.text), self.lexicon.showing(SPACED)
        spaced = Condition(lambda block: block.flagged(SPACED))
        chosen = [of_length([len(letters)]), spaced, having(letters)]
        for block, rows in select(lexicon, chosen, self.budget):
            for entry in lexicon.index.spellings(block.ranks[row] for row in rows):
                words = self.speller.encode_each(entry.split())
                in_slots = len(words) == len(self.patterns) and all(
                    slot.matches(word) for slot, word in zip(self.patterns, words, strict=True)
                )
                if (
                    len(words) in self.words
                    and self.allows(words)
                    and (in_slots or not self.patterns)
                ):
                    yield tuple(entry.split())

    def ranked(self) -> Results[Composition]:
        from wordworth.compose.anagram.best import PLANTED_IN_A_NAME, USUALLY_PLANTED, best_anagrams
        from wordworth.compose.engine.driver import Judged

        def phrases() -> Iterator[Judged]:
            own = [word for word in map(self.speller.encode, self.text.split()) if word]
            fixed = bool(self.patterns)
            shown = [sorted(own)]
            sentence = self.words if self.request.sentence else None
            surely_good = 1 if language_of(self.lexicon).has("critic") else None
            for words in () if sentence else self._entries_of_several_words():
                if (letters := sorted(self.speller.encode_each(words))) not in shown:
                    shown.append(letters)
                    yield words, surely_good
            is_a_name = is_a_full_name(self.text, language_of(self.lexicon))
            odds = PLANTED_IN_A_NAME if is_a_name else USUALLY_PLANTED
            for words, chance in best_anagrams(
                self.puzzle,
                own,
                self.budget,
                fixed_order=fixed,
                sentence=sentence,
                planted_odds=odds,
            ):
                if sorted(self.speller.encode_each(words)) not in shown:
                    yield words, chance

        return self.results(self.compositions(phrases()))

    def blocks(self) -> Iterator[bytes]:
        from wordworth.compose.anagram.listing import anagram_lines

        yield from anagram_lines(self.puzzle())

    def each(self) -> Iterator[Composition]:
        from wordworth.compose.anagram.listing import lines_of

        size = self.left.total() + sum(len(word.letters) for word in self.included)
        lines = (line for block in self.blocks() for line in lines_of(block))
        return (
            Composition(text=line, words=tuple(line.split(" ")), letters=size) for line in lines
        )

    def count(self) -> Total:
        from wordworth.compose.anagram.counting import count_answers

        return Total(count_answers(self.puzzle()), self.lexicon.name, self.notes)

    def candidates(self) -> Results[Candidate]:
        def fitting() -> Iterator[Candidate]:
            puzzle = self.puzzle()
            vocabulary, left = puzzle.vocabulary, self.speller.in_order(self.left.elements())
            places = puzzle.usable()
            if self.theme:
                aptness = self.theme.aptness(vocabulary.spell(places))
                places = [places[n] for n in (-aptness).argsort(kind="stable")]
            for place in places:
                leaves = left
                for letter in vocabulary.letters[place]:
                    leaves = leaves.replace(letter, "", 1)
                yield Candidate(text=vocabulary.spellings[place], leaves=self.speller.spell(leaves))

        return self.results(fitting())
