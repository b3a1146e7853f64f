"""The longest palindrome of whole words that ends at each word break.

A palindromic tree (Rubinchik and Shur's eertree) has a node for each distinct palindrome, linked
to its longest proper palindromic suffix. Those suffixes fall into a few series whose lengths step
evenly, and each series reuses its answer from one step earlier. So even a text of one repeated
letter, where everything is a palindrome, takes about linear time.
"""

from array import array
from collections.abc import Iterator

from wordworth.core.budget import Budget
from wordworth.letters.speller import Letters
from wordworth.scoring.ranges import Range

_EMPTY = 0  # the root of the even palindromes; node 1, of length -1, is that of the odd


def longest_runs(
    letters: Letters, breaks: bytearray, lengths: Range, budget: Budget
) -> Iterator[tuple[int, int]]:
    for start, end in _longest_at_each_break(letters, breaks, budget):
        if end - start in lengths:
            yield start, end
        elif end - start > (lengths.low or 0):  # a shorter one that ends here may still be wanted
            budget.check()
            start = max(start, end - (lengths.high or end))
            while 0 <= (start := breaks.find(1, start, end)) <= end - (lengths.low or 0):
                if end - start in lengths and (run := letters[start:end]) == run[::-1]:
                    yield start, end
                    break
                start += 1


def _longest_at_each_break(
    letters: Letters, breaks: bytearray, budget: Budget
) -> Iterator[tuple[int, int]]:
    text, nowhere = "\0" + letters, len(letters)
    size, link, step, series, earliest = (
        array("i", pair) for pair in ((0, -1), (1, 1), (0, 0), (0, 0), (0, 0))
    )
    # Most nodes have one child at most, which an array holds in a tenth of a dictionary's space.
    first_code, first_child = array("i", (0, 0)), array("i", (0, 0))
    other_children: dict[tuple[int, int], int] = {}

    def child(node: int, code: int) -> int:
        return (
            first_child[node]
            if first_code[node] == code
            else other_children.get((node, code), _EMPTY)
        )

    last = _EMPTY
    for end, letter in enumerate(letters, 1):
        if not end & 0xFFFF:
            budget.check()
        node, code = last, ord(letter)
        while text[end - size[node] - 1] != letter:
            node = link[node]
        if not (last := child(node, code)):
            shorter = link[node]
            while text[end - size[shorter] - 1] != letter:
                shorter = link[shorter]
            suffix, last = child(shorter, code), len(size)
            size.append(size[node] + 2)
            link.append(suffix)
            step.append(size[last] - size[suffix])
            series.append(series[suffix] if step[last] == step[suffix] else suffix)
            for column in (earliest, first_code, first_child):
                column.append(0)
            if first_code[node]:
                other_children[node, code] = last
            else:
                first_code[node], first_child[node] = code, last

        best, node = nowhere, last
        while node:
            start = end - size[series[node]] - step[node]
            if not breaks[start]:
                start = nowhere
            if step[node] == step[link[node]] and earliest[link[node]] < start:
                start = earliest[link[node]]
            earliest[node] = start
            if start < best:
                best = start
            node = series[node]
        if breaks[end] and best < end:
            yield best, end
