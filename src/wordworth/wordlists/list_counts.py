"""What a table's numbers say about how common its words are."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from wordworth.errors import quote
from wordworth.files.tables import Row, cell, decimal_marks, plain_number

_RANK_NAME = re.compile(r"rank|position|index|id|no\.?|nr\.?|number|#|row")
_COUNT_NAME = re.compile(r".*(?:count|freq|score|occurrence|zipf|weight|uses).*")
_SIZE_NAME = re.compile(r"length|len|letters|syllables|year|page|level|grade|week")
NUMBER_NAMES = (_RANK_NAME, _COUNT_NAME, _SIZE_NAME)
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum:?", re.IGNORECASE)


def _number(text: str, marks: str = "") -> float | None:
    number = plain_number(text, marks)
    return float(number) if number and abs(float(number)) < 1e100 else None


def ends_in_total(body: Sequence[Row], numeric: list[int]) -> bool:
    """Say whether the last row adds up the others, rather than listing the word "total"."""
    if len(body) < 3 or not any(map(_TOTAL.fullmatch, body[-1])):
        return False
    sums = {n: sum(_number(cell(row, n)) or 0 for row in body[:-1]) for n in numeric}
    return any(
        math.isclose(total, _number(cell(body[-1], n)) or -1, rel_tol=1e-4)
        for n, total in sums.items()
    )


def counts_in(
    body: Sequence[Row],
    word_column: int,
    numeric: list[int],
    header: list[list[str]],
    name: str,
    notes: list[str],
) -> list[float] | None:
    """Return how common the list says each word is: its counts, else the inverse of its ranks."""

    def named(n: int, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, header[n]))

    def numbers_the_rows(n: int) -> bool:
        numbers = [_number(cell(row, n)) for row in body[:50]]
        steps = all(a is not None and b == a + 1 for a, b in pairwise(numbers))
        return n < word_column and numbers[:1] in ([0], [1]) and steps

    usable = [n for n in numeric if n != word_column and not named(n, _SIZE_NAME)]
    counting = [
        n for n in usable if named(n, _COUNT_NAME) and not any("rank" in one for one in header[n])
    ]
    ranking = [n for n in usable if any("rank" in one for one in header[n])]
    counting = counting or [
        n
        for n in usable
        if n not in ranking and not named(n, _RANK_NAME) and not numbers_the_rows(n)
    ]
    ranking = ranking or [n for n in usable if not any(header[n]) and numbers_the_rows(n)]
    if not counting and not ranking:
        return None
    texts = [cell(row, (counting or ranking)[0]) for row in body]
    marks = decimal_marks(texts)
    numbers = [_number(text, marks) for text in texts]
    if odd := [
        text for text, number in zip(texts, numbers, strict=True) if text and number is None
    ]:
        notes.append(f"{name}: a count that is no number, such as {quote(odd[0])}, was read as 0")
    if counting:
        return [number or 0 for number in numbers]
    return [0 if number is None else 1 / (abs(number) + 1) for number in numbers]
