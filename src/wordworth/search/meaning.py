"""What a search by meaning needs: a language that has meanings, and a theme in it."""

from typing import TYPE_CHECKING

from wordworth.core.errors import InputError, quote, refusal
from wordworth.core.messages import Message, named
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import Feature, Language, language_of, languages
from wordworth.search.spellings import near_spellings

if TYPE_CHECKING:
    from wordworth.language.themes import Theme


def language_with(feature: Feature, lexicon: Lexicon, option: str | None) -> Language:
    """Return a list's language, which an option needs to have a feature."""
    if (language := language_of(lexicon)).has(feature):
        return language
    able = " or ".join(language.name for language in languages() if language.has(feature))
    what = "sounds" if feature == "sounds" else "meanings and grammar"
    raise refusal(
        "language_lacks",
        f"{what} are known only in {able}, and these words are not {able}",
        f"give {named('wordlist')} another list than {lexicon.name}",
        option=option,
        feature=feature,
        wordlist=lexicon.name,
    )


def unknown_word(word: str, language: Language, cause: str, otherwise: str) -> Message:
    """Return the message that offers near spellings of a word, or `otherwise` another remedy."""
    near = near_spellings(
        word, language.shipped_list(language.list_for("crossword")), language.delicate
    )
    remedy = f"did you mean {', '.join(near)}?" if near else otherwise
    return Message("unknown_word", cause, remedy, word=word, near=near)


def theme_for(text: str, lexicon: Lexicon, notes: list[Message], *, filtered: bool) -> "Theme":
    language = language_with("meanings", lexicon, "about")
    if not (theme := language.theme(text, filtered=filtered)):
        cause = f"{named('about')}: {quote(text)} has no word whose meaning is known"
        remedy = f"describe it in {language.name} words"
        raise InputError(unknown_word("".join(theme.unknown[:1]), language, cause, remedy), "about")
    if theme.unknown:
        cause = f"left out, as their meaning is not known: {', '.join(theme.unknown)}"
        notes.append(Message("unknown_words", cause, words=theme.unknown))
    return theme
