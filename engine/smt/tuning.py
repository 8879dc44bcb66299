"""The log-linear weights, by maximum likelihood over n-best lists (Och and Ney, 2002), and where to flag."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from engine.corpus.pairs import Pair
from engine.corpus.references import Item
from engine.errors import InputError
from engine.evaluation.counts import share
from engine.ngram.kneser_ney import Floats
from engine.rank.candidates import error_rate
from engine.result import Strictness
from engine.smt.decoder import n_best
from engine.smt.engine import decoded, evidence
from engine.smt.lattice import FEATURES, Lattice, Proposer
from engine.smt.weights import Weights
from engine.stages import Report
from engine.text.edit import apply
from engine.text.segments import segments
from engine.training.examples import Example, examples_of

_ROUNDS = 3
_DECAY = 1.0
_START = {"fluency": 1.0, "translation_both": 1.0}
_LEVELS: dict[Strictness, tuple[float, float]] = {"picky": (0.07, 1), "normal": (0.03, 0.5), "quiet": (0.007, 0.25)}
"""The share of correct sentences that each may flag, with room for other text, and the β of the F that it seeks."""


@dataclass(frozen=True, slots=True)
class _Case:
    """One segment of a tuning item."""

    lattice: Lattice
    length: int
    answers: list[set[int]]
    """For each reference, the lattice's edits that it makes. A reference that is unclear here has none."""
    errors: float
    """How many edits a reference makes on average, within the lattice or not."""


def tune(proposer: Proposer, items: Sequence[Item], report: Report = lambda *_: None) -> Weights:
    """``items`` need both errors and correct text."""
    by_item = [list(_cases(proposer, item)) for item in items]
    cases = [case for own in by_item for case in own if case.answers]
    if not any(answer for case in cases for answer in case.answers):
        raise InputError("The phrase table mends no tuning sentence; train on a larger corpus, or name another --dev.")
    weights = np.array([_START.get(name, 0.0) for name in FEATURES])
    lists: list[dict[tuple[int, ...], Floats]] = [{} for _ in cases]
    for done in range(_ROUNDS):
        report("Tuning", done, _ROUNDS, "")
        for case, known in zip(cases, lists, strict=True):
            known |= {
                h.chosen: h.features(case.lattice) for h in n_best(case.lattice, weights) if h.chosen not in known
            }
        weights = _likeliest(cases, lists, weights)
    report("Tuning", _ROUNDS, _ROUNDS, "")
    return Weights(weights, _cuts(items, by_item, weights))


def _cases(proposer: Proposer, item: Item) -> Iterator[_Case]:
    by_window: dict[str, list[Example]] = defaultdict(list)
    for reference in item.references:
        for example in examples_of(Pair(item.source, reference), proposer.language):
            by_window[example.text].append(example)
    for text, examples in by_window.items():
        spans = segments(text, (0, len(text)))
        for (start, end), lattice in zip(spans, proposer.lattices(text, spans), strict=True):
            clear = [e for e in examples if not any(a < end and start < b for a, b in e.unsure)]
            results = [apply(text, [edit]) for edit in lattice.edits]
            made = [{apply(text, [edit]) for edit in example.edits} for example in clear]
            answers = [{index for index, result in enumerate(results) if result in own} for own in made]
            errors = sum(start <= edit.start < end for example in clear for edit in example.edits)
            yield _Case(lattice, end - start, answers, errors / max(len(clear), 1))


def _likeliest(cases: Sequence[_Case], lists: Sequence[dict[tuple[int, ...], Floats]], start: Floats) -> Floats:
    """A reference stands for the listed hypothesis that is nearest to it, and all of a segment's count alike."""
    rows = np.array([row for known in lists for row in known.values()])
    sizes = np.array([len(known) for known in lists])
    firsts = sizes.cumsum() - sizes
    wanted = sum(
        known[min(known, key=lambda chosen: len(answer.symmetric_difference(chosen)))] / len(case.answers)
        for case, known in zip(cases, lists, strict=True)
        for answer in case.answers
        if answer
    )

    def shares(weights: Floats) -> tuple[Floats, Floats]:
        scores = rows @ weights
        totals = np.logaddexp.reduceat(scores, firsts)
        return np.exp(scores - totals.repeat(sizes)), totals

    def loss(weights: Floats) -> tuple[float, Floats]:
        each, totals = shares(weights)
        return totals.sum() + (_DECAY / 2 * weights - wanted) @ weights, each @ rows - wanted + _DECAY * weights

    def curvature(weights: Floats) -> Floats:
        weighted = rows * shares(weights)[0][:, None]
        means = np.add.reduceat(weighted, firsts)
        hessian: Floats = weighted.T @ rows - means.T @ means + _DECAY * np.eye(len(weights))
        return hessian

    best: Floats = minimize(loss, start, jac=True, hess=curvature, method="trust-exact", options={"gtol": 0.01}).x
    return best


def _cuts(items: Sequence[Item], by_item: Sequence[Sequence[_Case]], weights: Floats) -> dict[Strictness, float]:
    """Each strictness flags from where its F is highest, unless that raises too many false alarms."""
    alarms, outcomes = [], []
    for item, cases in zip(items, by_item, strict=True):
        findings = [decoded(case.lattice, weights) for case in cases]
        rate = error_rate(sum(finding.suspicion for finding in findings), sum(case.length for case in cases))
        scores = [evidence(finding, rate) for finding in findings]
        if item.is_correct:
            alarms.append(max(scores, default=0))
        for case, finding, score in zip(cases, findings, scores, strict=True):
            if case.answers and finding.chances:
                first = int(np.argmax(list(finding.chances.values())))
                outcomes.append((score, share(first in answer for answer in case.answers)))
    ranked, right = np.array([*sorted(outcomes, reverse=True), (0, 0)]).T
    errors = sum(case.errors for cases in by_item for case in cases)
    cuts: dict[Strictness, float] = {}
    for level, (allowed, beta) in _LEVELS.items():
        last = np.argmax(right.cumsum() / (np.arange(1, len(right) + 1) + beta**2 * errors))
        safe = np.nextafter(np.quantile(alarms, 1 - allowed, method="higher"), 1)
        cuts[level] = float(max(ranked[last : last + 2].mean(), safe, *cuts.values()))
    return cuts
