"""The exceptions that wordworth raises on purpose."""

from collections.abc import Iterable

from wordworth.messages import Message, unmarked


class WordworthError(Exception):
    """The base of wordworth's exceptions."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(Message(one) if isinstance(one, str) else one for one in args))


class InputError(WordworthError, ValueError):
    """Bad usage or input. The message names the cause and the remedy.

    `option` is the argument at fault, or None; `code` is `bad_input` or `over_limit`.
    """

    def __init__(self, message: str, option: str | None = None, code: str = "bad_input") -> None:
        super().__init__(message)
        self.option = option
        self.code = code


class OutOfTime(WordworthError):
    """The budget ended before the whole answer was known."""


def message_of(error: WordworthError) -> Message:
    return Message(error.args[0])


def over_limit(what: str, limit: str, option: str | None = None) -> InputError:
    return InputError(
        f"{what} is over the limit of {limit}; use a smaller one", option, "over_limit"
    )


def quote(text: object) -> str:
    """Return a user's text in quotes, cut to suit a message."""
    shown = unmarked(str(text))
    return f'"{shown}"' if len(shown) <= 80 else f'"{shown[:77]}..."'


def suggest(name: str, known: Iterable[str]) -> str:
    """Return the remedy for a name that is not known: the closest one, else all of them."""
    from difflib import get_close_matches

    choices = list(known)
    if close := get_close_matches(name[:80].lower(), choices, n=1, cutoff=0.7):
        return f"did you mean {close[0]}?"
    return f"choose from {', '.join(choices)}"
