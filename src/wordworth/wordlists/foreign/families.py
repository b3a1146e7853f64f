"""The evidence that a form is a real word.

The sources hold names, abbreviations and English beside the real words. The best sign of a real
word is its *family*, the other forms of the same lemma. Spanish "come" is commoner in English, but
"comer" and "comen" vouch for it; nothing vouches for "love" or "john".
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from wordworth.language.language import default_language
from wordworth.wordlists.foreign import libraries

# Of a word's own frequency, which its family must have. Chosen by reading the lists that it gives.
VOUCHING_SHARE = 0.02
_NEVER_SEEN = 1e-8  # the frequency of a word that has none


class Families:
    def __init__(self, code: str) -> None:
        self.lemmas, self.shares = libraries.dictionary(code), libraries.frequencies(code)
        self._english = libraries.frequencies(default_language().code, "small")
        self._members: defaultdict[str, list[str]] = defaultdict(list)

    def admit(self, forms: Iterable[str]) -> None:
        """Let some forms vouch for the others of their lemma."""
        for form in forms:
            self._members[self.lemmas.get(form, form)].append(form)

    def of(self, word: str) -> Sequence[str]:
        return self._members.get(self.lemmas.get(word, ""), ())

    def share(self, word: str) -> float:
        return self.shares.get(word.casefold(), 0)

    def englishness(self, word: str) -> float:
        """Return how many times commoner a word is in English."""
        small = word.lower()
        return self._english.get(small, 0) / (self.share(small) or _NEVER_SEEN)

    def support(self, word: str, without: Container[str] = ()) -> float:
        """Return the frequency of a word's native family, less the forms of another lemma."""
        return sum(
            self.share(relative)
            for relative in self.of(word)
            if relative.casefold() != word.casefold()
            and self.englishness(relative) < 1
            and relative.casefold() not in without
        )
