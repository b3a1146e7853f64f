"""Choosing the command. Only the chosen one's module is loaded."""

import os
from importlib import import_module
from types import ModuleType

from wordworth.api.table import BY_PURPOSE, COMMANDS
from wordworth.cli.streams import write
from wordworth.core.errors import InputError, quote, suggest
from wordworth.core.version import __version__


def overview() -> str:
    groups = "".join(
        f"{purpose}:\n"
        + "".join(f"  {name:<12}{row.summary}\n" for name, row in rows.items())
        + "\n"
        for purpose, rows in BY_PURPOSE.items()
    )
    return f"""\
usage: wordworth COMMAND [options]

The worth of words, and word play.

{groups}\
examples:
  wordworth score wizard
  wordworth find --worth product=1000000
  wordworth check --is palindrome never odd or even

wordworth COMMAND --help      a command's options, with examples
wordworth --version           the version
wordworth --completion SHELL  the code that completes commands in bash, zsh,
                              fish or powershell
"""


def command_module(name: str) -> ModuleType:
    return import_module(f"wordworth.cli.commands.{name}")


def dispatch(arguments: list[str]) -> int:
    first, *rest = arguments or ["--help"]
    if "_ARGCOMPLETE" in os.environ or first == "--completion":
        from wordworth.cli.completion import complete

        write(complete({name: command_module(name).parser() for name in COMMANDS}, rest))
    elif first == "help" and rest:
        return dispatch([rest[0], "--help"])
    elif first in ("-h", "--help", "help"):
        write(overview())
    elif first == "--version":
        write(f"wordworth {__version__}\n")
    elif first in COMMANDS:
        module = command_module(first)
        status: int = module.run(module.parser().read(rest))
        return status
    elif first.startswith("-"):
        raise InputError(f"the command comes before {quote(first)}; see wordworth --help")
    else:
        raise InputError(f"{quote(first)} is no command; {suggest(first, COMMANDS)}")
    return 0
