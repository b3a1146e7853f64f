"""From a function of `Options` to the one that a program calls, and that `help` explains."""

from collections.abc import Callable
from inspect import Parameter, Signature, cleandoc
from typing import Any

from wordworth.api.library.public import Public
from wordworth.api.options.declaring import Option, Options

OPTIONS_HEADING = "\n\nOptions:\n"


def options_of(function: Callable[..., object]) -> type[Options]:
    kind: type[Options] = function.__annotations__.get("options", Options)
    return kind


def _arguments(kind: type[Options], public: Public) -> list[Parameter]:
    in_order = dict.fromkeys(name for base in reversed(kind.__mro__) for name in vars(base))
    declared = (kind.declared[name] for name in in_order if name in kind.declared)
    place = Parameter.POSITIONAL_OR_KEYWORD
    return [
        Parameter(option.name, place, default=None, annotation=option.accepts | None)
        if option.name in public.optional
        else Parameter(option.name, place, annotation=option.accepts)
        for option in declared
        if option.role == "argument"
    ]


def _keyword(option: Option[Any], public: Public) -> Parameter:
    keyword = Parameter(option.name, Parameter.KEYWORD_ONLY, annotation=option.accepts)
    if option.name in public.required:
        return keyword
    if option.unset is False:
        return keyword.replace(default=False)
    default = public.defaults.get(option.name)
    return keyword.replace(default=default, annotation=option.accepts | None)


def published(function: Callable[..., object]) -> Callable[..., object]:
    """Return the library's form of a function that is marked `public`."""
    public, kind = vars(function)["public"], options_of(function)
    arguments = _arguments(kind, public)
    keywords = [
        _keyword(option, public)
        for option in kind.declared.values()
        if option.role == "keyword" and option.name not in public.without
    ]
    keywords.sort(key=lambda keyword: keyword.name not in public.required)
    allowed = dict.fromkeys(parameter.name for parameter in (*keywords, *arguments))
    # Keywords are left to `Options`, so that a misspelled one is an InputError with a remedy.
    by_place = Signature([*arguments, Parameter("keywords", Parameter.VAR_KEYWORD)])

    def call(*args: object, **kwargs: object) -> object:
        given = by_place.bind(*args, **kwargs).arguments
        options = kind({**given.pop("keywords", {}), **given}, allowed)
        return function(options) if allowed else function()

    returns = function.__annotations__["return"]
    signature = Signature([*arguments, *keywords], return_annotation=returns)
    helps = "\n".join(
        f"    {parameter.name}: {kind.declared[parameter.name].explanation}"
        for parameter in keywords
    )
    call.__doc__ = cleandoc(function.__doc__ or "") + (OPTIONS_HEADING + helps if helps else "")
    call.__module__, call.__name__ = "wordworth", function.__name__
    call.__qualname__ = function.__name__
    call.__annotations__ = {
        parameter.name: parameter.annotation for parameter in signature.parameters.values()
    }
    call.__annotations__["return"] = returns
    vars(call).update(__signature__=signature, options=kind)
    return call
