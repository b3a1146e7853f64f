"""Wordle and its kin."""

from collections.abc import Iterator, Sequence
from functools import partial

from wordworth.api.answers import Answer, Command, count_answer, unless_all
from wordworth.api.inputs.loading import (
    budget_for,
    game_list_for,
    lexicon_for,
    list_language,
    sources_for,
    speller_for,
)
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import argument, blaming, mode, one, switch, whole
from wordworth.api.options.preloaded import WordList
from wordworth.api.options.shared import DEFAULT_LIMIT, CountOptions, SearchOptions, source_or
from wordworth.api.searches.collecting import collected
from wordworth.budget import DEFAULT_SECONDS
from wordworth.errors import InputError, message_of, over_limit, quote, refusal
from wordworth.files.locating import Source
from wordworth.games.guessing.marks import Marked, knowledge_of, read_marked
from wordworth.indexing.block import Mask
from wordworth.indexing.index import PUNCTUATED
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import language_of
from wordworth.letters.speller import Letters
from wordworth.messages import Message, named
from wordworth.numerals import counted
from wordworth.records import Record, Results

USUAL_LENGTH, SHORTEST, LONGEST = 5, 3, 12
_MOST_GUESSES = 50


def _marked_texts(value: object) -> tuple[str, ...]:
    texts = validators.texts([value] if isinstance(value, str) else value)
    each = tuple(one for text in map(validators.short_text, texts) for one in _apart(text))
    if len(each) > _MOST_GUESSES:
        raise over_limit("the number of guesses", str(_MOST_GUESSES))
    return each


def _apart(text: str) -> list[str]:
    """Return the guesses of a text that may hold several."""
    return text.replace(",", " ").split() if text.count("=") != 1 else [text]


class GuessOptions(SearchOptions, CountOptions):
    guesses = argument(_marked_texts, "the guesses so far, as crane=..y.g", str | Sequence[str])
    answers = one(
        source_or(WordList),
        Source | WordList,
        "NAME|FILE",
        "the possible answers, equally likely (default any word, the commoner the likelier)",
    )
    hard = switch("a guess keeps every green in place and uses every yellow")
    length = whole(
        SHORTEST, LONGEST, f"how many letters, before any guess (default {USUAL_LENGTH})"
    )
    candidates = mode("list the answers that remain, likeliest first")
    count = CountOptions.count.saying("print only how many answers remain")
    wordlist = SearchOptions.wordlist.saying("the guesses that are allowed (default game)")


class Guess(Record):
    """A next guess. It is `possible` if it could be the answer, which it is with some `chance`.

    `expected` is how many answers would remain after it, on average.
    """

    text: str
    possible: bool
    expected: float
    chance: float


class PossibleAnswer(Record):
    """A word that fits every mark so far."""

    text: str


def _length(marked: list[Marked], asked: int | None) -> int:
    length = asked or (len(marked[0].letters) if marked else USUAL_LENGTH)
    for guess in marked:
        cause = f"{quote(guess.text)} has {counted(len(guess.letters), 'letter')}"
        if not SHORTEST <= len(guess.letters) <= LONGEST:
            raise refusal("bad_guess", cause, f"a game has {SHORTEST} to {LONGEST}")
        if len(guess.letters) != length:
            other = f"{named('length')} is" if asked else f"{quote(marked[0].text)} has"
            raise refusal("unequal_lengths", f"{cause}, and {other} {length}", "check the word")
    return length


