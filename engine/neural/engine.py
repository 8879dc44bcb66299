"""The default engine's parts, put together for one window of folded text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import kenlm

from engine.languages.base import Language
from engine.neural.graphs import Graphs
from engine.neural.inputs import Floats, Vocabulary
from engine.neural.judge import Judge
from engine.neural.propose import propose
from engine.neural.reading import Reading
from engine.rank.features import Features
from engine.scope import Scope
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit
from engine.text.segments import Span

_SUSPECT = 0.12
"""A segment in which the tagger expects fewer errors than this costs no further run."""
_JUDGED, _WORTH_JUDGING = 3, math.log(0.04)


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is known of one segment: the tagger's suspicion, and a feature row for each edit."""

    suspicion: float
    edits: tuple[Edit, ...] = ()
    rows: Floats | None = None


class NeuralEngine:
    def __init__(
        self, language: Language, graphs: Graphs, vocabulary: Vocabulary, table: PhraseTable, ngrams: kenlm.Model
    ) -> None:
        self.language, self.table, self.vocabulary, self._graphs = language, table, vocabulary, graphs
        self.judge = Judge(graphs, vocabulary)
        self._features = Features(language, table, ngrams)

    def read(self, text: str) -> Reading:
        return Reading(text, self._graphs, self.vocabulary)

    def evidence(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Evidence]:
        """Edits are proposed for the segments that the tagger suspects, and for the ``forced`` one."""
        reading = self.read(text)
        found = {segment: Evidence(reading.errors(*segment)) for segment in segments}
        suspects = [segment for segment in segments if found[segment].suspicion >= _SUSPECT or segment == forced]
        if suspects:
            proposals = propose(reading, Scope.of(text, self.language, self.vocabulary), suspects, self.table)
            judged = [[p.edit for p in own[:_JUDGED] if p.score >= _WORTH_JUDGING] for own in proposals]
            verdicts = self.judge.verdicts(text, [edit for edits in judged for edit in edits])
            for segment, own, edits in zip(suspects, proposals, judged, strict=True):
                rows = self._features.rows(reading, segment, own, verdicts[: len(edits)])
                found[segment] = Evidence(found[segment].suspicion, tuple(p.edit for p in own), rows)
                verdicts = verdicts[len(edits) :]
        return list(found.values())
