"""From an equation as it is typed to its terms."""

import re
import unicodedata
from itertools import groupby

from wordworth.core.errors import InputError, message_of, quote, refusal
from wordworth.core.messages import Message
from wordworth.letters.speller import Letters, Speller
from wordworth.search.equations.qat import qat_notes
from wordworth.search.equations.terms import (
    NO_LIMIT,
    Equation,
    Filler,
    Form,
    LengthTotal,
    Piece,
    Run,
    Shape,
    Variable,
)
from wordworth.search.patterns import Pattern, punctuation_notes

_SHOWN = 20  # characters of the equation, from the place of a fault
_SPAN = r"(?:\d+\s*(?:-|–|\.\.)\s*\d*|(?:-|–|\.\.)\s*\d+|\d+)"  # 3, 3-5, 3-, -5 or 3..5
_COMPARISON = r"!=|<=|>=|[=<>≠≤≥]"
_SIGNS = {"≠": "!=", "≤": "<=", "≥": ">="}
_WILDCARDS = ".?_*@#…"
_IGNORED = "-–'’·"
_TOKEN = re.compile(r"(?s)(?P<variable>~?[A-Z])|(?P<jumble>/[^\W\d_A-Z]*)|\[[^\[\]]*\]|.")
_STRAYS = {
    "~": ("~ needs a variable after it", "write one such as A~A"),
    "[": ("a [ has no partner", "write a choice of letters as [abc]"),
    "]": ("a ] has no partner", "write a choice of letters as [abc]"),
    "{": ("a kind goes at the end of a form, in braces", "write one such as AB{fruit}"),
    ",": ("a comma separates nothing", "put semicolons between the parts, as in AB;BA"),
}


def parse(text: str, speller: Speller, symbols: Letters) -> Equation:
    """Return an equation's terms. `symbols` are all the letters that entries may have."""
    return _EquationParser(text, speller, symbols).parsed()