class _Puzzle:
    """`remaining` are the answers that fit the marks, likeliest first, with their ranks."""

    def __init__(self, options: GuessOptions) -> None:
        self.options, self.notes = options, list[Message]()
        of_answers = options.replacing(wordlist=(options.answers,)) if options.answers else options
        speller = speller_for(options, language=list_language(of_answers))
        with blaming("guesses"):
            texts = options.guesses if options.given("guesses") else ()
            marked = [read_marked(text, speller) for text in texts]
            self.length = _length(marked, options.length)
            self.knowledge = knowledge_of(marked, self.length, speller)
        usual = game_list_for(speller)
        opened = partial(
            lexicon_for, options, speller, hidden=PUNCTUATED, sources=sources_for(options, usual)
        )
        self.allowed = opened(self.notes)
        self.answers = self.allowed
        if options.answers:
            try:
                self.answers = lexicon_for(of_answers, speller, self.notes, hidden=PUNCTUATED)
            except InputError as error:
                raise InputError(message_of(error), "answers", error.code) from None
        block = self.answers.index.blocks.get(self.length)
        self.remaining = self.words(self.answers, self.knowledge.possible(block) if block else 0)
        for guess in marked:
            is_shown = self.allowed.ranks_of(guess.letters) or self.answers.ranks_of(guess.letters)
            if not is_shown and not opened([], purpose="verdict").ranks_of(guess.letters):
                cause = f"the list {self.allowed.name} does not have {quote(guess.text)}"
                self.notes.append(Message("unlisted", cause, word=guess.text))
        if not self.remaining:
            what = "fits these marks" if marked else f"has {self.length} letters"
            remedies = ["check them, or try a larger list"] if marked else []
            self.notes.append(
                Message("no_answer", f"no word of {self.answers.name} {what}", *remedies)
            )

    def words(self, lexicon: Lexicon, mask: Mask = -1) -> dict[Letters, int]:
        """Return the words of some rows, commonest first, with their first spellings' ranks."""
        if (block := lexicon.index.blocks.get(self.length)) is None:
            return {}
        rows = block.rows(mask & lexicon.shown(block))
        words = block.words(rows)
        ranks = dict(zip(words[::-1], block.ranks_of(rows)[::-1], strict=True))
        return {word: ranks[word] for word in words}

    def playable(self) -> dict[Letters, int]:
        block = self.allowed.index.blocks.get(self.length)
        if block and self.options.hard:
            return self.words(self.allowed, self.knowledge.using_hints(block))
        return self.words(self.allowed)

    @property
    def goes_by_frequency(self) -> bool:
        """Whether some answers are likelier. The order of unknown words means nothing."""
        is_ordered = bool(self.answers.index.counts) or language_of(self.answers).ships_lists
        return is_ordered and not self.options.answers


_DEFAULTS = {"wordlist": "game", "seconds": DEFAULT_SECONDS}


@public({**_DEFAULTS, "limit": DEFAULT_LIMIT}, optional=["guesses"])
def guesses(options: GuessOptions) -> Results[Guess]:
    """Return the best next guesses in Wordle and its kin, given those so far: ["crane=..y.g"].

    A mark is `g` for a letter in place, `y` for one elsewhere, and `.` for one that is absent.
    """
    return _best(_Puzzle(options))


@public(_DEFAULTS, optional=["guesses"], without=["hard"])
def possible_answers(options: GuessOptions) -> Results[PossibleAnswer]:
    """Return the answers that fit the guesses so far, likeliest first."""
    return _possible(_Puzzle(options))


def _best(puzzle: _Puzzle) -> Results[Guess]:
    options, remaining = puzzle.options, puzzle.remaining
    limit, budget = options.limit or DEFAULT_LIMIT, budget_for(options)

    def each() -> Iterator[Guess]:
        from wordworth.games.guessing.choosing import best_guesses, likelihoods

        count = len(remaining)
        cause = f"{counted(count, 'answer')} {'remains' if count == 1 else 'remain'}"
        puzzle.notes.append(Message("remaining", cause, count=count))
        playable, weights = puzzle.playable(), None
        if puzzle.goes_by_frequency:
            every = puzzle.words(puzzle.answers) if options.hard else playable
            places = [place for place, word in enumerate(every) if word in remaining]
            weights = likelihoods(places, len(every))
        words = list(playable | remaining)  # a game accepts its own answers
        for place, expected, chance in best_guesses(
            words, [*remaining], weights, limit + 1, budget
        ):
            is_possible = words[place] in remaining
            lexicon, ranks = (
                (puzzle.answers, remaining) if is_possible else (puzzle.allowed, playable)
            )
            text = lexicon.index.spellings([ranks[words[place]]])[0]
            yield Guess(
                text=text,
                possible=is_possible,
                expected=round(expected, 4),
                chance=round(chance, 6),
            )

    return collected(each() if remaining else (), limit, budget, puzzle.allowed.name, puzzle.notes)


def _possible(puzzle: _Puzzle) -> Results[PossibleAnswer]:
    ranks, answers = list(puzzle.remaining.values()), puzzle.answers
    shown = answers.index.spellings(ranks[: puzzle.options.limit])
    return Results(
        (PossibleAnswer(text=text) for text in shown),
        stopped="limit" if len(shown) < len(ranks) else "done",
        wordlist=answers.name,
        notes=puzzle.notes,
    )


def _answer(options: GuessOptions) -> Answer:
    puzzle = _Puzzle(options)
    remaining = len(puzzle.remaining)
    if options.count:
        return count_answer(remaining, puzzle.answers.name, puzzle.notes)
    return Answer((_possible if options.candidates else _best)(puzzle), remaining=remaining)


COMMAND = Command(GuessOptions, _answer, has_limit=unless_all)
