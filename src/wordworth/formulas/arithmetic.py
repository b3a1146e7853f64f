"""Exact arithmetic on a formula's tree. It becomes a function once, to be run for many values."""

from collections.abc import Callable
from fractions import Fraction
from operator import add, mul, sub
from typing import Protocol

from wordworth.core.errors import InputError, over_limit, quote, refusal
from wordworth.formulas.syntax import Node
from wordworth.formulas.tokens import OF_NUMBERS
from wordworth.scoring.scorer import digital_root

MOST_DIGITS = 1000
_TOO_LARGE = 10**MOST_DIGITS
_OPERATIONS = {"+": add, "-": sub, "*": mul}

Number = int | Fraction
Values = dict[str, Number]
Evaluator = Callable[[Values], Number]


class Digits(int):
    """A whole number that keeps its leading zeros, until something is reckoned with it."""

    text: str

    def __str__(self) -> str:
        return self.text


class Scope(Protocol):
    def name_of(self, letter: str) -> str: ...
    def of_word(self, call: Node) -> Number | Callable[[str], Number]:
        """Return what a word or a function of one comes to; or else that function, of digits."""


def as_number(digits: str) -> Number:
    if len(digits) > MOST_DIGITS:
        raise _too_large(digits)
    if "." in digits:
        return _simplest(Fraction(digits))
    if digits[0] != "0" or len(digits) <= 1:
        return int(digits)
    number = Digits(digits)
    number.text = digits
    return number


def number_text(number: Number) -> str:
    """Return a number exactly: as a decimal if that ends, and else as a fraction."""
    places = next((n for n in range(1, 20) if 10**n % number.denominator == 0), 0)
    if isinstance(number, int) or not places:
        return str(number)
    whole, rest = divmod(int(abs(number) * 10**places), 10**places)
    return f"{'-' if number < 0 else ''}{whole}.{rest:0{places}}"


def _simplest(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def _too_large(text: str) -> InputError:
    return over_limit(quote(text), f"{MOST_DIGITS:,} digits")


def impossible(node: Node, value: object, *remedies: str) -> InputError:
    cause = f"{quote(node.text)} comes to {quote(value)[1:-1]}"
    return refusal("impossible_piece", cause, *remedies, piece=node.text)


def digits_of(node: Node, value: Number) -> str:
    """Return a piece's digits."""
    if value < 0 or not isinstance(value, int):
        fault = "negative" if value < 0 else "a fraction"
        raise impossible(node, number_text(value), f"a piece cannot be {fault}")
    return str(value)


def _checked(node: Node, number: Number) -> Number:
    if abs(number.numerator) >= _TOO_LARGE or number.denominator >= _TOO_LARGE:
        raise _too_large(node.text)
    return _simplest(number)


def _divided(node: Node, divisor: Node, dividend: Number, by: Number) -> Number:
    if not by:
        cause = f"{quote(node.text)} divides by zero, as {quote(divisor.text)} comes to 0"
        raise refusal("division_by_zero", cause, piece=node.text)
    return Fraction(dividend) / by


def _power(node: Node, base: Number, exponent: Number) -> Number:
    if not isinstance(exponent, int):
        raise impossible(node.parts[1], number_text(exponent), "a power must be a whole number")
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * abs(exponent) > _TOO_LARGE.bit_length():
        raise _too_large(node.text)
    raised = base ** abs(exponent)
    return _checked(node, raised if exponent >= 0 else _divided(node, node.parts[0], 1, raised))


def _digit_sum(node: Node, value: Number) -> int:
    unsigned = -value if value < 0 else value  # as in c:geo
    total = sum(map(int, digits_of(node.parts[0], unsigned)))
    return total if node.value == "cs" else digital_root(total)


def compiled(node: Node, scope: Scope) -> Evaluator:
    """Return the function that gives a tree's number, from those of its variables."""
    if node.kind == "variable":
        name = scope.name_of(node.value)
        return lambda values: values[name]
    if node.kind == "number":
        number = as_number(node.value)
        return lambda values: number
    if node.kind == "word" or (node.kind == "call" and node.value not in OF_NUMBERS):
        if not callable(result := scope.of_word(node)):
            return lambda values: result
        inner = compiled(node.parts[0], scope)
        return lambda values: result(digits_of(node.parts[0], inner(values)))
    first, *rest = parts = [compiled(part, scope) for part in node.parts]
    if node.kind == "call":
        return lambda values: _digit_sum(node, first(values))
    if node.kind == "negative":
        return lambda values: -first(values)
    if node.kind == "power":
        return lambda values: _power(node, first(values), rest[0](values))
    if node.kind == "joined":
        pieces = list(zip(node.parts, parts, strict=True))
        return lambda values: as_number(
            "".join([digits_of(piece_text, of(values)) for piece_text, of in pieces])
        )
    steps = list(zip(node.value, node.parts[1:], rest, strict=True))

    def chain(values: Values) -> Number:
        total = first(values)
        for sign, part, evaluate in steps:
            if sign == "/":
                total = _checked(node, _divided(node, part, total, evaluate(values)))
            else:
                total = _checked(node, _OPERATIONS[sign](total, evaluate(values)))
        return total

    return chain
