"""The three stages that an engine serves, each as the thesis found it best, and their files."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import get_args

from engine.forest import Forest
from engine.wue import resources
from engine.wue.clauses import Clause
from engine.wue.correction import CorrectionModel, Feature
from engine.wue.counts import WordCounts
from engine.wue.features import SETS, Features, matrix
from engine.wue.location import Design, Locator
from engine.wue.storage import read_json, with_weights

DETECTING = SETS
LOCATING = Design("cwindow", tags=True, ngrams=True, bidirectional=True)
CORRECTING: tuple[Feature, ...] = get_args(Feature)

LABELS, FOREST, LOCATOR = "labels.json", "forest.safetensors", "locator.safetensors"
CORRECTOR, WEIGHT, CALIBRATION = "corrector.safetensors", "reranking.json", "calibration.json"
FILES = (
    *(resources.LEXICON, resources.COUNTS, resources.NGRAMS, resources.CONTEXT),
    *(resources.vectors_file("cbow"), resources.vectors_file("skipgram"), resources.vectors_file("cwe")),
    *(LABELS, FOREST, LOCATOR, CORRECTOR, WEIGHT, CALIBRATION),
)
"""All that a model holds, besides the folder of its parser."""
PARSER = "stanza"


class Stages:
    """Each is opened on first use, from the file that ``file`` finds or makes."""

    def __init__(self, file: Callable[[str], Path], shared: resources.Resources) -> None:
        self._file, self.resources = file, shared

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        """The parser's ``tags`` and ``relations``."""
        labels: dict[str, list[str]] = read_json(self._file(LABELS))
        return labels

    @cached_property
    def features(self) -> Features:
        return Features(self.resources, self.labels["relations"])

    @cached_property
    def forest(self) -> Forest:
        return Forest.load(self._file(FOREST))

    def suspicion(self, clause: Clause, counts: WordCounts) -> float:
        """The chance that the clause is wrong, if half of all clauses are."""
        return float(self.forest.chances(matrix([self.features.of(clause, counts)], DETECTING)[0])[1])

    @cached_property
    def locator(self) -> Locator:
        return with_weights(lambda: Locator(LOCATING, self.resources, self.labels["tags"]), self._file(LOCATOR))

    @cached_property
    def corrector(self) -> CorrectionModel:
        tags = self.labels["tags"]
        return with_weights(lambda: CorrectionModel(CORRECTING, self.resources, tags), self._file(CORRECTOR))

    @cached_property
    def weight(self) -> float:
        """KenLM's, in the harmonic mean."""
        return float(read_json(self._file(WEIGHT)))
