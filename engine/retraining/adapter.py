"""The shipped adapter, fine-tuned on approved pairs within a time box, with itself as the teacher of all else."""

import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save

from engine.bundle import Bundle
from engine.neural.base_model import base_folder
from engine.neural.inputs import Tag, Vocabulary
from engine.neural.network import Network
from engine.retraining.replay import rehearsals
from engine.smt.phrases import PhraseTable
from engine.stages import Report
from engine.training.examples import Example
from engine.training.loss import Targets, losses
from engine.training.mix import batches
from engine.training.trainer import trainable

_PASSES = 2
_LEARNING_RATE, _WARM_UP = 3e-4, 0.1
_BATCH_TOKENS, _STEP_TOKENS = 512, 1024
_REHEARSED = 0.5
"""Rehearsals for each approved example."""
_UNMARKED = 0.2
"""How far a character that the corrector left is taught as right. The rest is the teacher's view of it."""
_TEACHER_TIME = 0.25


def fine_tune(
    shipped: Bundle, base_model: str, examples: Sequence[Example], seconds: float, out: Path, report: Report
) -> bool:
    """Write the adapter to ``out``, unless the time runs out before the first step. It takes one core."""
    deadline = time.monotonic() + seconds
    torch.set_num_threads(1)
    rng, base = random.Random(0), base_folder(base_model)
    vocabulary = Vocabulary(base / "vocab.txt", shipped.language)
    network = trainable(base, vocabulary, shipped.about["recipe"]["rank"])
    network.load_state_dict(load_file(shipped.adapter), strict=False)
    weights = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}

    texts = [example.corrected for example in rng.sample(examples, round(_REHEARSED * len(examples)))]
    rehearsed = set(rehearsals(texts, PhraseTable.load(shipped.phrases), shipped.language, rng)) - set(examples)
    work = batches([*examples, *sorted(rehearsed, key=repr)], _BATCH_TOKENS, rng)
    # The teacher is this same network, so it labels all that there will be time for before the first step.
    labelled = []
    for batch, _ in zip(work, _clock(_TEACHER_TIME * (deadline - time.monotonic())), strict=False):
        labelled.append(_distilled(network, Targets(batch, vocabulary), [each in rehearsed for each in batch]))
        report("Teacher", len(labelled), len(work), "")

    steps = list(_steps([targets for _ in range(_PASSES) for targets in rng.sample(labelled, len(labelled))]))
    optimiser = torch.optim.AdamW(weights.values(), betas=(0.9, 0.98), weight_decay=0, fused=True)
    done = 0
    for step, spent in zip(steps, _clock(deadline - time.monotonic()), strict=False):
        done += 1
        progress = max(spent, done / (len(steps) + 1))
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(progress / _WARM_UP, 1 - progress)
        optimiser.zero_grad()
        for targets in step:
            tag, fill = losses(network, targets)
            torch.autograd.backward((tag + fill) / _STEP_TOKENS)
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        report("Adapter", done, len(steps), "")
    if done:
        out.write_bytes(save({name: weight.detach().half() for name, weight in weights.items()}))
    return done > 0


def _clock(seconds: float) -> Iterator[float]:
    """The share of the time that is spent, until all is."""
    start = time.monotonic()
    while (spent := time.monotonic() - start) < seconds:
        yield spent / seconds


def _steps(work: Sequence[Targets]) -> Iterator[list[Targets]]:
    step: list[Targets] = []
    for targets in work:
        step.append(targets)
        if sum(each.ids.size for each in step) >= _STEP_TOKENS or targets is work[-1]:
            yield step
            step = []


def _distilled(network: Network, targets: Targets, rehearsed: Sequence[bool]) -> Targets:
    """The tagger's labels become the teacher's chances, except at approved edits and, in part, beside them."""
    with torch.no_grad():
        taught = network.tag(network.bert.encode(torch.tensor(targets.ids))[0])
    real = ~np.array(rehearsed)[:, None]
    for labels, chances, keep in (
        (targets.tags[:, 1:-1], taught.tags[:, 1:-1], Tag.KEEP),
        (targets.gaps, taught.gaps, 0),
    ):
        kept = labels[..., keep]
        own = real * np.where(kept > 0, _UNMARKED, labels.any(-1))
        labels[:] = own[..., None] * labels + (1 - own[..., None]) * chances.exp().numpy()
    return targets
