"""Choosing the command. Only the chosen one's module is loaded."""

import os
from importlib import import_module
from types import ModuleType

from wordworth.cli.streams import write
from wordworth.errors import InputError, quote, suggest
from wordworth.version import __version__

SUMMARIES = {
    "score": "the worth of a text: A=1 to Z=26, Scrabble and more",
    "play": "the one-player game: what is your word worth?",
    "duel": "the two-player game: whose word scores more?",
    "check": "is it a palindrome, pangram, isogram, anagram or semordnilap?",
    "find": "search a word list by pattern, letters, rack and worth",
    "anagram": "phrases of the same letters, the good ones first",
    "pangram": "the shortest sets of words that hold every letter",
    "palindrome": "palindromes of several words",
    "phrase": "phrases of an exact worth",
    "scan": "pangrams, palindromes and hidden words in running text",
    "worksheet": "a printable page of words to score, with its key",
    "serve": "the web page and its JSON API",
    "lists": "the built-in word lists",
    "schemes": "the built-in schemes",
}


def overview() -> str:
    commands = "".join(f"  {name:<12}{summary}\n" for name, summary in SUMMARIES.items())
    return f"""\
usage: wordworth COMMAND [options]

The worth of words, and word play.

commands:
{commands}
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

        write(complete({name: command_module(name).parser() for name in SUMMARIES}, rest))
    elif first == "help" and rest:
        return dispatch([rest[0], "--help"])
    elif first in ("-h", "--help", "help"):
        write(overview())
    elif first == "--version":
        write(f"wordworth {__version__}\n")
    elif first in SUMMARIES:
        module = command_module(first)
        status: int = module.run(module.parser().read(rest))
        return status
    elif first.startswith("-"):
        raise InputError(f"the command comes before {quote(first)}; see wordworth --help")
    else:
        raise InputError(f"{quote(first)} is no command; {suggest(first, SUMMARIES)}")
    return 0
