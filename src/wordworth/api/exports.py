"""The library's public names. A name here is a promise to every later release."""

from inspect import isfunction

from wordworth.api.commands.anagram import anagrams, candidates, count_anagrams, iter_anagrams
from wordworth.api.commands.check import (
    check,
    is_anagram,
    is_isogram,
    is_palindrome,
    is_pangram,
    is_semordnilap,
)
from wordworth.api.commands.clue import clues
from wordworth.api.commands.define import define
from wordworth.api.commands.duel import duel
from wordworth.api.commands.find import find, groups, tally
from wordworth.api.commands.ladder import ladders
from wordworth.api.commands.lists import lists
from wordworth.api.commands.palindrome import palindromes
from wordworth.api.commands.pangram import count_pangrams, iter_pangrams, pangrams
from wordworth.api.commands.phrase import phrases
from wordworth.api.commands.scan import scan
from wordworth.api.commands.schemes import schemes
from wordworth.api.commands.score import compare, explain, score
from wordworth.api.commands.solve import count_solutions, solve
from wordworth.api.commands.worksheet import worksheet
from wordworth.api.handles import Alphabet, Scheme, WordList
from wordworth.api.signatures import spell_out_options
from wordworth.errors import InputError, OutOfTime, WordworthError
from wordworth.results import (
    Candidate,
    Clue,
    Comparison,
    Composition,
    Definition,
    Duel,
    Explanation,
    Group,
    Ladder,
    LetterWorth,
    ListInfo,
    Match,
    Pangram,
    Piece,
    Player,
    Results,
    SchemeInfo,
    Sense,
    Sighting,
    Solution,
    Tally,
    Verdict,
    WordWorth,
    WorthyPhrase,
)

__all__ = [
    "Alphabet", "Candidate", "Clue", "Comparison", "Composition", "Definition", "Duel",
    "Explanation", "Group", "InputError", "Ladder", "LetterWorth", "ListInfo", "Match", "OutOfTime",
    "Pangram", "Piece", "Player", "Results", "Scheme", "SchemeInfo", "Sense", "Sighting",
    "Solution", "Tally", "Verdict", "WordList", "WordWorth", "WordworthError", "WorthyPhrase",
    "anagrams", "candidates", "check", "clues", "compare", "count_anagrams", "count_pangrams",
    "count_solutions", "define", "duel", "explain", "find", "groups", "is_anagram", "is_isogram",
    "is_palindrome", "is_pangram", "is_semordnilap", "iter_anagrams", "iter_pangrams", "ladders",
    "lists", "palindromes", "pangrams", "phrases", "scan", "schemes", "score", "solve", "tally",
    "worksheet",
]  # fmt: skip

for _function in filter(isfunction, map(globals().get, __all__)):
    spell_out_options(_function)
