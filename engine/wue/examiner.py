"""The three stages in a row, on a clause that may well be correct."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.special import log_softmax

from engine.languages.base import Language
from engine.result import CHOICES
from engine.scope import Scope
from engine.text.edit import Edit
from engine.text.segments import Span
from engine.wue.clauses import Clause
from engine.wue.lexicon import Floats
from engine.wue.reranking import harmonic, ranks
from engine.wue.stages import Stages

_SUSPECT = 0.35
"""A clause to which the forest gives less goes no further."""
_POSITIONS = 2
"""A misuse often lies between two words, so the thesis offers its two likeliest."""
_NAME_TAGS = ("NNP", "NR", "PROPN")


@dataclass(frozen=True, slots=True)
class Evidence:
    """The forest's chance that a clause is wrong, and for each edit a row of what the stages made of it."""

    suspicion: float
    rows: dict[Edit, list[float]]


class Examiner:
    def __init__(self, stages: Stages, language: Language) -> None:
        self._stages, self._resources, self._language = stages, stages.resources, language

    def scope(self, text: str) -> Scope:
        return Scope.of(text, self._language, self._resources.lexicon.letters)

    def evidence(self, clause: Clause, scope: Scope, within: Span, forced: bool = False) -> Evidence:
        """Edits of the words inside ``within``. A clause of one word has no context to be judged by."""
        stages, counts, spans = self._stages, self._resources.counts, clause.spans
        suspicion = stages.suspicion(clause, counts)
        if not forced and (suspicion < _SUSPECT or len(spans) == 1):
            return Evidence(suspicion, {})
        logits = stages.locator.logits(stages.locator.inputs(clause, counts))
        free = [
            at
            for at, (start, end) in enumerate(spans)
            if within[0] <= start and end <= within[1] and scope.may_replace(start, end, within)
            if clause.tags[at] not in _NAME_TAGS
        ]
        rows: dict[Edit, list[float]] = {}
        for at in sorted(free, key=lambda at: -logits[at])[:_POSITIONS]:
            place = [suspicion, logits[at], log_softmax(logits)[at], math.log(len(spans))]
            rows |= {Edit(*spans[at], word): place + row for word, row in self._fixes(clause, at)}
        return Evidence(suspicion, rows)

    def _fixes(self, clause: Clause, position: int) -> Iterator[tuple[str, list[float]]]:
        resources, language, wrong = self._resources, self._language, clause.words[position]
        lexicon = resources.lexicon
        cosines = self._stages.corrector.cosines(clause, position)
        fluency = resources.ngrams.scores(clause.words, position)
        both = ranks(fluency, lexicon, wrong), ranks(cosines, lexicon, wrong)
        means = harmonic(*both, self._stages.weight)
        written, blank = resources.ngrams.score(clause.words), resources.context.blank(clause.words, position)
        for at in self.best(means, wrong):
            word = lexicon.candidates[at]
            fits = resources.context.words([word, wrong]) @ blank
            gains = [fluency[at] - written, fits[0] - fits[1], math.log1p(resources.counts.count(wrong))]
            sounds = {language.blur(language.sound(each)) for each in (word, wrong)}
            likeness = [len(sounds) == 1, bool(set(word) & set(wrong)), not language.is_word(wrong)]
            yield word, [cosines[at], *np.log([means[at], both[0][at], both[1][at]]), *gains, *likeness]

    def best(self, means: Floats, wrong: str) -> list[int]:
        """The places of the five best candidates that would be a change for a reader."""
        words = self._resources.lexicon.candidates
        changes = (at for at in np.argsort(means) if not self._language.interchangeable(wrong, words[at]))
        return list(islice(changes, CHOICES))
