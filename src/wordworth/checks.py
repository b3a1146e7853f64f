"""Palindromes, semordnilaps, anagrams, pangrams and isograms, each with its reason."""

from collections import Counter
from collections.abc import Callable
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from wordworth.core.errors import quote
from wordworth.core.numerals import counted
from wordworth.core.records import Record, Results
from wordworth.letters.speller import Letters, Speller


class Verdict(Record):
    """Whether a text has a property, and why. It is true only if it `holds`.

    `sequence` and `other_sequence` are the letters compared. `missing` are those that a pangram
    lacks, `repeated` those that spoil an isogram, and `surplus` and `other_surplus` what an
    anagram leaves over on each side. `mismatch` is the first place, from 1, where a mirror breaks.
    """

    text: str
    other: str | None
    property: str
    holds: bool
    reason: str
    sequence: tuple[str, ...]
    other_sequence: tuple[str, ...]
    missing: tuple[str, ...]
    repeated: tuple[str, ...]
    surplus: tuple[str, ...]
    other_surplus: tuple[str, ...]
    mismatch: int | None

    def __bool__(self) -> bool:
        return self.holds


class Verdicts(Results[Verdict]):
    """The answer to a question of yes or no. It is true only if all its verdicts hold."""

    def __bool__(self) -> bool:
        return all(self)


class _Finding(NamedTuple):
    holds: bool
    reason: str
    missing: Letters = ""
    repeated: Letters = ""
    surplus: Letters = ""
    other_surplus: Letters = ""
    mismatch: int | None = None


def _first_mismatch(letters: Letters, other: Letters) -> int | None:
    return None if letters == other else next(compress(count(1), map(ne, letters, other)), None)


def _shown(speller: Speller, letters: Letters) -> str:
    return speller.spell(letters if len(letters) <= 60 else letters[:57] + "...")


def _palindrome(speller: Speller, letters: Letters, _: Letters) -> _Finding:
    if (place := _first_mismatch(letters, letters[::-1])) is None:
        return _Finding(True, f"it reads the same both ways: {_shown(speller, letters)}")
    front, back = map(quote, speller.split(letters[place - 1] + letters[-place]))
    reason = (
        f"letter {place:,} from the start is {front}, but letter {place:,} from the end is {back}"
    )
    return _Finding(False, reason, mismatch=place)


def _pangram(speller: Speller, letters: Letters, _: Letters) -> _Finding:
    used = set(letters)
    if missing := "".join(code for code in speller.codes if code not in used):
        reason = (
            f"it lacks {counted(len(missing), 'letter')}: {speller.listing(missing, quoted=True)}"
        )
        return _Finding(False, reason, missing=missing)
    return _Finding(True, f"it has all {len(speller.codes)} letters of the alphabet")


def _isogram(speller: Speller, letters: Letters, _: Letters) -> _Finding:
    times = Counter(letters)
    if repeated := speller.in_order(letter for letter in times if times[letter] > 1):
        shown = ", ".join(
            f"{quote(speller.spell(letter))} ×{times[letter]:,}" for letter in repeated[:40]
        )
        return _Finding(False, f"it repeats {shown}", repeated=repeated)
    return _Finding(True, "no letter comes twice")


def _anagram(speller: Speller, letters: Letters, other: Letters) -> _Finding:
    first, second = Counter(letters), Counter(other)
    if first == second:
        shared = _shown(speller, _sorted(speller, first))
        return _Finding(True, f"sorted, the letters of both are {shared}")
    surplus, other_surplus = _sorted(speller, first - second), _sorted(speller, second - first)
    sides = {"first": surplus, "second": other_surplus}
    reason = "; ".join(
        f"the {side} has {speller.listing(extra, quoted=True)} left over"
        for side, extra in sides.items()
        if extra
    )
    return _Finding(False, reason, surplus=surplus, other_surplus=other_surplus)


def _sorted(speller: Speller, bag: Counter[str]) -> Letters:
    return "".join(letter * bag[letter] for letter in speller.in_order(bag))


def _semordnilap(speller: Speller, letters: Letters, other: Letters) -> _Finding:
    if letters == other[::-1]:
        return _Finding(True, f"{_shown(speller, letters)} backwards is {_shown(speller, other)}")
    if (place := _first_mismatch(letters, other[::-1])) is None:
        reason = f"the first has {counted(len(letters), 'letter')} and the second {len(other):,}"
        return _Finding(False, reason, mismatch=min(len(letters), len(other)) + 1)
    front, back = map(quote, speller.split(letters[place - 1] + other[-place]))
    reason = (
        f"letter {place:,} of the first is {front}, "
        f"but letter {place:,} from the end of the second is {back}"
    )
    return _Finding(False, reason, mismatch=place)


_Check = Callable[[Speller, Letters, Letters], _Finding]

OF_ONE: dict[str, _Check] = {"palindrome": _palindrome, "pangram": _pangram, "isogram": _isogram}
OF_TWO: dict[str, _Check] = {"anagram": _anagram, "semordnilap": _semordnilap}
_DIGITS_COUNT = ("palindrome", "anagram", "semordnilap")


def _examine(
    speller: Speller, name: str, text: str, other: str | None, proper: bool
) -> tuple[_Finding, Letters, Letters]:
    first, second = (
        speller.encode(given or "", digits=name in _DIGITS_COUNT) for given in (text, other)
    )
    finding = (OF_ONE | OF_TWO)[name](speller, first, second)
    if finding.holds and name != "isogram" and not first:
        finding = _Finding(False, "there are no letters to compare")
    elif finding.holds and name in OF_TWO and proper and first == second:
        finding = _Finding(False, "both have the same letters in the same order")
    return finding, first, second


def holds(speller: Speller, name: str, text: str, other: str | None, proper: bool) -> bool:
    return _examine(speller, name, text, other, proper)[0].holds


def verdict(speller: Speller, name: str, text: str, other: str | None, proper: bool) -> Verdict:
    finding, first, second = _examine(speller, name, text, other, proper)
    return _as_verdict(speller, name, text, other, finding, first, second)


def word_verdict(
    speller: Speller, text: str, letters: Letters, list_name: str, entries: list[str]
) -> Verdict:
    """Return whether a text is a word, given a list's entries that have its letters."""
    if entries:
        finding = _Finding(True, f"the list {list_name} has {', '.join(map(quote, entries))}")
    else:
        finding = _Finding(False, f"the list {list_name} does not have {quote(text)}")
    return _as_verdict(speller, "word", text, None, finding, letters, "")


def _as_verdict(
    speller: Speller,
    name: str,
    text: str,
    other: str | None,
    finding: _Finding,
    first: Letters,
    second: Letters,
) -> Verdict:
    return Verdict(
        text=text,
        other=other,
        property=name,
        holds=finding.holds,
        reason=finding.reason,
        sequence=speller.split(first),
        other_sequence=speller.split(second),
        missing=speller.split(finding.missing),
        repeated=speller.split(finding.repeated),
        surplus=speller.split(finding.surplus),
        other_surplus=speller.split(finding.other_surplus),
        mismatch=finding.mismatch,
    )
