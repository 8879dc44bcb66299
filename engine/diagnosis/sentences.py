"""The paper's data: wrong sentences with their type of error, and their corrections as the correct ones."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.cluster.hierarchy import DisjointSet

from engine.corpus.cged import error_type
from engine.corpus.formats import Reading
from engine.corpus.pairs import corpus_files, lines, read_pairs
from engine.errors import InputError
from engine.languages.base import Language
from engine.text.align import align
from engine.text.edit import Kind, apply
from engine.text.segments import segments
from engine.text.view import View

A_CLASS = 4000
"""How many wrong sentences are drawn, and how many correct ones."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """Folded text. ``type`` is None if it is correct. A sentence and its correction are of one ``family``."""

    text: str
    type: Kind | None
    family: str


def read_sentences(paths: Iterable[Path], language: Language) -> list[Sentence]:
    """Each once, though the 2015 training set repeats sentences of 2014's."""

    def folded(text: str) -> str:
        return language.fold(View.of(text).text)

    cases: list[tuple[str, str, Kind]] = []
    for file in corpus_files(paths, (".sgml", ".tsv", ".jsonl")):
        if ".sgml" in file.suffixes:
            cases += ((folded(source), folded(target), kind) for source, target, kind in _typed(file))
        else:
            pairs = ((folded(pair.source), folded(pair.target)) for pair in read_pairs(file) if pair.target)
            cases += (case for pair in pairs for case in _wrong_clauses(*pair))
    families, types = DisjointSet(), dict[str, Kind | None]()
    for source, target, kind in cases:
        if source and target and source != target:
            families.add(source)
            families.add(target)
            families.merge(source, target)
            types[source] = kind
            types.setdefault(target, None)
    return [Sentence(text, kind, families[text]) for text, kind in types.items()]


def _typed(file: Path) -> Iterator[tuple[str, str, Kind]]:
    """The published files hold a few broken characters; those sentences are dropped."""
    reading = Reading(str(file), skip_bad=True)
    for record in reading.records((line for _, line in lines(file, errors="replace")), "sgml"):
        if not (kind := error_type(record.details.get("type", ""))):
            raise InputError(f"{file} gives no TYPE for {record.source}; use the files of CGED 2014 or 2015.")
        yield record.source, record.target, kind
    if reading.dropped.total() >= reading.kept / 10:
        reason = max(reading.dropped, key=reading.dropped.__getitem__, default="no sentences")
        raise InputError(f"{file} is not CGED's SGML in UTF-8 ({reason}).")


def _wrong_clauses(source: str, target: str) -> Iterator[tuple[str, str, Kind]]:
    """A corpus without types gives the clauses that have one edit, as the paper's sentences do."""
    edits = align(source, target)
    for start, end in segments(source, (0, len(source))):
        # An insertion between two clauses belongs to the later one.
        near = [e for e in edits if min(e.start, len(source) - 1) < end and (e.end > start or e.start == start)]
        if len(near) == 1 and start <= near[0].start and near[0].end <= end:
            yield source[start:end], apply(source, near, start, end), near[0].kind(source)


def balanced(sentences: Sequence[Sentence], seed: int) -> list[Sentence]:
    """As many correct sentences as wrong ones, each drawn at random."""
    wrong, correct = [s for s in sentences if s.type], [s for s in sentences if not s.type]
    size, rng = min(A_CLASS, len(wrong), len(correct)), random.Random(seed)
    return rng.sample(wrong, size) + rng.sample(correct, size)
