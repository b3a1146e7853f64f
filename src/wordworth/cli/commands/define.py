from collections.abc import Iterator

from wordworth.api.answers import Answer
from wordworth.api.commands.define import COMMAND
from wordworth.cli.arguments import Call, Parser
from wordworth.cli.lines import Fields
from wordworth.cli.output import answer_to, show
from wordworth.core.errors import InputError
from wordworth.search.defining import Definition


def parser() -> Parser:
    return Parser(
        "define WORD",
        "Show an English word's senses, synonyms and pronunciation, the built-in lists\n"
        "that have it, and its hooks: the letters that make another word before it or\nafter it.",
        "heron\ngeese\nred herring\nrain --list common",
        COMMAND,
    )


def run(call: Call) -> int:
    if call.text is None:
        raise InputError("define takes a word; try: wordworth define heron")
    return show(answer_to("define", call, text=call.text), call, _lines, _draw)


def _facts(word: Definition) -> dict[str, str]:
    return {
        "lists": " ".join(word.lists),
        "front hooks": " ".join(word.front_hooks),
        "back hooks": " ".join(word.back_hooks),
        "American pronunciation": ", ".join(word.pronunciations) or "not known",
    }


def _lines(word: Definition) -> Iterator[Fields]:
    for sense in word.senses:
        yield sense.part_of_speech, sense.base, sense.definition, ", ".join(sense.synonyms)
    yield from _facts(word).items()


def _draw(answer: Answer) -> None:
    from wordworth.cli.terminal import ACCENT, draw, styled, table

    (word,) = answer.results
    rows = []
    for sense in word.senses:
        meaning = styled(sense.definition)
        if sense.synonyms:
            meaning.append("\n").append(styled(", ".join(sense.synonyms), ACCENT))
        rows.append((styled(sense.base, "bold"), styled(sense.part_of_speech, "italic"), meaning))
    if rows:
        table(["word", "as", "meaning and synonyms"], rows)
        draw("")
    verdict = styled("allowed", "bold green") if word.allowed else styled("not allowed", "red")
    draw(verdict + styled(f" in {answer.results.wordlist}"))
    for label, fact in _facts(word).items():
        within = f" in {answer.results.wordlist}" if "hooks" in label else ""
        draw(styled(f"{label}{within}: ", "dim") + styled(fact or "none"))
