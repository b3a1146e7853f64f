from wordworth.api.answers import Answer
from wordworth.api.commands.ladder import COMMAND
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import answer_to, show
from wordworth.core.errors import InputError


def parser() -> Parser:
    return Parser(
        "ladder FROM TO",
        "Find the shortest ladders that change one letter a step, those of the\n"
        "commonest words first.",
        "cold warm\nhead tail -l common -n 1",
        COMMAND,
    )


def run(call: Call) -> int:
    if len(call.words) != 2:
        raise InputError("ladder takes two words of the same length, such as: cold warm")
    return show(
        answer_to("ladder", call, text=call.words[0], other=call.words[1]), call, pretty=_draw
    )


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import footer, table

    rows = ((len(ladder.words) - 1, ladder.text) for ladder in answer.results)
    table(["steps", "ladder"], rows, footer(answer, "ladder"))
