"""What a word means, which lists have it, and its hooks."""

from wordworth.api.answers import Answer, Command
from wordworth.api.library.public import public
from wordworth.api.loading import alphabet_of, lists_of
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    argument,
)
from wordworth.api.options.shared import (
    ListOptions,
)
from wordworth.core.records import Results
from wordworth.search.defining import HOOK_LIST, Definition, definition_of


class DefineOptions(ListOptions):
    text = argument(validators.short_text, "the word or phrase")
    wordlist = ListOptions.wordlist.saying(
        f"the list that allows the word or not, and gives its hooks (default {HOOK_LIST})"
    )
    no_filter = ListOptions.no_filter.saying(
        "show slurs, obscenities, and senses about sex, drugs or torture"
    )


@public({"wordlist": HOOK_LIST})
def define(options: DefineOptions) -> Results[Definition]:
    """Return an English word's one definition; or none, with near spellings in the notes."""
    return definition_of(options.text, lists_of(options), alphabet_of(options))


COMMAND = Command(DefineOptions, lambda options: Answer(results=define(options)))
