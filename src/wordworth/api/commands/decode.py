"""Reading a coded text."""

from collections.abc import Iterator

from wordworth.api.answers import Answer, Command, unless_all
from wordworth.api.inputs.coding import CodeOptions, kind_for, setting_for, text_for
from wordworth.api.inputs.loading import budget_for, lexicon_for
from wordworth.api.library.public import public
from wordworth.api.options.shared import (
    DEFAULT_LIMIT,
    DEFAULT_SCHEME,
    RANKED_DEFAULTS,
    SearchOptions,
)
from wordworth.api.searches.collecting import collected
from wordworth.codes.kinds import CODES
from wordworth.indexing.index import SPACED
from wordworth.language.language import default_language
from wordworth.messages import Message
from wordworth.records import Record, Results


class DecodeOptions(CodeOptions, SearchOptions):
    kind = CodeOptions.kind.saying("the code, if it should not be recognised")


class Reading(Record, json_only=["reads_well"]):
    """What a coded text says, if it is in this `kind` of code, with this `key`.

    The ROT13 of a text of letters is always a reading. It alone may not be one that `reads_well`.
    """

    text: str
    kind: str
    key: int | str | None
    reads_well: bool = True


@public({**RANKED_DEFAULTS, "wordlist": "crossword", "scheme": DEFAULT_SCHEME}, optional=["text"])
def decode(options: DecodeOptions) -> Results[Reading]:
    """Return the most natural readings of a coded text, or of a `file`.

    It finds the `kind` of code, its `key` and the breaks between words, where they are not given.
    Gibberish gives a note, and no result that `reads_well`.
    """
    from wordworth.codes.judging import best_readings

    kind, notes = kind_for(options), list[Message]()
    text, limit = text_for(options, notes), options.limit or DEFAULT_LIMIT
    setting = setting_for(options, notes)
    words = default_language().list_for("crossword")
    lexicon = lexicon_for(options, setting.speller, notes, hidden=SPACED, default=words)
    budget = budget_for(options)
    setting = setting._replace(budget=budget, lexicon=lexicon)

    def each() -> Iterator[Reading]:
        codes = {kind: CODES[kind]} if kind else CODES
        for one in best_readings(text, codes, setting, limit):
            yield Reading(text=one.text, kind=one.kind, key=one.key, reads_well=one.reads_well)

    return collected(each(), limit, budget, lexicon.name, notes)


COMMAND = Command(DecodeOptions, lambda options: Answer(decode(options)), has_limit=unless_all)
