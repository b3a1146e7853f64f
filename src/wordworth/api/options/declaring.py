"""An option's one declaration: its check, its type and its help.

    class LadderOptions(SearchOptions):
        steps = whole(1, 20, "at most this many steps")

From that line come the library's keyword and its type, the flag `--steps`, the web API's field and
the reference. The command reads the checked value as `options.steps`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast, get_args, overload

from wordworth.api.options import validators
from wordworth.core.errors import InputError, blaming, over_limit, quote, refusal, suggest
from wordworth.core.messages import named
from wordworth.scoring.ranges import Range

T = TypeVar("T")

MOST_REPEATS = 1000
RangeLike = int | str | range

# A flag means the same in every command. It is the option's name, unless it stands here.
_FLAGS = {
    "scheme": "-s --scheme",
    "wordlist": "-l --list",
    "limit": "-n --limit",
    "include": "--with",
    "exclude": "--without",
    "having": "--is",
    "kind": "--for",
    "seconds": "--time",
    "text": "TEXT",
    "other": "OTHER",
    "equation": "EQUATION",
    "position": "POSITION",
    "values": "NAME=VALUE",
}

# The command line gets only text, and converts it by this.
ValueType = Literal["switch", "text", "whole", "decimal"]
# An argument stands by its place. A mode picks one of the command's functions, so none takes it.
Role = Literal["keyword", "argument", "mode"]


def flags_of(name: str) -> list[str]:
    return _FLAGS.get(name, f"--{name.replace('_', '-')}").split()


class Option(Generic[T]):
    """As an attribute of some `Options`, it reads as its checked value, or else as `unset`.

    `accepts` is the type that a program may give, and `metavar` stands for the value in help.
    """

    def __init__(
        self,
        check: Callable[[object], T],
        accepts: Any,
        metavar: str,
        help: str,
        *,
        unset: T,
        value_type: ValueType = "text",
        repeatable: bool = False,
        role: Role = "keyword",
    ) -> None:
        self.check, self.accepts, self.metavar, self.help = check, accepts, metavar, help
        self.unset, self.value_type, self.repeatable = unset, value_type, repeatable
        self.role, self.is_rare = role, False

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, options: None, owner: type) -> Self: ...
    @overload
    def __get__(self, options: "Options", owner: type) -> T: ...
    def __get__(self, options: "Options | None", owner: type) -> Self | T:
        if options is not None and self.role == "argument":
            cause = f"{named(self.name)} is missing"
            raise refusal("missing", cause, "give it as a string", option=self.name)
        return self if options is None else self.unset

    def saying(self, help: str) -> Self:
        """Return a shared option with one command's own help."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), help=help)
        return copy

    @property
    def explanation(self) -> str:
        return f"{self.help} (repeatable)" if self.repeatable else self.help


def rare(option: Option[T]) -> Option[T]:
    """Mark an option that few people need, so that help shows it last."""
    option.is_rare = True
    return option


def argument(check: Callable[[object], T], help: str, accepts: Any = str) -> Option[T]:
    """Return a value that stands by its place. Reading one that was not given is the refusal."""
    return Option(check, accepts, "", help, unset=cast(T, None), role="argument")


def switch(help: str, role: Role = "keyword") -> Option[bool]:
    return Option(validators.switch, bool, "", help, unset=False, value_type="switch", role=role)


def mode(help: str) -> Option[bool]:
    return switch(help, "mode")


def one(
    check: Callable[[object], T],
    accepts: Any,
    metavar: str,
    help: str,
    value_type: ValueType = "text",
) -> Option[T | None]:
    return Option(check, accepts, metavar, help, unset=None, value_type=value_type)


def many(
    check: Callable[[object], T], accepts: Any, metavar: str, help: str
) -> Option[tuple[T, ...]]:
    def check_each(given: object) -> tuple[T, ...]:
        items = sorted(given, key=str) if isinstance(given, set | frozenset) else given
        if not isinstance(items, list | tuple):
            return (check(items),)
        if len(items) > MOST_REPEATS:
            raise over_limit("the number of values", f"{MOST_REPEATS:,}")
        return tuple(map(check, items))

    one_or_more = accepts | Sequence[accepts]
    return Option(check_each, one_or_more, metavar, help, unset=(), repeatable=True)


def short_text(metavar: str, help: str) -> Option[str | None]:
    return one(validators.short_text, str, metavar, help)


def short_texts(metavar: str, help: str) -> Option[tuple[str, ...]]:
    return many(validators.short_text, str, metavar, help)


def whole(low: int, high: int, help: str) -> Option[int | None]:
    return one(validators.between(low, high), int, "N", help, "whole")


def sizes(help: str) -> Option[Range | None]:
    return one(validators.size_range, RangeLike, "RANGE", help)


def choice(words: Any, metavar: str, help: str) -> Option[str | None]:
    """Return an option that takes one of the words of a `Literal`."""
    return one(validators.one_of(*get_args(words)), words, metavar, help)


def choices(words: Any, metavar: str, help: str) -> Option[tuple[str, ...]]:
    return many(validators.one_of(*get_args(words)), words, metavar, help)


class Options:
    """The checked options of one call. `declared` are a class's own, and then those it shares."""

    declared: ClassVar[Mapping[str, Option[Any]]] = {}

    def __init_subclass__(cls) -> None:
        names = (name for base in cls.__mro__ for name in vars(base))
        found = ((name, getattr(cls, name, None)) for name in names)
        cls.declared = {name: option for name, option in found if isinstance(option, Option)}

    def __init__(self, given: Mapping[str, Any], allowed: Collection[str] | None = None) -> None:
        """Check what was given. None means that an option was not given."""
        allowed = self.declared if allowed is None else allowed
        for name, value in given.items():
            if name not in allowed:
                remedy = suggest(name, allowed) if allowed else "give none"
                cause = f"{quote(name)} is no option here"
                raise refusal("unknown_option", cause, remedy, option=name)
            if value is not None:
                option = self.declared[name]
                with blaming(name, prefixed=option.role != "argument"):
                    vars(self)[name] = option.check(value)

    def as_request(self, kind: Callable[..., T], /, **resolved: object) -> T:
        """Return a job's request, which is a NamedTuple.

        Each field is what is `resolved` for it, or else the option of the same name. An argument
        that was not given is None.
        """
        names = (name for name in vars(kind)["_fields"] if name not in resolved)
        plain = {name: vars(self).get(name, self.declared[name].unset) for name in names}
        return kind(**plain, **resolved)

    def given(self, name: str) -> bool:
        value = vars(self).get(name)
        return value is not None and value is not False and value != ()

    def at_most_one(self, *names: str) -> None:
        if len(chosen := list(filter(self.given, names))[:2]) > 1:
            cause = f"{named(chosen[0])} and {named(chosen[1])} cannot be used together"
            raise refusal("contradicts", cause, "choose one", option=chosen[1], options=chosen)

    def needs(self, required: str, *names: str) -> None:
        for name in names:
            if self.given(name) and not self.given(required):
                raise needs_option(name, required)


def needs_option(name: str, required: str) -> InputError:
    cause = f"{named(name)} needs {named(required)}"
    return refusal("needs_option", cause, "add it", option=name, needs=required)
