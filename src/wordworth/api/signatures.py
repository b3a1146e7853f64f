"""Spelling out `**options`, so that `help` and notebooks show each one."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import get_args

from wordworth.api.options import OPTIONS


def spell_out_options(function: Callable[..., object]) -> None:
    whole = signature(function)
    if "options" not in whole.parameters:
        return
    *positional, options = whole.parameters.values()
    (declared,) = get_args(options.annotation)
    keywords = [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=False if OPTIONS[name].default is False else None,
            annotation=kind,
        )
        for name, kind in declared.__annotations__.items()
    ]
    vars(function)["__signature__"] = whole.replace(parameters=[*positional, *keywords])
