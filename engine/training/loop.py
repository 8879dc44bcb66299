"""The training loop of the tagger and infiller, with checkpoints."""

import os
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from engine.files import atomically
from engine.neural.inputs import Vocabulary
from engine.neural.network import Network
from engine.training.examples import Example
from engine.training.loss import Targets, losses
from engine.training.mix import Corpora, batches

_AVERAGING = 0.995
_CHECKPOINT_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Step:
    """Where training stands. Losses are for each token."""

    phase: int
    step: int
    steps: int
    tokens: int
    tag_loss: float
    fill_loss: float


def fastest_type() -> torch.dtype:
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Loop(ABC):
    """Each core works through its own batches, which beats sharing each product between cores."""

    batch_tokens: int
    batches_a_step: int

    def __init__(self, network: Network, vocabulary: Vocabulary, phases: int, seed: int, checkpoint: Path) -> None:
        self._network, self._vocabulary, self._seed, self._checkpoint = network, vocabulary, seed, checkpoint
        self.phases = phases
        self._working = {name: p for name, p in network.named_parameters() if p.requires_grad}
        # Small updates would be lost on weights of low precision, so they go to a copy.
        self._weights = {name: weight.detach().float() for name, weight in self._working.items()}
        self._average = {name: weight.clone() for name, weight in self._weights.items()}
        self._optimisers = self._optimise(self._weights)
        self._phase = self._step = 0
        if checkpoint.exists():
            self._resume()

    @abstractmethod
    def _optimise(self, weights: dict[str, Tensor]) -> list[torch.optim.Optimizer]:
        """Each with its highest learning rate."""

    @abstractmethod
    def _examples(self, corpora: Corpora, phase: int, rng: random.Random) -> list[Example]: ...

    @abstractmethod
    def _rate(self, phase: int, step: int, steps: int) -> float:
        """The share of the highest learning rate."""

    def run(self, corpora: Corpora, report: Callable[[Step], None]) -> dict[str, Tensor]:
        """Train to the end, and give the running average of the weights."""
        saved = time.monotonic()
        with ThreadPoolExecutor(os.cpu_count(), initializer=torch.set_num_threads, initargs=(1,)) as pool:
            while self._phase < self.phases:
                rng = random.Random(f"{self._seed} {self._phase}")
                work = batches(self._examples(corpora, self._phase, rng), self.batch_tokens, rng)
                steps = -(-len(work) // self.batches_a_step)
                self._gradients(work[0])  # Compiles the kernels before threads race to.
                while self._step < steps:
                    taken = work[self._step * self.batches_a_step :][: self.batches_a_step]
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
        loss = (tag + fill) / (self.batch_tokens * self.batches_a_step)
        gradients = torch.autograd.grad(loss, list(self._working.values()), materialize_grads=True)
        return gradients, tag.item(), fill.item()

    def _update(self, gradients: Sequence[Sequence[Tensor]], steps: int) -> None:
        self._step += 1
        rate = self._rate(self._phase, self._step, steps)
        for weight, parts in zip(self._weights.values(), zip(*gradients, strict=True), strict=True):
            weight.grad = torch.zeros_like(weight) if weight.grad is None else weight.grad.zero_()
            for part in parts:
                weight.grad.add_(part.float())
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate * optimiser.defaults["lr"]
            optimiser.step()
        self._share()
        for name, weight in self._weights.items():
            self._average[name].lerp_(weight, max(1 - _AVERAGING, 10 / (steps + 10)))

    def _share(self) -> None:
        for name, weight in self._weights.items():
            self._working[name].detach().copy_(weight)

    def _moments(self, weight: Tensor) -> dict[str, Tensor]:
        groups = ((each, own) for each in self._optimisers for own in each.param_groups[0]["params"])
        moments: dict[str, Tensor] = next(each for each, own in groups if own is weight).state[weight]
        return moments

    def _save(self) -> None:
        state = {"place": torch.tensor([self._phase, self._step])}
        for name, weight in self._weights.items():
            parts = {"weight": weight, "average": self._average[name], **self._moments(weight)}
            state |= {f"{part}/{name}": value for part, value in parts.items()}
        with atomically(self._checkpoint) as path:
            save_file(state, path)

    def _resume(self) -> None:
        state = load_file(self._checkpoint)
        self._phase, self._step = state.pop("place").tolist()
        for key, value in state.items():
            part, name = key.split("/")
            if kept := {"weight": self._weights, "average": self._average}.get(part):
                kept[name].copy_(value)
            else:
                self._moments(self._weights[name])[part] = value.clone()
        self._share()
