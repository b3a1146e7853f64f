"""The records that the commands return. One that a single module makes may stand there instead."""

from collections.abc import Mapping

from wordworth.records import Record, Results


class Score(Record):
    """A text's worth under one scheme."""

    text: str
    worth: int
    scheme: str


class Comparison(Record):
    """A text's worth under one of the main schemes, and the sum of that worth's digits."""

    text: str
    worth: int
    scheme: str
    digit_sum: int


class LetterWorth(Record):
    """One letter of a working. Its worth is None where the scheme has no value for it."""

    text: str
    worth: int | None


class WordWorth(Record):
    """One word of a working."""

    text: str
    worth: int
    values: tuple[LetterWorth, ...]


class Explanation(Record):
    """How a text comes by its worth. `combine` is `sum`, `product` or `root`."""

    text: str
    worth: int
    scheme: str
    combine: str
    words: tuple[WordWorth, ...]
    ignored: tuple[str, ...]
    notes: tuple[str, ...]


class Player(Record):
    """One side of a duel. `listed` is None unless a word list judged the word."""

    text: str
    worth: int
    listed: bool | None


class Duel(Record):
    """A duel's outcome. `text` announces it; `winner` is 1, 2, or None for a tie."""

    text: str
    winner: int | None
    players: tuple[Player, Player]
    scheme: str
    notes: tuple[str, ...]


class Verdict(Record):
    """Whether a text has a property, and why. It is true only if it `holds`.

    `sequence` and `other_sequence` are the letters compared. `missing` are those that a pangram
    lacks, `repeated` those that spoil an isogram, and `surplus` and `other_surplus` what an
    anagram leaves over on each side. `mismatch` is the first place, from 1, where a mirror breaks.
    """

    text: str
    other: str | None
    property: str
    holds: bool
    reason: str
    sequence: tuple[str, ...]
    other_sequence: tuple[str, ...]
    missing: tuple[str, ...]
    repeated: tuple[str, ...]
    surplus: tuple[str, ...]
    other_surplus: tuple[str, ...]
    mismatch: int | None

    def __bool__(self) -> bool:
        return self.holds


class Verdicts(Results[Verdict]):
    """The answer to a question of yes or no. It is true only if all its verdicts hold."""

    def __bool__(self) -> bool:
        return all(self)


class Match(Record, json_only=["combinations", "why", "obscene"]):
    """A list entry that was found. `letters` is how many it has.

    `blanks` are the letters that blanks stand for; `kinds` are what makes its worth curious.
    In order of probability, `combinations` is how many sets of the bag's tiles spell it.
    For a clue, `why` is what speaks for it. A rack's word that is `obscene` is masked on a screen.
    """

    text: str
    worth: int
    letters: int
    blanks: tuple[str, ...]
    kinds: tuple[str, ...]
    combinations: int | None = None
    why: str | None = None
    obscene: bool = False


class Tally(Record):
    """How many entries have one worth."""

    text: str
    worth: int
    count: int


class Count(Record):
    """How many results there are."""

    text: str
    count: int


class Group(Record):
    """Entries that are anagrams, reversals or shifts of each other."""

    text: str
    words: tuple[str, ...]


class Piece(Record):
    """A stretch of a text, and the variable or the part of a clue that it is, if any."""

    text: str
    label: str | None


class Solution(Record, json_only=["pieces"]):
    """One entry for each form of an equation, and one way to give its variables letters.

    `pieces` cut each entry where those variables lie.
    """

    text: str
    words: tuple[str, ...]
    variables: Mapping[str, str]
    pieces: tuple[tuple[Piece, ...], ...]


class Clue(Record, json_only=["pieces"]):
    """Word play for an answer.

    `pieces` cut the answer where its `parts` lie. Where the answer lies inside the words instead,
    or is their anagram, they cut the words, and the answer is the label of its own letters.
    """

    text: str
    device: str
    parts: tuple[str, ...]
    pieces: tuple[Piece, ...]


