"""How much of a list the filter hides. It governs what is volunteered, never what is true."""

from collections.abc import Iterable
from typing import Literal

from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import language_of

# Nothing; the built-in lists' slurs; all their offensive words; or those of a user's list too.
Filtering = Literal["none", "slurs", "built_in", "all"]
Purpose = Literal["verdict", "game", "search"]


def filtering_for(purpose: Purpose, *, is_asked: bool, is_refused: bool) -> Filtering:
    if is_refused or purpose == "verdict":
        return "none"
    if is_asked:
        return "all"
    return "slurs" if purpose == "game" else "built_in"


def obscene_among(words: Iterable[str], lexicon: Lexicon) -> tuple[str, ...]:
    """Return those of a game's words that a screen should mask."""
    offensive = language_of(lexicon).offensive
    return tuple(word for word in words if lexicon.speller.lower(word) in offensive)


def masked(text: str, obscene: Iterable[str]) -> str:
    """Return a text in which only the first letter of each obscene word shows."""
    for word in sorted(obscene, key=len, reverse=True):
        text = text.replace(word, word[0] + "*" * (len(word) - 1))
    return text
