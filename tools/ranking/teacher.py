"""The pretrained language model whose judgements the ranking is learned from.

It reads each phrase as the next line of a list of short phrases. Phrases that start alike share
that work: they form a tree, in which a token attends only to those on its own branch.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL, REVISION = "HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
# Varied in form and subject, so that the model expects no particular phrase.
_PROMPT = """\
Assorted short phrases:
- a rusty gate
- we never asked
- sudden applause
- hold the ladder
- tired of winter
-"""
_TOKENS_AT_ONCE = 320
_MIDDLE_LAYER = 16  # of 30. Of four that were tried, its states foretold the grades best.

Words = tuple[str, ...]
Tokens = tuple[int, ...]


class Readings(NamedTuple):
    """What the model makes of some rows of words. Each logarithm is of a probability.

    `states` give the logits of what comes next, and `log_totals` turn those into logarithms.
    """

    words: list[Words]
    states: Tensor
    middle_states: Tensor
    log_totals: Tensor
    log_lasts: Tensor  # of the last word, after the others
    log_ends: Tensor  # that the phrase ends here


def joined(parts: Iterable[Readings]) -> Readings:
    words, *tensors = zip(*parts, strict=True)
    return Readings(list(chain(*words)), *map(torch.cat, tensors))


class Teacher:
    def __init__(self) -> None:
        tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
        self._model = AutoModelForCausalLM.from_pretrained(
            MODEL, revision=REVISION, dtype=torch.bfloat16, attn_implementation="eager"
        )
        self._prompt = tuple(tokenizer.encode(_PROMPT))
        self.tokens = cache(lambda word: tuple(tokenizer.encode(f" {word}")))
        self.token_vectors = self._model.lm_head.weight.detach()
        firsts = [tokenizer.decode([token])[0] for token in range(len(self.token_vectors))]
        # Only before a token that parts words is "ret" a word, and not the start of "retire".
        self._parts_or_ends = torch.tensor(
            [[not (one.isalnum() or one in "'’-"), one in "\n.!?"] for one in firsts]
        ).bfloat16()

    def _trees(self, phrases: Iterable[Words]) -> Iterator[tuple[dict[Tokens, int], dict]]:
        """Yield the place of each branch of a tree, and the tokens of each start of a phrase."""
        places, starts = {}, {}
        for phrase in sorted(phrases):
            if not places:
                places = {self._prompt[: n + 1]: n for n in range(len(self._prompt))}
                starts = {(): self._prompt}
            for size, word in enumerate(phrase, 1):
                if phrase[:size] not in starts:
                    branch = starts[phrase[: size - 1]]
                    for token in self.tokens(word):
                        places.setdefault(branch := (*branch, token), len(places))
                    starts[phrase[:size]] = branch
            if len(places) > _TOKENS_AT_ONCE:
                yield places, starts
                places = {}
        if places:
            yield places, starts

    @torch.no_grad()
    def _read_tree(self, places: dict[Tokens, int], starts: dict[Words, Tokens]) -> Readings:
        parents = [places.get(branch[:-1], 0) for branch in places]
        sees = np.eye(len(places), dtype=bool)
        for place, parent in enumerate(parents):
            sees[place] |= sees[parent]
        tokens = torch.tensor([branch[-1] for branch in places])
        states = self._model.model(
            input_ids=tokens[None],
            position_ids=torch.tensor([[len(branch) - 1 for branch in places]]),
            attention_mask=torch.from_numpy(np.where(sees, 0, -math.inf)).bfloat16()[None, None],
            output_hidden_states=True,
            use_cache=False,
        ).hidden_states
        logits = self._model.lm_head(states[-1][0])
        chances = logits.softmax(1)
        totals = logits.amax(1).float() - chances.amax(1).float().log()
        parting, ending = (chances @ self._parts_or_ends).float().log().T
        log_p, log_parting = chances[parents, tokens].float().log().tolist(), parting.tolist()

        def log_last(words: Words) -> float:
            branch, before = starts[words], starts[words[:-1]]
            own = (log_p[places[branch[: n + 1]]] for n in range(len(before), len(branch)))
            return sum(own) + log_parting[places[branch]] - log_parting[places[before]]

        rows = [places[branch] for branch in starts.values()]
        return Readings(
            list(starts),
            states[-1][0, rows],
            states[_MIDDLE_LAYER][0, rows],
            (totals + parting)[rows],
            torch.tensor(list(map(log_last, starts))),
            (ending - parting)[rows],
        )

    def read(self, phrases: Sequence[Words]) -> Readings:
        """Return a reading of each phrase, and of each of its starts. A start may come twice."""
        return joined(self._read_tree(*tree) for tree in self._trees(phrases))
