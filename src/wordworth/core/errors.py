"""The exceptions that wordworth raises on purpose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from wordworth.core.messages import Message, Value, as_message, named, unmarked


class WordworthError(Exception):
    """The base of wordworth's exceptions."""


class InputError(WordworthError, ValueError):
    """Bad usage or input. The message names the cause and the remedy.

    `option` is the argument at fault, or None; `code` is `bad_input` or `over_limit`.
    """

    def __init__(self, message: str, option: str | None = None, code: str = "bad_input") -> None:
        super().__init__(as_message(message, code))
        self.option = option
        self.code = code


class OutOfTime(WordworthError):
    """The budget ended before the whole answer was known."""


def message_of(error: WordworthError) -> Message:
    return as_message(error.args[0])


def refusal(
    code: str, cause: str, /, *remedies: str, option: str | None = None, **values: Value
) -> InputError:
    """Return the error for bad input, from the parts of its `Message`."""
    return InputError(Message(code, cause, *remedies, **values), option)


def over_limit(what: str, limit: str, option: str | None = None) -> InputError:
    cause = f"{what} is over the limit of {limit}"
    return InputError(
        Message("over_limit", cause, "use a smaller one", limit=limit), option, "over_limit"
    )


@contextmanager
def located(place: str) -> Iterator[None]:
    """Start the message of any InputError with where it happened, such as "line 3"."""
    try:
        yield
    except InputError as error:
        raise InputError(message_of(error).after(place), error.option, error.code) from None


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


@contextmanager
def blaming(name: str, *, prefixed: bool = False) -> Iterator[None]:
    """Lay any InputError at the door of an option. If `prefixed`, its message starts with it."""
    try:
        yield
    except InputError as error:
        message = message_of(error).after(named(name)) if prefixed else message_of(error)
        raise InputError(message, error.option or name, error.code) from None
