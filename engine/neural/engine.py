"""The default engine: the examiner's evidence, weighed by the ranker."""

from collections.abc import Sequence

from engine.bundle import Bundle
from engine.neural.examiner import Evidence, Examiner, open_examiner
from engine.neural.listed import load_words, suggest_listed
from engine.neural.suggest import suggest
from engine.rank.candidates import segment_score
from engine.rank.ranker import Ranker
from engine.stages import Finding, Setup
from engine.text.segments import Span


class NeuralEngine:
    def __init__(self, examiner: Examiner, ranker: Ranker, version: str, listed: Sequence[str] = ()) -> None:
        """``listed`` are words to suggest, for a model too small to know many."""
        self.examiner, self.ranker, self.version, self._listed = examiner, ranker, version, listed
        self.language = examiner.language

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        return [self._weighed(evidence) for evidence in self.examiner.evidence(text, segments, forced)]

    def _weighed(self, evidence: Evidence) -> Finding:
        chances = [] if evidence.rows is None else self.ranker.chances(evidence.rows)
        return Finding(evidence.suspicion, dict(zip(evidence.edits, chances, strict=True)))

    def score(self, finding: Finding, rate: float) -> float:
        return segment_score(finding.chances.values(), finding.suspicion, rate)

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        if self._listed:
            return suggest_listed(self.examiner, self._listed, text, start, end)
        return suggest(self.examiner, text, start, end)


def open_engine(bundle: Bundle, setup: Setup) -> NeuralEngine:
    examiner = open_examiner(bundle, bundle.language, bundle.base_model(setup.base_model), setup)
    return NeuralEngine(examiner, Ranker.load(bundle.ranker), bundle.version, load_words(bundle))
