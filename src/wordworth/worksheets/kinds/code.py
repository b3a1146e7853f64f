"""Words, or a message, with a number for each letter."""

import re
from collections.abc import Sequence
from random import Random

from wordworth.core.errors import refusal
from wordworth.core.messages import named
from wordworth.language.topics import Clued
from wordworth.scoring.scorer import Scorer
from wordworth.worksheets.versions import Materials, PuzzleKind, PuzzleWord, Version


def _require_distinct_values(scorer: Scorer) -> None:
    values = [value for value in map(scorer.value, scorer.speller.codes) if value is not None]
    if len(set(values)) < len(values):
        raise refusal(
            "ambiguous_code",
            f"letters share their values under {scorer.name}, so no one could decode them",
            f"choose another {named('scheme')}, such as sum or reverse",
            option="scheme",
        )


def _set(
    words: Sequence[Clued], spares: Sequence[Clued], materials: Materials, chance: Random
) -> Version:
    scorer, found = materials.scorer, []
    _require_distinct_values(scorer)
    for text in [materials.message] if materials.message else [clued.word for clued in words]:
        parts = filter(None, map(scorer.speller.encode, re.split(r"[\s-]+", text)))
        numbers = [[scorer.value(letter) for letter in part] for part in parts]
        if numbers and not any(None in part for part in numbers):
            code = " / ".join(" ".join(map(str, part)) for part in numbers)
            found.append(PuzzleWord(text=text, code=code))
    return Version(found)


CODE = PuzzleKind(_set, "every letter must have a value")
