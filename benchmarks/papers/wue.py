"""The thesis on word usage errors: its tables, ours beside them, and the default engine's."""

from collections.abc import Iterator, Sequence
from typing import get_args

import numpy as np
from sklearn.metrics import roc_auc_score

import engine
from benchmarks.papers import wue_thesis as thesis
from benchmarks.papers.bench import Bench, Table
from benchmarks.papers.wue_cged import Contest
from benchmarks.papers.wue_study import GRID, Study
from engine.bundle import Bundle
from engine.evaluation.counts import Counts, share
from engine.evaluation.sets import open_sets
from engine.result import THRESHOLDS
from engine.wue import stages
from engine.wue.dataset import Case, ErrorKind, Item, cases_of
from engine.wue.location import Design

KINDS = get_args(ErrorKind)
_DRAWS = 200
_BY_KIND = [f"Accuracy, {kind}" for kind in KINDS]
_VECTORS = {
    None: "random vectors",
    "cbow": "CBOW",
    "skipgram": "skip-gram",
    "cwindow": "CWINDOW",
    "structured": "structured skip-gram",
}
_FEATURES = {"word": "CWE+P", "target": "context2vec word", "context": "context2vec blank"}
_OURS, _CGED, _DEFAULT = "`wue`, HSK", "`wue`, CGED 2020", "Default, CGED 2020"


def tables(bench: Bench) -> dict[str, Table]:
    study = Study(bench)
    study.shop.write_model()
    contest = Contest(study)
    return {
        "sizes": sizes(study, contest),
        "detection_grid": detection_grid(study),
        "location_grid": location_grid(study),
        "correction_grid": correction_grid(study),
        "engine": as_engine(study),
        "detection": detection(study, contest),
        "location": location(study, contest),
        "correction": correction(study, contest),
    }


def sizes(study: Study, contest: Contest) -> Table:
    def counted(items: Sequence[Item]) -> list[int]:
        cases = cases_of(items)
        classes = (sum(item.kind == kind for item in items) for kind in (None, *KINDS))
        return [*classes, len(cases), sum(case.answer in study.lexicon.places for case in cases)]

    columns = thesis.SIZES, thesis.SIZES.values(), counted(study.usable), counted(contest.usable)
    return Table(
        ["", "Thesis", "HSK stand-in", "CGED 2020"],
        [
            *zip(*columns, strict=True),
            ["Words of background text", "ClueWeb09", sum(map(len, study.shop.sources.background)), ""],
            ["Candidates", 48_394, len(study.lexicon.candidates), ""],
        ],
    )


def _verdicts(items: Sequence[Item], flagged: Sequence[bool]) -> list[float]:
    """Accuracy, precision, recall and F1; then each kind's accuracy, as if it were as common as correct clauses."""
    counts = Counts.of({n for n, flag in enumerate(flagged) if flag}, {n for n, item in enumerate(items) if item.fix})
    hits = [(item.kind, flag == bool(item.fix)) for item, flag in zip(items, flagged, strict=True)]
    correct, *kinds = (share(hit for its, hit in hits if its == kind) for kind in (None, *KINDS))
    accuracy = share(hit for _, hit in hits)
    return [accuracy, counts.precision, counts.recall, counts.f(), *((correct + each) / 2 for each in kinds)]


def _ranked(cases: Sequence[Case], ranks: Sequence[float], top: int) -> list[float]:
    """Accuracy, MRR and the hit rate; then each kind's accuracy."""
    kinds = (share(r == 1 for c, r in zip(cases, ranks, strict=True) if c.item.kind == kind) for kind in KINDS)
    return [share(r == 1 for r in ranks), share(1 / r for r in ranks), share(r <= top for r in ranks), *kinds]


def _beside(ours: Sequence[float], theirs: Sequence[float]) -> list[str | float]:
    """The thesis's figures in brackets, after as many of ours as it has."""
    return [*(f"{a:.4f} ({b:.4f})" for a, b in zip(ours, theirs, strict=False)), *ours[len(theirs) :]]


def detection_grid(study: Study) -> Table:
    columns = [(model, None, GRID, figures) for model, figures in thesis.DETECTION.items()]
    columns += [("forest", kind, _rarer(study), figures) for kind, figures in thesis.DETECTION_BY_KIND.items()]
    cells = []
    for model, kind, most, figures in columns:
        items = study.sample(kind, most)
        ours = [_verdicts(items, study.detected(model, sets, kind, most))[0] for sets in thesis.COMBINATIONS]
        cells.append(_beside(ours, figures))
    header = ["Features", "Tree", "Forest", "SVM", "Network", *(f"Forest, {kind}" for kind in KINDS)]
    return Table(header, list(zip(thesis.COMBINATIONS, *cells, strict=True)))


def _rarer(study: Study) -> int:
    """Both kinds are sampled to one size, as in the thesis."""
    return min(GRID, *(sum(item.kind == kind for item in study.usable) for kind in KINDS))


def _design_name(design: Design) -> str:
    parts = [_VECTORS[design.embedding], *["tags"] * design.tags, *["n-grams"] * design.ngrams]
    return f"{'BiLSTM' if design.bidirectional else 'LSTM'}: {', '.join(parts)}"


