"""Fits the tables of `critic.toml`, which `compose/engine/critic.py` explains."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from ranking.drawn_phrases import Words
from ranking.fields import Field
from ranking.grading import graded, grades_of
from ranking.tasting import Samples
from wordworth.compose.composer import Composer, ComposeRequest
from wordworth.compose.engine.critic import Critic
from wordworth.compose.engine.fluency import REPEAT_PENALTY, Fluency, as_matrix
from wordworth.core.arrays import Ints

_RIVALS = 600  # of each field; the rest add little to how unlikely the book's phrase is
_AT_ONCE = 10_000  # phrases
_OF_LONE = ("common", "standard", "large")  # the signals that say if a word is known
_STIFFNESS = 1e-3  # how hard a weight is drawn back to where it started


class Measured(NamedTuple):
    """Each has a row for each field, and in that a row for each rival."""

    signals: Tensor
    extras: Tensor  # far below zero past a field's last rival
    is_drawn: Tensor


class Weigher:
    def __init__(self) -> None:
        self._fluency = Fluency(Composer(ComposeRequest()).vocabulary(), repeats_small_words=True)
        self._critic = Critic(self._fluency)
        self._measurer = self._critic.measurer
        self._places = {word: n for n, word in enumerate(self._fluency.vocabulary.spellings)}

    def is_listed(self, words: Words) -> bool:
        return all(word in self._places for word in words)

    def _matrix(self, phrases: Sequence[Words]) -> Ints:
        return as_matrix([tuple(map(self._places.__getitem__, one)) for one in phrases])

    def samples(self, phrases: Sequence[Words]) -> tuple[list[str], Samples]:
        """Return the names of the traits, and what the taster sees of some phrases."""
        parts, measurer = [], self._measurer
        for rows in np.array_split(self._matrix(phrases), len(phrases) // _AT_ONCE + 1):
            traits = measurer.traits(measurer.signals(rows, runs := measurer.runs(rows)))
            measures = np.column_stack(list(traits.values())).astype(np.float32)
            parts.append(map(torch.tensor, (runs.phrases, runs.counts, measures)))
        return list(traits), Samples(*map(torch.cat, zip(*parts, strict=True)))

    def _measured(self, field: Field) -> list[np.ndarray]:
        rivals = field.rivals[:_RIVALS]
        phrases = self._matrix(rivals)
        columns = (
            np.column_stack(list(self._measurer.measures(phrases).values())),
            self._fluency.extras(phrases),
            np.array([sorted(map(str.lower, one)) == sorted(field.drawn) for one in rivals]),
        )
        return [
            np.concatenate([one, np.full((_RIVALS - len(one), *one.shape[1:]), padding)])
            for one, padding in zip(columns, (0, -1e4, 0), strict=True)
        ]

    def voices(self, fields: Sequence[Field]) -> dict[str, list[float]]:
        """Return each signal's weight in each voice. They start as the search's."""
        rows = (self._measured(field) for field in fields if field.drawn)
        columns = [torch.tensor(np.array(one, np.float32)) for one in zip(*rows, strict=True)]
        found = Measured(*columns)
        is_usable = ((found.is_drawn > 0) & (found.extras > -REPEAT_PENALTY)).any(1)
        books, searching = Measured(*(one[is_usable] for one in found)), self._fluency.language
        names = list(self._measurer.measures(self._matrix([("the", "cat")])))
        nothing = 0 * searching.weights["word"]
        start = np.array([searching.weights.get(name, nothing) for name in names])
        weights = _minimised(torch.tensor(start), lambda weights: _surprise(books, weights))
        return dict(zip(names, weights.tolist(), strict=True))

    def planted(self, fields: Sequence[Field]) -> dict[str, list[float]]:
        """Return the weights for the odds that a field is a book's, if either kind is as likely."""
        found = []
        for rows in (self._matrix(field.rivals[:_RIVALS]) for field in fields):
            measures, extras = self._measurer.measures(rows), self._fluency.extras(rows)
            found.append(self._critic.of_rivals(measures, extras)[1])
        known = torch.tensor([list(one.values()) for one in found]).float()
        is_drawn = torch.tensor([bool(field.drawn) for field in fields])
        shares = torch.where(is_drawn, is_drawn.float().mean(), (~is_drawn).float().mean())
        loss = partial(binary_cross_entropy_with_logits, target=is_drawn.float(), weight=1 / shares)
        weights = _minimised(torch.zeros(known.shape[1]), lambda weights: loss(known @ weights))
        return dict(zip(found[0], weights[:, None].tolist(), strict=True))

    def lone(self) -> dict[str, list[float]]:
        """Return the weights for a single word's odds of a grade above 0, and above 1."""
        words = sorted({one for part in graded() for one in part if len(one) == 1})
        grades, rows = grades_of(words := list(filter(self.is_listed, words))), self._matrix(words)
        signals = self._measurer.signals(rows, self._measurer.runs(rows))
        columns = np.column_stack([np.ones(len(rows)), *(signals[name] for name in _OF_LONE)])
        known = torch.tensor(columns).float()[grades.rows]
        loss = partial(binary_cross_entropy_with_logits, target=grades.is_above)
        weights = _minimised(torch.zeros(known.shape[1], 2), lambda weights: loss(known @ weights))
        return dict(zip(("constant", *_OF_LONE), weights.tolist(), strict=True))


def _surprise(books: Measured, weights: Tensor) -> Tensor:
    """Return how unlikely the drawn phrases are, with the voices mixed as the `Ranker` does."""
    by_voice = books.signals @ weights + books.extras[..., None]
    scores = by_voice.log_softmax(1).logsumexp(2).log_softmax(1)
    return -scores.masked_fill(books.is_drawn == 0, -1e4).logsumexp(1).mean()


def _minimised(start: Tensor, loss: Callable[[Tensor], Tensor]) -> Tensor:
    weights = start.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=120, line_search_fn="strong_wolfe")

    def evaluated() -> Tensor:
        optimiser.zero_grad()
        (total := loss(weights) + _STIFFNESS * (weights - start).square().sum()).backward()
        return total

    optimiser.step(evaluated)
    return weights.detach()


def as_table(name: str, weights: dict[str, list[float]]) -> Iterator[str]:
    yield f"\n[{name}]"
    for signal, row in weights.items():
        yield f"{signal} = [{', '.join(f'{one:.3g}' for one in np.round(row, 5))}]"
