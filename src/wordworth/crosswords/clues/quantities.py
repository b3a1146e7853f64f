"""The numbers of a clue. Vectors make "ten" much like "twelve", so these are matched exactly."""

import re
from bisect import bisect_right

import numpy as np

from wordworth.core.arrays import Floats
from wordworth.crosswords.clues.candidates import Candidates

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_IN_WORDS = {
    **dict(enumerate(_UNITS)),
    **{
        20 + 10 * tens + units: f"{name}-{_UNITS[units]}" if units else name
        for tens, name in enumerate(_TENS)
        for units in range(10)
    },
    100: "hundred",
    1000: "thousand",
    1_000_000: "million",
}
_NUMBERS = {word: number for number, word in _IN_WORDS.items() if number > 1}
_MOST_QUANTITIES = 2


def _ways_to_write(text: str) -> list[list[str]]:
    """Return each quantity of a text, as "100 years" and as "hundred years"."""
    each = []
    pairs = re.finditer(
        r"(?<![\w,.-])([a-z-]+|\d[\d,]{0,12})(?![\w.])(?=[ -]([a-z]+)|)", text.lower()
    )
    for figure, unit in (found.groups() for found in pairs):
        number = int(figure.replace(",", "")) if figure[0].isdigit() else _NUMBERS.get(figure)
        if number is not None and (unit or figure[0].isdigit()):
            names = {str(number), f"{number:,}", _IN_WORDS.get(number, str(number))}
            each.append([f"{name} {unit}" if unit else name for name in sorted(names)])
    return each[:_MOST_QUANTITIES]


def by_quantities(candidates: Candidates, text: str) -> Floats:
    """Return, from 0 to 1, how usual each word's sense is that has a quantity of the clue."""
    if not (quantities := _ways_to_write(text)):
        return np.zeros(len(candidates))
    synsets = candidates.meanings.synsets
    has_it = np.zeros(len(synsets), bool)
    for way in (way for ways in quantities for way in ways):
        for found in re.finditer(re.escape(way).encode() + rb"\b", synsets.text):
            before = bytes(synsets.text[found.start() - 1 : found.start()])
            if before in b" \t(":  # not the end of "1100 years" or "twenty-four hours"
                has_it[bisect_right(synsets.starts, found.start()) - 1] = True
    return candidates.best(has_it[candidates.synsets] * (1 + np.sqrt(candidates.shares)) / 2)
