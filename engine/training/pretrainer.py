"""A small base model of characters, trained from nothing on synthetic errors."""

import json
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor

from engine.errors import InputError
from engine.neural.inputs import MAX_FILL, Vocabulary
from engine.neural.network import Bert, Network
from engine.text.segments import WINDOW
from engine.training.examples import Example
from engine.training.loop import Loop, Step, fastest_type
from engine.training.mix import Corpora, pooled

_SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")
_SEEN_ENOUGH = 5
_WARM_UP_STEPS = 40
_COOLING_ROUNDS = 16
_DENSE, _SPARSE = 11, 20
"""Characters to an error. Dense errors teach faster, and sparse ones are nearer the truth, so they come last."""
_PAIRS_SHARE = 0.2
"""Of the real and written pairs, in each cooling round."""


@dataclass(frozen=True, slots=True)
class Drills:
    """The model's shape, and how many rounds it gets, each of ``characters`` with fresh errors."""

    rounds: int = 60
    characters: int = 600_000
    depth: int = 4
    size: int = 192
    heads: int = 6
    gram_buckets: int = 32_749
    learning_rate: float = 2.5e-3


class Pretrainer(Loop):
    """Writes into ``folder``, in the layout of a downloaded base model."""

    batch_tokens, batches_a_step = 1024, 6

    def __init__(self, corpora: Corpora, drills: Drills, seed: int, folder: Path, checkpoint: Path) -> None:
        if not pooled(corpora.native):
            raise InputError(f"A model of {corpora.language.name} learns from correct text; name some with --text.")
        torch.manual_seed(seed)
        torch.set_num_threads(1)
        self._corpora, self._drills, self._folder = corpora, drills, folder
        _describe(corpora, drills, folder)
        vocabulary = Vocabulary(folder / "vocab.txt", corpora.language)
        network = Network(Bert(folder, vocabulary, fresh=True).to(fastest_type()))
        super().__init__(network, vocabulary, drills.rounds, seed, checkpoint)

    def write(self, report: Callable[[Step], None]) -> None:
        weights = self.run(self._corpora, report)
        save_file({name: weight.half() for name, weight in weights.items()}, self._folder / "model.safetensors")

    def _optimise(self, weights: dict[str, Tensor]) -> list[torch.optim.Optimizer]:
        """Muon for the layers' matrices, which it trains in far fewer steps than Adam does."""
        matrices = {name: weight for name, weight in weights.items() if ".layers." in name and weight.dim() == 2}
        others, rate = [weight for name, weight in weights.items() if name not in matrices], self._drills.learning_rate
        return [
            torch.optim.Muon(matrices.values(), rate, 0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, rate, (0.9, 0.98), weight_decay=0.01, fused=True),
        ]

    def _examples(self, corpora: Corpora, phase: int, rng: random.Random) -> list[Example]:
        left = self.phases - phase
        drilled = corpora.drill(self._drills.characters, _SPARSE if left <= _COOLING_ROUNDS // 2 else _DENSE, rng)
        return drilled + (corpora.some_pairs(_PAIRS_SHARE, rng) if left <= _COOLING_ROUNDS else [])

    def _rate(self, phase: int, step: int, steps: int) -> float:
        """It warms up, holds, and falls in a line over the last rounds."""
        left = (self.phases - phase - step / steps) / min(self.phases, _COOLING_ROUNDS)
        return min(1, left + 0.02, step / _WARM_UP_STEPS if phase == 0 else 1)


def _describe(corpora: Corpora, drills: Drills, folder: Path) -> None:
    counts = Counter("".join(example.text for example in pooled(corpora.native)))
    tokens = [*_SPECIAL, *sorted(char for char, count in counts.items() if count >= _SEEN_ENOUGH)]
    config = {
        "vocab_size": len(tokens),
        "max_position_embeddings": WINDOW + 2 + MAX_FILL,
        "num_hidden_layers": drills.depth,
        "hidden_size": drills.size,
        "intermediate_size": 3 * drills.size,
        "num_attention_heads": drills.heads,
        "gram_buckets": drills.gram_buckets,
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "vocab.txt").write_text("\n".join(tokens), "utf-8", newline="\n")
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n", "utf-8")
