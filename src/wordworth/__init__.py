"""The worth of words, and word play.

Only the names in `__all__` are public. Each is loaded when first used, to keep start-up short.
"""

from wordworth.version import __version__ as __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordworth.api.anagramming import anagrams, candidates, count_anagrams, iter_anagrams
    from wordworth.api.catalogue import lists, schemes
    from wordworth.api.checking import (
        check,
        is_anagram,
        is_isogram,
        is_palindrome,
        is_pangram,
        is_semordnilap,
    )
    from wordworth.api.finding import find, groups, tally
    from wordworth.api.handles import Alphabet, Scheme, WordList
    from wordworth.api.mirroring import palindromes
    from wordworth.api.pangramming import count_pangrams, iter_pangrams, pangrams
    from wordworth.api.phrasing import phrases
    from wordworth.api.scoring import compare, duel, explain, score
    from wordworth.api.sighting import scan
    from wordworth.api.teaching import worksheet
    from wordworth.errors import InputError, OutOfTime, WordworthError
    from wordworth.results import Results

_HOMES = {
    "api.anagramming": "anagrams candidates count_anagrams iter_anagrams",
    "api.catalogue": "lists schemes",
    "api.checking": "check is_anagram is_isogram is_palindrome is_pangram is_semordnilap",
    "api.finding": "find groups tally",
    "api.handles": "Alphabet Scheme WordList",
    "api.mirroring": "palindromes",
    "api.pangramming": "count_pangrams iter_pangrams pangrams",
    "api.phrasing": "phrases",
    "api.sighting": "scan",
    "api.scoring": "compare duel explain score",
    "api.teaching": "worksheet",
    "errors": "InputError OutOfTime WordworthError",
    "results": "Results",
}

__all__ = [
    "Alphabet", "InputError", "OutOfTime", "Results", "Scheme", "WordList", "WordworthError",
    "anagrams", "candidates", "check", "compare", "count_anagrams", "count_pangrams", "duel",
    "explain", "find", "groups", "is_anagram", "is_isogram", "is_palindrome", "is_pangram",
    "is_semordnilap", "iter_anagrams", "iter_pangrams", "lists", "palindromes", "pangrams",
    "phrases", "scan", "schemes", "score", "tally", "worksheet",
]  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = exported = getattr(import_module(f"{__name__}.{home}"), name)
                if not isinstance(exported, type):
                    import_module(f"{__name__}.api.signatures").spell_out_options(exported)
                return exported
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
