"""Fits the network of `language/predictor.py` to what the teacher expects after each few words.

The teacher gives the chance of every token at once, so one reading teaches about thousands of
words. A word of several tokens is met only where a phrase has it. Its vector is made in the same
way as any other's, from the teacher's states on reading it, so it shares in what they learn.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from ranking.teacher import Readings, Teacher
from wordworth.language.network import WEIGHT_STEPS, WINDOW
from wordworth.language.predictor import STEPS_A_NAT

# Set by hand for a file of about 3 MB packed, and a few hundredths of a second for a search.
DIMENSIONS, HIDDEN = 96, 256
_TRAITS = 640  # the main directions that are kept of the teacher's states
_OWN_VECTORS = 10_000
_EPOCHS, _BATCH, _WORDS_A_BATCH, _RATE = 6, 2048, 512, 4e-3
_WEIGHT_OF_MET, _WEIGHT_OF_END = 0.4, 0.1  # beside what is learned of all words at once
_TEMPERATURE = 2  # at 1, the few likeliest words would be all that counts
_LOWEST_END = -8
_STEPS_A_DEVIATION = 4  # of a vector's numbers, which then pack into about four bits each
# After the words come the start of a phrase, its end, an unknown word, and a name.
_START, _UNKNOWN, _SPECIALS, _A_NAME = 0, 2, 3, "Anna"

Arrays = dict[str, NDArray[np.generic]]


def spellings(words: Sequence[str]) -> list[str]:
    """Return what the teacher is shown for each word, and last for a name."""
    return [*(one.capitalize() if one.split("'")[0] == "i" else one for one in words), _A_NAME]


def word_traits(teacher: Teacher, words: list[str], readings: Readings) -> Tensor:
    """Return a row for each word and each special one."""
    alone = {key[0]: row for row, key in enumerate(readings.words) if len(key) == 1}
    rows = [alone[word] for word in words]
    parts = [readings.middle_states[rows].float(), readings.states[rows].float()]
    parts.append(teacher.token_vectors[[teacher.tokens(word)[0] for word in words]].float())
    traits = torch.hstack([(part - part.mean(0)) / part.std(0) for part in parts])
    variances, directions = torch.linalg.eigh(traits.T @ traits / len(traits))
    traits = traits @ directions[:, -_TRAITS:] / variances[-_TRAITS:] ** 0.25
    traits /= traits.std()
    return torch.vstack([traits[:-1], torch.zeros(_SPECIALS, _TRAITS), traits[-1:]])


class Vectors(nn.Module):
    """Each word's vector, from its traits. The commonest also have a part of their own."""

    def __init__(self, traits: Tensor, dimensions: int, commonest: int) -> None:
        super().__init__()
        self.traits, self.shared = traits, nn.Linear(_TRAITS, dimensions, bias=False)
        owners = [*range(commonest), *range(len(traits) - _SPECIALS - 1, len(traits))]
        self.own_rows = torch.zeros(len(traits), dtype=torch.long)
        self.own_rows[owners] = torch.arange(1, len(owners) + 1)
        self.own = nn.Embedding(len(owners) + 1, dimensions, padding_idx=0)
        nn.init.zeros_(self.own.weight)

    def forward(self, rows: Tensor) -> Tensor:
        words, places = rows.unique(return_inverse=True)
        vectors = self.shared(self.traits[words]) + self.own(self.own_rows[words])
        return nn.functional.embedding(places, vectors)

    def every(self) -> Tensor:
        return self(torch.arange(len(self.traits)))


