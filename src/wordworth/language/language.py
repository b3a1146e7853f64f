"""A language, from its folder in `data/languages`. docs/languages.md explains the keys of its file.

Nothing else tests for a particular language. Ask one what it `has`.
"""

import os
import re
from collections.abc import Container
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal

from wordworth.files.locating import DATA, built_in_names
from wordworth.files.settings import built_in_settings
from wordworth.indexing.index import OFFENSIVE, Index
from wordworth.indexing.lexicon import Lexicon
from wordworth.indexing.packing import load
from wordworth.language.word_patterns import WordPatterns
from wordworth.letters.alphabets import DEFAULT_ALPHABET, alphabet_from_settings, built_in_alphabet
from wordworth.letters.speller import Letters, Speller

if TYPE_CHECKING:
    from wordworth.language.cryptic_wording import CrypticWording
    from wordworth.language.grammar import Grammar
    from wordworth.language.meanings import Meanings
    from wordworth.language.model import LanguageModel, Words
    from wordworth.language.phonics import Phonics
    from wordworth.language.predictor import Predictor
    from wordworth.language.sets import NamedSet
    from wordworth.language.simple_dictionary import SimpleDictionary, SimpleSense
    from wordworth.language.sounds import Sounds
    from wordworth.language.taster import Taster
    from wordworth.language.themes import Theme, Vectors
    from wordworth.language.thesaurus import Thesaurus
    from wordworth.language.topics import WrittenTopic
    from wordworth.language.trigram.model import Weights
    from wordworth.language.trigram.tables import Tables

LANGUAGES = os.path.join(DATA, "languages")
_DEFAULT_CODE = "en"

Feature = Literal["model", "critic", "meanings", "grammar", "sounds"]
Use = Literal["search", "sheet", "tiles", "crossword"]  # what a language's list is chosen for


