"""The topic that a theme names, and those that are related to it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from wordworth.core.errors import quote, refusal
from wordworth.core.records import Record, Results
from wordworth.language.language import Language, default_language, languages
from wordworth.language.meanings import Meanings, as_key
from wordworth.language.topics import WrittenTopic

_MOST_OFFERED = 3
_SLIP = 0.8  # the likeness of a name and its misspelling: "dinosours", but not "bees" for "trees"


class Topic(Record):
    """A subject for worksheets, with its number of words and what each language calls it."""

    text: str
    size: int
    languages: tuple[str, ...]
    titles: tuple[str, ...]


class TopicWord(Record):
    """A topic's word. Its clue is for a child; in another language than English it is a picture."""

    text: str
    clue: str
    level: str


def _plain(name: str) -> str:
    return re.sub(r"^the |s$", "", as_key(name).replace("-", " "))


def topic_named(language: Language, name: str) -> WrittenTopic | None:
    """Return the topic of "Animal", "outer space" or "Tiere". A name wins over another's alias."""
    wanted = _plain(name)
    named = (topic for topic in language.topics if _plain(topic.name) == wanted)
    aliased = (topic for topic in language.topics if wanted in map(_plain, topic.aliases))
    return next(named, None) or next(aliased, None)


def title_of(topic: WrittenTopic, language: Language) -> str:
    title = topic.name if language.ships_lists else topic.aliases[0]
    return language.speller.upper(title[0]) + title[1:]


def related_topics(language: Language, name: str) -> list[str]:
    """Return the topics that a name may be a slip for, is a neighbour of, or is a word of."""
    wanted, topics = _plain(name), language.topics
    names = {_plain(alias): topic for topic in topics for alias in (topic.name, *topic.aliases)}
    related = [
        *(names[close] for close in get_close_matches(wanted, names, cutoff=_SLIP)),
        *(topic for topic in topics if wanted in map(_plain, topic.neighbours)),
        *(topic for topic in topics if any(_plain(clued.word) == wanted for clued in topic.words)),
    ]
    return [title_of(topic, language).lower() for topic in dict.fromkeys(related)][:_MOST_OFFERED]


def one_form_each(words: Sequence[str], meanings: Meanings) -> list[str]:
    """Return words without "cats" and "swimming" if "cat" and "swim" are there."""
    present = set(map(as_key, words))

    def is_other_form(word: str) -> bool:
        key = meanings.number_of(word)
        bases = {base for _, base in meanings.senses(key)} - {key}
        return not present.isdisjoint(map(meanings.keys.__getitem__, bases))

    return [word for word in words if not is_other_form(word)]


def _asked(language: Language | None) -> list[Language]:
    return [language] if language else list(dict.fromkeys([default_language(), *languages()]))


def every_topic(only: Language | None) -> Results[Topic]:
    sizes: dict[str, int] = {}
    titles: dict[str, dict[str, str]] = {}
    for language in _asked(only):
        for topic in language.topics:
            sizes.setdefault(topic.name, len(topic.words))
            titles.setdefault(topic.name, {})[language.code] = title_of(topic, language)
    return Results(
        Topic(
            text=name,
            size=sizes[name],
            languages=tuple(titles[name]),
            titles=tuple(titles[name].values()),
        )
        for name in sorted(sizes)
    )


def words_of_topic(name: str, only: Language | None) -> Results[TopicWord]:
    asked = _asked(only)
    for language in asked:
        if topic := topic_named(language, name):
            return Results(
                TopicWord(text=word, clue=clue, level=level) for word, clue, level in topic.words
            )
    near = related_topics(asked[0], name)
    remedy = f"did you mean {', '.join(near)}?" if near else "give no name, to see them all"
    raise refusal("no_topic", f"there is no topic {quote(name)}", remedy, option="text", near=near)
