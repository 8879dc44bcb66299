"""A whole model from corpora: the phrase table, the n-grams and the weights."""

import random

from engine.bundle import drafted
from engine.corpus.references import Item, read_items
from engine.smt.engine import open_proposer
from engine.smt.tuning import tune
from engine.stages import Job
from engine.training.examples import Example
from engine.training.mix import Corpora, pooled
from engine.training.tables import write_tables

_ENOUGH_EDITS, _DRILLED, _SPACING = 40_000, 3_000_000, 20
"""A corpus with fewer edits is joined by this many characters of its correct text, with an error to each spacing."""
_MOST = 3000
"""How many held-out sentences of each sort are tuned on."""
_ENOUGH_CORRECT = 500
"""Fewer correct sentences than this cannot show a rate of false alarms."""


def train(job: Job) -> None:
    dev = [item for path in job.dev for item in read_items(path)]
    job.report("Reading the corpora", 0, 1, "")
    corpora = Corpora.read(job.language, job.corpus, job.written, job.text)
    job.report("Reading the corpora", 1, 1, "")
    with drafted(job.out, job.checkpoints) as made:
        job.report("Phrase table and n-grams", 0, 1, "")
        write_tables(corpora, made, synthetic(corpora, job.seed))
        job.report("Phrase table and n-grams", 1, 1, "")
        tune(open_proposer(made, job.language), tuning_items(dev, corpora, job.seed), job.report).save(made)
        made.finish(job.language.code, ["smt"], recipe={"seed": job.seed})


def synthetic(corpora: Corpora, seed: int) -> list[Example]:
    if sum(len(example.edits) for example in pooled(corpora.real)) >= _ENOUGH_EDITS:
        return []
    return corpora.drill(_DRILLED, _SPACING, random.Random(seed))


def tuning_items(dev: list[Item], corpora: Corpora, seed: int) -> list[Item]:
    """``dev``, with held-out sentences for whichever it lacks: errors, or correct text."""
    rng = random.Random(seed)

    def some(items: list[Item]) -> list[Item]:
        return rng.sample(items, min(len(items), _MOST))

    pairs = [example for example in pooled(corpora.real, True) if example.edits and not example.unsure]
    items = dev.copy()
    if all(item.is_correct for item in dev):
        items += some([Item(example.text, (example.corrected,)) for example in pairs])
    if sum(item.is_correct for item in dev) < _ENOUGH_CORRECT:
        correct = (example.corrected for example in pooled(corpora.native, True) or pairs)
        items += some([Item(text, (text,)) for text in correct])
    return items
