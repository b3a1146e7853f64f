from functools import partial

from wordworth.api.answers import Answer
from wordworth.api.commands.pangram import COMMAND
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import answer_to, show


def parser() -> Parser:
    return Parser(
        "pangram",
        "Find sets of words that hold every letter, the shortest first.",
        "--sentence\n--sentence --length ..38 --with wizards\n"
        "-l common --with wizard\n--fewest words -n 5\n-l standard --prove -n 1\n"
        "--no-repeats --missing 1 --word-length 5 --count\n--alphabet de -l woerter.txt",
        COMMAND,
    )


def run(call: Call) -> int:
    by_words = call.given.get("fewest", "").lower() == "words"
    draw = partial(_draw, proof="fewest words" if by_words else "shortest")
    return show(answer_to("pangram", call), call, pretty=draw)


def _draw(answer: Answer, proof: str) -> None:
    from wordworth.cli.terminal import footer, table

    rows = (
        (one.letters, one.text, " ".join(one.missing), "proved" * one.proved)
        for one in answer.results
    )
    table(["letters", "pangram", "lacks", proof], rows, footer(answer, "pangram"))
