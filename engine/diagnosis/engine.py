"""The ``ensemble`` engine: a verdict on each segment, and no fixes."""

import json
from collections.abc import Sequence

import numpy as np
from safetensors import SafetensorError

from engine.bundle import Bundle
from engine.diagnosis.trigrams import Features
from engine.errors import InputError, ModelError
from engine.forest import Forest
from engine.result import THRESHOLDS
from engine.stages import Finding, Setup
from engine.text.edit import Kind, Mark
from engine.text.segments import Span

DETECTOR, IDENTIFIER, TRIGRAMS = "detector.safetensors", "identifier.safetensors", "trigrams.json"


class EnsembleEngine:
    def __init__(self, bundle: Bundle) -> None:
        self.language, self.version = bundle.language, bundle.version
        self._types: list[Kind] = bundle.about["types"]
        self._features = Features(**json.loads((bundle.folder / TRIGRAMS).read_text(encoding="utf-8")))
        self._detector, self._identifier = (Forest.load(bundle.folder / name) for name in (DETECTOR, IDENTIFIER))

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        return [self._finding(text, start, end) for start, end in segments]

    def _finding(self, text: str, start: int, end: int) -> Finding:
        """The classifiers do not say where the error is, so its mark covers the segment."""
        clause = text[start:end]
        if not any(map(self.language.editable, clause)):
            return Finding()
        (row,) = self._features.rows([clause])
        kind = self._types[np.argmax(self._identifier.chances(row))]
        return Finding(self._detector.chances(row)[1], verdict=(Mark(start, end, kind),))

    def score(self, finding: Finding, rate: float) -> float:
        """``normal`` flags what the detector does: a segment that is more likely wrong than right."""
        return float(np.interp(finding.suspicion, (0, 0.5, 1), (0, THRESHOLDS["normal"], 1)))

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        raise InputError("The ensemble engine only says whether a clause is wrong; for words, use another engine.")


def open_engine(bundle: Bundle, setup: Setup) -> EnsembleEngine:
    try:
        return EnsembleEngine(bundle)
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        raise ModelError(f"The model in {bundle.folder} is damaged; copy it again, or train it again.") from error
