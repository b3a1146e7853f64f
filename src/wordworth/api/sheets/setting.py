"""From a pool of words to a finished sheet."""

from functools import cached_property
from random import Random, randrange

from wordworth.api.answers import Answer
from wordworth.api.inputs.loading import chosen_language, list_language, scorers_for
from wordworth.api.options.declaring import blaming
from wordworth.api.options.shared import DEFAULT_LIMIT, DEFAULT_SCHEME
from wordworth.api.sheets.options import GRID_KINDS, MOST_IN_A_GRID, WorksheetOptions, word_count
from wordworth.api.sheets.words import pool_for
from wordworth.errors import over_limit, quote, refusal
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import default_language
from wordworth.language.topics import Clued, Level
from wordworth.messages import Message, named
from wordworth.numerals import counted
from wordworth.records import Results
from wordworth.results import Score
from wordworth.scoring.ranges import ANY, Range
from wordworth.wordlists.opening import is_installed, open_lexicon
from wordworth.wordlists.sources import ListSource
from wordworth.worksheets import choosing
from wordworth.worksheets.clues import clue_for
from wordworth.worksheets.lettering import Censor, script_of, shuffled
from wordworth.worksheets.puzzles import Puzzle, Setter
from wordworth.worksheets.sheet import Printer
from wordworth.worksheets.wording import Wording

_IN_A_GRID = 12  # words, unless a number is given
_USUAL_LENGTHS = Range(3, 8)
_WIDER_LENGTHS = Range(3)  # a high worth needs long words
_LEVEL_LENGTHS = {"easy": Range(3, 5), "medium": Range(4, 8), "hard": Range(7, 12)}
_SEEDS = 10_000  # a drawn seed is short enough to copy from the printed key


