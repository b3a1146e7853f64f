"""A sheet of words to be added up. Given a worth, half of them have it, and pupils find which."""

from random import Random

from wordworth.core.errors import refusal
from wordworth.core.messages import named
from wordworth.core.records import Results
from wordworth.language.topics import Clued
from wordworth.scoring.ranges import ANY, Range
from wordworth.scoring.worths import Score
from wordworth.worksheets import choosing
from wordworth.worksheets.lettering import shuffled
from wordworth.worksheets.planning import SheetPlan


def _require_both_sorts(plan: SheetPlan, words: list[Score], wanted: Range) -> None:
    """Refuse a worth that all of the words have, or none, and say what narrowed them."""
    right = sum(word.worth in wanted for word in words)
    if 0 < right < len(words):
        return
    request = plan.request
    narrowers = {
        "kind_of": request.kind_of,
        "about": request.about,
        "length": request.length,
        "wordlist": request.lists.asked,
    }
    options = [option for option, value in narrowers.items() if value]
    names = list(map(named, options))
    among = "of yours" if plan.pool.is_own else "for a class"
    if names:
        among += f" that meets {' and '.join(names)}"
    cause = f"{'every' if right else 'no'} word {among} is worth {wanted}"
    otherwise = f"or change {' or '.join(names)}" if names else "or other words"
    raise refusal(
        "no_such_worth", cause, "choose another worth", otherwise, option="worth", options=options
    )


def _chosen(plan: SheetPlan, wanted: Range | None) -> list[Score]:
    def scored(words: list[Clued]) -> list[Score]:
        return choosing.scored([clued.word for clued in words], plan.scorer, ANY, needs_value=False)

    to_draw = plan.count - len(plan.included)
    if not wanted or not to_draw:
        return scored(plan.words_in_order()[: plan.count])
    words = scored(plan.usable)
    _require_both_sorts(plan, words, wanted)
    drawn = choosing.half_worth(words, wanted, to_draw, Random(plan.seed), own=plan.pool.is_own)
    return [*scored(plan.included), *drawn]


def sheet_of_sums(plan: SheetPlan) -> tuple[Results[Score], str]:
    """Return the words of the first version, and the page."""
    request = plan.request
    wanted = request.worth[0][1] if request.worth else None
    chosen = _chosen(plan, wanted)
    plan.note_shortage(len(chosen))
    plan.notes += plan.scorer.skipped_note(" ".join(word.text for word in chosen))
    versions = [chosen, *(shuffled(chosen, chance) for chance in plan.randoms_per_copy()[1:])]
    html = plan.printer().sums(versions, wanted, hints=request.hints or request.level == "easy")
    return Results(chosen, notes=plan.notes), html
