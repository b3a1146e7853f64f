"""The topic that a theme names, and those that are related to it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from wordworth.language.language import Language
from wordworth.language.meanings import Meanings, as_key
from wordworth.language.topics import WrittenTopic

_MOST_OFFERED = 3
_SLIP = 0.8  # the likeness of a name and its misspelling: "dinosours", but not "bees" for "trees"


def _plain(name: str) -> str:
    return re.sub(r"^the |s$", "", as_key(name).replace("-", " "))


def topic_named(language: Language, name: str) -> WrittenTopic | None:
    """Return the topic of "Animal", "outer space" or "Tiere". A name wins over another's alias."""
    wanted = _plain(name)
    named = (one for one in language.topics if _plain(one.name) == wanted)
    aliased = (one for one in language.topics if wanted in map(_plain, one.aliases))
    return next(named, None) or next(aliased, None)


def title_of(topic: WrittenTopic, language: Language) -> str:
    title = topic.name if language.ships_lists else topic.aliases[0]
    return language.speller.upper(title[0]) + title[1:]


def related_topics(language: Language, name: str) -> list[str]:
    """Return the topics that a name may be a slip for, is a neighbour of, or is a word of."""
    wanted, topics = _plain(name), language.topics
    names = {_plain(alias): one for one in topics for alias in (one.name, *one.aliases)}
    related = [
        *(names[one] for one in get_close_matches(wanted, names, cutoff=_SLIP)),
        *(one for one in topics if wanted in map(_plain, one.neighbours)),
        *(one for one in topics if any(_plain(clued.word) == wanted for clued in one.words)),
    ]
    return [title_of(one, language).lower() for one in dict.fromkeys(related)][:_MOST_OFFERED]


def one_form_each(words: Sequence[str], meanings: Meanings) -> list[str]:
    """Return words without "cats" and "swimming" if "cat" and "swim" are there."""
    present = set(map(as_key, words))

    def is_other_form(word: str) -> bool:
        key = meanings.number_of(word)
        bases = {base for _, base in meanings.senses(key)} - {key}
        return not present.isdisjoint(map(meanings.keys.__getitem__, bases))

    return [word for word in words if not is_other_form(word)]
