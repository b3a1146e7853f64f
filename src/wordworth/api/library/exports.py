"""The library's public names. Each is a promise to every later release.

They are the functions that the commands mark `public`, the records that those return, and the
classes named here. `tools/build_types.py` writes them down for editors and type checkers.
"""

from collections.abc import Callable, Iterator
from typing import get_args, get_origin, get_type_hints

from wordworth.api.library.signatures import published
from wordworth.api.options.preloaded import Alphabet, Scheme, WordList
from wordworth.api.table import command_module, served_names
from wordworth.core.errors import InputError, OutOfTime, WordworthError
from wordworth.core.records import Record, Results

_CLASSES = (Alphabet, Scheme, WordList, Results, WordworthError, InputError, OutOfTime)


def records_in(annotation: object) -> Iterator[type[Record]]:
    """Yield the records that a type is or holds, at any depth."""
    inner = get_args(annotation)
    if (
        not get_origin(annotation)
        and isinstance(annotation, type)
        and issubclass(annotation, Record)
    ):
        yield annotation
        inner = tuple(get_type_hints(annotation)[name] for name in annotation._fields)
    for part in inner:
        yield from records_in(part)


def _exported() -> dict[str, object]:
    members = (member for name in served_names() for member in vars(command_module(name)).values())
    functions = [
        published(member) for member in members if "public" in getattr(member, "__dict__", ())
    ]
    records = (
        record for each in functions for record in records_in(each.__annotations__["return"])
    )
    every: list[Callable[..., object]] = [*_CLASSES, *functions, *records]
    return {
        exported.__name__: exported
        for exported in sorted(every, key=lambda member: member.__name__)
    }


EXPORTED = _exported()