class Language:
    """Each part is read when it is first used. Of a code with no folder, nothing is known."""

    def __init__(self, code: str) -> None:
        self.code = code

    def path(self, name: str) -> str:
        return os.path.join(LANGUAGES, self.code, name)

    @cached_property
    def is_known(self) -> bool:
        return self.code in language_codes()

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return built_in_settings(self.path("language.toml")) if self.is_known else {}

    @property
    def name(self) -> str:
        return str(self._settings["name"])

    @property
    def features(self) -> tuple[Feature, ...]:
        return tuple(self._settings.get("has", ()))

    def has(self, feature: Feature) -> bool:
        return feature in self.features

    # Letters

    @cached_property
    def speller(self) -> Speller:
        alphabet = self._settings.get("alphabet", DEFAULT_ALPHABET)
        if isinstance(alphabet, str):
            return built_in_alphabet(alphabet)
        return alphabet_from_settings(self.code, alphabet)

    @property
    def tiles(self) -> str | None:
        """The scheme that its racks are scored by."""
        return self._settings.get("tiles")

    # Lists

    @cached_property
    def ships_lists(self) -> bool:
        """Whether its lists come in the package. Otherwise it has one, made on first use."""
        return os.path.exists(self.path("words.idx"))

    def list_for(self, use: Use) -> str:
        return str(self._settings.get("lists", {}).get(use, self.code))

    @property
    def list_rules(self) -> dict[str, Any]:
        """How its list is made, if it ships none."""
        return dict(self._settings.get("list", {}))

    @property
    def capital_words(self) -> list[str]:
        """The countries, continents and languages that it writes with a capital, for that list."""
        if not os.path.exists(path := self.path("capitals.txt")):
            return []
        with open(path, encoding="utf-8") as file:
            return [line.strip() for line in file if not line.startswith("#")]

    @cached_property
    def _shipped_index(self) -> Index:
        return Index(load(self.path("words.idx")))

    def shipped_list(
        self, name: str, hidden: int = OFFENSIVE, speller: Speller | None = None
    ) -> Lexicon:
        """Return a list that ships.

        Another `speller` must give every text the same letters, but may have them in another order.
        """
        return Lexicon(name, self._shipped_index, speller or self.speller, hidden=hidden, part=name)

    @cached_property
    def entry_ratings(self) -> bytes:
        """How good each shipped entry is in a crossword, by rank."""
        with open(self.path("quality.bin"), "rb") as file:
            return file.read()

    @cached_property
    def frequent_words(self) -> list[str]:
        """The shipped words whose frequency is known, in small letters, commonest first."""
        with open(self.path("frequent.txt"), encoding="utf-8") as file:
            return file.read().split()

    # Words

    @cached_property
    def endings(self) -> tuple[str, ...]:
        return tuple(self._settings.get("endings", ()))

    @property
    def inflections(self) -> list[str]:
        """The usual endings of its nouns, adjectives and verbs, where it has no dictionary."""
        return list(self._settings.get("inflections", "").split())

    def without_ending(self, word: Letters) -> Letters:
        return word.removesuffix(next(filter(word.endswith, self.endings), ""))

    def stem(self, word: Letters) -> Letters:
        """Return what a word's forms have in common, which is all but its endings."""
        while word.endswith(self.endings):
            word = self.without_ending(word)
        return word

    @cached_property
    def function_words(self) -> frozenset[str]:
        """The words that say nothing of a theme."""
        return frozenset(self._settings.get("function_words", "").split())

    @property
    def article_forms(self) -> list[str]:
        return list(self._settings.get("article_forms", ()))

    @property
    def one_letter_words(self) -> str:
        """Its list's rules name them, or else its file; failing both they are the default's."""
        if short := self.list_rules.get("short"):
            return " ".join(word for word in short.split() if len(word) == 1)
        return self._settings.get("one_letter_words") or default_language().one_letter_words

    def _unfit(self, kind: str) -> Container[str]:
        if not self.ships_lists:
            return self.patterns(kind) if self.is_known else frozenset()
        with open(self.path(f"{kind}.txt"), encoding="utf-8") as file:
            return frozenset(line.strip() for line in file if not line.startswith("#"))

    def patterns(self, kind: str) -> WordPatterns:
        """Return one of the filter's sets of words, where its file gives them by patterns."""
        return WordPatterns(self._settings.get("filter", {}).get(kind, ""))

    @cached_property
    def offensive(self) -> Container[str]:
        return self._unfit("offensive")

    @cached_property
    def delicate(self) -> Container[str]:
        """Proper words that a class should not be handed."""
        return self._unfit("delicate")

    @cached_property
    def slurs(self) -> Container[str]:
        """The offensive words that even a game leaves out."""
        return self._unfit("slurs")

    @cached_property
    def harmful(self) -> Container[str]:
        """Words of death, disease, crime, abuse and insult, which would hurt beside a name."""
        return self._unfit("harmful")

    @property
    def harmful_pairs(self) -> list[list[str]]:
        """Words that hurt only side by side."""
        pairs = self._settings.get("filter", {}).get("pairs", "").split(",")
        return [pair.split() for pair in pairs if pair.strip()]

    @cached_property
    def lookalikes(self) -> Container[str]:
        """What a child would read as rude in a grid, though no list has it as that."""
        return self._unfit("lookalikes")

    def is_unfit(self, word: str) -> bool:
        """Say whether a word, in small letters, is delicate or offensive."""
        return word in self.delicate or word in self.offensive

    @property
    def sheet(self) -> dict[str, Any]:
        """What a worksheet says."""
        return self._settings.get("sheet") or default_language().sheet

    def own_list_words(self, kind: str) -> list[str]:
        """Return the words by which a teacher's headings and headers are known."""
        listed = self._settings.get("own_list", {}).get(kind, "")
        return [" ".join(entry.split()) for entry in listed.split(",") if entry.strip()]

    @cached_property
    def topics(self) -> list["WrittenTopic"]:
        from wordworth.language.topics import read_topics

        return read_topics(self.path("topics"))

    @property
    def plain_topics(self) -> list[str]:
        """The topics whose words need no knowledge of their subject, and so suit any sheet."""
        return list(self._settings.get("plain_topics", ()))

    def theme_words(self, kind: str) -> str:
        """Return the words of a kind that a teacher's theme may have besides a topic's name."""
        return str(self._settings.get("themes", {}).get(kind, ""))

    @property
    def everyday_words(self) -> list[str]:
        """The words for children beside those of its topics, if it ships no list of them."""
        return list(self._settings.get("everyday_words", "").split())

    # The model

    @cached_property
    def trigrams(self) -> "Tables":
        from wordworth.language.trigram.tables import shipped_tables

        return shipped_tables(self.path("model.npz"), self.frequent_words)

    @cached_property
    def weights(self) -> "Weights":
        from wordworth.language.trigram.model import shipped_weights

        return shipped_weights(self.path("weights.toml"))

    @cached_property
    def predictor(self) -> "Predictor":
        from wordworth.language.predictor import Predictor

        return Predictor(load(self.path("predictor.idx")))

    @cached_property
    def taster(self) -> "Taster":
        from wordworth.language.taster import Taster

        return Taster(load(self.path("taster.idx")))

    @cached_property
    def critic_weights(self) -> dict[str, Any]:
        return built_in_settings(self.path("critic.toml"))

    def load_model(self) -> None:
        """Read the model's files now. In a browser, work that finds one missing starts again."""
        if self.has("model"):
            _ = self.trigrams

    def load_critic(self) -> None:
        if self.has("critic"):
            _ = self.predictor, self.taster

    def model(self, words: "Words") -> "LanguageModel":
        """Return its own model of some words, or else one that knows only their counts."""
        if self.has("model"):
            from wordworth.language.trigram.model import TrigramModel

            return TrigramModel(words, self.trigrams, self.weights)
        from wordworth.language.counts import CountsModel

        return CountsModel(words)

    # Meanings, sounds and grammar, for a language that has them

    @cached_property
    def meanings(self) -> "Meanings":
        from wordworth.language.meanings import Meanings

        return Meanings(load(self.path("meanings.idx")))

    @cached_property
    def sets(self) -> list["NamedSet"]:
        from wordworth.language.sets import read_sets

        return list(read_sets(self.path("sets")))

    @property
    def trusted_kinds(self) -> list[str]:
        """The branches of its dictionary that need no written set."""
        return list(self._settings.get("trusted_kinds", ()))

    @cached_property
    def vectors(self) -> "Vectors":
        from wordworth.language.themes import Vectors

        return Vectors(load(self.path("vectors.idx")))

    def theme(self, text: str, *, filtered: bool = True) -> "Theme":
        from wordworth.language.themes import Theme

        return Theme(text, self.meanings, self.vectors, self.function_words, filtered=filtered)

    @cached_property
    def clue_wording(self) -> dict[str, Any]:
        return built_in_settings(self.path("clue_wording.toml"))

    @cached_property
    def cryptic_wording(self) -> "CrypticWording":
        from wordworth.language.cryptic_wording import CrypticWording

        return CrypticWording(self.path("cryptic"))

    @cached_property
    def thesaurus(self) -> "Thesaurus":
        from wordworth.language.thesaurus import Thesaurus

        return Thesaurus(load(self.path("clues.idx")))

    @cached_property
    def phonics(self) -> "Phonics":
        from wordworth.language.phonics import Phonics

        with open(self.path("phonics.txt"), encoding="utf-8") as file:
            return Phonics(file.read())

    @property
    def usual_phonics(self) -> list[str]:
        """The spellings that schools teach, each with an example: "igh:night"."""
        return list(self._settings.get("phonics", {}).get("usual", "").split())

    def said_otherwise_in_britain(self, spelling: str) -> list[str]:
        """Return the words in which many British speakers give some letters another sound."""
        listed = self._settings.get("phonics", {}).get("british", {})
        return list(listed.get(spelling, "").split())

    def untaught(self, spelling: str) -> set[str]:
        """Return the words that would be poor examples of a spelling, or of "any", on a sheet."""
        return set(self._settings.get("phonics", {}).get("untaught", {}).get(spelling, "").split())

    @cached_property
    def simple_dictionary(self) -> "SimpleDictionary":
        from wordworth.language.simple_dictionary import SimpleDictionary

        with open(self.path("simple.txt"), encoding="utf-8") as file:
            return SimpleDictionary(file.read())

    @cached_property
    def written_clues(self) -> dict[str, "SimpleSense"]:
        """A crossword's clues by their entries. The children's names are of their lessons alone."""
        from wordworth.language.simple_dictionary import SimpleDictionary

        with open(self.path("clues.txt"), encoding="utf-8") as file:
            for_crosswords = SimpleDictionary(file.read()).senses()
        words = (sense for sense in self.simple_dictionary.senses() if sense.base.islower())
        return {sense.base: sense for sense in (*words, *for_crosswords)}

    @cached_property
    def sounds(self) -> "Sounds":
        from wordworth.language.sounds import Sounds

        with open(self.path("sounds.txt"), encoding="utf-8") as file:
            return Sounds(file.read())

    @cached_property
    def grammar(self) -> "Grammar":
        from wordworth.language.grammar import Grammar

        return Grammar(load(self.path("grammar.idx")))


@cache
def _names_in(folder: str) -> list[str]:
    return sorted(os.listdir(folder))


def language_codes() -> list[str]:
    return _names_in(LANGUAGES).copy()


@cache
def language(code: str) -> Language:
    return Language(code)


def languages() -> list[Language]:
    return list(map(language, language_codes()))


def default_language() -> Language:
    """Return the language of the shipped lists, and of a user's list unless that shows another."""
    return language(_DEFAULT_CODE)


def language_of(lexicon: Lexicon) -> Language:
    return language(lexicon.index.language or "")


def language_of_alphabet(speller: Speller) -> Language | None:
    """Return the language that an alphabet or a tile set is named for: `de-ae`, `scrabble-de`.

    The default alphabet serves many, and so names none.
    """
    found = re.fullmatch(r"(?:scrabble-)?([a-z]{2,3})(?:-[a-z]+)?", speller.name)
    if not found or found[1] == DEFAULT_ALPHABET:
        return None
    is_a_language = found[1] in (*language_codes(), *built_in_names("alphabet"))
    return language(found[1]) if is_a_language else None