class _EquationParser:
    """Each method reads the text from `start` up to `end`."""

    def __init__(self, text: str, speller: Speller, symbols: Letters) -> None:
        self._text, self._speller, self._symbols = text, speller, symbols
        self._equation = Equation([], [], [], [], set(), [])
        self._constrained: dict[str, int] = {}  # where each variable is first in a constraint

    def _fault(self, place: int, cause: str, remedy: str) -> InputError:
        rest = self._text[place:].partition(";")[0][:_SHOWN]
        where = f"at character {place + 1}" + (f", {quote(rest)}" if rest.strip() else "")
        return refusal(
            "bad_equation",
            f"in the equation {where}: {cause}",
            remedy,
            option="equation",
            character=place + 1,
        )

    def parsed(self) -> Equation:
        for part in re.finditer(r"[^;\s](?:[^;]*[^;\s])?", self._text):
            if part[0][0] == "|":
                self._total(*part.span())
            elif part[0][0] in "!≠":
                self._differing(*part.span())
            elif re.match(r"[A-Z]\s*=", part[0]):
                self._shape(*part.span())
            else:
                self._form(*part.span())
        if not (forms := self._equation.forms):
            raise refusal(
                "bad_equation",
                "the equation has no form",
                "write one such as AB;BA",
                option="equation",
            )
        for name, place in self._constrained.items():
            if not any(name in form.variables for form in forms):
                raise self._fault(
                    place, f"no form has the variable {name}", "add it to one, or drop this part"
                )
        if len(forms) > 1 and not any(form.variables for form in forms):
            cause = "small letters stand for themselves, so nothing links these forms"
            remedy = "write the letters that they share as capitals: AB;BA"
            self._equation.notes.append(Message("no_variables", cause, remedy))
        return self._equation

    def _match(self, expression: str, start: int, end: int) -> re.Match[str]:
        """Match an expression whose parts are all optional, so that it shows where it stops."""
        found = re.compile(expression, re.DOTALL).match(self._text, start, end)
        assert found
        return found

    def _names(self, found: re.Match[str]) -> str:
        for name in re.compile("[A-Z]").finditer(self._text, *found.span("names")):
            self._constrained.setdefault(name[0], name.start())
        return "".join(found["names"].split())

    def _span(self, found: re.Match[str]) -> tuple[int, int]:
        ends = [end.strip() for end in re.split(r"-|–|\.\.", found["span"])]
        low, high = int(ends[0] or 0), int(ends[-1] or NO_LIMIT)
        if low > high and ends[-1]:
            raise self._fault(found.start("span"), "the lengths run backwards", "write them as 3-5")
        return min(low, NO_LIMIT - 1), min(high, NO_LIMIT)

    def _total(self, start: int, end: int) -> None:
        closed = rf"\|\s*(?:(?P<sign>{_COMPARISON})\s*(?P<span>{_SPAN})?)?"
        found = self._match(rf"\|\s*(?:(?P<names>[A-Z][A-Z\s]*)(?:{closed})?)?", start, end)
        sign = _SIGNS.get(found["sign"], found["sign"])
        if not found["span"] or found.end() < end:
            remedy = "write one such as |A|=3, |AB|=5-7 or |A|>2"
            raise self._fault(found.end(), "this is not how a length goes on", remedy)
        low, high = self._span(found)
        if sign not in ("=", "!="):
            if not found["span"].isdecimal():
                raise self._fault(found.start("span"), f"{sign} takes one number", "write |A|>2")
            step = len(sign) == 1
            low, high = (0, high - step) if sign[0] == "<" else (low + step, NO_LIMIT)
        total = LengthTotal(self._names(found), low, high, found[0], negated=sign == "!=")
        self._equation.totals.append(total)
        if sign in ("=", ">="):
            self._let_be_empty(total.names, found["span"])

    def _let_be_empty(self, names: str, span: str) -> None:
        if len(names) == 1 and re.match(r"0+(?!\d)", span):
            self._equation.may_be_empty.add(names)

    def _differing(self, start: int, end: int) -> None:
        found = self._match(r"(?:(?:!=|≠)\s*(?P<names>[A-Z][A-Z\s]*)?)?", start, end)
        remedy = "name two variables or more, once each, as in !=ABC"
        if not found["names"] or found.end() < end:
            raise self._fault(found.end(), "this is not how a difference goes on", remedy)
        if len(names := self._names(found)) < 2 or len(set(names)) < len(names):
            raise self._fault(start, "a variable cannot differ from itself", remedy)
        self._equation.differing.append(names)

    def _shape(self, start: int, end: int) -> None:
        source, remedy = self._text[start:end], "write one such as A=(3-4:g*)"
        opening = rf"(?P<names>[A-Z])\s*=\s*(?P<open>\()?\s*(?P<span>{_SPAN})?\s*:?\s*"
        found = self._match(opening, start, end)
        if found["open"] and not source.endswith(")"):
            raise self._fault(found.start("open"), "a ( has no partner", remedy)
        pieces = self._pieces(found.end(), end - bool(found["open"]))
        if not pieces and not found["span"]:
            raise self._fault(start, "the variable has no length or pattern", remedy)
        name = self._names(found)
        if found["span"]:
            self._equation.totals.append(LengthTotal(name, *self._span(found), source))
            self._let_be_empty(name, found["span"])
        for piece in pieces:
            if isinstance(piece, Variable):
                raise self._fault(
                    found.end(), "a variable's pattern cannot hold a variable", remedy
                )
            self._equation.shapes.append(Shape(name, piece, source))
            self._equation.totals.append(LengthTotal(name, piece.shortest, piece.longest, source))

    def _form(self, start: int, end: int) -> None:
        form = rf"(?:(?P<span>{_SPAN})\s*:)?(?P<body>.*?)(?:\{{(?P<kind>[^{{}}]*)\}})?\Z"
        found = self._match(form, start, end)
        if not (pieces := self._pieces(*found.span("body"))):
            raise self._fault(
                start, "the form has no letters or variables", "write one such as AkB"
            )
        kind = found["kind"] and found["kind"].strip()
        if kind == "":
            raise self._fault(found.end("body"), "the braces are empty", "write AB{fruit}")
        self._equation.notes.extend(punctuation_notes(found["body"]) + qat_notes(found["body"]))
        lengths = self._span(found) if found["span"] else ()
        self._equation.forms.append(Form(pieces, kind, *lengths))

    def _pieces(self, start: int, end: int) -> tuple[Piece, ...]:
        pieces: list[Piece] = []
        tokens = _TOKEN.finditer(self._text, start, end)
        for is_variable, run in groupby(tokens, key=lambda token: token.lastgroup == "variable"):
            if is_variable:
                pieces += (Variable(token[0][-1], token[0][0] == "~") for token in run)
            elif filler := self._filler(list(run)):
                pieces.append(filler)
        return tuple(pieces)

    def _filler(self, tokens: list[re.Match[str]]) -> Filler | None:
        runs: list[Run] = [()]
        for is_jumble, group in groupby(tokens, key=lambda token: token.lastgroup == "jumble"):
            if is_jumble:
                runs[-1] += tuple(map(self._jumble, group))
            else:
                first, *later = self._runs(list(group))
                runs[-1:] = [runs[-1] + first, *later]
        text = "".join(token[0] for token in tokens)
        is_literal = set(text).isdisjoint(_WILDCARDS + "[/")
        literal = self._speller.encode(text) if is_literal else None
        return Filler(tuple(runs), literal) if runs != [()] else None

    def _jumble(self, token: re.Match[str]) -> Letters:
        if not (letters := self._speller.encode(token[0])):
            raise self._fault(token.start(), "/ needs small letters after it", "write /triangle")
        return letters

    def _runs(self, tokens: list[re.Match[str]]) -> list[Run]:
        for token in tokens:
            self._check(token)
        text = "".join(token[0] for token in tokens)
        if set(text).isdisjoint(_WILDCARDS + "[") and not self._speller.encode(text):
            return [()]
        try:
            return list(map(tuple, Pattern(text, self._speller, self._symbols).runs))
        except InputError as error:
            message = message_of(error)
            cause = str(message.values["fault"])
            raise self._fault(tokens[0].start(), cause, message.remedies[0]) from None

    def _check(self, token: re.Match[str]) -> None:
        sign = token[0]
        if len(sign) > 1 or sign in _WILDCARDS + _IGNORED or sign.isspace():
            return
        if sign in _STRAYS:
            raise self._fault(token.start(), *_STRAYS[sign])
        if sign.isupper():  # Cyrillic А and Greek Α look just like the variable
            cause = f"{quote(sign)} is none of the variables, which are the Latin capitals A to Z"
            raise self._fault(token.start(), cause, "write letters small")
        if not sign.isalpha() and unicodedata.category(sign)[0] != "M":
            remedy = "a form has letters, variables and . * @ # [abc] /abc; a length is |A|=3"
            raise self._fault(token.start(), f"{quote(sign)} has no meaning here", remedy)