class Student(nn.Module):
    def __init__(self, traits: Tensor) -> None:
        super().__init__()
        self.vectors = Vectors(traits, DIMENSIONS, _OWN_VECTORS)
        self.inner = nn.Linear(WINDOW * DIMENSIONS, HIDDEN)
        self.outer = nn.Linear(HIDDEN, DIMENSIONS + 2)

    def forward(self, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Given some rows of vectors, return what is expected next, what any word gains there, and
        the logarithm of ending.
        """
        found = self.outer(self.inner(windows.flatten(1)).relu()).float()
        return found[:, :-2], found[:, -2], found[:, -1]


class Lessons:
    """The readings by the student's numbers. Those that were `met` have a known word last."""

    def __init__(self, teacher: Teacher, words: list[str], readings: Readings) -> None:
        count = len(words) - 1
        numbers = dict(zip(words, [*range(count), count + _SPECIALS], strict=True))
        start, unknown = count + _START, count + _UNKNOWN
        self.rows = torch.tensor(
            [
                ([start] * (WINDOW + 1) + [numbers.get(one, unknown) for one in key])[-WINDOW - 1 :]
                for key in readings.words
            ]
        )
        self.last = self.rows[:, -1]
        self.met = (self.last != unknown) & (self.last != start)
        self.states, self.totals = readings.states, readings.log_totals
        self.log_last, self.log_end = readings.log_lasts, readings.log_ends.clamp(min=_LOWEST_END)
        whole = {numbers[one]: found[0] for one in words if len(found := teacher.tokens(one)) == 1}
        self.whole = torch.tensor(list(whole))
        self._token_vectors = teacher.token_vectors[list(whole.values())]
        some = torch.randperm(len(self.rows))[:5000]
        self._usual = self._log_chances(some, slice(None)).exp().mean(0).log()

    def _log_chances(self, rows: Tensor, columns: Tensor | slice) -> Tensor:
        return (self.states[rows] @ self._token_vectors[columns].T).float() - self.totals[
            rows, None
        ]

    def drawn(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Return some words of one token, and how much likelier each is here than usually."""
        columns = torch.multinomial((self._usual / 3).exp(), _WORDS_A_BATCH)
        return self.whole[columns], self._log_chances(rows, columns) - self._usual[columns]


def _gains(student: Student, vectors: Tensor) -> Tensor:
    """Return what the last of each row of words gains from those before it."""
    expected, level, _ = student(vectors[:, :-1])
    return (expected * vectors[:, -1]).sum(1) + level


@torch.no_grad()
def _commonness(student: Student, lessons: Lessons) -> Tensor:
    """Return each word's logarithm, less what the student says that it gained where it stood."""
    vectors = student.vectors.every()
    gains = [_gains(student, vectors[rows]) for rows in lessons.rows.split(_BATCH)]
    return torch.zeros(len(vectors)).scatter_reduce(
        0, lessons.last, lessons.log_last - torch.cat(gains), "mean", include_self=False
    )


def _loss(student: Student, lessons: Lessons, rows: Tensor, commonness: Tensor) -> Tensor:
    vectors = student.vectors(lessons.rows[rows])
    expected, level, end = student(vectors[:, 1:])
    words, wanted = lessons.drawn(rows)
    gains = ((expected @ student.vectors(words).T).float() + level[:, None]) / _TEMPERATURE
    wanted /= _TEMPERATURE
    of_all = (gains.clamp(max=8).exp() - wanted.exp() * (1 + gains - wanted)).mean()  # Poisson's
    misses = nn.functional.huber_loss(
        _gains(student, vectors) + commonness[lessons.last[rows]],
        lessons.log_last[rows],
        reduction="none",
    )
    of_end = nn.functional.huber_loss(end, lessons.log_end[rows])
    return of_all + _WEIGHT_OF_MET * (misses * lessons.met[rows]).mean() + _WEIGHT_OF_END * of_end


def to_steps(vectors: Tensor) -> Tensor:
    """Return the matrix that turns vectors into those that are shipped, before they are rounded.

    Their numbers are made independent first, or else rounding would blur their small differences.
    """
    variances, directions = torch.linalg.eigh(vectors.T.cov())
    matrix = directions * _STEPS_A_DEVIATION / variances.sqrt()
    return matrix / ((vectors @ matrix).abs().amax(0) / 127).clamp(min=1)


@torch.no_grad()
def network_arrays(vectors: Tensor, inner: nn.Linear, outer: Tensor, outer_bias: Tensor) -> Arrays:
    """Return what any `Network` ships. Its first layer turns the vectors back."""
    matrix = to_steps(vectors)
    layers = {
        "inner": matrix.inverse() @ inner.weight.T.reshape(WINDOW, len(matrix), -1),
        "inner_bias": inner.bias,
        "outer": outer.T,
        "outer_bias": outer_bias,
    }
    steps = {name: (one * WEIGHT_STEPS).round().contiguous() for name, one in layers.items()}
    assert all(one.abs().max() < 2**15 for one in steps.values())
    return {
        "vectors": (vectors @ matrix).round().to(torch.int8).numpy(),
        **{name: one.to(torch.int16).numpy() for name, one in steps.items()},
    }


@torch.no_grad()
def _arrays(student: Student, commonness: Tensor) -> Arrays:
    vectors, outer = student.vectors.every(), student.outer
    back = torch.block_diag(to_steps(vectors).inverse(), torch.eye(2))
    commonness = (commonness * STEPS_A_NAT).round().clamp(-128, 0)
    commonness[_UNKNOWN - _SPECIALS - 1] = commonness[: -_SPECIALS - 1].quantile(0.05)
    return {
        **network_arrays(vectors, student.inner, back @ outer.weight, back @ outer.bias),
        "commonness": commonness.to(torch.int8).numpy(),
    }


def batches(model: nn.Module, count: int, epochs: int, batch: int, rate: float) -> Iterator[Tensor]:
    """Yield rows to learn from. After each yield, the model takes a step down its gradient."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=epochs * -(-count // batch), pct_start=0.05
    )
    for epoch in range(epochs):
        print(f"epoch {epoch + 1} of {epochs}", flush=True)
        for rows in torch.randperm(count).split(batch):
            optimiser.zero_grad()
            yield rows
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()


def distilled(traits: Tensor, lessons: Lessons) -> Arrays:
    torch.manual_seed(0)
    student, count = Student(traits), len(lessons.rows)
    for step, rows in enumerate(batches(student, count, _EPOCHS, _BATCH, _RATE)):
        with torch.autocast("cpu", torch.bfloat16):
            if step % (count // _BATCH // 2) == 0:
                commonness = _commonness(student, lessons)
            loss = _loss(student, lessons, rows, commonness)
        loss.backward()
    return _arrays(student, _commonness(student, lessons))
