"""Whether a text is someone's name."""

from math import inf

from wordworth.language.language import Language

WELL_KNOWN_NAMES = 32_000  # a rank among all entries; from about there, names are surnames


def is_a_full_name(text: str, language: Language) -> bool:
    """Say whether a text is a first name and more, as "clint eastwood" and "Bob Rose" are.

    With no capital, the first must be commoner as a name than as a word, so "mark time" is none.
    """
    if not language.ships_lists or len(typed := text.split()) < 2:
        return False
    lists = language.shipped_list("names"), language.shipped_list("large")
    (as_name, as_word), *later = (
        [min(one.ranks_of(language.speller.encode(word)), default=inf) for one in lists]
        for word in typed
    )
    is_well_known = as_name < WELL_KNOWN_NAMES or as_word == inf
    opens = as_name < as_word or (typed[0].istitle() and is_well_known)
    return opens and all(as_name < inf or as_word == inf for as_name, as_word in later)
