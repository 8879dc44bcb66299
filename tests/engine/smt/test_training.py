"""Trained small, on the project's own written pairs."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import engine
from engine.bundle import Bundle
from engine.corpus.references import Item, read_items
from engine.evaluation.candidates import false_alarms
from engine.evaluation.edits import BETA, score_texts
from engine.languages import LANGUAGES
from engine.loading import train
from engine.stages import Job
from engine.text.edit import apply

CORPUS = Path(__file__).parents[3] / "corpora/zh/noun_phrases.tsv"


def written(path, items):
    path.write_text("".join(f"{item.source}\t{item.references[0]}\n" for item in items), "utf-8")
    return path


@pytest.fixture(scope="module")
def items():
    pairs = [Item(item.source, item.references[:1]) for item in read_items(CORPUS)]
    return random.Random(0).sample(pairs, len(pairs))


@pytest.fixture
def job(items, tmp_path):
    corpus = written(tmp_path / "pairs.tsv", items[400:])
    return Job(LANGUAGES["zh"], [corpus], tmp_path / "model", tmp_path / "checkpoints")


@pytest.mark.parametrize("dev", [False, True])
def test_it_beats_chance_on_unseen_sentences(job, items, tmp_path, dev):
    train("smt", replace(job, dev=[written(tmp_path / "dev.tsv", items[200:400])] * dev))
    corrector, unseen, rng = engine.load(job.out), items[:200], random.Random(0)

    def by_chance(text):
        """One of the model's own five candidates."""
        return apply(
            text, [edit for segment in corrector.guess(text).flagged for edit in rng.choice(segment.candidates).edits]
        )

    found = score_texts((item, corrector.check(item.source).corrected) for item in unseen)
    chance = score_texts((item, by_chance(item.source)) for item in unseen)
    assert found.f(BETA) > 1.5 * chance.f(BETA) > 0
    right = [Item(item.references[0], item.references) for item in unseen]
    assert false_alarms([(item, corrector.check(item.source)) for item in right]) < 0.12


def test_a_corpus_too_small_to_tune_on_is_refused_and_leaves_no_model(job, items):
    written(job.corpus[0], items[:3])
    with pytest.raises(engine.InputError, match="train on a larger corpus"):
        train("smt", job)
    assert not Bundle(job.out).manifest.exists()
