"""What the generators share: the words that they must, may and may not use."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, Generic, TypeVar

from wordworth.api.answers import Answer, Stream
from wordworth.api.inputs.loading import (
    budget_for,
    is_filtered_by_default,
    lexicon_for,
    sources_for,
)
from wordworth.api.options.declaring import mode, short_texts, sizes, switch
from wordworth.api.options.shared import DEFAULT_LIMIT, CountOptions, SearchOptions, ThemeOptions
from wordworth.api.options.validators import LONGEST_PHRASE
from wordworth.api.searches.collecting import collected
from wordworth.budget import DEFAULT_SECONDS
from wordworth.compose.engine.vocabulary import Vocabulary, Word, gather
from wordworth.errors import over_limit, quote, refusal
from wordworth.indexing.index import SPACED
from wordworth.language.language import language_of
from wordworth.letters.speller import Letters, Speller
from wordworth.messages import Message, named
from wordworth.records import Record, Results
from wordworth.results import Composition
from wordworth.scoring.ranges import ANY, Range
from wordworth.search.conditions import of_length
from wordworth.search.selection import Condition

if TYPE_CHECKING:
    from wordworth.language.themes import Theme

R = TypeVar("R", bound=Record)
Chosen = TypeVar("Chosen", bound="ComposeOptions")

SENTENCE_WORDS = Range(3, 10)
_WELL_KNOWN_NAMES = 25_000  # a rank among all entries; from about there, names are surnames


class ComposeOptions(ThemeOptions, SearchOptions):
    include = short_texts("WORD", "use this word")
    exclude = short_texts("WORD", "do not use this word")
    words = sizes("how many words a result has")
    word_length = sizes("how many letters each word has")


class SentenceOptions(ComposeOptions):
    sentence = switch("keep to grammatical English sentences, of 3 to 10 words unless told")


class ListingOptions(CountOptions):
    all = mode("list every one, in any order, with no budget")


class ComposeRequest(Generic[Chosen]):
    """A generator's options, checked against each other, with its list opened.

    With `any_name`, a capital makes a name even of a word that is seldom one, such as "Rose".
    """

    def __init__(
        self,
        options: Chosen,
        speller: Speller,
        notes: list[Message],
        seconds: float = DEFAULT_SECONDS,
        *,
        any_name: bool = False,
    ) -> None:
        self._rarest_name = inf if any_name else _WELL_KNOWN_NAMES
        self.options, self.speller, self.notes = options, speller, notes
        self.limit = options.limit or DEFAULT_LIMIT
        if sum(map(len, options.include)) > LONGEST_PHRASE:
            raise over_limit(named("include"), f"{LONGEST_PHRASE:,} characters", "include")
        sources = sources_for(options)
        self.lexicon = lexicon_for(options, speller, notes, hidden=SPACED, sources=sources)
        is_filtered = bool(options.filter) or is_filtered_by_default(options, sources)
        self._avoids_harm = is_filtered and not self._asks_for_harm()
        self._excluded = {self.letters_of(word, "exclude") for word in _words(options.exclude)}
        self.included = [self._included(word) for word in _words(options.include)]
        self.theme: Theme | None = None
        if options.about is not None:
            from wordworth.api.inputs.meaning import theme_for

            for unranked in ("all", "count", "prove"):
                options.at_most_one(unranked, "about")
            self.theme = theme_for(options, self.lexicon, notes)
        self.sentence = options.given("sentence")
        if self.sentence:
            from wordworth.api.inputs.meaning import language_with
            from wordworth.language.grammar import MOST_WORDS

            for other in ("all", "count", "prove", "candidates", "pattern"):
                options.at_most_one(other, "sentence")
            language_with("grammar", self.lexicon, "sentence")
            for name, size in (
                ("words", (options.words or ANY).low),
                ("include", len(self.included)),
            ):
                if (size or 0) > MOST_WORDS:
                    raise over_limit("the sentence", f"{MOST_WORDS} words", name)
        self.budget = budget_for(options, seconds)

    def _asks_for_harm(self) -> bool:
        """Say whether the user's own words or theme are of death, crime or the like."""
        language, options = language_of(self.lexicon), self.options
        own = " ".join([*options.include, options.about or ""])
        return any(word in language.harmful for word in re.findall(r"\w+", self.speller.lower(own)))

    def letters_of(self, text: str, name: str) -> Letters:
        if any(map(str.isdigit, text)):
            self.notes.append(
                Message("dropped_digits", f"the digits in {quote(text)} were dropped", text=text)
            )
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
            ("word_length", len(letters) not in (self.options.word_length or ANY)),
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
            "".join(one for one in text if one.isprintable() and not one.isdigit()), letters
        )

    def _is_a_name(self, text: str, rank: int) -> bool:
        """Say whether a word with a capital is a well-known name, as "Anna" and "Tom" are."""
        if not text.istitle() or not self.lexicon.is_shipped:
            return False
        known = max(rank, self._rarest_name)
        names = language_of(self.lexicon).shipped_list("names")
        ranks = [one for one in names.ranks_of(self.speller.encode(text)) if one < known]
        return text in names.index.spellings(ranks)

    def word_counts(self, default: Range = ANY) -> Range:
        """Return how many words a result may have."""
        words = self.options.words or (SENTENCE_WORDS if self.sentence else default)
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
        lengths = self.options.word_length or ANY
        has_included = Counter(word.letters for word in self.included) <= Counter(words)
        return has_included and all(
            len(one) in lengths and one not in self._excluded for one in words
        )

    def vocabulary(self, *conditions: Condition, commonest: int | None = None) -> Vocabulary:
        chosen = [of_length(self.options.word_length or ANY), *conditions]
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
        if self.sentence:
            from wordworth.compose.engine.sentences import for_sentences

            return for_sentences(words)
        return words

    def results(
        self,
        records: Iterable[R],
        limit: int | None = None,
        notes_on: Callable[[list[R]], Iterable[Message]] = lambda found: (),
    ) -> Results[R]:
        name = self.lexicon.name

        def all_notes(found: list[R]) -> Iterator[Message]:
            yield from notes_on(found)
            if self.sentence and not found:
                remedy = f"try without {named('sentence')}"
                yield Message("no_sentence", "no sentence was found that fits", remedy)

        return collected(records, limit or self.limit, self.budget, name, self.notes, all_notes)

    def everything(self, records: Iterator[Record], lines: Iterator[bytes] | None = None) -> Answer:
        """Return the answer to `all`: a stream, unless a limit keeps it short."""
        if self.options.limit:
            return Answer(self.results(records))
        return Answer(Results(wordlist=self.lexicon.name, notes=self.notes), Stream(records, lines))

    def composition(self, words: Sequence[str]) -> Composition:
        text = " ".join(words)
        return Composition(text=text, words=tuple(words), letters=len(self.speller.encode(text)))


def _words(texts: Sequence[str]) -> list[str]:
    return [word for text in texts for word in text.split() or [text]]
