"""A command's parser, made from the library's table of options."""

import re
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn

from wordworth.api.answers import Command
from wordworth.api.options import validators
from wordworth.api.options.declaring import Option, flags_of
from wordworth.cli.streams import write
from wordworth.core.errors import InputError, blaming, quote, suggest
from wordworth.scoring.ranges import parse_whole


class HelpRow(NamedTuple):
    flags: Sequence[str]
    metavar: str | None
    help: str


class Call:
    """A parsed command line: bare arguments, the library's options, and the command's own."""

    def __init__(
        self, words: list[str], given: dict[str, Any], own: dict[str, Any], formats: Sequence[str]
    ) -> None:
        self.words, self.given, self.own = words, given, own
        asked = "json" if own.get("json") else own.get("format")
        self.format = asked and validators.one_of(*formats)(asked)

    @property
    def text(self) -> str | None:
        return " ".join(self.words) if self.words else None


class Parser(ArgumentParser):
    def __init__(
        self,
        usage: str,
        description: str,
        examples: str,
        command: Command[Any] | None = None,
        *,
        without: Collection[str] = (),
        helps: Mapping[str, str] = {},
        formats: Sequence[str] = ("plain", "csv", "json"),
    ) -> None:
        """Take a command's options, `without` some.

        `helps` are for what an option does on the command line alone.
        """
        name = usage.split()[0]
        lines = "".join(
            f"  wordworth {name} {line}".rstrip() + "\n" for line in examples.splitlines()
        )
        super().__init__(
            prog=f"wordworth {name}",
            usage=f"wordworth {usage} [options]",
            description=description,
            epilog=f"examples:\n{lines}",
            formatter_class=partial(RawDescriptionHelpFormatter, width=79, max_help_position=28),
            allow_abbrev=False,
            add_help=False,
        )
        self._takes_words = bool(re.match(r"\w+ [^-]", usage))
        declared = command.options if command else {}
        self._options = {
            name: option
            for name, option in declared.items()
            if option.role != "argument" and name not in without
        }
        self._formats = formats
        self.own_rows: list[HelpRow] = []
        self.rare_rows: list[HelpRow] = []
        self._takes_value: dict[str, bool] = {}  # for each flag
        self._own = self.add_argument_group("options")
        self._rare = self.add_argument_group("rarely needed")
        for key, option in self._options.items():
            metavar = None if option.value_type == "switch" else option.metavar
            help = helps.get(key) or option.explanation
            # Every value is collected, so that one given twice is noticed rather than lost.
            action = "append" if metavar else "store_true"
            self.add_option(
                *flags_of(key),
                help=help,
                metavar=metavar,
                is_rare=option.is_rare,
                dest=key,
                default=None,
                action=action,
            )
        if formats:
            self.add_option(
                "--format", metavar="FORMAT", help=f"{', '.join(formats[:-1])} or {formats[-1]}"
            )
            self.add_option("--json", help="short for --format json")
        self.add_option("-h", "--help", help="show this help", is_rare=True, action="help")

    def add_option(
        self, *flags: str, help: str, metavar: str | None = None, is_rare: bool = False, **more: Any
    ) -> None:
        """Add an option, with any `more` that argparse takes. With no `metavar` it is a switch."""
        more.setdefault("action", "store" if metavar else "store_true")
        if metavar:
            more["metavar"] = metavar
        (self._rare if is_rare else self._own).add_argument(*flags, help=help, **more)
        (self.rare_rows if is_rare else self.own_rows).append(HelpRow(flags, metavar, help))
        self._takes_value.update(dict.fromkeys(flags, bool(metavar)))

    def print_help(self, file: object = None) -> None:
        write(self.format_help())  # argparse itself would hide a failed write

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message.removeprefix('argument ')}; see {self.prog} --help")

    def read(self, arguments: list[str]) -> Call:
        end = arguments.index("--") if "--" in arguments else len(arguments)
        parsed, words = self.parse_known_args(self._joined(arguments[:end]))
        words += arguments[end + 1 :]
        if words and not self._takes_words:
            self.error(f"{quote(words[0])} is not expected here")
        found = {key: value for key, value in vars(parsed).items() if value is not None}
        given = {
            key: _value(self._options[key], found.pop(key)) for key in self._options if key in found
        }
        found["ends_options"] = end < len(arguments)
        return Call(words, given, found, self._formats)

    def _joined(self, arguments: list[str]) -> list[str]:
        """Join values such as -5..5 to their flags, and refuse flags that are not known."""
        joined: list[str] = []
        for argument in arguments:
            flag = argument.partition("=")[0] if argument.startswith("--") else argument[:2]
            awaits_value = bool(joined) and self._takes_value.get(joined[-1])
            has_one_dash = argument.startswith("-") and not argument.startswith("--")
            if flag in self._takes_value:
                joined.append(argument)
            elif awaits_value and has_one_dash:
                joined[-1] += f"={argument}"
            elif re.fullmatch(r"--?[^\W\d]\S*", argument):
                raise InputError(
                    f"{quote(argument)} is no option of {self.prog}; {self._remedy(argument)}"
                )
            else:
                joined.append(argument)
        return joined

    def _remedy(self, argument: str) -> str:
        name = "--" + argument.partition("=")[0].lstrip("-")
        flags = [flag for flag in self._takes_value if flag.startswith("--")]
        remedy = suggest(name, [flag for flag in flags if flag.startswith(name)][:1] or flags)
        if remedy.endswith("?"):
            return remedy
        return f"see {self.prog} --help, or put -- before a text that starts with a dash"


def _value(option: Option[Any], collected: bool | list[str]) -> object:
    """Return an option's value as the library takes it."""
    if isinstance(collected, bool) or option.repeatable:
        return collected
    with blaming(option.name, prefixed=True):
        text, *more = dict.fromkeys(collected)
        if more:
            raise InputError("it is given twice; give it once")
        # Text that is no number goes on as it is, for the library to refuse.
        if option.value_type == "whole" and (number := parse_whole(text)) is not None:
            return number
    if option.value_type == "decimal" and re.fullmatch(r"\d*\.?\d+(e-?\d+)?|inf", text):
        return float(text)
    return text
