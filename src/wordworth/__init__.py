"""The worth of words, and word play.

Only the names in `__all__` are public. They are loaded when the first one is used, so that the
command, which needs few of them, starts quickly.
"""

from wordworth.core.version import __version__ as __version__


def __getattr__(name: str) -> object:
    from wordworth.api.library.exports import EXPORTED

    globals().update(EXPORTED, __all__=list(EXPORTED))
    if name not in globals():
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals()[name]


def __dir__() -> list[str]:
    from wordworth.api.library.exports import EXPORTED

    return [*EXPORTED, "__version__"]
