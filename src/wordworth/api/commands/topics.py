"""The topics that sheets are drawn from, or one topic's words."""

from wordworth.api.answers import Answer, Command
from wordworth.api.library.public import public
from wordworth.api.loading import language_named
from wordworth.api.options import validators
from wordworth.api.options.declaring import (
    Options,
    argument,
    short_text,
)
from wordworth.core.records import Results
from wordworth.worksheets.topics import Topic, TopicWord, every_topic, words_of_topic


class TopicsOptions(Options):
    text = argument(validators.short_text, "a topic, for its words and clues")
    language = short_text("CODE", "only the topics of this language, or the topic in it")


class Topics(Answer):
    results: Results[Topic]


class TopicWords(Answer):
    results: Results[TopicWord]


@public(optional=["text"])
def topics(options: TopicsOptions) -> Results[Topic] | Results[TopicWord]:
    """Return the built-in topics; or, given the name of one, its words with their clues."""
    return _answer(options).results


def _answer(options: TopicsOptions) -> Topics | TopicWords:
    language = language_named(options.language)
    if options.given("text"):
        return TopicWords(results=words_of_topic(options.text, language))
    return Topics(results=every_topic(language))


COMMAND = Command(TopicsOptions, _answer)
