"""Kinds of number, and how rare each is."""

from collections.abc import Callable, Iterator
from itertools import accumulate, count, takewhile
from math import isqrt, log, log2, log10
from operator import mul

from wordworth.core.numerals import numeral

# Miller-Rabin with these bases is proved exact below 3.3e24, and no exception to it is small.
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def is_prime(n: int) -> bool:
    if n < 2 or any(n % prime == 0 for prime in _WITNESSES):
        return n in _WITNESSES
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    for base in _WITNESSES:
        power = pow(base, (n - 1) >> twos, n)
        if power != 1 and all(pow(power, 1 << k, n) != n - 1 for k in range(twos)):
            return False
    return True


def is_square(n: int) -> bool:
    return n >= 0 and isqrt(n) ** 2 == n


def is_cube(n: int) -> bool:
    n = abs(n)
    root = 1 << -(-n.bit_length() // 3)
    while root**3 > n:  # Newton's method in whole numbers, from above
        root = (2 * root + n // (root * root)) // 3
    return root**3 == n


def _factorials_to(n: int) -> Iterator[int]:
    return takewhile(n.__ge__, accumulate(count(1), mul))


KINDS: dict[str, Callable[[int], bool]] = {
    "even": lambda n: n % 2 == 0,
    "odd": lambda n: n % 2 == 1,
    "prime": is_prime,
    "square": is_square,
    "cube": is_cube,
    "triangular": lambda n: is_square(8 * n + 1),
    "factorial": lambda n: n in _factorials_to(n),
    "fibonacci": lambda n: n >= 0 and (is_square(5 * n * n + 4) or is_square(5 * n * n - 4)),
    "palindromic": lambda n: (digits := numeral(n)) == digits[::-1],
}

# For each kind, about one in 2**bits of the numbers up to n belongs to it.
_RARITY_BITS: dict[str, Callable[[int], float]] = {
    "factorial": lambda n: log2(n) - log2(len(list(_factorials_to(n)))),
    "fibonacci": lambda n: log2(n) - log2(1 + log(n, 1.618)),
    "cube": lambda n: log2(n) * 2 / 3,
    "square": lambda n: log2(n) / 2,
    "triangular": lambda n: (log2(n) - 1) / 2,
    "palindromic": lambda n: log2(10) * int((log10(n) + 1) / 2),
    "prime": lambda n: log2(max(log(n), 1)),
}


def curiosity(n: int) -> tuple[float, tuple[str, ...]]:
    """Return how surprising a number's kinds are together, and those kinds, rarest first."""
    size = max(abs(n), 1)
    bits = {kind: rarity(size) for kind, rarity in _RARITY_BITS.items() if KINDS[kind](n)}
    # The 1 puts a number of any kind before a number of none.
    return bool(bits) + sum(bits.values()), tuple(sorted(bits, key=lambda kind: -bits[kind]))
