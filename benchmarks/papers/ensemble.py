"""The diagnosis paper: its cross-validation, and the CGED 2015 test set."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import regex

import engine
from benchmarks.papers.bench import Bench, Table
from engine import diagnosis, loading
from engine.corpus.cged import Error, Unit
from engine.corrector import Corrector
from engine.diagnosis.classifiers import CLASSIFIERS, cross_validate
from engine.diagnosis.sentences import A_CLASS, Sentence, balanced, read_sentences
from engine.evaluation.diagnosis import diagnose, likeliest_error
from engine.evaluation.report import diagnosis_figures
from engine.evaluation.results import at_threshold
from engine.evaluation.sets import open_sets
from engine.result import THRESHOLDS
from engine.stages import Job
from engine.text.edit import Kind, Mark

Claims = Iterable[Sequence[Kind | None]]
"""For each sentence, its true type and the one found."""

_PAPER = {
    "maximum entropy": ((0.4985, 0.0055, 0.0015), (0.4985, 0.0055, 0.0015)),
    "SVM": ((0.5144, 0.1418, 0.0825), (0.5144, 0.1418, 0.0825)),
    "naive Bayes": ((0.5146, 0.2297, 0.1177), (0.5145, 0.2686, 0.1324)),
    "decision tree": ((0.6255, 0.6211, 0.4649), (0.6306, 0.6230, 0.4644)),
    "random feature subspace": ((0.6284, 0.5103, 0.4658), (0.6574, 0.5905, 0.5246)),
    "random forest": ((0.6510, 0.5882, 0.5203), (0.6588, 0.5791, 0.5269)),
    "AdaBoost": ((0.6654, 0.6197, 0.5279), (0.6618, 0.6347, 0.5289)),
}
"""Its tables 3 and 4, as ``_MEASURES``."""
_MEASURES = {
    "detection_accuracy": "Accuracy",
    "detection_f1": "Detection F1",
    "identification_f1": "Identification F1",
}
_TEST_MEASURES = {"false_positive_rate": "False-positive rate", **_MEASURES}
_SOURCES = [Path(diagnosis.__file__).with_name(name) for name in ("classifiers.py", "trigrams.py")]
_FILTERED = regex.compile(r"(?:\P{Han}*\p{Han}){7}")
"""Shorter test sentences were not removed from the default engine's training corpora."""


def tables(bench: Bench) -> dict[str, Table]:
    job = bench.job("ensemble", sorted((bench.data / "zh/cged2015/train").glob("*.sgml")))
    return {**_cross_validation(bench, job), "test": _test(bench, job)}


def _figures(claims: Claims, measures: Iterable[str] = _MEASURES) -> list[float]:
    units = (([Error(Mark(0, 0, kind))] if kind else [] for kind in pair) for pair in claims)
    figures = diagnosis_figures(diagnose(((truth, found) for truth, found in units), lenient=True))
    return [figures[name] for name in measures]


def _cross_validation(bench: Bench, job: Job) -> dict[str, Table]:
    def measured(sample: list[Sentence], name: str, probability: bool) -> list[float]:
        def run() -> Claims:
            return [(sentence.type, found) for sentence, found in cross_validate(sample, name, probability, job.seed)]

        return _figures(bench.cached("ensemble-folds", run, name, str(probability), repr(sample), *_SOURCES))

    sentences = read_sentences(job.corpus, job.language)
    sample, resampled = balanced(sentences, job.seed), _resampled(sentences, job.seed)
    header = [f"{title}, {whose}" for title in _MEASURES.values() for whose in ("paper", "ours")]

    def row(sample: list[Sentence], name: str, probability: bool) -> list[float]:
        both = zip(_PAPER[name][probability], measured(sample, name, probability), strict=True)
        return [figure for pair in both for figure in pair]

    features = {"binary": False, "binary and probability": True}
    apart = [[title, name, *row(sample, name, each)] for title, each in features.items() for name in CLASSIFIERS]
    return {
        "folds": Table(["Features", "Classifier", *header], apart),
        "repeats": Table(["Classifier", *header], [[name, *row(resampled, name, True)] for name in CLASSIFIERS]),
    }


def _resampled(sentences: Sequence[Sentence], seed: int) -> list[Sentence]:
    """Drawn with replacement, and with no families, so that copies of a sentence fall in different folds."""
    rng, classes = random.Random(seed), ([s for s in sentences if bool(s.type) == wrong] for wrong in (True, False))
    drawn = [sentence for each in classes for sentence in rng.choices(each, k=A_CLASS)]
    return [replace(sentence, family=str(at)) for at, sentence in enumerate(drawn)]


def _test(bench: Bench, job: Job) -> Table:
    test = open_sets(bench.data / "zh/cged2015")["cged2015"]
    units: Sequence[Unit] = test.gold
    truth = [unit.errors[0].mark.type if unit.errors else None for unit in units]

    def verdicts(corrector: Corrector) -> dict[str, list[Kind | None]]:
        results = list(zip(units, test.answer(corrector, test.texts, None), strict=True))
        return {
            level: [next((e.mark.type for e in likeliest_error(check)), None) for _, check in at_threshold(results, at)]
            for level, at in THRESHOLDS.items()
        }

    loading.train("ensemble", job)
    key = repr(test.texts), repr(THRESHOLDS), bench.default_version
    found = {
        "`ensemble`": verdicts(engine.load(job.out)),
        "Default engine": bench.cached("default-cged2015", lambda: verdicts(bench.default), *key),
    }
    commonest = Counter(s.type for s in read_sentences(job.corpus, job.language) if s.type).most_common(1)[0][0]
    everything = _figures(((kind, commonest) for kind in truth), _TEST_MEASURES)
    rows: list[list[str | float]] = [
        ["Paper: random feature subspace", "", 0.509, 0.6648, 0.2675],
        ["The shared task's best", "", "", "", 0.358],
        ["Flag every sentence, with the commonest type", *everything],
    ]
    for name, levels in found.items():
        for level, kinds in levels.items():
            rows.append([f"{name}, `{level}`", *_figures(zip(truth, kinds, strict=True), _TEST_MEASURES)])
    for name, levels in found.items():
        claims = zip(truth, levels["normal"], strict=True)
        long = [claim for claim, text in zip(claims, test.texts, strict=True) if _FILTERED.match(text)]
        rows.append([f"{name}, `normal`, the {len(long)} longer sentences", *_figures(long, _TEST_MEASURES)])
    return Table(["System", *_TEST_MEASURES.values()], rows)
