from wordworth.api.answers import Answer
from wordworth.api.commands.score import COMMAND
from wordworth.cli import streams
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.output import show
from wordworth.core.numerals import numeral
from wordworth.core.records import Results
from wordworth.scoring.worths import Score


def parser() -> Parser:
    return Parser(
        "play",
        "Ask for words and say what each is worth, until the input ends (Ctrl-D).",
        "\n-s scrabble",
        COMMAND,
        without=["file", "explain", "compare"],
    )


def run(call: Call) -> int:
    # Scoring nothing first finds a bad scheme before anything is asked.
    opening_notes = COMMAND.run({**call.given, "text": ""}).results.notes
    for note in opening_notes:
        streams.say(note)
    as_data = call.format in ("csv", "json")
    scores: list[Score] = []
    while (
        word := streams.ask("YOUR WORD? ", call.given.get("encoding"), aside=as_data)
    ) is not None:
        results = COMMAND.run({**call.given, "text": word}).results
        for note in results.notes[len(opening_notes) :]:
            streams.say(note)
        if as_data:
            scores += results
        elif results[0].scheme.partition("-")[0] == "scrabble":
            streams.write(f"THE SCRABBLE SCORE IS {results[0].worth}\n")
        else:
            streams.write(f"YOUR WORD IS WORTH {numeral(results[0].worth)} POINTS\n")
    if as_data:
        show(Answer(results=Results(scores)), call)
    else:
        streams.write("\n")
    return 0
