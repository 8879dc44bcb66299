"""Correction as phrase-based translation from a learner's characters (Mizumoto and others, 2011)."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.bundle import Bundle
from engine.languages.base import Language
from engine.ngram.kneser_ney import Floats
from engine.ngram.querying import open_ngrams
from engine.rank.candidates import segment_score
from engine.result import THRESHOLDS
from engine.smt.decoder import n_best, posteriors
from engine.smt.lattice import Lattice, Proposer
from engine.smt.phrases import PhraseTable
from engine.smt.suggest import suggest
from engine.smt.weights import Weights
from engine.stages import Finding, Setup
from engine.text.segments import Span

_HIGH_RATE = 0.02
"""Errors for each character: more than this engine finds in all but a few messages."""
_READ = 1e-6


class SmtEngine:
    def __init__(self, proposer: Proposer, weights: Weights, version: str) -> None:
        self.proposer, self.weights, self.version = proposer, weights, version
        self.language = proposer.language
        levels = sorted(THRESHOLDS, key=THRESHOLDS.__getitem__)
        self._scale = np.array([(0, 0), *((weights.cuts[level], THRESHOLDS[level]) for level in levels), (1, 1)]).T

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        """A segment whose draft is too faint to be flagged gets no edits, and so they need no checking."""
        allows, weights, findings = self.proposer.rule(text), self.weights.features, []
        for segment, build in zip(segments, self.proposer.builders(text, segments), strict=True):
            draft = build(None)
            finding = decoded(draft, weights)
            if segment != forced and evidence(finding, _HIGH_RATE) < self.weights.cuts["picky"]:
                finding = Finding(max(finding.suspicion, _READ))
            elif (checked := build(partial(allows, segment))).edits != draft.edits:
                finding = decoded(checked, weights)
            findings.append(finding)
        return findings

    def score(self, finding: Finding, rate: float) -> float:
        return float(np.interp(evidence(finding, rate), *self._scale))

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        return suggest(self.proposer, self.weights.features, text, start, end)


def decoded(lattice: Lattice, weights: Floats) -> Finding:
    chances = posteriors(lattice, n_best(lattice, weights))
    return Finding(sum(chances.values()), chances)


def evidence(finding: Finding, rate: float) -> float:
    """From 0 to 1. Only the best edit counts: many weak ones make a segment suspect, but give no fix to show."""
    best = max(finding.chances.values(), default=0)
    return segment_score([best], best, rate)


def open_proposer(bundle: Bundle, language: Language) -> Proposer:
    return Proposer(language, PhraseTable.load(bundle.phrases), open_ngrams(bundle.ngrams))


def open_engine(bundle: Bundle, setup: Setup) -> SmtEngine:
    weights = Weights.load(bundle)
    return SmtEngine(open_proposer(bundle, bundle.language), weights, f"{bundle.version}-smt")
