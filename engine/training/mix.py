"""What the network reads in each pass: real errors, synthetic ones, and correct text."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from engine.corpus.pairs import Pair, corpus_files, lines, read_pairs
from engine.errors import InputError
from engine.languages.base import Language
from engine.text.edit import Edit
from engine.text.segments import WINDOW, segments
from engine.training.examples import Example, examples_of, made_example
from engine.training.noise import Noise

_PARTLY_MARKED = {"spelling": 0.5}
"""Corpora, by file name, whose annotators left other kinds of error unmarked."""
_SHORTEST = 3
_MENDED_SHARE, _LEFT_RIGHT = 0.08, 0.2


@dataclass(frozen=True, slots=True)
class Phase:
    """One pass over the real errors. The other amounts are characters for each of theirs."""

    crop: float
    """The share of sentences cut down to their wrong clauses, which packs in more errors."""
    synthetic: float
    native: float
    learner: float
    """Learners' own correct sentences, and their corrected ones."""
    written: int
    """How many times the written pairs are read."""


PHASES = (
    Phase(crop=0.85, synthetic=0.22, native=0.12, learner=0.14, written=1),
    Phase(crop=0.9, synthetic=0.14, native=0.14, learner=0.1, written=2),
    Phase(crop=0.5, synthetic=0.08, native=0.2, learner=0.17, written=2),
)
AFTER_DRILLS = (Phase(crop=0.1, synthetic=0.7, native=1.5, learner=0.6, written=1),)
"""For a base model that was drilled on synthetic errors, because the real ones are few."""


@dataclass
class Corpora:
    """Examples by file. ``real`` are learners' errors; ``written`` were composed as examples."""

    language: Language
    real: dict[str, list[Example]] = field(default_factory=dict)
    written: dict[str, list[Example]] = field(default_factory=dict)
    native: dict[str, list[Example]] = field(default_factory=dict)

    @classmethod
    def read(
        cls, language: Language, real: Sequence[Path], written: Sequence[Path], native: Sequence[Path]
    ) -> "Corpora":
        corpora = cls(language)
        for files, paths in ((corpora.real, real), (corpora.written, written)):
            for path in corpus_files(paths, (".tsv", ".jsonl")):
                weight = _PARTLY_MARKED.get(path.name.partition(".")[0], 1.0)
                files[str(path)] = corpora._cut(read_pairs(path), weight)
        for path in corpus_files(native, (".txt",)):
            corpora.native[str(path)] = corpora._cut(Pair(line, line) for _, line in lines(path))
        if not any(example.edits for example in pooled(corpora.real)):
            raise InputError("The corpus holds no corrected sentence to learn from.")
        return corpora

    def _cut(self, pairs: Iterator[Pair], weight: float = 1.0) -> list[Example]:
        examples = (example for pair in pairs for example in examples_of(pair, self.language, weight))
        return [example for example in dict.fromkeys(examples) if len(example.text) >= _SHORTEST]

    @property
    def files(self) -> list[Path]:
        return [Path(name) for name in (*self.real, *self.written, *self.native)]

    @cached_property
    def noise(self) -> Noise:
        fixed = [example for example in pooled(self.real) if example.edits]
        return Noise(fixed, [e.corrected for e in fixed + pooled(self.native)], self.language)

    def mix(self, phase: Phase, rng: random.Random) -> list[Example]:
        real = pooled(self.real)
        wrong = [example for example in real if not example.clean]
        size = sum(len(example.text) for example in wrong)
        trusted = [example for example in real if example.keep_weight == 1 and not example.marks]
        learner = [e if e.clean else Example(e.corrected) for e in trusted if e.clean or not e.unsure]
        correct = _draw(learner, phase.learner * size, rng)
        correct += [self._respelt(example, rng) for example in self._draw_native(phase.native * size, rng)]
        sources = self._draw_native(0.75 * phase.synthetic * size, rng)
        sources += _draw(learner, 0.25 * phase.synthetic * size, rng)
        synthetic = [
            example
            for source in sources
            for example in examples_of(Pair(*self.noise.pair(source.text, rng)), self.language)
        ]
        written = pooled(self.written) * phase.written
        written += [Example(e.corrected) for e in written if e.edits and rng.random() < 0.5]
        cropped = [_crop(e, rng) if rng.random() < phase.crop else e for e in wrong + correct + synthetic]
        return _fitting(self._vary(example, rng) for example in cropped + written)

    def drill(self, size: int, spacing: float, rng: random.Random) -> list[Example]:
        """About ``size`` characters of correct text, most with a fresh synthetic error to each ``spacing``."""
        sources = [example.text for example in self._draw_native(size, rng, 0) if not example.unsure]
        sources += rng.sample(self._mended, min(len(self._mended), round(_MENDED_SHARE * len(sources))))
        made = []
        for source in sources:
            text = self._vary(Example(source), rng).text
            errors = 0 if rng.random() < _LEFT_RIGHT else max(1, int(len(text) / spacing + rng.random()))
            made.append(made_example(*self.noise.pair(text, rng, errors)))
        return _fitting(made)

    def some_pairs(self, share: float, rng: random.Random) -> list[Example]:
        return _fitting(self._vary(each, rng) for each in pooled(self.real | self.written) if rng.random() < share)

    @cached_property
    def _mended(self) -> list[str]:
        """The pairs' corrected sentences, which are in learners' own words."""
        known, held_out = (
            dict.fromkeys(e.corrected for e in pooled(self.real | self.written, held) if e.edits and not e.unsure)
            for held in (False, True)
        )
        return [text for text in known if text not in held_out]

    def _respelt(self, example: Example, rng: random.Random) -> Example:
        return example if example.unsure else replace(example, text=self.noise.pair(example.text, rng, 0)[1])

    def _draw_native(self, size: float, rng: random.Random, power: float = 0.6) -> list[Example]:
        """Small files get more than their share, for the sake of variety."""
        shares = {name: len(examples) ** power for name, examples in self.native.items() if examples}
        return [
            example
            for name, share in shares.items()
            for example in _draw(self._native_pools[name], size * share / sum(shares.values()), rng)
        ]

    @cached_property
    def _native_pools(self) -> dict[str, list[Example]]:
        return {name: pooled({name: examples}) for name, examples in self.native.items()}

    def _vary(self, example: Example, rng: random.Random) -> Example:
        """As chat has it: other names, and less punctuation."""
        if rng.random() < 0.2:
            example = example.varied(self.language.rename(example.text, rng))
        if rng.random() < 0.2 and example.text[-1] in "。！？，":
            example = example.varied(Edit(len(example.text) - 1, len(example.text), ""))
        if rng.random() < 0.05 and (at := example.text.find("，")) > 0:
            example = example.varied(Edit(at, at + 1, ""))
        return example


