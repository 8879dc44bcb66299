"""The default engine's parts, put together for one window of folded text."""

import gzip
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import kenlm
from platformdirs import user_cache_path

from engine.bundle import Bundle
from engine.languages.base import Language
from engine.loading import Precision
from engine.neural.base_model import base_folder
from engine.neural.graphs import Graphs, built
from engine.neural.inputs import Floats, Vocabulary
from engine.neural.propose import propose
from engine.neural.reading import Reading
from engine.rank.features import Features
from engine.scope import Scope
from engine.smt.phrases import PhraseTable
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


class NeuralEngine:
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


def open_engine(
    bundle: Bundle,
    language: Language,
    base_model: str,
    cache: Path | None,
    precision: Precision,
    notify: Callable[[str], None],
    many: bool = False,
) -> NeuralEngine:
    """All of a model but its ranker, which is fitted on what this gives."""
    folder = built(bundle.adapter, base_model, language.code, cache or user_cache_path("hongbi"), notify)
    vocabulary = Vocabulary(folder / "vocab.txt", language)
    if precision == "int8":
        graphs = Graphs.open(folder, threads=1 if many else 0)
    else:
        from engine.neural.export import float_graphs

        graphs = float_graphs(base_folder(base_model), bundle.adapter, vocabulary)
    return NeuralEngine(language, graphs, vocabulary, PhraseTable.load(bundle.phrases), _ngrams(bundle.ngrams))


def _ngrams(path: Path) -> kenlm.Model:
    config = kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    # KenLM reads gzip only if zlib's headers were there when it was compiled.
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "ngrams.arpa"
        plain.write_bytes(gzip.decompress(path.read_bytes()))
        return kenlm.Model(str(plain), config)
