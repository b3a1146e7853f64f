"""What a worksheet says, from the table `[sheet]` in its language's data."""

from wordworth.core.numerals import numeral
from wordworth.language.language import Language
from wordworth.scoring.ranges import Range
from wordworth.scoring.scorer import Scorer

_IN_SYMBOLS = {"between": "{}–{}", "at_least": "≥ {}", "at_most": "≤ {}"}
_CENTS = 100


class Wording:
    def __init__(self, language: Language) -> None:
        self.language, texts = language.code, language.sheet
        self._kinds: dict[str, str] = texts.get("kinds", {})
        self.texts: dict[str, str] = _IN_SYMBOLS | texts

    def _worth(self, wanted: Range) -> str:
        ends = [numeral(end) for end in (wanted.low, wanted.high) if end is not None]
        if wanted.kind or wanted.exact is not None:
            return self._kinds.get(wanted.kind, str(wanted))
        shape = "between" if len(ends) > 1 else "at_most" if wanted.low is None else "at_least"
        return self.texts[shape].format(*ends)

    def _is_money(self, wanted: Range, scorer: Scorer) -> bool:
        return wanted.exact == _CENTS and scorer.name == "sum" and "question_money" in self.texts

    def question(self, wanted: Range | None, scorer: Scorer) -> str:
        if wanted is None:
            return self.texts["question"]
        if self._is_money(wanted, scorer):
            return self.texts["question_money"]
        asked = (wanted.kind and self.texts.get("question_kind")) or self.texts["question_worth"]
        return asked.format(self._worth(wanted))

    def instructions(self, wanted: Range | None, scorer: Scorer) -> str:
        working = self.texts[{"sum": "add", "product": "multiply", "root": "root"}[scorer.combine]]
        if wanted is None:
            return working
        ticking = self.texts["tick_money" if self._is_money(wanted, scorer) else "tick"]
        return f"{working} {ticking.format(self._worth(wanted))}"
