"""What the generators share: the words that they must, may and may not use."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from wordworth.compose.engine.ending import marked
from wordworth.compose.engine.vocabulary import Vocabulary, Word, gather
from wordworth.core.budget import Budget
from wordworth.core.collecting import collected
from wordworth.core.errors import over_limit, quote, refusal
from wordworth.core.messages import Message, named
from wordworth.core.records import Record, Results
from wordworth.files.reading import LONGEST_PHRASE
from wordworth.indexing.index import SPACED
from wordworth.language.language import language_of
from wordworth.language.names import WELL_KNOWN_NAMES
from wordworth.letters.speller import Letters, Speller
from wordworth.letters.typed import digits_note
from wordworth.scoring.ranges import ANY, Range
from wordworth.search.conditions import of_length
from wordworth.search.request import Search
from wordworth.search.selection import Condition

if TYPE_CHECKING:
    from wordworth.compose.engine.driver import Judged
    from wordworth.language.themes import Theme

R = TypeVar("R", bound=Record)

SENTENCE_WORDS = Range(3, 10)


class ComposeRequest(NamedTuple):
    """Each field means what the option of its name does."""

    search: Search = Search()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    words: Range | None = None
    word_length: Range | None = None
    about: str | None = None
    sentence: bool = False


class Composition(Record):
    """A phrase that was composed. `letters` is how many it has.

    Of ranked English ones, the first few are `good`: they read as English, in words that most
    people know. It is false from where those end, and None for a phrase that was not judged.
    """

    text: str
    words: tuple[str, ...]
    letters: int
    good: bool | None = None


class Composer:
    """A request with its list opened. Each generator builds on this.

    It reads by the request's alphabet, unless it is given the `speller` of a scheme.
    """

    def __init__(
        self,
        request: ComposeRequest,
        *,
        speller: Speller | None = None,
        notes: Iterable[Message] = (),
    ) -> None:
        if sum(map(len, request.include)) > LONGEST_PHRASE:
            raise over_limit(named("include"), f"{LONGEST_PHRASE:,} characters", "include")
        self.request, self.notes = request, list(notes)
        self.speller = speller or request.search.alphabet.speller(self.notes)
        lists = request.search.lists.read(self.notes)
        self.lexicon = lists.open(self.speller, self.notes, hidden=SPACED)
        self._is_filtered = bool(lists.filter) or lists.is_filtered_unasked
        self._excluded = {self.letters_of(word, "exclude") for word in _words(request.exclude)}
        self.included = [self._included(word) for word in _words(request.include)]
        self.theme = self._load_theme()
        if request.sentence:
            self._check_sentence()
        self.budget = Budget(request.search.seconds)  # last, as loading is not timed

    def _load_theme(self) -> "Theme | None":
        if self.request.about is None:
            return None
        from wordworth.search.meaning import theme_for

        filtered = not self.request.search.lists.no_filter
        return theme_for(self.request.about, self.lexicon, self.notes, filtered=filtered)

    def _check_sentence(self) -> None:
        from wordworth.language.grammar import MOST_WORDS
        from wordworth.search.meaning import language_with

        language_with("grammar", self.lexicon, "sentence")
        fewest = {"words": (self.request.words or ANY).low or 0, "include": len(self.included)}
        for option, count in fewest.items():
            if count > MOST_WORDS:
                raise over_limit("the sentence", f"{MOST_WORDS} words", option)

    @cached_property
    def _avoids_harm(self) -> bool:
        """Whether words of death, crime and the like are left out: not if the user gave one."""
        if not self._is_filtered:
            return False
        own = self.speller.lower(" ".join([*self.request.include, self.request.about or ""]))
        harmful = language_of(self.lexicon).harmful
        return not any(word in harmful for word in re.findall(r"\w+", own))

    def letters_of(self, text: str, name: str) -> Letters:
        self.notes += digits_note(text)
        if not (letters := self.speller.encode(text)):
            raise refusal(
                "no_letters",
                f"{quote(text)} has no letters",
                "give a word or a phrase",
                option=name,
                text=text,
            )
        return letters

    def _included(self, text: str) -> Word:
        letters = self.letters_of(text, "include")
        for name, clashes in (
            ("exclude", letters in self._excluded),
            ("word_length", len(letters) not in (self.request.word_length or ANY)),
        ):
            if clashes:
                raise refusal(
                    "contradicts",
                    f"{named('include')} has {quote(text)}, which contradicts {named(name)}",
                    "change one",
                    option="include",
                    options=["include", name],
                )
        ranks = self.lexicon.ranks_of(letters)
        listed = dict(zip(self.lexicon.index.spellings(ranks), ranks, strict=True))
        for spelling, rank in listed.items():
            if spelling.lower() == text.lower() and not self._is_a_name(text, rank):
                return Word(spelling, letters, rank)
        return Word(
            "".join(sign for sign in text if sign.isprintable() and not sign.isdigit()), letters
        )

    def _is_a_name(self, text: str, rank: int) -> bool:
        """Say whether a word with a capital is a well-known name, as "Anna" and "Rose" are."""
        if not text.istitle() or not self.lexicon.is_shipped:
            return False
        known = max(rank, WELL_KNOWN_NAMES)
        names = language_of(self.lexicon).shipped_list("names")
        ranks = [rank for rank in names.ranks_of(self.speller.encode(text)) if rank < known]
        return text in names.index.spellings(ranks)

    def word_counts(self, default: Range = ANY) -> Range:
        """Return how many words a result may have."""
        words = self.request.words or (SENTENCE_WORDS if self.request.sentence else default)
        if words.high is not None and words.high < len(self.included):
            raise refusal(
                "contradicts",
                f"{named('include')} has {len(self.included)} words, "
                f"and {named('words')} allows {words}",
                "change one",
                option="words",
                options=["include", "words"],
            )
        return words

    def allows(self, words: Sequence[Letters]) -> bool:
        """Say whether a phrase has the included words, none that is excluded, and right lengths."""
        lengths = self.request.word_length or ANY
        has_included = Counter(word.letters for word in self.included) <= Counter(words)
        return has_included and all(
            len(word) in lengths and word not in self._excluded for word in words
        )

    def vocabulary(self, *conditions: Condition, commonest: int | None = None) -> Vocabulary:
        chosen = [of_length(self.request.word_length or ANY), *conditions]
        if self._excluded:
            chosen.append(Condition(test=lambda word: word not in self._excluded))
        words = gather(
            self.lexicon,
            chosen,
            self.budget,
            self.included,
            commonest,
            self.theme,
            self._avoids_harm,
        )
        if self.request.sentence:
            from wordworth.compose.engine.sentences import for_sentences

            return for_sentences(words)
        return words

    def results(
        self,
        records: Iterable[R],
        notes_on: Callable[[list[R]], Iterable[Message]] = lambda found: (),
    ) -> Results[R]:
        name = self.lexicon.name

        def all_notes(found: list[R]) -> Iterator[Message]:
            yield from notes_on(found)
            if self.request.sentence and not found:
                remedy = f"try without {named('sentence')}"
                yield Message("no_sentence", "no sentence was found that fits", remedy)

        return collected(
            records, self.request.search.limit, self.budget, name, self.notes, all_notes
        )

    def compositions(self, judged: Iterable["Judged"]) -> Iterator[Composition]:
        for words, good in marked(judged):
            letters = len(self.speller.encode(text := " ".join(words)))
            yield Composition(text=text, words=words, letters=letters, good=good)


def _words(texts: Sequence[str]) -> list[str]:
    return [word for text in texts for word in text.split() or [text]]
