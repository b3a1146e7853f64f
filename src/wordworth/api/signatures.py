"""Spelling out `**options`, so that `help` and notebooks show and explain each one."""

import sys
from collections.abc import Callable
from inspect import Parameter, cleandoc, signature
from typing import Any, get_args, get_type_hints

from wordworth.api.options import OPTIONS

OPTIONS_HEADING = "\n\nOptions:\n"


def spell_out_options(function: Callable[..., object]) -> None:
    """Give a function of `api/commands` its real keywords and defaults, each with its help."""
    whole = signature(function)
    if "options" not in whole.parameters:
        return
    *positional, options = whole.parameters.values()
    (declared,) = get_args(options.annotation)

    def default(name: str) -> Any:
        if name in declared.__required_keys__:
            return Parameter.empty
        unset = False if OPTIONS[name].default is False else None
        return vars(function).get("defaults", {}).get(name, unset)

    keywords = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=default(name), annotation=kind)
        for name, kind in get_type_hints(declared).items()
    ]
    keywords.sort(key=lambda keyword: keyword.default is not Parameter.empty)
    vars(function)["__signature__"] = whole.replace(parameters=[*positional, *keywords])
    command = sys.modules[function.__module__].COMMAND
    lines = (f"    {keyword.name}: {command.help(keyword.name)}" for keyword in keywords)
    function.__doc__ = cleandoc(function.__doc__ or "") + OPTIONS_HEADING + "\n".join(lines)
