"""A language, from its file or folder in `data/languages`."""

from collections.abc import Container
from functools import cache
from typing import TYPE_CHECKING

from wordworth.files.settings import built_in_settings
from wordworth.letters.speller import Letters
from wordworth.wordlists.foreign.settings import LanguageFile, language_file
from wordworth.wordlists.language_files import ENGLISH, language_path, word_set
from wordworth.wordlists.lexicon import Lexicon

if TYPE_CHECKING:
    from wordworth.language.model import LanguageModel, Words


class Language:
    """This class as it stands is a language of which nothing is known."""

    endings: tuple[str, ...] = ()
    delicate: Container[str] = frozenset()  # proper words that a class should not be handed
    offensive: Container[str] = frozenset()
    function_words: frozenset[str] = frozenset()  # they say nothing of a theme

    def without_ending(self, word: Letters) -> Letters:
        return word.removesuffix(next(filter(word.endswith, self.endings), ""))

    def stem(self, word: Letters) -> Letters:
        """Return what a word's forms have in common, which is all but its endings."""
        while word.endswith(self.endings):
            word = self.without_ending(word)
        return word

    def is_unfit(self, word: str) -> bool:
        """Say whether a word, in small letters, is delicate or offensive."""
        return word in self.delicate or word in self.offensive

    def load_model(self) -> None:
        """Read the model's files now. In a browser, work that finds one missing starts again."""

    def model(self, words: "Words") -> "LanguageModel":
        from wordworth.language.counts import CountsModel

        return CountsModel(words)


class _ForeignLanguage(Language):
    def __init__(self, settings: LanguageFile) -> None:
        self.endings = tuple(settings.endings)
        self.delicate, self.offensive = settings.delicate, settings.offensive


class _ModelledLanguage(Language):
    """A language with a folder of its own, which holds a trigram model."""

    def __init__(self, code: str) -> None:
        settings = built_in_settings(language_path(code, "language.toml"))
        self._code = code
        self.endings = tuple(settings["endings"])
        self.function_words = frozenset(settings.get("function_words", "").split())
        self.delicate, self.offensive = word_set(code, "delicate"), word_set(code, "offensive")

    def load_model(self) -> None:
        from wordworth.language.trigram.tables import shipped_tables

        shipped_tables(self._code)

    def model(self, words: "Words") -> "LanguageModel":
        from wordworth.language.trigram.model import TrigramModel, shipped_weights
        from wordworth.language.trigram.tables import shipped_tables

        return TrigramModel(words, shipped_tables(self._code), shipped_weights(self._code))


@cache
def _language(code: str | None) -> Language:
    if code == ENGLISH:
        return _ModelledLanguage(code)
    return _ForeignLanguage(language_file(code)) if code else Language()


def english() -> Language:
    return _language(ENGLISH)


def language_of(lexicon: Lexicon) -> Language:
    return _language(lexicon.index.language)
