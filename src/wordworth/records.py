"""Frozen records, and finished sequences of them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, dataclass_transform, overload

from wordworth.messages import as_messages
from wordworth.numerals import numeral

Stopped = Literal["done", "limit", "time"]


class Frozen:
    """Equal by its attributes, which cannot change."""

    if not TYPE_CHECKING:  # a visible __setattr__ would let type checkers accept any name

        def __setattr__(self, name: str, value: object = None) -> None:
            raise AttributeError(f"{type(self).__name__} is frozen")

        __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record(Frozen):
    """A frozen record; `vars(record)` gives its fields.

    It is no dataclass because importing `dataclasses` would add a fifth to a short command.
    """

    _fields: ClassVar[Mapping[str, None]]
    _defaults: ClassVar[Mapping[str, object]]
    _columns: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, json_only: Collection[str] = ()) -> None:
        """Every field is a column of CSV, but those that are `json_only`.

        A release's columns never change, so a field that comes later is one of those. It has a
        default too, for the programs that make the record without it.
        """
        cls._fields = dict.fromkeys(cls.__annotations__)
        cls._defaults = {name: vars(cls)[name] for name in cls._fields if name in vars(cls)}
        cls._columns = tuple(name for name in cls._fields if name not in json_only)

    def __init__(self, **fields: Any) -> None:
        if not fields.keys() <= self._fields.keys():
            raise TypeError(
                f"{type(self).__name__} has no field {min(fields.keys() - self._fields)}"
            )
        vars(self).update({**fields, **self._defaults, **fields} if self._defaults else fields)

    def _as_cell(self) -> str:
        """Return the record as it stands inside another's cell of CSV."""
        worth = vars(self)["worth"]
        return f"{vars(self)['text']}={'' if worth is None else numeral(worth)}"

    def __repr__(self) -> str:
        fields = (f"{k}={numeral(v) if type(v) is int else repr(v)}" for k, v in vars(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"


def record_classes() -> list[type[Record]]:
    """Return the package's records that have been loaded, by name."""
    ours = (one for one in Record.__subclasses__() if one.__module__.startswith("wordworth."))
    return sorted(ours, key=lambda one: one.__name__)


V = TypeVar("V")


class FrozenMapping(Frozen, Mapping[str, V]):
    """A mapping that a record can hold. Its items are its attributes, so it is JSON as they are."""

    def __init__(self, items: Mapping[str, V]) -> None:
        vars(self).update(items)

    def __getitem__(self, key: str) -> V:
        item: V = vars(self)[key]
        return item

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and dict(other) == vars(self)

    __hash__ = Frozen.__hash__

    def __repr__(self) -> str:
        return repr(vars(self))


R = TypeVar("R", bound=Record, covariant=True)


class Results(Frozen, Sequence[R]):
    """A finished, immutable sequence of records.

    `stopped` says why there are no more: `done`, `limit` or `time`. `wordlist` names the list
    that was searched, or is None. `notes` are remarks for the user.
    """

    _records: tuple[R, ...]
    stopped: Stopped
    wordlist: str | None
    notes: tuple[str, ...]

    def __init__(
        self,
        records: Iterable[R] = (),
        *,
        stopped: Stopped = "done",
        wordlist: str | None = None,
        notes: Iterable[str] = (),
    ) -> None:
        vars(self).update(
            _records=tuple(records), stopped=stopped, wordlist=wordlist, notes=as_messages(notes)
        )

    @overload
    def __getitem__(self, index: int) -> R: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[R]: ...
    def __getitem__(self, index: int | slice) -> R | Sequence[R]:
        return self._records[index]

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[R]:
        return iter(self._records)

    def __contains__(self, item: object) -> bool:
        """Say whether a record is among them, or one with this `text`."""
        if isinstance(item, str):
            return any(vars(record).get("text") == item for record in self._records)
        return item in self._records

    def __repr__(self) -> str:
        shown = [*map(repr, self._records[:3]), *["..."] * (len(self) > 3)]
        return f"<Results of {len(self)}, {self.stopped}: {', '.join(shown)}>"
