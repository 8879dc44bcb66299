"""Stage 3: a network turns the wrong word and its context into the vector of the right word."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from engine.wue.clauses import Clause
from engine.wue.dataset import Case
from engine.wue.fitting import BATCH, fit
from engine.wue.lexicon import Floats, unit
from engine.wue.resources import Resources

Feature = Literal["word", "characters", "target", "context", "tag"]
"""The wrong word's CWE+P vector, its characters in any place, its context2vec vector, its blank's, and its tag."""

_DROPOUT = 0.1


class CorrectionModel(nn.Module):
    def __init__(self, features: Sequence[Feature], resources: Resources, tags: Sequence[str]) -> None:
        super().__init__()
        self._features, self._resources, self._tags, recipe = features, resources, tags, resources.recipe
        vectors = np.array([resources.cwe.word(word) for word in resources.lexicon.candidates])
        # Vectors from little text all lean one way, which would swamp the cosines.
        self._candidates = torch.from_numpy(unit(vectors - vectors.mean(0)))
        width = sum(len(tags) if feature == "tag" else recipe.size for feature in features)
        self.layers = nn.Sequential(
            *(nn.Linear(width, recipe.hidden), nn.ReLU(), nn.Dropout(_DROPOUT)),
            *(nn.Linear(recipe.hidden, recipe.hidden), nn.ReLU(), nn.Linear(recipe.hidden, recipe.size)),
        )

    def forward(self, rows: Tensor) -> Tensor:
        return F.normalize(self.layers(rows), dim=-1)

    def _row(self, clause: Clause, position: int) -> Tensor:
        return torch.from_numpy(np.concatenate([unit(self._part(name, clause, position)) for name in self._features]))

    def _part(self, feature: Feature, clause: Clause, position: int) -> Floats:
        resources, word = self._resources, clause.words[position]
        match feature:
            case "word":
                return resources.cwe.word(word)
            case "characters":
                return resources.cwe.characters(word)
            case "target":
                return resources.context.words([word]).ravel()
            case "context":
                return resources.context.blank(clause.words, position)
            case "tag":
                return np.array([tag == clause.tags[position] for tag in self._tags], np.float32)

    @torch.inference_mode()
    def cosines(self, clause: Clause, position: int) -> Floats:
        """Of each candidate with the correction vector."""
        cosines: Floats = (self._candidates @ self(self._row(clause, position))).numpy()
        return cosines

    def fit(self, training: Sequence[Case], validation: Sequence[Case]) -> None:
        """Every answer must be a candidate."""
        places = self._resources.lexicon.places
        (rows, answers), (held, held_answers) = (
            (
                torch.stack([self._row(case.item.clause, case.position) for case in cases]),
                torch.tensor([places[case.answer] for case in cases]),
            )
            for cases in (training, validation)
        )
        written = [(row, places[case.wrong]) for row, case in enumerate(validation) if case.wrong in places]

        def losses() -> Iterator[Tensor]:
            for batch in torch.split(torch.randperm(len(rows)), BATCH):
                yield -(self(rows[batch]) * self._candidates[answers[batch]]).sum(1).mean()

        @torch.no_grad()
        def accuracy() -> float:
            cosines = self(held) @ self._candidates.T
            cosines[[row for row, _ in written], [place for _, place in written]] = -1
            return float((cosines.argmax(1) == held_answers).float().mean())

        fit(self, torch.optim.Adagrad(self.parameters(), 0.01, fused=True), losses, accuracy)