def location_grid(study: Study) -> Table:
    cases = study.shop.cases("test")
    lengths = [len(case.item.clause.words) for case in cases]

    def measured(ranks: Sequence[int]) -> list[float]:
        figures = _ranked(cases, ranks, 2)
        figures.insert(3, share(rank <= max(1, n // 5) for rank, n in zip(ranks, lengths, strict=True)))
        return figures

    draws = np.random.default_rng(0).integers(1, lengths, (_DRAWS, len(cases)), endpoint=True).tolist()
    chance = np.mean([measured(ranks) for ranks in draws], 0).tolist()
    rows = [["A word at random", *_beside(chance, thesis.RANDOM_LOCATION)]]
    for design, figures in thesis.LOCATION.items():
        rows.append([_design_name(design), *_beside(measured(study.located(design)), figures)])
    return Table(["", "Accuracy", "MRR", "Hit@2", "Hit@20%", *_BY_KIND], rows)


def correction_grid(study: Study) -> Table:
    def results() -> Iterator[tuple[str, list[int], Sequence[float]]]:
        for model, figures in thesis.BASELINES.items():
            yield f"{model} alone", study.baseline(model), figures
        for features, figures in thesis.CORRECTION.items():
            yield "From " + ", ".join(_FEATURES.get(f, f) for f in features), study.corrected(features), figures
        for model, figures in thesis.RERANKED.items():
            weight, ranks = study.reranked(model)
            yield f"From all, re-ranked by {model} (weight {weight})", ranks, figures

    cases = study.shop.answerable("test")
    rows = [[name, *_beside(_ranked(cases, ranks, 5), figures)] for name, ranks, figures in results()]
    return Table(["", "Accuracy", "MRR", "Hit@5", *_BY_KIND], rows)


def detection(study: Study, contest: Contest) -> Table:
    items, rows = study.sample(), []
    for sets, figures in thesis.BEST_DETECTION.items():
        kinds = (thesis.DETECTION_BY_KIND[kind][thesis.COMBINATIONS.index(sets)] for kind in KINDS)
        rows.append([f"Thesis, forest on {sets}", 30_000, *figures, *kinds, ""])
        rows.append([f"{_OURS}, on {sets}", len(items), *_verdicts(items, study.detected("forest", sets)), ""])
    systems = [(f"{_CGED}, on {stages.DETECTING}", contest.ours()[0], 0.5)]
    systems += [(f"{_DEFAULT}, `{level}`", contest.default()[0], THRESHOLDS[level]) for level in ("normal", "picky")]
    for name, scores, threshold in systems:
        figures = _verdicts(contest.sample, [score >= threshold for score in scores])
        area = float(roc_auc_score([bool(item.fix) for item in contest.sample], scores))
        rows.append([name, len(scores), *figures, area])
    return Table(["", "Clauses", "Accuracy", "Precision", "Recall", "F1", *_BY_KIND, "ROC area"], rows)


def _compared(top: int, theirs: Sequence[str | float], *systems: tuple[str, Sequence[Case], Sequence[float]]) -> Table:
    rows = [[name, len(cases), *_ranked(cases, ranks, top)] for name, cases, ranks in systems]
    return Table(["", "Clauses", "Accuracy", "MRR", f"Hit@{top}", *_BY_KIND], [[*theirs, "", ""], *rows])


def location(study: Study, contest: Contest) -> Table:
    return _compared(
        2,
        ["Thesis, its best", 1051, *max(thesis.LOCATION.values())],
        (_OURS, study.shop.cases("test"), study.located(stages.LOCATING)),
        (_CGED, contest.cases, contest.ours()[1]),
        (_DEFAULT, contest.cases, contest.default()[1]),
    )


def correction(study: Study, contest: Contest) -> Table:
    return _compared(
        5,
        ["Thesis, its best", 1025, *thesis.RERANKED["KenLM"]],
        (_OURS, study.shop.answerable("test"), study.reranked("KenLM")[1]),
        (_CGED, contest.answerable, contest.ours()[2]),
        (_DEFAULT, contest.answerable, contest.default()[2]),
    )


def as_engine(study: Study) -> Table:
    """What ``hongbi eval`` gives, where nothing is known in advance."""
    model = Bundle(study.shop.job.out)

    def measured(name: str) -> dict[str, dict[str, float]]:
        def compute() -> dict[str, dict[str, float]]:
            each = open_sets(study.bench.data / "zh/dev", [name])[name]
            answers = each.answer(engine.load(model.folder, many=True), each.texts, None)
            return each.score(list(zip(each.gold, answers, strict=True))).levels

        return study.cached(name, compute, model.version, THRESHOLDS)

    measures = {
        "`correct.txt`, sentences flagged": ("correct", "false_alarms"),
        "MuCGEC dev, edit precision": ("mucgec", "edit_precision"),
        "edit recall": ("mucgec", "edit_recall"),
        "edit F0.5": ("mucgec", "edit_f0.5"),
        "flagged segments with a matching fix among the five": ("mucgec", "fix_hit@5"),
        "with five candidates": ("mucgec", "five_candidates"),
    }
    rows = [[name, *(measured(own)[level][key] for level in THRESHOLDS)] for name, (own, key) in measures.items()]
    return Table(["", *(f"`{level}`" for level in THRESHOLDS)], rows)
