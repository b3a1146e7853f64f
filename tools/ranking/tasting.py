"""Fits the network of `language/taster.py` to the grades, and to the chances spread from them."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ranking.distilling import Arrays, Vectors, batches, network_arrays
from ranking.grading import Grades
from wordworth.language.network import START, WINDOW

# Twice these sizes foretold the held-back grades no better.
_DIMENSIONS, _HIDDEN, _IMPRESSIONS, _OWN_VECTORS = 32, 96, 24, 3000
_EPOCHS, _BATCH, _RATE = 5, 1024, 5e-3


class Samples(NamedTuple):
    """For each phrase: its words' rows in the network, padded; their number; and its traits."""

    words: Tensor
    counts: Tensor
    traits: Tensor


class _Student(nn.Module):
    def __init__(self, word_traits: Tensor, traits: Tensor) -> None:
        super().__init__()
        self.vectors = Vectors(word_traits, _DIMENSIONS, _OWN_VECTORS)
        self.inner = nn.Linear(WINDOW * _DIMENSIONS, _HIDDEN)
        self.outer = nn.Linear(_HIDDEN, 2 * _IMPRESSIONS)
        self.means, self.spreads = traits.mean(0), traits.std(0).clamp(min=0.1)
        self.of_traits = nn.Linear(traits.shape[1], _IMPRESSIONS, bias=False)
        self.verdict = nn.Linear(_IMPRESSIONS, 2)

    def forward(self, words: Tensor, counts: Tensor, traits: Tensor) -> Tensor:
        padded = nn.functional.pad(words, (WINDOW - 1, 0), value=START) % len(self.vectors.traits)
        rows, places = (torch.arange(words.shape[1]) < counts[:, None]).nonzero().T
        runs = self.vectors(padded[rows[:, None], places[:, None] + torch.arange(WINDOW)])
        of_any, of_last = self.outer(self.inner(runs.flatten(1)).relu()).chunk(2, dim=1)
        totals = torch.zeros(len(words), _IMPRESSIONS).index_add(0, rows, of_any)
        impressions = totals / counts[:, None].sqrt() + of_last[counts.cumsum(0) - 1]
        impressions += self.of_traits((traits - self.means) / self.spreads)
        return self.verdict(impressions.relu())


@torch.no_grad()
def _arrays(student: _Student) -> Arrays:
    of_traits, outer = (student.of_traits.weight / student.spreads).T, student.outer
    return {
        **network_arrays(student.vectors.every(), student.inner, outer.weight, outer.bias),
        "of_traits": of_traits.contiguous().numpy(),
        "of_traits_bias": (-student.means @ of_traits).numpy(),
        "verdict": student.verdict.weight.T.contiguous().numpy(),
        "verdict_bias": student.verdict.bias.detach().numpy(),
    }


def fitted(word_traits: Tensor, samples: Samples, chances: Tensor, grades: Grades) -> Arrays:
    torch.manual_seed(0)
    student = _Student(word_traits, samples.traits)
    rows = torch.cat([torch.arange(len(chances)), grades.rows])
    wanted = torch.cat([chances, grades.is_above])
    for some in batches(student, len(rows), _EPOCHS, _BATCH, _RATE):
        odds = student(*(one[rows[some]] for one in samples))
        nn.functional.binary_cross_entropy_with_logits(odds, wanted[some]).backward()
    return _arrays(student)
