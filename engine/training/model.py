"""A whole model from corpora: the adapter, the phrase table, the n-grams and the ranker."""

import gzip
import os
import random
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from safetensors.torch import save

from engine.bundle import Bundle, digest
from engine.neural.base_model import base_folder
from engine.neural.engine import open_engine
from engine.neural.inputs import Vocabulary
from engine.ngram import write_arpa
from engine.smt.phrases import PhraseTable
from engine.training.examples import Example
from engine.training.mix import PHASES, Corpora, pooled
from engine.training.ranking import fit, label
from engine.training.trainer import Recipe, Step, Trainer

Report = Callable[[str, int, int, str], None]
"""Takes a stage's name, how much of it is done, its size, and a remark."""


def train_model(
    corpora: Corpora, recipe: Recipe, base_model: str, out: Path, checkpoints: Path, report: Report
) -> None:
    """Write a model into ``out``. The same corpora and recipe resume from their last checkpoint."""
    language, bundle = corpora.language, Bundle(out)
    base = base_folder(base_model)
    checkpoint = checkpoints / f"{digest(repr(recipe), base / 'config.json', *corpora.files)}.safetensors"
    trainer = Trainer(base, Vocabulary(base / "vocab.txt", language), recipe, checkpoint)

    def report_step(step: Step) -> None:
        remark = f"tag loss {step.tag_loss:.3f}, fill loss {step.fill_loss:.3f}"
        report(f"Pass {step.phase + 1} of {len(PHASES)}", step.step, step.steps, remark)

    weights = trainer.run(corpora, report_step)
    # The new model is made beside the checkpoint, so that an earlier one in ``out`` lasts until it is whole.
    with tempfile.TemporaryDirectory(dir=checkpoints) as scratch:
        made = Bundle(Path(scratch) / "model")
        made.folder.mkdir()
        made.adapter.write_bytes(save({name: weight.half() for name, weight in weights.items()}))
        write_tables(corpora, made)
        engine = open_engine(made, language, base_model, Path(scratch), "int8", lambda _: None, many=True)
        examples = ranking_examples(corpora, recipe.seed)
        labelled = []
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done, segments in enumerate(pool.map(lambda example: list(label(engine, example)), examples), 1):
                labelled += segments
                report("Ranker", done, len(examples), "")
        fit(labelled, recipe.seed).save(made.ranker)
        made.finish(language.code, base_model, asdict(recipe))
        made.copy_to(bundle)


def write_tables(corpora: Corpora, bundle: Bundle) -> None:
    pairs = [example for example in pooled(corpora.real) + pooled(corpora.written) if not example.marks]
    native = pooled(corpora.native)
    PhraseTable.extract([(example.text, example.edits) for example in pairs + native]).save(bundle.phrases)
    # Corpora overlap, and a held-out sentence's fix must not reach the ranker through another one.
    held_out = {example.corrected for example in pooled(corpora.real, True) + pooled(corpora.written, True)}
    texts = dict.fromkeys(example.corrected for example in pairs + native)
    arpa = bundle.ngrams.with_suffix("")
    write_arpa((text for text in texts if text not in held_out), arpa)
    bundle.ngrams.write_bytes(gzip.compress(arpa.read_bytes(), 6, mtime=0))
    arpa.unlink()


def ranking_examples(corpora: Corpora, seed: int) -> list[Example]:
    """The held-out sentences whose every fix is known, with as many native ones."""
    pairs = [example for example in pooled(corpora.real, True) + pooled(corpora.written, True) if not example.marks]
    native = pooled(corpora.native, True)
    return pairs + random.Random(seed).sample(native, min(len(native), len(pairs)))
