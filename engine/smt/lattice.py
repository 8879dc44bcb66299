"""The phrases that might replace parts of a segment, with their log-linear features."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from operator import itemgetter

import kenlm
import numpy as np

from engine.languages.base import Language
from engine.ngram.kneser_ney import Floats
from engine.result import CHOICES
from engine.scope import Scope
from engine.smt.fluency import Fluency
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit
from engine.text.segments import Span

_CONTEXTS = ("alone", "left", "right", "both")
FEATURES = (
    "fluency",
    *(f"{name}_{context}" for name in ("translation", "made", "seen") for context in _CONTEXTS),
    *("missing", "redundant", "selection", "order", "removed", "written"),
    *("fluency_missing", "fluency_redundant", "fluency_over_0", "fluency_over_3"),
    *("fluency_before", "prior_removed", "prior_written", "sound", "shape"),
)
"""A hypothesis has the sum of its edits' features, but for the first, in which near edits bear on each other."""

_KEPT = 7
_RATE, _PER_PHRASE = 0.0015, 8
"""A phrase's commonest fixes are tried if made this often, and the rarer ones where a segment would have too few."""
_RATE_WEIGHT = 0.8
_SMOOTHING = 30


@dataclass(frozen=True, slots=True)
class Lattice:
    """One segment's edits from left to right, and a row of ``FEATURES`` for each. All else is copied."""

    edits: Sequence[Edit]
    rows: Floats
    gain: Callable[[Sequence[int]], float]
    """The language model's gain from making the edits with these indices together."""


Builder = Callable[[Callable[[Edit], bool] | None], Lattice]
"""Makes one segment's lattice of the edits that a rule allows. A rule can be dear; without one it makes a draft."""
_Option = tuple[float, int, int, str, float]
"""A rough score, an edit's three fields, and its gain in fluency."""


class Proposer:
    """What it proposes does not depend on the weights, so tuning builds each lattice once."""

    def __init__(self, language: Language, table: PhraseTable, ngrams: kenlm.Model) -> None:
        self.language, self.table, self.ngrams = language, table, ngrams
        self._estimates = [_estimates(table, least) for least in (_RATE, 0)]

    def lattices(self, text: str, segments: Sequence[Span]) -> list[Lattice]:
        allows, builders = self.rule(text), self.builders(text, segments)
        return [build(partial(allows, segment)) for segment, build in zip(segments, builders, strict=True)]

    def builders(self, text: str, segments: Sequence[Span]) -> list[Builder]:
        fluency = Fluency(self.ngrams, text)
        return [self.builder(fluency, segment) for segment in segments]

    def rule(self, text: str) -> Callable[[Span, Edit], bool]:
        """Whether an edit may be made in a segment of this text."""
        # The table changes only characters that it has seen, so there is no vocabulary to keep to.
        scope = cache(lambda: Scope.of(text, self.language, text))

        def allows(segment: Span, edit: Edit) -> bool:
            before = text[edit.start : edit.end]
            return (
                all(char in before or self.language.writable(char) for char in edit.replacement)
                and not self.language.interchangeable(before, edit.replacement)
                and scope().allows(edit, segment)
            )

        return allows

    def builder(self, fluency: Fluency, segment: Span) -> Builder:
        text, places = fluency.text, list(self.table.places(fluency.text, *segment))
        common, rare = self._estimates
        likely = _promising(fluency, places, common)
        known: dict[Edit, list[float]] = {}

        def build(allows: Callable[[Edit], bool] | None) -> Lattice:
            options = _first(text, likely, allows)
            if allows and len(options) < CHOICES:
                options = _first(text, likely + _promising(fluency, places, rare), allows)
            options.sort(key=lambda option: (option[0].start, option[0].end))
            edits = [edit for edit, _ in options]
            known.update((edit, self.features(fluency, edit, gain)) for edit, gain in options if edit not in known)
            rows = np.array([known[edit] for edit in edits], float).reshape(-1, len(FEATURES))
            return Lattice(edits, rows, lambda chosen: fluency.gain([edits[index] for index in chosen]))

        return build

    def features(self, fluency: Fluency, edit: Edit, gain: float) -> list[float]:
        before, after, kind = fluency.text[edit.start : edit.end], edit.replacement, edit.kind(fluency.text)
        made, seen = zip(*self.table.counts(fluency.text, edit), strict=True)
        # P(fix | phrase) in each context, backed off to the narrower ones.
        alone = _rate(made[0], seen[0])
        left, right = ((made[side] + _SMOOTHING * alone) / (seen[side] + _SMOOTHING) for side in (1, 2))
        both = (made[3] + _SMOOTHING * (left + right) / 2) / (seen[3] + _SMOOTHING)
        return [
            gain,
            *map(math.log, (alone, left, right, both)),
            *map(math.log1p, made + seen),
            *(kind == "M", kind == "R", kind == "S", kind == "W", len(before), len(after)),
            *(gain * (kind == "M"), gain * (kind == "R"), max(gain, 0), max(gain - 3, 0)),
            *(fluency.around(edit.start, edit.end), fluency.prior(before), fluency.prior(after)),
            *(self.likeness(before, after) if kind == "S" else (0, 0)),
        ]

    def likeness(self, before: str, after: str) -> tuple[float, float]:
        if len(before) != len(after):
            return 0, 0
        sounds, shapes = zip(*map(self.language.likeness, before, after), strict=True)
        return min(sounds), min(shapes)


def _rate(made: int, seen: int) -> float:
    return max(made - 0.5, 0.1) / (seen + 3)


def _estimates(table: PhraseTable, least: float) -> dict[str, dict[str, float]]:
    """For each phrase, a rough score for the commonest fixes that are made at this rate or more."""
    found: dict[str, dict[str, float]] = {}
    for phrase, fixes in table.fixes.items():
        for replacement, made in islice(fixes.items(), _PER_PHRASE):
            if (rate := _rate(made, table.seen[phrase])) >= least:
                found.setdefault(phrase, {})[replacement] = _RATE_WEIGHT * math.log(rate)
    return found


def _promising(
    fluency: Fluency, places: Sequence[tuple[int, int, list[str]]], estimates: dict[str, dict[str, float]]
) -> list[_Option]:
    """The likeliest first. The widest context that lists an edit rates it."""
    found = []
    for start, end, phrases in places:
        fixes: dict[str, float] = {}
        for listed in filter(None, map(estimates.get, phrases)):
            fixes |= listed
        if fixes:
            gains = zip(fixes.items(), fluency.gains(start, end, fixes), strict=True)
            found += [(estimate + gain, start, end, new, gain) for (new, estimate), gain in gains]
    return sorted(found, key=itemgetter(0), reverse=True)


def _first(text: str, options: Sequence[_Option], allows: Callable[[Edit], bool] | None) -> list[tuple[Edit, float]]:
    """The first few edits that give different texts, each with its gain."""
    by_result: dict[str, tuple[Edit, float]] = {}
    for _, start, end, new, gain in options:
        edit, result = Edit(start, end, new), text[:start] + new + text[end:]
        if result not in by_result and (allows is None or allows(edit)):
            by_result[result] = edit, gain
            if len(by_result) == _KEPT:
                break
    return list(by_result.values())
