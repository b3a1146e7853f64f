"""Where a name becomes a path: a built-in's data file, or a user's own."""

import os
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from functools import cache

from wordworth.core.errors import quote, refusal, suggest
from wordworth.core.messages import Message

DATA = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")

Source = str | os.PathLike[str]

# A server sets this to the files that it offers, by kind and name. No other is then reachable.
offered: ContextVar[Mapping[str, Mapping[str, str]] | None] = ContextVar("offered", default=None)


@cache
def built_in_names(kind: str) -> tuple[str, ...]:
    files = os.listdir(os.path.join(DATA, f"{kind}s"))
    return tuple(sorted(name.removesuffix(".toml") for name in files))


def built_in_path(kind: str, name: str) -> str:
    return os.path.join(DATA, f"{kind}s", f"{name}.toml")


def offered_names(kind: str) -> list[str]:
    """Return one name for each file that a server offers: the first that it was given."""
    first: dict[str, str] = {}
    for name, path in (offered.get() or {}).get(kind, {}).items():
        first.setdefault(path, name)
    return list(first.values())


def built_in(source: object, names: Iterable[str]) -> str | None:
    """Return the built-in that a source names. `./names` is a file, and so is any Path."""
    return source.lower() if isinstance(source, str) and source.lower() in names else None


def namesake_notes(source: object, kind: str, names: Iterable[str]) -> list[Message]:
    """Return a note if a built-in was taken, though a file has the same name."""
    is_served = offered.get() is not None  # a server tells nothing of its own folder
    if is_served or not built_in(source, names) or not os.path.isfile(name := str(source)):
        return []
    cause, remedy = f"{name} is the built-in {kind}", f"for the file, write .{os.sep}{name}"
    return [Message("same_name", cause, remedy, name=name)]


def user_path(source: Source, kind: str, names: Iterable[str]) -> str:
    """Return the path of a user's file of some kind, given that it is none of the built-ins."""
    name = os.fspath(source)
    if (files := offered.get()) is not None:
        choices = files.get(kind, {})
        if name in choices:
            return choices[name]
        raise refusal(
            "unknown_name",
            f"no {kind} is called {quote(name)}",
            suggest(name, [*names, *choices]),
            kind=kind,
            name=name,
        )
    if os.path.exists(name):
        return name
    if os.path.splitext(name)[1] or os.path.dirname(name):
        raise refusal(
            "unreadable_file", f"{name}: no such file", f"check the path of the {kind}", file=name
        )
    raise refusal(
        "unknown_name",
        f"no {kind} or file is called {quote(name)}",
        suggest(name, names),
        kind=kind,
        name=name,
    )
