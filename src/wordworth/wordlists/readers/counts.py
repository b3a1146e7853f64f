"""What a table's numbers say about how common its words are."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from wordworth.core.errors import quote
from wordworth.core.messages import Message
from wordworth.files.tables import Row, cell, decimal_marks, plain_number, sample
from wordworth.wordlists.readers.reading import ListReading

_ID_NAME = re.compile(
    r"rank|position|index|(?:.* |word)?id|key|no\.?|nr\.?|number|#|row|dice|rolls?"
)
_COUNT_NAME = re.compile(r".*(?:count|freq|score|occurrence|zipf|weight|uses).*")
_SIZE_NAME = re.compile(r"length|len|letters|syllables|year|page|level|grade|week")
NUMBER_NAMES = (_ID_NAME, _COUNT_NAME, _SIZE_NAME)
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum:?", re.IGNORECASE)
_DICE = re.compile(r"[1-6]{4,}")
_LONGEST_ID = 20  # digits
_MANY_ROWS = 30  # among so many, counts that never tie and never fall are not to be expected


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


def _identifies_rows(texts: Sequence[str], stands_first: bool) -> bool:
    """Say whether a column with no header holds row numbers, ids or dice numbers.

    Those never repeat, as counts soon do, and they rise in even steps or fill their range.
    """
    codes = [re.sub(r"(?<=\d)[- ](?=\d)", "", text) for text in texts]  # dice may be 1-1-2-6
    if not all(code.isdecimal() and len(code) <= _LONGEST_ID for code in codes):
        return False
    numbers = list(map(int, codes))
    if len(set(numbers)) < len(numbers) or len(numbers) < 2:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    if max(steps) < 0:  # sorted with the commonest first
        return False
    are_dice = len(set(map(len, codes))) == 1 and all(map(_DICE.fullmatch, codes))
    if are_dice or any(code != "0" and code.startswith("0") for code in codes):
        return True
    if len(numbers) >= _MANY_ROWS:
        return min(steps) > 0 or max(numbers) - min(numbers) < 2 * len(numbers)
    by_ones = min(steps) > 0 and steps.count(1) * 2 > len(steps)
    return by_ones and (stands_first or len(numbers) > 2)


def counts_in(
    body: Sequence[Row],
    word_column: int,
    numeric: list[int],
    header: list[list[str]],
    reading: ListReading,
) -> list[float] | None:
    """Return how common the list says each word is: its counts, else the inverse of its ranks."""

    def is_called(n: int, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, header[n]))

    def may_count(n: int) -> bool:
        if n in ranking or is_called(n, _ID_NAME):
            return False
        return not _identifies_rows([cell(row, n) for row in body], n < word_column)

    def likeness_to_ids(n: int) -> tuple[bool, bool, bool]:
        """Of several columns of numbers, counts are the ones that fall, repeat or come later."""
        numbers = [_number(cell(row, n)) or 0 for row in sample(body)]
        never_fall, distinct = numbers == sorted(numbers), len(set(numbers))
        is_sorted_down = distinct > 1 and numbers == sorted(numbers, reverse=True)
        return not is_sorted_down, never_fall or distinct == len(numbers), n < word_column

    usable = [n for n in numeric if n != word_column and not is_called(n, _SIZE_NAME)]
    ranking = [n for n in usable if any("rank" in cell for cell in header[n])]
    counting = [n for n in usable if is_called(n, _COUNT_NAME) and n not in ranking]
    counting = counting or sorted(filter(may_count, usable), key=likeness_to_ids)
    if not counting and not ranking:
        return None
    texts = [cell(row, (counting or ranking)[0]) for row in body]
    marks = decimal_marks(texts)
    numbers = [_number(text, marks) for text in texts]
    if odd := [
        text for text, number in zip(texts, numbers, strict=True) if text and number is None
    ]:
        fault = f"a count that is no number, such as {quote(odd[0])}, was read as 0"
        reading.notes.append(Message("bad_count", f"{reading.name}: {fault}", file=reading.name))
    if counting:
        return [number or 0 for number in numbers]
    return [0 if number is None else 1 / (abs(number) + 1) for number in numbers]
