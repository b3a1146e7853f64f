"""Spreads the grades of `grades.tsv` over every phrase that the teacher has read.

A grade is 0 for no phrase or a word that few know, 1 for well-formed, and 2 for worth showing to
someone. There are too few for the taster to learn English from. But the teacher's states hold what
it makes of a phrase, and a small network on those learns to grade from far fewer.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ranking.distilling import batches
from ranking.teacher import Readings, Words

# Chosen by how well an eighth of the grades, which were held back, were foretold.
_HIDDEN, _DROPOUT, _EPOCHS, _BATCH, _RATE = 128, 0.3, 6, 256, 2e-3
_WEIGHT_OF_STATES = 0.3  # their many numbers are each trusted less than another measure
_GRADERS = 3  # whose odds are averaged
_LENIENCY_SCALE = 5  # it lets these few weights move as far as they must


class Grades(NamedTuple):
    """For each grade: its phrase's row, its reading, and whether it is above 0 and above 1."""

    rows: Tensor
    readings: Tensor
    is_above: Tensor


def graded() -> list[dict[Words, int]]:
    """Return the grades of each reading."""
    parts = Path(__file__).with_name("grades.tsv").read_text("utf-8").split("\n\n")
    lines = ([line.split() for line in part.splitlines() if line[0] != "#"] for part in parts)
    return [{tuple(words): int(grade) for grade, *words in part} for part in lines]


def grades_of(phrases: Sequence[Words]) -> Grades:
    places = {phrase: row for row, phrase in enumerate(phrases)}
    rows, readings, grades = torch.tensor(
        [
            (places[phrase], reading, grade)
            for reading, found in enumerate(graded())
            for phrase, grade in found.items()
            if phrase in places
        ]
    ).T
    return Grades(rows, readings, (grades[:, None] > torch.arange(2)).float())


def _opinions(readings: Readings, phrases: Sequence[Words]) -> Tensor:
    """Return a row for each phrase of what the teacher made of it."""
    places = {words: row for row, words in enumerate(readings.words)}
    rows = torch.tensor([places[one[: n + 1]] for one in phrases for n in range(len(one))])
    counts = torch.tensor(list(map(len, phrases)))
    starts, lasts = counts.cumsum(0) - counts, rows[counts.cumsum(0) - 1]

    def pooled(values: Tensor, mode: str) -> Tensor:
        return nn.functional.embedding_bag(rows, values, starts, mode=mode)

    surprises = [pooled(-readings.log_lasts[:, None], mode) for mode in ("sum", "mean", "max")]
    states = readings.middle_states[lasts], pooled(readings.middle_states, "mean")
    logs = _standard(torch.hstack([*surprises, readings.log_ends[lasts, None]]))
    return torch.hstack([logs, *(_standard(one).mul_(_WEIGHT_OF_STATES) for one in states)])


def _standard(columns: Tensor) -> Tensor:
    some = columns[::16].float()
    means, spreads = some.mean(0), some.std(0).clamp(min=0.05)
    return torch.vstack([((one - means) / spreads).bfloat16() for one in columns.split(10_000)])


class _Grader(nn.Module):
    def __init__(self, width: int, readings: int) -> None:
        super().__init__()
        self.leniency = nn.Parameter(torch.zeros(readings, 2))
        self.odds = nn.Sequential(
            nn.Linear(width, _HIDDEN), nn.GELU(), nn.Dropout(_DROPOUT), nn.Linear(_HIDDEN, 2)
        )


def _odds(known: Tensor, grades: Grades) -> Tensor:
    grader = _Grader(known.shape[1], int(grades.readings.max()) + 1)
    for some in batches(grader, len(grades.rows), _EPOCHS, _BATCH, _RATE):
        odds = grader.odds(known[grades.rows[some]].float())
        odds += _LENIENCY_SCALE * grader.leniency[grades.readings[some]]
        nn.functional.binary_cross_entropy_with_logits(odds, grades.is_above[some]).backward()
    with torch.no_grad():
        odds = torch.vstack([grader.eval().odds(one.float()) for one in known.split(10_000)])
        return odds + _LENIENCY_SCALE * grader.leniency.median(0).values


def chances(readings: Readings, phrases: Sequence[Words], traits: Tensor, grades: Grades) -> Tensor:
    """Return each phrase's chances of a grade above 0 and above 1, from a usual reader."""
    torch.manual_seed(0)
    known = torch.hstack([_standard(traits), _opinions(readings, phrases)])
    return (sum(_odds(known, grades) for _ in range(_GRADERS)) / _GRADERS).sigmoid()
