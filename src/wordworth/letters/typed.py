"""A word or a phrase that a user typed for a game, where digits have no part."""

from wordworth.core.errors import quote, refusal
from wordworth.core.messages import Message
from wordworth.letters.speller import Speller


def digits_note(text: str) -> list[Message]:
    if not any(map(str.isdigit, text)):
        return []
    return [Message("dropped_digits", f"the digits in {quote(text)} were dropped", text=text)]


def playable_word(text: str, option: str, speller: Speller, notes: list[Message]) -> str:
    """Return the word or the phrase of an option, tidied, and without its digits."""
    if not speller.encode(text):
        cause = f"{quote(text)} has no letters"
        raise refusal("no_letters", cause, "give a word", option=option, text=text)
    notes += digits_note(text)
    return " ".join("".join(sign for sign in text if not sign.isdigit()).split())
