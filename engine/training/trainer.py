"""Training an adapter and the heads, on a frozen base model."""

import random
import shutil
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from engine.neural.inputs import Vocabulary
from engine.neural.network import Bert, Network
from engine.training.adapter import adapt
from engine.training.examples import Example
from engine.training.loop import Loop, fastest_type
from engine.training.mix import AFTER_DRILLS, PHASES, Corpora

_WARM_UP_STEPS = 60


@dataclass(frozen=True, slots=True)
class Recipe:
    seed: int = 1
    rank: int = 32
    learning_rate: float = 5e-4


def trainable(base: Path, vocabulary: Vocabulary, rank: int) -> Network:
    """The base model with new adapters, in the number types that this CPU is fastest at."""
    can = torch.cpu.get_capabilities()
    bert = Bert(base, vocabulary).to(fastest_type())
    # int8 only pays when its conversions are compiled, and on a model of some size.
    int8 = can.get("avx512_bf16") and can.get("avx512_vnni") and shutil.which("g++") and bert.size >= 512
    adapt(bert, rank, bool(int8))
    return Network(bert)


class Trainer(Loop):
    batch_tokens, batches_a_step = 512, 4

    def __init__(self, base: Path, vocabulary: Vocabulary, recipe: Recipe, checkpoint: Path) -> None:
        torch.manual_seed(recipe.seed)
        torch.set_num_threads(1)
        network = trainable(base, vocabulary, recipe.rank)
        self._recipe, self._mixes = recipe, AFTER_DRILLS if network.bert.trained_heads else PHASES
        super().__init__(network, vocabulary, len(self._mixes), recipe.seed, checkpoint)

    def _optimise(self, weights: dict[str, Tensor]) -> list[torch.optim.Optimizer]:
        rate = self._recipe.learning_rate
        return [torch.optim.AdamW(weights.values(), rate, (0.9, 0.98), weight_decay=0.02, fused=True)]

    def _examples(self, corpora: Corpora, phase: int, rng: random.Random) -> list[Example]:
        return corpora.mix(self._mixes[phase], rng)

    def _rate(self, phase: int, step: int, steps: int) -> float:
        """It warms up, then falls in a line to nearly nothing."""
        rate = 1.02 - (phase + step / steps) / self.phases
        return rate * min(1, step / min(_WARM_UP_STEPS, steps)) if phase == 0 else rate
