from wordworth.api.answers import Answer
from wordworth.api.commands.solve import COMMAND
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import answer_to, show


def parser() -> Parser:
    return Parser(
        "solve EQUATION",
        """\
Find entries that fit several forms at once. Semicolons separate the parts, so
put the equation in quotes.

a form      small letters and . * @ # [abc], as in find
            A to Z  a variable: the same letters wherever it stands
            ~A      its reverse       /abc  these letters in any order
            {fruit} at the end: the entry is a kind of fruit
a length    |A|=3   |AB|=7   |A|=3-5   |A|=3-   |A|>2   |A|<=4
a pattern   A=(g*)   A=(3-4:g*)
all differ  !=ABC""",
        "'AB;BA;|A|=1'\n'AkB;AlB' --count\n'A;~A;|A|=6'\n'Atime;Btime;AB'\n'AB{fruit};BA'",
        COMMAND,
    )


def run(call: Call) -> int:
    answer = answer_to("solve", call, equation=call.text)
    return show(answer, call, lambda row: [row.words], _draw)


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import coloured, footer, table

    names = list(answer.results[0].variables)
    rows = (
        [*(coloured(pieces, names) for pieces in solution.pieces), *solution.variables.values()]
        for solution in answer.results
    )
    forms = (f"entry {n}" for n in range(1, len(answer.results[0].words) + 1))
    table([*forms, *names], rows, footer(answer, "solution"))