class Setting:
    def __init__(self, options: WorksheetOptions) -> None:
        self._options, self._kind, self._notes = options, options.kind or "sums", list[Message]()
        self._level: Level = options.level or "medium"  # type: ignore[assignment]
        named_language = chosen_language(options.language) or list_language(options)
        self._language = language = named_language or default_language()
        scheme = options.worth[0][0] if options.worth else None
        self._wanted = options.worth[0][1] if options.worth else None
        scheme_names = [scheme or options.scheme or DEFAULT_SCHEME]
        (self._scorer,) = scorers_for(options, scheme_names, self._notes, language)
        self._speller = self._scorer.speller
        if options.message is not None and not self._speller.encode(options.message):
            cause = f"the message {quote(options.message)} has no letters"
            raise refusal("no_letters", cause, "write it in words", option="message")
        if any(map(str.isdigit, options.message or "")):
            cause = "a message's digits have no letters to stand for them"
            raise refusal("no_letter", cause, "write its numbers as words", option="message")
        self._pool = pool_for(options, language, self._speller, self._notes)
        drawn = 0 if self._pool.is_own else randrange(1, _SEEDS)
        self._seed = drawn if options.seed is None else options.seed

    @cached_property
    def _included(self) -> list[Clued]:
        known = {one.word.lower(): one for one in self._pool.words}
        typed = dict.fromkeys(" ".join(word.split()) for word in self._options.include)
        return [known.get(word.lower(), Clued(word)) for word in typed if word]

    def _usable(self) -> list[Clued]:
        """Return the pool's words that have the right length, less those given by name."""
        options, pool = self._options, self._pool
        lengths = options.length or ANY
        if pool.is_general and not options.length:
            usual = _LEVEL_LENGTHS.get(options.level or "", _USUAL_LENGTHS)
            lengths = _WIDER_LENGTHS if options.worth else usual
        named_words = {word.lower() for word in (*options.include, *options.exclude)}
        clued = [one for one in pool.words if one.word.lower() not in named_words]
        if self._kind != "sums":  # "friend" and "Friend" are one word of a puzzle
            firsts = {one.word.lower(): one for one in reversed(clued)}
            clued = [one for one in clued if firsts[one.word.lower()] is one]
        spellings = [one.word for one in clued]
        fitting = {
            one.text
            for one in choosing.scored(spellings, self._scorer, lengths, valued=not pool.is_own)
        }
        if (
            pool.is_own
            and (left_out := [one for one in spellings if one not in fitting])
            and fitting
        ):
            cause = f"left out for their {named('length')}: {', '.join(left_out[:MOST_IN_A_GRID])}"
            self._notes.append(Message("not_placed", cause, words=left_out[:MOST_IN_A_GRID]))
        if not fitting and not self._included:
            raise refusal(
                "no_usable_word",
                "no word has the right length and letters with values",
                "give your own words in this alphabet",
                f"or set {named('language')}",
                f"or change {named('wordlist')} or {named('length')}",
                option="length" if options.length else "alphabet" if options.alphabet else "scheme",
            )
        return [one for one in clued if one.word in fitting]

    def _count(self, usable: list[Clued]) -> int:
        usual = _IN_A_GRID if self._kind in GRID_KINDS else DEFAULT_LIMIT
        own = len(usable) + len(self._included) if self._pool.is_own else usual
        with blaming("limit" if self._options.limit else "text"):
            count = word_count(max(self._options.limit or own, len(self._included)))
            if self._kind in GRID_KINDS and count > MOST_IN_A_GRID:
                raise over_limit("a grid", f"{MOST_IN_A_GRID} words")
        return count

    def _in_turn(self, usable: list[Clued]) -> list[Clued]:
        """Return the words in the order in which they are to be taken."""
        if not self._pool.is_own:
            first = choosing.FAMILIAR
            level = self._options.level or (None if self._kind == "sums" else self._level)
            drawn = choosing.by_level(usable[:first], level, Random(self._seed))
            usable = drawn + usable[first:]
        return [*self._included, *usable]

    def _note_shortage(self, found: int, count: int) -> None:
        if found < count:
            cause = f"there are words enough for a sheet of only {counted(found, 'word')}"
            self._notes.append(Message("short_sheet", cause, count=found))

    @property
    def _title(self) -> str:
        return self._pool.title if self._options.title is None else self._options.title

    def _fields(self) -> dict[str, object]:
        """Return what the JSON of every kind of sheet has, beside its words and its page."""
        own = self._pool.own
        return {
            "seed": self._seed,
            "title": self._title,
            "own_words": own and [{"text": one.word, "clue": one.clue} for one in own.entries],
            "set_aside": own.set_aside if own else [],
        }

    def _printer(self) -> Printer:
        is_fixed = self._pool.is_own and self._kind in ("sums", "code")
        return Printer(
            self._scorer, Wording(self._language), self._title, None if is_fixed else self._seed
        )

    def _chances(self) -> list[Random]:
        return [Random(f"{self._seed} {copy}") for copy in range(self._options.copies or 1)]

    # Sums

    def _require_both_sorts(self, words: list[Score], wanted: Range) -> None:
        """Refuse a worth that all of the words have, or none, and say what narrowed them."""
        if 0 < (right := sum(word.worth in wanted for word in words)) < len(words):
            return
        narrowing = list(filter(self._options.given, ("kind_of", "about", "length", "wordlist")))
        names = list(map(named, narrowing))
        among = "of yours" if self._pool.is_own else "for a class"
        among += f" that meets {' and '.join(names)}" * bool(names)
        cause = f"{'every' if right else 'no'} word {among} is worth {wanted}"
        remedy = f"or change {' or '.join(names)}" if names else "or other words"
        raise refusal(
            "no_such_worth",
            cause,
            "choose another worth",
            remedy,
            option="worth",
            options=narrowing,
        )

    def _scored(self, words: list[Clued]) -> list[Score]:
        return choosing.scored([one.word for one in words], self._scorer, ANY, valued=False)

    def _sums(self) -> Answer:
        count, wanted = self._count(usable := self._usable()), self._wanted
        if wanted and count > len(self._included):
            self._require_both_sorts(words := self._scored(usable), wanted)
            rest, own = count - len(self._included), self._pool.is_own
            chosen = choosing.half_worth(words, wanted, rest, Random(self._seed), own=own)
            chosen = [*self._scored(self._included), *chosen]
        else:
            chosen = self._scored(self._in_turn(usable)[:count])
        self._note_shortage(len(chosen), count)
        self._notes += self._scorer.skipped_note(" ".join(word.text for word in chosen))
        versions = [chosen, *(shuffled(chosen, chance) for chance in self._chances()[1:])]
        hints = self._options.hints or self._options.level == "easy"
        html = self._printer().sums(versions, wanted, hints=hints)
        return Answer(Results(chosen, notes=self._notes), None, html=html, **self._fields())

    # Puzzles

    @cached_property
    def _dictionary(self) -> Lexicon | None:
        language = self._language
        if not is_installed(language):
            return None
        source = ListSource(language.list_for("crossword"))
        return open_lexicon([source], language.speller, filtered="none", hidden=0)

    @cached_property
    def _pool_letters(self) -> set[str]:
        return set(self._speller.encode_each([one.word for one in self._pool.words]))

    def _is_word(self, letters: str) -> bool:
        listed, spelled = self._dictionary, self._speller.spell(letters)
        return letters in self._pool_letters or bool(
            listed and listed.ranks_of(listed.speller.encode(spelled))
        )

    def _clued(self, words: list[Clued]) -> list[Clued]:
        return [one._replace(clue=one.clue or clue_for(one.word, self._language)) for one in words]

    def _puzzle(
        self, setter: Setter, words: list[Clued], spares: list[Clued], chance: Random
    ) -> Puzzle:
        message = self._options.message
        if self._kind == "search":
            return setter.search(words, spares, message or "", chance)
        if self._kind == "code":
            return setter.code([Clued(message)] if message else words)
        make = setter.crossword if self._kind == "crossword" else setter.scramble
        return make(self._clued(words), self._clued(spares), chance)

    def _puzzles(self) -> Answer:
        count = self._count(usable := self._usable())
        script = script_of("".join(self._pool_letters), self._speller)
        censor = Censor([self._language, *script.languages], self._speller)
        ordered, given = self._in_turn(usable), len(self._included)
        if not self._pool.is_own and self._kind in GRID_KINDS:
            ordered[given:] = choosing.fit_for_grid(
                ordered, given, 2 * count, self._speller, censor
            )
        words = ordered[:count]
        spares = [] if self._pool.is_own or given >= count else ordered[count : 2 * count]
        setter, (chance, *others) = (
            Setter(self._scorer, self._level, censor, self._is_word, script.letters),
            self._chances(),
        )
        first = self._puzzle(setter, words, spares, chance)
        self._account_for(words, first, count)
        used = [one for one in ordered if one.word in {word.text for word in first.words}]
        versions = [first]
        for chance in others:  # a version must have every word of the first
            tries = (self._puzzle(setter, shuffled(used, chance), [], chance) for _ in range(5))
            versions.append(
                next((one for one in tries if len(one.words) == len(first.words)), first)
            )
        printer = self._printer()
        html = printer.puzzles(self._kind, versions, self._level, self._options.message or "")
        grid = list(map("".join, printer.rows(first.layout))) if first.layout else None
        return Answer(
            Results(first.words, notes=self._notes), None, html=html, grid=grid, **self._fields()
        )

    def _account_for(self, words: list[Clued], puzzle: Puzzle, count: int) -> None:
        """Name each of the teacher's words that a puzzle lacks; refuse one that has too few."""
        is_message = self._kind == "code" and self._options.message
        theirs = words if self._pool.is_own else self._included
        used = {one.text for one in puzzle.words}
        lost = [] if is_message else [one.word for one in theirs if one.word not in used]
        why = _WHY_LEFT_OUT[self._kind]
        if len(used) < (2 if self._kind == "crossword" else 1):
            cause = f"there are too few words for this sheet, as {why}"
            option = "message" if is_message else "file" if self._options.file else "text"
            raise refusal(
                "too_few_words",
                f"{cause}: {', '.join(lost)}".rstrip(": "),
                "give more, with commas or line breaks between them",
                option=option,
            )
        clued = self._clued(theirs) if self._kind == "crossword" else []
        if bare := [one.word for one in clued if not one.clue and one.word in used]:
            cause = f"the clue is only mixed letters for: {', '.join(bare)}"
            remedy = "write your own after each word and a colon"
            self._notes.append(Message("no_clue", cause, remedy, unclued=bare))
        if lost:
            cause = f"left out, as {why}: {', '.join(lost)}"
            self._notes.append(Message("not_placed", cause, "add or change some words", words=lost))
        elif not is_message:
            self._note_shortage(len(used), count)

    def answer(self) -> Answer:
        return self._sums() if self._kind == "sums" else self._puzzles()


_WHY_LEFT_OUT = {
    "search": "a word must fit the grid, and stand in it exactly once",
    "crossword": "a word must fit the grid, cross another and differ from the rest",
    "scramble": "a word's letters must have an order that spells no word",
    "code": "every letter must have a value",
}
