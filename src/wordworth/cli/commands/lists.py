import re
from itertools import zip_longest

from wordworth.api.answers import Answer
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.results import ListInfo


def parser() -> Parser:
    return Parser("lists", "Show the built-in word lists, their sources and licences.", "\n--json")


def run(call: Call) -> int:
    return show(answer_to("lists", call), call, _line, _draw)


def _line(one: ListInfo) -> list[Fields]:
    return [[one.text, one.size, one.description, one.source, one.licence]]


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import draw, styled, table

    infos = answer.results
    rows = []
    for one, following in zip_longest(infos, infos[1:]):
        # The languages share a source, which stands under the last of them.
        is_shared = one.language != "en" and following and following.source == one.source
        source = "" if is_shared else f"\n{one.source}"
        rows.append((one.text, one.size, styled(one.description).append(source, "dim")))
    table(["list", "entries", "what it is, and its source"], rows)
    # The lists share most of their notices, so each sentence is shown once.
    sentences = (part for one in infos for part in re.split(r"(?<=\. )", f"{one.licence} "))
    draw("", styled("".join(dict.fromkeys(sentences))))
