"""An engine that follows a retrained model's rules, whatever its own parts say."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.bundle import Bundle
from engine.retraining.layout import Retrained
from engine.retraining.rules import Rules, changes
from engine.scope import Scope
from engine.stages import Engine, Finding
from engine.text.edit import Edit, apply
from engine.text.segments import Span

_LEAST_SUSPICION = 0.01


@dataclass(frozen=True, slots=True)
class _Ruled(Finding):
    trust: float = 0
    """The chance of its likeliest trusted edit, which needs no help from the tagger to raise a flag."""


class Learned:
    def __init__(self, inner: Engine, rules: Rules) -> None:
        self.inner, self._rules = inner, rules
        self.language, self.version = inner.language, inner.version

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        findings = self.inner.examine(text, segments, forced)
        for index, segment in enumerate(segments):
            silenced = self._rules.silenced(text, segment)
            trusted = _outside(self._trusted(text, segment), silenced)
            if trusted and not findings[index].chances:  # So that the card has other candidates too.
                [findings[index]] = self.inner.examine(text, [segment], segment)
            if trusted or silenced:
                findings[index] = _amended(text, findings[index], trusted, silenced)
        return findings

    def _trusted(self, text: str, segment: Span) -> dict[Edit, float]:
        if not (edits := self._rules.edits(text, segment)):
            return {}
        scope = Scope.of(text, self.language, text)
        return {edit: chance for edit, chance in edits.items() if scope.fits(edit, segment)}

    def score(self, finding: Finding, rate: float) -> float:
        return max(self.inner.score(finding, rate), finding.trust if isinstance(finding, _Ruled) else 0)

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        return self.inner.suggest(text, start, end)


def _outside(chances: dict[Edit, float], silenced: Sequence[Span]) -> dict[Edit, float]:
    return {edit: chance for edit, chance in chances.items() if not any(changes(edit, span) for span in silenced)}


def _amended(text: str, finding: Finding, trusted: dict[Edit, float], silenced: Sequence[Span]) -> Finding:
    """A trusted edit is at least as likely as its rule says, and its rivals share what is left."""
    chances = _outside(dict(finding.chances), silenced)
    suspicion = finding.suspicion
    if dropped := sum(chance for edit, chance in finding.chances.items() if edit not in chances):
        suspicion = max(_LEAST_SUSPICION, suspicion - dropped)
    for edit, trust in sorted(trusted.items(), key=lambda item: item[1]):
        result, best = apply(text, [edit]), trust
        for other in list(chances):
            if apply(text, [other]) == result:
                best = max(best, chances.pop(other))
            elif other.touches(edit):
                chances[other] = min(chances[other], 1 - trust)
        chances[edit] = best
    return _Ruled(suspicion, chances, finding.verdict, max(trusted.values(), default=0))


def with_rules(engine: Engine, bundle: Bundle) -> Engine:
    """The engine as it is, unless its model was retrained."""
    model = Retrained(bundle.folder)
    return Learned(engine, Rules.load(model.rules)) if model.has(model.rules) else engine
