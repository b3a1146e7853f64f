"""Whole numbers as text."""

LARGEST_EXACT = 2**53  # past this, JavaScript rounds a number
_FEW_BITS = 2000  # so small a number is quickly turned into digits the plain way


def numeral(number: int) -> str:
    """Return a number in decimal. Unlike `str`, this has no limit and takes no quadratic time."""
    if number.bit_length() < _FEW_BITS:
        return str(number)
    from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
    from functools import cache

    exact = Context(prec=MAX_PREC, Emax=MAX_EMAX)
    two_to_the = cache(lambda bits: exact.power(2, bits))

    def as_decimal(part: int, bits: int) -> Decimal:
        """Convert each half of the bits, and join them by Decimal's fast multiplication."""
        if bits < _FEW_BITS:
            return Decimal(part)
        low = bits // 2
        upper, lower = as_decimal(part >> low, bits - low), as_decimal(part & (1 << low) - 1, low)
        return exact.fma(upper, two_to_the(low), lower)

    digits = str(as_decimal(abs(number), number.bit_length()))
    return f"-{digits}" if number < 0 else digits


def digit_sum(number: int) -> int:
    return sum(map(int, numeral(abs(number))))


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return "1 entry" or "2,000 entries"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
