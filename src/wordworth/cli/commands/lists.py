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
    table(["list", "words", "what it is"], [(one.text, one.size, one.description) for one in infos])
    draw("", styled(f"From {infos[0].source}."), styled(infos[0].licence))
