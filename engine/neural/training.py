"""A whole model from corpora: the adapter, the phrase table, the n-grams and the ranker."""

import os
import random
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from safetensors.torch import save

from engine.bundle import Bundle, digest, drafted
from engine.corpus.references import Item, read_items
from engine.neural.base_model import base_folder
from engine.neural.engine import NeuralEngine
from engine.neural.examiner import Examiner, open_examiner
from engine.neural.inputs import Vocabulary
from engine.neural.listed import save_words
from engine.pipeline import Pipeline
from engine.rank.ranker import Ranker
from engine.smt.engine import open_proposer
from engine.smt.training import synthetic, tuning_items
from engine.smt.tuning import tune
from engine.stages import Job, Report, Setup
from engine.training.boldness import emboldened
from engine.training.examples import Example
from engine.training.loop import Step
from engine.training.mix import Corpora, pooled
from engine.training.pretrainer import Drills, Pretrainer
from engine.training.ranking import fit, label, save_rows
from engine.training.tables import write_tables
from engine.training.trainer import Recipe, Trainer

_SMALL_MODEL_RATE = 6e-4
"""The learning rate of an adapter on a base model that is trained here."""
_NATIVE_FOR_FEW_PAIRS = 3
"""Where most pairs were composed, and so are easy, the ranker needs more correct text to stay modest."""


def train(job: Job) -> None:
    dev = [read_items(path) for path in job.dev]
    job.report("Reading the corpora", 0, 1, "")
    corpora = Corpora.read(job.language, job.corpus, job.written, job.text)
    job.report("Reading the corpora", 1, 1, "")
    if published := job.language.base_model:
        train_model(corpora, Recipe(job.seed), job.base_model or published, job.out, job.checkpoints, job.report)
    else:
        recipe = Recipe(job.seed, learning_rate=_SMALL_MODEL_RATE)
        train_from_nothing(corpora, recipe, Drills(), dev, job.out, job.checkpoints, job.report)


def train_model(
    corpora: Corpora, recipe: Recipe, base_model: str, out: Path, checkpoints: Path, report: Report
) -> None:
    """Write a model into ``out``. The same corpora and recipe resume from their last checkpoint."""
    with drafted(out, checkpoints) as made, tempfile.TemporaryDirectory(dir=checkpoints) as cache:
        write_adapter(corpora, recipe, base_folder(base_model), made, checkpoints, report)
        write_tables(corpora, made)
        examiner = open_examiner(made, corpora.language, base_model, Setup(Path(cache), many=True))
        write_ranker(examiner, ranking_examples(corpora, recipe.seed), recipe.seed, made, report)
        made.finish(corpora.language.code, ["neural"], base_model=base_model, recipe=asdict(recipe))


def train_from_nothing(
    corpora: Corpora,
    recipe: Recipe,
    drills: Drills,
    dev: list[list[Item]],
    out: Path,
    checkpoints: Path,
    report: Report,
) -> None:
    """The same, with a base model of its own. It serves the smt engine too, which has the same tables."""
    language, seed = corpora.language, recipe.seed
    with drafted(out, checkpoints) as made, tempfile.TemporaryDirectory(dir=checkpoints) as cache:
        checkpoint = checkpoints / f"{digest(repr((drills, seed)), *corpora.files)}.safetensors"
        Pretrainer(corpora, drills, seed, made.base, checkpoint).write(_reporter(report, "Round", drills.rounds))
        write_adapter(corpora, recipe, made.base, made, checkpoints, report)
        write_tables(corpora, made, synthetic(corpora, seed))
        save_words(language.common_words([example.text for example in pooled(corpora.native)]), made)
        tuning = tuning_items([item for items in dev for item in items], corpora, seed)
        tune(open_proposer(made, language), tuning, report).save(made)
        examiner = open_examiner(made, language, str(made.base), Setup(Path(cache), many=True))
        write_ranker(examiner, ranking_examples(corpora, seed, _NATIVE_FOR_FEW_PAIRS), seed, made, report)
        tune_ranker(examiner, dev, made)
        made.finish(language.code, ["neural", "smt"], base_model=None, recipe=asdict(recipe), drills=asdict(drills))


def write_adapter(
    corpora: Corpora, recipe: Recipe, base: Path, made: Bundle, checkpoints: Path, report: Report
) -> None:
    checkpoint = checkpoints / f"{digest(repr(recipe), base / 'config.json', *corpora.files)}.safetensors"
    trainer = Trainer(base, Vocabulary(base / "vocab.txt", corpora.language), recipe, checkpoint)
    weights = trainer.run(corpora, _reporter(report, "Pass", trainer.phases))
    made.adapter.write_bytes(save({name: weight.half() for name, weight in weights.items()}))


def write_ranker(examiner: Examiner, examples: list[Example], seed: int, made: Bundle, report: Report) -> None:
    labelled = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done, segments in enumerate(pool.map(lambda example: list(label(examiner, example)), examples), 1):
            labelled += segments
            report("Ranker", done, len(examples), "")
    fit(labelled, seed).save(made.ranker)
    save_rows(labelled, made.rows)


def tune_ranker(examiner: Examiner, dev: list[list[Item]], made: Bundle) -> None:
    tuned = emboldened(Ranker.load(made.ranker), lambda each: Pipeline([NeuralEngine(examiner, each, "draft")]), dev)
    tuned.save(made.ranker)


def _reporter(report: Report, name: str, phases: int) -> Callable[[Step], None]:
    def report_step(step: Step) -> None:
        remark = f"tag loss {step.tag_loss:.3f}, fill loss {step.fill_loss:.3f}"
        report(f"{name} {step.phase + 1} of {phases}", step.step, step.steps, remark)

    return report_step


def ranking_examples(corpora: Corpora, seed: int, native_each: int = 1) -> list[Example]:
    """The held-out sentences whose every fix is known, with so many native ones for each."""
    pairs = [example for example in pooled(corpora.real, True) + pooled(corpora.written, True) if not example.marks]
    native = pooled(corpora.native, True)
    return pairs + random.Random(seed).sample(native, min(len(native), native_each * len(pairs)))
