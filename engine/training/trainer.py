"""The training loop of the tagger and infiller, with checkpoints."""

import os
import random
import shutil
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from engine.files import atomically
from engine.neural.inputs import Vocabulary
from engine.neural.network import Bert, Network
from engine.training.adapter import adapt
from engine.training.examples import Example
from engine.training.loss import Targets, losses
from engine.training.mix import PHASES, Corpora, batches

_BATCH_TOKENS = 512
_BATCHES_A_STEP = 4
_WARM_UP_STEPS = 60
_AVERAGING = 0.995
_CHECKPOINT_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Recipe:
    seed: int = 1
    rank: int = 32
    learning_rate: float = 5e-4


@dataclass(frozen=True, slots=True)
class Step:
    """Where training stands. Losses are for each token."""

    phase: int
    step: int
    steps: int
    tokens: int
    tag_loss: float
    fill_loss: float


class Trainer:
    """Each core works through its own batches, which beats sharing each product between cores."""

    def __init__(self, base: Path, vocabulary: Vocabulary, recipe: Recipe, checkpoint: Path) -> None:
        self._vocabulary, self._recipe, self._checkpoint = vocabulary, recipe, checkpoint
        torch.manual_seed(recipe.seed)
        torch.set_num_threads(1)
        can = torch.cpu.get_capabilities()
        bert = Bert(base, vocabulary).to(torch.bfloat16 if can.get("avx512_bf16") else torch.float32)
        # int8 only pays when its conversions are compiled, and on a model of some size.
        int8 = can.get("avx512_bf16") and can.get("avx512_vnni") and shutil.which("g++") and bert.size >= 256
        adapt(bert, recipe.rank, bool(int8))
        self._network = Network(bert)
        self._weights = {name: p for name, p in self._network.named_parameters() if p.requires_grad}
        self._average = {name: weight.detach().clone() for name, weight in self._weights.items()}
        self._optimiser = torch.optim.AdamW(self._weights.values(), betas=(0.9, 0.98), weight_decay=0.02, fused=True)
        self._phase = self._step = 0
        if checkpoint.exists():
            self._resume()

    def run(self, corpora: Corpora, report: Callable[[Step], None]) -> dict[str, Tensor]:
        """Train to the end, and give the running average of the weights."""
        saved = time.monotonic()
        with ThreadPoolExecutor(os.cpu_count(), initializer=torch.set_num_threads, initargs=(1,)) as pool:
            while self._phase < len(PHASES):
                rng = random.Random(f"{self._recipe.seed} {self._phase}")
                work = batches(corpora.mix(PHASES[self._phase], rng), _BATCH_TOKENS, rng)
                steps = -(-len(work) // _BATCHES_A_STEP)
                self._gradients(work[0])  # Compiles the kernels before threads race to.
                while self._step < steps:
                    taken = work[self._step * _BATCHES_A_STEP :][:_BATCHES_A_STEP]
                    gradients, tag_losses, fill_losses = zip(*pool.map(self._gradients, taken), strict=True)
                    self._update(gradients, steps)
                    tokens = sum(len(example.text) + 2 for batch in taken for example in batch)
                    tag_loss, fill_loss = sum(tag_losses) / tokens, sum(fill_losses) / tokens
                    report(Step(self._phase, self._step, steps, tokens, tag_loss, fill_loss))
                    if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                        self._save()
                        saved = time.monotonic()
                self._phase, self._step = self._phase + 1, 0
                self._save()
        return self._average

    def _gradients(self, batch: list[Example]) -> tuple[Sequence[Tensor], float, float]:
        tag, fill = losses(self._network, Targets(batch, self._vocabulary))
        loss = (tag + fill) / (_BATCH_TOKENS * _BATCHES_A_STEP)
        gradients = torch.autograd.grad(loss, list(self._weights.values()), materialize_grads=True)
        return gradients, tag.item(), fill.item()

    def _update(self, gradients: Sequence[Sequence[Tensor]], steps: int) -> None:
        """The learning rate warms up, then falls in a line to nearly nothing."""
        self._step += 1
        rate = 1.02 - (self._phase + self._step / steps) / len(PHASES)
        if self._phase == 0:
            rate *= min(1, self._step / min(_WARM_UP_STEPS, steps))
        self._optimiser.param_groups[0]["lr"] = rate * self._recipe.learning_rate
        for weight, (first, *others) in zip(self._weights.values(), zip(*gradients, strict=True), strict=True):
            weight.grad = sum(others, first).contiguous()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0)
        self._optimiser.step()
        for name, weight in self._weights.items():
            self._average[name].lerp_(weight.detach(), max(1 - _AVERAGING, 10 / (steps + 10)))

    def _save(self) -> None:
        state = {"place": torch.tensor([self._phase, self._step])}
        for name, weight in self._weights.items():
            parts = {"weight": weight.detach(), "average": self._average[name], **self._optimiser.state[weight]}
            state |= {f"{part}/{name}": value for part, value in parts.items()}
        with atomically(self._checkpoint) as path:
            save_file(state, path)

    def _resume(self) -> None:
        state = load_file(self._checkpoint)
        self._phase, self._step = state["place"].tolist()
        for name, weight in self._weights.items():
            weight.detach().copy_(state[f"weight/{name}"])
            self._average[name].copy_(state[f"average/{name}"])
            self._optimiser.state[weight] = {
                part: state[f"{part}/{name}"].clone() for part in ("step", "exp_avg", "exp_avg_sq")
            }
