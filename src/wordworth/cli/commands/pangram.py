from wordworth.api.answers import Answer
from wordworth.api.commands.pangram import COMMAND, PangramsOfFewestWords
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
    return show(answer_to("pangram", call), call, pretty=_draw)


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import footer, table

    rows = (
        (
            pangram.letters,
            pangram.text,
            " ".join(pangram.missing),
            "proved" if pangram.proved else "",
        )
        for pangram in answer.results
    )
    proof = "fewest words" if isinstance(answer, PangramsOfFewestWords) else "shortest"
    table(["letters", "pangram", "lacks", proof], rows, footer(answer, "pangram"))
