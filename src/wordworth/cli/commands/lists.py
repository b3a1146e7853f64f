import re

from wordworth.api.answers import Answer
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import answer_to, show


def parser() -> Parser:
    return Parser("lists", "Show the built-in word lists, their sources and licences.", "\n--json")


def run(call: Call) -> int:
    return show(answer_to("lists", call), call, lambda info: [vars(info).values()], _draw)


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import draw, styled, table

    infos = answer.results
    rows = [
        (one.text, one.size, styled(one.description).append("\n").append(one.source, "dim"))
        for one in infos
    ]
    table(["list", "entries", "what it is, and its source"], rows)
    # The lists share most of their notices, so each sentence is shown once.
    sentences = (part for one in infos for part in re.split(r"(?<=\. )", f"{one.licence} "))
    draw("", styled("".join(dict.fromkeys(sentences))))
