"""The topics that sheets are drawn from, or one topic's words."""

from wordworth.api.answers import Answer, Command
from wordworth.api.inputs.loading import chosen_language
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import Options, argument, short_text
from wordworth.errors import quote, refusal
from wordworth.language.language import Language, default_language, languages
from wordworth.records import Results
from wordworth.results import Topic, TopicWord
from wordworth.worksheets.topics import related_topics, title_of, topic_named


class TopicsOptions(Options):
    text = argument(validators.short_text, "a topic, for its words and clues")
    language = short_text("CODE", "only the topics of this language, or the topic in it")


def _listed(asked: list[Language]) -> Results[Topic]:
    sizes: dict[str, int] = {}
    titles: dict[str, dict[str, str]] = {}
    for language in asked:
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


@public(optional=["text"])
def topics(options: TopicsOptions) -> Results[Topic] | Results[TopicWord]:
    """Return the built-in topics; or, given the name of one, its words with their clues."""
    chosen = chosen_language(options.language)
    asked = [chosen] if chosen else list(dict.fromkeys([default_language(), *languages()]))
    if not options.given("text"):
        return _listed(asked)
    for language in asked:
        if topic := topic_named(language, options.text):
            return Results(
                TopicWord(text=word, clue=clue, level=level) for word, clue, level in topic.words
            )
    near = related_topics(asked[0], options.text)
    remedy = f"did you mean {', '.join(near)}?" if near else "give no name, to see them all"
    cause = f"there is no topic {quote(options.text)}"
    raise refusal("no_topic", cause, remedy, option="text", near=near)


COMMAND = Command(TopicsOptions, lambda options: Answer(topics(options)))
