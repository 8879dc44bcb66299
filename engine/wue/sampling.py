"""What every model of the background text trains with: tables of which a step touches few rows, and noise words."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from engine.ngram.counts import END, START
from engine.wue.lexicon import Background, Lexicon
from engine.wue.recipe import Recipe

Row = TypeVar("Row")
Progress = Callable[[int, int], None]
"""Takes how many epochs are done, and of how many."""

FEW, MANY = 64, 512
"""Noise words in a step. A model that ranks words needs many, or a rare word is hardly ever marked down."""
_NEGATIVES = 10
"""How much the noise weighs against each true word."""


class Table:
    """Vectors that learn by Adagrad, with one rate for each row."""

    def __init__(self, weights: Tensor, rate: float) -> None:
        self.weights, self._rate = weights.detach(), rate
        self._squares = torch.full((len(weights),), 1e-6)
        self._lent: list[tuple[Tensor, Tensor]] = []

    def __call__(self, ids: Tensor) -> Tensor:
        rows = self.weights.index_select(0, ids.flatten()).requires_grad_()
        self._lent.append((ids.flatten(), rows))
        return rows.view(*ids.shape, self.weights.shape[1])

    def step(self) -> None:
        gradients = [(ids, rows.grad) for ids, rows in self._lent if rows.grad is not None]
        self._lent.clear()
        for ids, gradient in gradients:
            self._squares.index_add_(0, ids, torch.linalg.vector_norm(gradient, dim=1).square() / gradient.shape[1])
        for ids, gradient in gradients:
            self.weights.index_add_(0, ids, gradient * (-self._rate * self._squares[ids].rsqrt())[:, None])


class Noise:
    """Words drawn by their counts, flattened as word2vec flattens them."""

    def __init__(self, lexicon: Lexicon) -> None:
        weights = torch.tensor(lexicon.counts, dtype=torch.float64).clamp(min=1) ** 0.75
        self.log_shares = (weights / weights.sum()).log().float()
        self._bounds = (weights.cumsum(0) / weights.sum())[:-1]

    def draw(self, count: int) -> Tensor:
        """All the examples of a step share them, so that scoring them is one product of matrices."""
        return torch.searchsorted(self._bounds, torch.rand(count, dtype=torch.float64))


def sampled_loss(true: Tensor, noise: Tensor, negatives: float = _NEGATIVES) -> Tensor:
    """Negative sampling's loss for each true word's score. ``noise`` has one dimension more."""
    return F.softplus(-true) + negatives * F.softplus(noise).mean(-1)


def even_batches(
    rows: Sequence[Row], length: Callable[[Row], int], size: Callable[[int], int], rng: random.Random
) -> list[list[Row]]:
    """Shuffled batches, each of one length, so that none is padded. ``size`` gives the rows for a length."""
    groups = defaultdict(list)
    for row in rng.sample(rows, len(rows)):
        groups[length(row)].append(row)
    batches = [group[at : at + size(n)] for n, group in groups.items() for at in range(0, len(group), size(n))]
    rng.shuffle(batches)
    return batches


def bounded(lexicon: Lexicon, words: Sequence[str]) -> list[int]:
    return [START, *lexicon.ids(words), END]


def recurrent_steps(
    network: nn.Module, tables: Sequence[Table], clauses: Background, lexicon: Lexicon, recipe: Recipe, told: Progress
) -> Iterator[Tensor]:
    """Yields batches of bounded clauses, and after each takes a step along the gradients that the caller left."""
    rows, rng = [bounded(lexicon, clause) for clause in clauses], random.Random(torch.initial_seed())
    optimizer = torch.optim.Adam([p for p in network.parameters() if p.requires_grad], fused=True)
    for epoch in range(recipe.recurrent_epochs):
        batches = even_batches(rows, len, lambda length: max(1, recipe.batch // length), rng)
        for done, batch in enumerate(batches):
            optimizer.param_groups[0]["lr"] = 5e-3 * (1 - (epoch + done / len(batches)) / recipe.recurrent_epochs)
            yield torch.tensor(batch)
            optimizer.step()
            optimizer.zero_grad()
            for table in tables:
                table.step()
        told(epoch + 1, recipe.recurrent_epochs)
