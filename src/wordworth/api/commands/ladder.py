"""Word ladders."""

from wordworth.api.answers import Answer, Command, unless_all
from wordworth.api.library.public import public
from wordworth.api.loading import search_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
)
from wordworth.api.options.shared import (
    RANKED_DEFAULTS,
    SearchOptions,
)
from wordworth.core.records import Results
from wordworth.search.ladders import Ladder, shortest_ladders


class LadderOptions(SearchOptions):
    text = argument(validators.short_text, "the first word")
    other = argument(validators.short_text, "the last word")


@public(RANKED_DEFAULTS)
def ladders(options: LadderOptions) -> Results[Ladder]:
    """Return the shortest ladders from one word to another, those of the commonest words first.

    Each step changes one letter. The two ends need not be in the list.
    """
    return shortest_ladders(options.text, options.other, search_of(options))


COMMAND = Command(
    LadderOptions, lambda options: Answer(results=ladders(options)), has_limit=unless_all
)
