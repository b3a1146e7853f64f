"""The worth of words, and word play.

Only the names in `__all__` are public. They are loaded when the first one is used, so that the
command, which needs few of them, starts quickly.
"""

from typing import TYPE_CHECKING

from wordworth.version import __version__ as __version__

if TYPE_CHECKING:
    from wordworth.api.exports import *  # noqa: F403
    from wordworth.api.exports import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        from wordworth.api import exports

        if name != "__all__" and name not in exports.__all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = exported = getattr(exports, name)
        return exported

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
