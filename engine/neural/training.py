"""A whole model from corpora: the adapter, the phrase table, the n-grams and the ranker."""

import os
import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from safetensors.torch import save

from engine.bundle import digest, drafted
from engine.neural.base_model import base_folder
from engine.neural.examiner import open_examiner
from engine.neural.inputs import Vocabulary
from engine.stages import Job, Report, Setup
from engine.training.examples import Example
from engine.training.loop import Step
from engine.training.mix import PHASES, Corpora, pooled
from engine.training.ranking import fit, label, save_rows
from engine.training.tables import write_tables
from engine.training.trainer import Recipe, Trainer


def train(job: Job) -> None:
    job.report("Reading the corpora", 0, 1, "")
    corpora = Corpora.read(job.language, job.corpus, job.written, job.text)
    job.report("Reading the corpora", 1, 1, "")
    base_model = job.base_model or job.language.base_model
    train_model(corpora, Recipe(job.seed), base_model, job.out, job.checkpoints, job.report)


def train_model(
    corpora: Corpora, recipe: Recipe, base_model: str, out: Path, checkpoints: Path, report: Report
) -> None:
    """Write a model into ``out``. The same corpora and recipe resume from their last checkpoint."""
    language, base = corpora.language, base_folder(base_model)
    checkpoint = checkpoints / f"{digest(repr(recipe), base / 'config.json', *corpora.files)}.safetensors"
    trainer = Trainer(base, Vocabulary(base / "vocab.txt", language), recipe, checkpoint)

    def report_step(step: Step) -> None:
        remark = f"tag loss {step.tag_loss:.3f}, fill loss {step.fill_loss:.3f}"
        report(f"Pass {step.phase + 1} of {len(PHASES)}", step.step, step.steps, remark)

    weights = trainer.run(corpora, report_step)
    with drafted(out, checkpoints) as made, tempfile.TemporaryDirectory(dir=checkpoints) as cache:
        made.adapter.write_bytes(save({name: weight.half() for name, weight in weights.items()}))
        write_tables(corpora, made)
        examiner = open_examiner(made, language, base_model, Setup(Path(cache), many=True))
        examples = ranking_examples(corpora, recipe.seed)
        labelled = []
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done, segments in enumerate(pool.map(lambda example: list(label(examiner, example)), examples), 1):
                labelled += segments
                report("Ranker", done, len(examples), "")
        fit(labelled, recipe.seed).save(made.ranker)
        save_rows(labelled, made.rows)
        made.finish(language.code, ["neural"], base_model=base_model, recipe=asdict(recipe))


def ranking_examples(corpora: Corpora, seed: int) -> list[Example]:
    """The held-out sentences whose every fix is known, with as many native ones."""
    pairs = [example for example in pooled(corpora.real, True) + pooled(corpora.written, True) if not example.marks]
    native = pooled(corpora.native, True)
    return pairs + random.Random(seed).sample(native, min(len(native), len(pairs)))
