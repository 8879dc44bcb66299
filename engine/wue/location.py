"""Stage 2: which word of a wrong clause is the wrong one?"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from engine.evaluation.counts import share
from engine.wue.clauses import Clause
from engine.wue.counts import WordCounts
from engine.wue.dataset import Case
from engine.wue.embeddings import Embedding
from engine.wue.fitting import BATCH, fit
from engine.wue.lexicon import Floats, numbered
from engine.wue.reranking import rank_of
from engine.wue.resources import Resources
from engine.wue.sampling import even_batches

_TAG_SIZE, _NGRAM_SIZE = 20, 3
_SPREAD, _DROPOUT = 0.5, 0.3
"""Every kind of word vector starts at one standard deviation, so that none gains by its scale."""

Inputs = tuple[Tensor, Tensor, Tensor]
"""Words, tags and n-gram features."""


@dataclass(frozen=True, slots=True)
class Design:
    """Without an ``embedding``, the word vectors start at random."""

    embedding: Embedding | None
    tags: bool = False
    ngrams: bool = False
    bidirectional: bool = False


class Locator(nn.Module):
    def __init__(self, design: Design, resources: Resources, tags: Sequence[str]) -> None:
        super().__init__()
        self._design, self._resources, self._tags, recipe = design, resources, numbered(tags), resources.recipe
        self.words = nn.Embedding(len(resources.lexicon), recipe.size)
        self.tags = nn.Embedding(len(tags) + 1, _TAG_SIZE)
        width = recipe.size + design.tags * _TAG_SIZE + design.ngrams * _NGRAM_SIZE
        self.lstm = nn.LSTM(width, recipe.lstm, batch_first=True, bidirectional=design.bidirectional)
        self.output = nn.Linear(recipe.lstm * (1 + design.bidirectional), 1)

    def forward(self, words: Tensor, tags: Tensor, ngrams: Tensor) -> Tensor:
        parts = [F.dropout(self.words(words), _DROPOUT, self.training)]
        parts += [self.tags(tags)] * self._design.tags + [ngrams] * self._design.ngrams
        logits: Tensor = self.output(self.lstm(torch.cat(parts, -1))[0])[..., 0]
        return logits

    def inputs(self, clause: Clause, counts: WordCounts) -> Inputs:
        """A word has whether it was never seen, and its bigram and trigram probabilities, or -1 at the start."""
        words, ngrams = clause.words, []
        if self._design.ngrams:
            ngrams.append([float(not counts.count(word)) for word in words])
            ngrams += [([-1.0] * (order - 1) + counts.probabilities(words, order))[: len(words)] for order in (2, 3)]
        tags = [self._tags.get(tag, len(self._tags)) for tag in clause.tags]
        return torch.tensor(self._resources.lexicon.ids(words)), torch.tensor(tags), torch.tensor(ngrams).t()

    @torch.inference_mode()
    def logits(self, inputs: Inputs) -> Floats:
        """How wrong each word looks."""
        logits: Floats = self(*(part[None] for part in inputs))[0].numpy()
        return logits

    def fit(self, training: Sequence[Case], validation: Sequence[Case], counts: Callable[[int], WordCounts]) -> None:
        """``counts`` gives those that a unit may see."""
        rng, embedding = random.Random(torch.initial_seed()), self._design.embedding
        start = self.words.weight.data if embedding is None else torch.from_numpy(self._resources.vectors(embedding))
        vectors = (start - start.mean(0)) / start.std() * _SPREAD
        self.output.bias.data.fill_(-math.log(share(len(case.item.clause.words) for case in training)))
        taught, held = (
            [(*self.inputs(case.item.clause, counts(case.item.unit)), torch.tensor(case.position)) for case in cases]
            for cases in (training, validation)
        )
        # Only the words that occur are trained, in a table of their own: a step then costs far less.
        used = torch.unique(torch.cat([row[0] for row in taught + held]))
        self.words.weight = nn.Parameter(vectors[used])

        def answered(rows: Sequence[tuple[Tensor, ...]]) -> Iterator[tuple[Tensor, Tensor]]:
            for batch in even_batches(rows, lambda row: len(row[0]), lambda _: BATCH, rng):
                words, tags, ngrams, positions = (torch.stack(column) for column in zip(*batch, strict=True))
                yield self(torch.searchsorted(used, words), tags, ngrams), positions

        def losses() -> Iterator[Tensor]:
            for logits, positions in answered(taught):
                wrong = F.one_hot(positions, logits.shape[1]).float()
                yield F.binary_cross_entropy_with_logits(logits, wrong, reduction="sum") / BATCH

        @torch.no_grad()
        def accuracy() -> float:
            return share(hit for logits, at in answered(held) for hit in (logits.argmax(1) == at).tolist())

        fit(self, torch.optim.Adam(self.parameters(), 0.001, fused=True), losses, accuracy)
        self.words.weight = nn.Parameter(vectors.index_copy(0, used, self.words.weight.data))

    def rank(self, case: Case, counts: WordCounts) -> int:
        """Of the wrong word, among its clause's."""
        return rank_of(case.position, np.negative(self.logits(self.inputs(case.item.clause, counts))))
