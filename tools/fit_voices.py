"""Fits the ranking's two voices, and prints the table for src/wordworth/compose/voices.py.

Usage: uv run tools/fit_voices.py BOOK.txt...

For each drawn phrase, the rivals are what the beam finds for its letters under today's weights.
A voice is then the multinomial logistic regression that best picks the phrase from its rivals.
"""

import sys
from pathlib import Path

import numpy as np
from drawn_phrases import Words, draw, scrambled
from numpy.typing import NDArray

from wordworth.api.anagramming import AnagramOptions, _Request
from wordworth.api.commands import checked
from wordworth.compose.anagram_ranking import short_plan
from wordworth.compose.arrays import greatest
from wordworth.compose.driver import beam_phrases
from wordworth.compose.fluency import NO_WORD, Fluency, as_matrix
from wordworth.compose.ranking import stacked
from wordworth.compose.voices import VOICES, WEIGHTS

PHRASES = 900
RIVALS = 5000
STIFFNESS = 1.0  # how hard the weights are held to today's, which chose the rivals

Floats = NDArray[np.float64]


def contest(words: Words) -> Floats:
    """Return the measures of a phrase, in the first row, and of its rivals."""
    puzzle = _Request(checked({}, AnagramOptions, text=scrambled(words))).puzzle()
    fluency = Fluency(puzzle.vocabulary.narrowed(puzzle.usable()))
    spellings = [word.lower() for word in fluency.vocabulary.spellings]
    found = [as_matrix([tuple(map(spellings.index, words))])]
    beam_phrases(short_plan(puzzle, fluency), found)
    phrases = stacked(found)
    rivals = phrases[(phrases != phrases[0]).any(axis=1)]
    phrases = np.vstack([phrases[0], rivals[greatest(fluency.judge(rivals).mean(axis=1), RIVALS)]])
    traits = (fluency.traits[phrases] * (phrases != NO_WORD)[:, :, None]).sum(axis=1)
    return np.hstack([traits, fluency.links(phrases)]).astype(float)


def fit(contests: list[Floats], today: Floats) -> Floats:
    weights = today.copy()
    for _ in range(25):  # Newton's method, damped
        slope, curve = STIFFNESS * (today - weights), STIFFNESS * np.eye(len(weights))
        for rows in contests:
            scores = rows @ weights
            chances = np.exp(scores - np.logaddexp.reduce(scores))
            centred = rows - chances @ rows
            slope += centred[0]
            curve += centred.T @ (centred * chances[:, None])
        weights += 0.5 * np.linalg.solve(curve, slope)
    return weights


def main() -> None:
    drawn = draw(map(Path, sys.argv[1:]), PHRASES, held_out=False)
    voices = [
        fit(list(map(contest, phrases)), today.astype(float))
        for phrases, today in zip(drawn.values(), VOICES.T, strict=True)
    ]
    for name, clause, fragment in zip(WEIGHTS, *voices, strict=True):
        print(f'    "{name}": ({clause:.2f}, {fragment:.2f}),')


if __name__ == "__main__":
    main()
