"""The tagger, the infiller and the tables, put together: the evidence on one window of folded text."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import kenlm
from platformdirs import user_cache_path

from engine.bundle import Bundle
from engine.languages.base import Language
from engine.neural.base_model import base_folder
from engine.neural.graphs import Graphs, built
from engine.neural.inputs import Floats, Vocabulary
from engine.neural.propose import propose
from engine.neural.reading import Reading
from engine.rank.features import Features
from engine.retraining.mixture import ngrams_of
from engine.scope import Scope
from engine.smt.phrases import PhraseTable
from engine.stages import Setup
from engine.text.edit import Edit
from engine.text.segments import Span

_SUSPECT = 0.25
"""A segment in which the tagger expects fewer errors than this costs no further run."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is known of one segment: the tagger's suspicion, and a feature row for each edit."""

    suspicion: float
    edits: tuple[Edit, ...] = ()
    rows: Floats | None = None


class Examiner:
    def __init__(
        self, language: Language, graphs: Graphs, vocabulary: Vocabulary, table: PhraseTable, ngrams: kenlm.Model
    ) -> None:
        self.language, self.table, self.vocabulary, self._graphs = language, table, vocabulary, graphs
        self.features = Features(language, table, ngrams)

    def read(self, text: str) -> Reading:
        return Reading(text, self._graphs, self.vocabulary)

    def evidence(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Evidence]:
        """Edits are proposed for the segments that the tagger suspects, and for the ``forced`` one."""
        reading = self.read(text)
        found = {segment: Evidence(reading.errors(*segment)) for segment in segments}
        suspects = [segment for segment in segments if found[segment].suspicion >= _SUSPECT or segment == forced]
        if suspects:
            proposals = propose(reading, Scope.of(text, self.language, self.vocabulary), suspects, self.table)
            for segment, own in zip(suspects, proposals, strict=True):
                rows = self.features.rows(reading, segment, own) if own else None
                found[segment] = Evidence(found[segment].suspicion, tuple(p.edit for p in own), rows)
        return list(found.values())


def open_examiner(bundle: Bundle, language: Language, base_model: str, setup: Setup) -> Examiner:
    """All of a model but its ranker, which is fitted on what this gives."""
    folder = built(bundle.adapter, base_model, language.code, setup.cache or user_cache_path("hongbi"), setup.notify)
    vocabulary = Vocabulary(folder / "vocab.txt", language)
    with ThreadPoolExecutor(1) as pool:  # The graphs and the tables each take about half of a start.
        graphs = pool.submit(_graphs, folder, bundle, base_model, vocabulary, setup)
        table, ngrams = PhraseTable.load(bundle.phrases), ngrams_of(bundle)
        return Examiner(language, graphs.result(), vocabulary, table, ngrams)


def _graphs(folder: Path, bundle: Bundle, base_model: str, vocabulary: Vocabulary, setup: Setup) -> Graphs:
    if setup.precision == "int8":
        return Graphs.open(folder, threads=1 if setup.many else 0)
    from engine.neural.export import float_graphs

    return float_graphs(base_folder(base_model), bundle.adapter, vocabulary)