class Topic(Record, json_only=["titles"]):
    """A subject for worksheets, with its number of words and what each language calls it."""

    text: str
    size: int
    languages: tuple[str, ...]
    titles: tuple[str, ...]


class TopicWord(Record):
    """A topic's word. Its clue is for a child; in another language than English it is a picture."""

    text: str
    clue: str
    level: str


class PuzzleWord(Record):
    """A word of a puzzle sheet, with what its kind of sheet has. Rows and columns count from 1."""

    text: str
    row: int | None = None
    column: int | None = None
    direction: str | None = None
    clue: str | None = None
    scrambled: str | None = None
    code: str | None = None


class Ladder(Record):
    """Words that each differ from the one before in one letter."""

    text: str
    words: tuple[str, ...]


class Composition(Record):
    """A phrase that was composed. `letters` is how many it has."""

    text: str
    words: tuple[str, ...]
    letters: int


class WorthyPhrase(Record):
    """A phrase that was composed to have a worth."""

    text: str
    words: tuple[str, ...]
    letters: int
    worth: int


class Pangram(Record):
    """Words that hold every letter but those `missing`. `proved` says that none is shorter."""

    text: str
    words: tuple[str, ...]
    letters: int
    missing: tuple[str, ...]
    proved: bool


class Sighting(Record, json_only=["before", "after"]):
    """An accident in running text, at a `line` and `column` from 1. `word` is a hidden word.

    `before` and `after` complete the words that it starts and ends in: "che", "ap ricot", "ta".
    """

    text: str
    letters: int
    line: int
    column: int
    word: str | None
    before: str
    after: str


class Sense(Record):
    """One meaning of a word. `base` is the word itself, or what it is a form of."""

    base: str
    part_of_speech: str
    definition: str
    synonyms: tuple[str, ...]

    def _as_cell(self) -> str:
        return f"({self.part_of_speech}) {self.definition}.".removeprefix("() ")


class Definition(Record, json_only=["allowed", "pronunciations"]):
    """A word's senses, commonest first, and the built-in lists that have it.

    It is `allowed` if the list that was asked has it. Its hooks are the letters that make another
    word of that list before it, and after it. `pronunciations` are American, in IPA.
    """

    text: str
    senses: tuple[Sense, ...]
    lists: tuple[str, ...]
    front_hooks: tuple[str, ...]
    back_hooks: tuple[str, ...]
    allowed: bool = False
    pronunciations: tuple[str, ...] = ()


class Candidate(Record):
    """A word that fits in an anagram, and the letters that it leaves."""

    text: str
    leaves: str


class ListInfo(Record, json_only=["installed", "language", "tiles"]):
    """A built-in word list. `size` counts the entries that the filter leaves.

    Another `language` than `en` needs an extra to be `installed`, and its size is only about right.
    `tiles` names the scheme that its racks are scored by.
    """

    text: str
    size: int
    description: str
    source: str
    licence: str
    installed: bool
    language: str | None
    tiles: str | None


class LanguageInfo(Record):
    """A language, by its code. It `has` some of `model`, `meanings`, `grammar` and `sounds`.

    `lists` name its list for a `search`, a `sheet`, `tiles` and a `crossword`.
    """

    text: str
    name: str
    has: tuple[str, ...]
    installed: bool
    alphabet: str
    tiles: str | None
    lists: Mapping[str, str]


class AlphabetInfo(Record):
    """A built-in alphabet, with its letters in order."""

    text: str
    description: str
    sequence: tuple[str, ...]


class SchemeInfo(Record, json_only=["board"]):
    """A built-in scheme. `bingo` is a tile set's bonus, else None.

    `board` is its own rows of premium squares; one that has none is played on Scrabble's.
    """

    text: str
    description: str
    combine: str
    values: tuple[LetterWorth, ...]
    bingo: int | None
    source: str
    board: tuple[str, ...] = ()