def pooled(files: dict[str, list[Example]], held_out: bool = False) -> list[Example]:
    return [example for examples in files.values() for example in examples if example.held_out == held_out]


def _fitting(examples: Iterable[Example]) -> list[Example]:
    return [example for example in examples if _SHORTEST <= len(example.text) <= WINDOW]


def _draw(examples: list[Example], size: float, rng: random.Random) -> list[Example]:
    """About ``size`` characters' worth, with no repeats."""
    total = sum(len(example.text) for example in examples)
    return rng.sample(examples, round(len(examples) * min(1, size / max(total, 1))))


def _crop(example: Example, rng: random.Random) -> Example:
    """From the first wrong clause to the last. Correct text is cut too, so that a cut tells nothing."""
    spans = segments(example.text, (0, len(example.text)))
    errors = [(e.start, e.end) for e in example.errors]
    kept = [(a, b) for a, b in spans if any(a <= start < b or a < end <= b for start, end in errors)]
    kept = kept or sorted(rng.choices(spans, k=2))
    example = example.varied(Edit(kept[-1][1], len(example.text), ""))
    return example.varied(Edit(0, kept[0][0], ""))


def batches(examples: list[Example], tokens: int, rng: random.Random) -> list[list[Example]]:
    """Shuffled batches of about this many tokens, each of one length, so that none is padded."""
    by_length: dict[int, list[Example]] = defaultdict(list)
    for example in rng.sample(examples, len(examples)):
        by_length[len(example.text)].append(example)
    made = []
    for length, group in sorted(by_length.items()):
        count = max(1, round(len(group) * (length + 2) / tokens))
        made += [group[index::count] for index in range(count)]
    rng.shuffle(made)
    return made
