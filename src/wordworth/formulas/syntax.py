"""From tokens to a tree, by recursive descent. From the loosest binding to the tightest:

sum      = product {(+ | -) product}
product  = signed {(* | /) signed}
signed   = (+ | -) signed | joined [^ signed]
joined   = piece {piece} | piece (² | ³)
piece    = number | letter | 'word' | (sum) | function(…)
"""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from wordworth.core.errors import InputError, over_limit, quote, refusal
from wordworth.formulas.tokens import DEEPEST, Token, two_ways, written

Kind = Literal["number", "variable", "word", "call", "joined", "chain", "power", "negative"]
TERMS = ("number", "letter", "word", "group", "call")


class Node(NamedTuple):
    """A chain's `value` has the operator before each of its `parts` but the first."""

    kind: Kind
    value: str
    text: str
    parts: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def _multiplies(before: Token, sign: Token, after: Token, names: Container[str]) -> bool:
    """Say whether an x between two terms multiplies: it has no value, or has spaces around it."""
    if sign.kind != "letter" or sign.value not in "xX":
        return False
    if before.kind not in (*TERMS, "power") or after.kind not in TERMS:
        return False
    if sign.is_spaced and after.is_spaced:
        return True
    # A capital must stand apart, or WXY would be misread for lack of one value.
    return sign.value == "x" and "x" not in names and (before.value, after.value) != ("w", "y")


def with_times(
    tokens: Sequence[Token], names: Container[str], *, among_digits: bool = False
) -> list[Token]:
    """Return tokens in which each x that multiplies is an operator.

    Outside all brackets of coordinates, it stands `among_digits`, and may well be one of them.
    """
    read = list(tokens)
    for place, (sign, after) in enumerate(pairwise(tokens[1:]), 1):
        before = read[place - 1]
        if not _multiplies(before, sign, after, names):
            continue
        if among_digits and len(before.text) == len(after.text) == 1:
            is_like_a_digit = not sign.is_spaced and not (before.text + after.text).isupper()
            if is_like_a_digit or sign.value in names:
                three = written([before, sign, after])
                digits = f"{before.text}({sign.text}){after.text}"
                remedy = f"write ({before.text}*{after.text}), or {digits}"
                raise two_ways(three, "a product", "three digits", remedy)
        read[place] = sign._replace(kind="operator", value="*")
    return read


def _with_decimals(tokens: Sequence[Token]) -> list[Token]:
    """Return tokens in which 1.5, or 1,5, is one number."""
    read: list[Token] = []
    for token in tokens:
        kinds = [recent.kind for recent in (*read[-2:], token)]
        is_decimal = kinds == ["number", "mark", "number"] and read[-1].text in ".,"
        if is_decimal and not (read[-1].is_spaced or token.is_spaced or "." in read[-2].value):
            point, whole = read.pop(), read.pop()
            text = whole.text + point.text + token.text
            if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}|\.\d00)", text):
                remedy = "write it with no separator, or with fewer decimals"
                raise two_ways(text, "thousands", "a decimal", remedy)
            token = whole._replace(value=f"{whole.value}.{token.value}", text=text)
        read.append(token)
    return read


class _ExpressionParser:
    def __init__(self, tokens: Sequence[Token], names: Container[str], depth: int) -> None:
        self._tokens = with_times(_with_decimals(tokens), names)
        self._names, self._depth, self._place = names, depth, 0

    def _fault(self, cause: str, *remedies: str) -> InputError:
        return refusal("bad_formula", f"{quote(written(self._tokens))} {cause}", *remedies)

    def _taken(self, kind: str, values: str) -> str:
        token = self._tokens[self._place : self._place + 1]
        if not token or token[0].kind != kind or token[0].value not in values:
            return ""
        self._place += 1
        return token[0].value

    def _since(self, start: int) -> str:
        return written(self._tokens[start : self._place])

    def whole(self) -> Node:
        node = self._chain("+-")
        if self._place < len(self._tokens):
            raise self._fault(f"cannot have {quote(self._tokens[self._place].text)} there")
        return node

    def _chain(self, operators: str) -> Node:
        start, signs, parts = self._place, "", []
        while True:
            parts.append(self._chain("*/") if operators == "+-" else self._signed(self._depth))
            if not (sign := self._taken("operator", operators)):
                break
            signs += sign
        return Node("chain", signs, self._since(start), tuple(parts)) if signs else parts[0]

    def _signed(self, depth: int) -> Node:
        if depth > DEEPEST:
            raise over_limit("the depth of the formula", str(DEEPEST))
        start = self._place
        if sign := self._taken("operator", "+-"):
            inner = self._signed(depth + 1)
            return inner if sign == "+" else Node("negative", "", self._since(start), (inner,))
        base = self._joined(depth)
        if self._taken("operator", "^"):
            exponent = self._signed(depth + 1)
            return Node("power", "", self._since(start), (base, exponent))
        return base

    def _joined(self, depth: int) -> Node:
        start, pieces, powers = self._place, list[Node](), ""
        while self._place < len(self._tokens) and self._tokens[self._place].kind in TERMS:
            pieces.append(self._piece(self._tokens[self._place], depth))
            self._place += 1
            powers += self._taken("power", "23")
        if not pieces:
            at = self._tokens[self._place : self._place + 1]
            raise self._fault(
                f"lacks a number {f'before {quote(at[0].text)}' if at else 'at its end'}"
            )
        text = self._since(start)
        if powers and len(pieces) > 1:
            raise two_ways(text, "a power of one piece", "of them all", "add brackets")
        has_operators = any(token.kind == "operator" for token in self._tokens)
        if has_operators and any(
            token.is_spaced for token in self._tokens[start + 1 : self._place]
        ):
            whole, remedy = written(self._tokens), "put each piece in brackets"
            raise two_ways(whole, "several pieces", f"one in which {text} is joined", remedy)
        if powers:
            return Node("power", "", text, (pieces[0], Node("number", powers, powers)))
        return Node("joined", "", text, tuple(pieces)) if len(pieces) > 1 else pieces[0]

    def _piece(self, token: Token, depth: int) -> Node:
        if token.kind in ("group", "call"):
            if not token.inside:
                raise self._fault(f"has nothing in {quote(token.text)}")
            inner = _ExpressionParser(token.inside, self._names, depth + 1).whole()
            if token.kind == "call":
                return Node("call", token.value, token.text, (inner,))
            return Node("chain", "", token.text, (inner,))
        kind: Kind = "variable" if token.kind == "letter" else "number"
        return Node("word" if token.kind == "word" else kind, token.value, token.text)


def parsed(tokens: Sequence[Token], names: Container[str]) -> Node:
    return _ExpressionParser(tokens, names, 0).whole()
