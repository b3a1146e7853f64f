from wordworth.api.answers import Answer
from wordworth.api.commands.topics import COMMAND, Topics
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.worksheets.topics import Topic, TopicWord


def parser() -> Parser:
    return Parser(
        "topics [NAME]",
        "Show the topics that worksheets are drawn from, or one topic's words and clues.",
        "\nspace\nanimals --language de",
        COMMAND,
    )


def run(call: Call) -> int:
    given = {} if call.text is None else {"text": call.text}
    return show(answer_to("topics", call, **given), call, _line, _draw)


def _line(record: Topic | TopicWord) -> list[Fields]:
    if isinstance(record, Topic):
        return [[record.text, record.size, " ".join(record.languages)]]
    return [[record.text, record.clue, record.level]]


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import table

    is_list = isinstance(answer, Topics)
    headings = ["topic", "words", "languages"] if is_list else ["word", "clue", "level"]
    table(headings, [tuple(_line(record)[0]) for record in answer.results])
