"""Split, detect, propose, rank: the one path from a text to its corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.errors import InputError
from engine.message import Message
from engine.neural.engine import Evidence, NeuralEngine
from engine.neural.suggest import suggest
from engine.rank.candidates import Rewrite, error_rate, rewrites, segment_score
from engine.rank.ranker import Ranker
from engine.result import (
    CHOICES,
    LIKELY,
    SURE,
    THRESHOLDS,
    Candidate,
    Check,
    Confidence,
    Segment,
    Strictness,
    Suggestion,
    Suggestions,
)
from engine.text.blanks import find_blanks
from engine.text.edit import Edit, Mark, apply
from engine.text.segments import WINDOW, Span, Window

_GUESSES = 5
"""How many segments a guess tries, since one may hold nothing that can be changed."""


@dataclass(frozen=True, slots=True)
class _Finding:
    """One segment of the view, with the chance of each edit of its window."""

    window: Window
    span: Span
    suspicion: float
    chances: dict[Edit, float]
    rate: float

    @property
    def score(self) -> float:
        return segment_score(self.chances.values(), self.suspicion, self.rate)


class Pipeline:
    """A ``Corrector``."""

    def __init__(self, engine: NeuralEngine, ranker: Ranker, version: str) -> None:
        self._engine, self._ranker, self.version = engine, ranker, version
        self._language = engine.language

    def check(
        self,
        text: str,
        *,
        strictness: Strictness = "normal",
        language: str | None = None,
        script: str | None = None,
        protected: Sequence[Span] = (),
    ) -> Check:
        message = Message(text, self._language, language, script, protected)
        findings = self._examine(message)
        segments = (self._segment(message, found, found.score >= THRESHOLDS[strictness]) for found in findings)
        return Check(text, message.language, tuple(segments), message.language == self._language.code)

    def guess(
        self, text: str, *, language: str | None = None, script: str | None = None, protected: Sequence[Span] = ()
    ) -> Check:
        message = Message(text, self._language, language, script, protected)
        findings = self._examine(message)
        segments = [self._segment(message, found, flag=False) for found in findings]
        likeliest = sorted(enumerate(findings), key=lambda item: (-item[1].score, -item[1].suspicion))
        for index, found in likeliest[:_GUESSES]:
            if found.suspicion and not found.chances:
                forced = self._evidence(message, found.window, found.span)[found.span]
                found = replace(found, chances=self._chances(forced))
            if found.chances:
                segments[index] = self._segment(message, found, flag=True)
                break
        return Check(text, message.language, tuple(segments), message.language == self._language.code)

    def suggest(self, text: str, *, language: str | None = None, script: str | None = None) -> Suggestions:
        blanks = find_blanks(text)
        if len(blanks) != 1:
            found = f"has {len(blanks)}" if blanks else "has none"
            raise InputError(f"Put one word in brackets, as in [word], or leave one pair empty; this text {found}.")
        opens, closes = blanks[0]
        message = Message(text[:opens] + text[opens + 1 : closes - 1] + text[closes:], self._language, language, script)
        start, end = (sum(at < limit for at in message.view.starts) for limit in (opens, closes - 2))
        # An empty blank between two sentences opens the later one.
        earlier = [item for item in message.windows if item[0].segments[0][0] <= start] or message.windows[:1]
        if not earlier or earlier[-1][1] != self._language.code:
            raise InputError("Suggestions need a Chinese sentence around the brackets.")
        near = earlier[-1][0]
        last = max(near.end, end)
        window = Window(max(min(near.start, start), last - WINDOW), last, ())
        start, end = start - window.start, end - window.start
        words = suggest(self._engine, message.folded(window), start, end)[:CHOICES]
        suggestions = (Suggestion(message.written(window, Edit(start, end, word)), score) for word, score in words)
        return Suggestions(text, self._language.code, opens, closes, tuple(suggestions))

    def _examine(self, message: Message) -> list[_Finding]:
        found, length = [], 0
        for window, code in message.windows:
            evidence = self._evidence(message, window) if code == self._language.code else {}
            found += [(window, span, evidence.get(span, Evidence(0))) for span in window.segments]
            length += sum(end - start for start, end in evidence)
        rate = error_rate(sum(each.suspicion for _, _, each in found), length)
        return [_Finding(window, span, each.suspicion, self._chances(each), rate) for window, span, each in found]

    def _chances(self, evidence: Evidence) -> dict[Edit, float]:
        rows = evidence.rows
        return {} if rows is None else dict(zip(evidence.edits, self._ranker.chances(rows), strict=True))

    def _evidence(self, message: Message, window: Window, forced: Span | None = None) -> dict[Span, Evidence]:
        inside = {span: (span[0] - window.start, span[1] - window.start) for span in window.segments}
        found = self._engine.evidence(message.folded(window), list(inside.values()), forced and inside[forced])
        return dict(zip(inside, found, strict=True))

    def _segment(self, message: Message, found: _Finding, flag: bool) -> Segment:
        window, span = found.window, found.span
        start, end = message.view.span(*span)
        if not flag:
            return Segment(start, end, found.score)
        text, folded = message.view.original, message.folded(window)
        candidates = []
        for rank, rewrite in enumerate(rewrites(folded, found.chances)[:CHOICES]):
            edits = tuple(message.restore(window, span, edit) for edit in rewrite.edits)
            confidence = self._confidence(folded, rewrite, rank)
            candidates.append(Candidate(apply(text, edits, start, end), rewrite.score, edits, confidence))
        errors = tuple(Mark(edit.start, edit.end, edit.kind(text)) for edit in candidates[0].edits)
        return Segment(start, end, found.score, errors, tuple(candidates))

    def _confidence(self, folded: str, rewrite: Rewrite, rank: int) -> Confidence:
        if rewrite.score < LIKELY:
            return "doubtful"
        risky = any(self._language.changes_claim(folded, edit) for edit in rewrite.edits)
        return "sure" if rewrite.score >= SURE and rank == 0 and not risky else "likely"
