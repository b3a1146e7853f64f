"""Whole numbers as text."""


def numeral(number: int) -> str:
    """Return a number in decimal. Unlike `str`, this has no limit of 4,300 digits."""
    if number.bit_length() < 2000:
        return str(number)
    from decimal import Decimal

    return str(Decimal(number))


def digit_sum(number: int) -> int:
    return sum(map(int, numeral(abs(number))))


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return "1 entry" or "2,000 entries"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
