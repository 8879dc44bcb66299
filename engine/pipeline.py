"""Split, detect, propose, rank: the one path from a text to its corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from engine.errors import InputError
from engine.message import Message
from engine.rank.candidates import Rewrite, error_rate, rewrites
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
from engine.stages import Engine, Finding
from engine.text.blanks import find_blanks
from engine.text.edit import Edit, Mark, apply
from engine.text.segments import WINDOW, Span, Window

_GUESSES = 5
"""How many segments a guess tries, since one may hold nothing that can be changed."""


@dataclass(frozen=True, slots=True)
class _Clause:
    """One segment of the view, with what its language's engine made of it."""

    window: Window
    span: Span
    finding: Finding
    score: float = 0


class Pipeline:
    """A ``Corrector``, with one engine for each language."""

    def __init__(self, engines: Sequence[Engine]) -> None:
        self.engines = {engine.language.code: engine for engine in engines}
        self._languages = {code: engine.language for code, engine in self.engines.items()}

    @property
    def version(self) -> str:
        return "+".join(engine.version for engine in self.engines.values())

    def check(
        self,
        text: str,
        *,
        strictness: Strictness = "normal",
        language: str | None = None,
        script: str | None = None,
        protected: Sequence[Span] = (),
    ) -> Check:
        message = Message(text, self._languages, language, script, protected)
        clauses = self._scored(message, self._examine(message))
        segments = (self._segment(message, clause, clause.score >= THRESHOLDS[strictness]) for clause in clauses)
        return Check(text, message.language, tuple(segments), message.checked, message.turns)

    def guess(
        self, text: str, *, language: str | None = None, script: str | None = None, protected: Sequence[Span] = ()
    ) -> Check:
        message = Message(text, self._languages, language, script, protected)
        clauses = self._scored(message, self._examine(message))
        segments = [self._segment(message, clause, flag=False) for clause in clauses]
        likeliest = sorted(enumerate(clauses), key=lambda item: (-item[1].score, -item[1].finding.suspicion))
        for index, clause in likeliest[:_GUESSES]:
            if clause.finding.suspicion and not clause.finding.chances:
                forced = self._findings(message, clause.window, clause.span)[clause.span]
                clauses[index] = replace(clause, finding=forced)
                clause = self._scored(message, clauses)[index]
            if (segment := self._segment(message, clause, flag=True)).errors:
                segments[index] = segment
                break
        return Check(text, message.language, tuple(segments), message.checked, message.turns)

    def suggest(self, text: str, *, language: str | None = None, script: str | None = None) -> Suggestions:
        blanks = find_blanks(text)
        if len(blanks) != 1:
            found = f"has {len(blanks)}" if blanks else "has none"
            raise InputError(f"Put one word in brackets, as in [word], or leave one pair empty; this text {found}.")
        opens, closes = blanks[0]
        plain = text[:opens] + text[opens + 1 : closes - 1] + text[closes:]
        message = Message(plain, self._languages, language, script)
        start, end = (sum(at < limit for at in message.view.starts) for limit in (opens, closes - 2))
        # An empty blank between two sentences opens the later one.
        earlier = [window for window in message.windows if window.segments[0][0] <= start] or list(message.windows)[:1]
        if not earlier or (code := message.windows[earlier[-1]]) not in self.engines:
            names = " or ".join(each.name for each in self._languages.values())
            raise InputError(f"Suggestions need a {names} sentence around the brackets.")
        last = max(earlier[-1].end, end)
        window = Window(max(min(earlier[-1].start, start), last - WINDOW), last, ())
        start, end = start - window.start, end - window.start
        folded = message.folded(window, code)
        words = self.engines[code].suggest(folded, start, end)
        # The models see one script only, so they cannot tell that the word is merely in the other one.
        same = Edit(start, end, folded[start:end])
        if message.written(window, code, same) != message.view.text[window.start + start : window.start + end]:
            words = [(same.replacement, 0.5), *((word, score / 2) for word, score in words)]
        written = (Suggestion(message.written(window, code, Edit(start, end, word)), score) for word, score in words)
        return Suggestions(text, code, opens, closes, tuple(islice(written, CHOICES)))

    def _examine(self, message: Message) -> list[_Clause]:
        found = ((window, self._findings(message, window)) for window in message.windows)
        return [_Clause(window, span, finding) for window, findings in found for span, finding in findings.items()]

    def _findings(self, message: Message, window: Window, forced: Span | None = None) -> dict[Span, Finding]:
        code = message.windows[window]
        if code not in self.engines:
            return dict.fromkeys(window.segments, Finding())
        inside = {span: (span[0] - window.start, span[1] - window.start) for span in window.segments}
        text = message.folded(window, code)
        found = self.engines[code].examine(text, list(inside.values()), forced and inside[forced])
        return dict(zip(inside, found, strict=True))

    def _scored(self, message: Message, clauses: list[_Clause]) -> list[_Clause]:
        """Each language has its own error rate: a writer may be a learner of one and a native of the other."""
        scored = clauses.copy()
        for code, engine in self.engines.items():
            own = {index: clause for index, clause in enumerate(clauses) if message.windows[clause.window] == code}
            length = sum(clause.span[1] - clause.span[0] for clause in own.values())
            rate = error_rate(sum(clause.finding.suspicion for clause in own.values()), length)
            for index, clause in own.items():
                scored[index] = replace(clause, score=engine.score(clause.finding, rate))
        return scored

    def _segment(self, message: Message, clause: _Clause, flag: bool) -> Segment:
        window, span, code = clause.window, clause.span, message.windows[clause.window]
        start, end = message.view.span(*span)
        if not flag or code not in self.engines:
            return Segment(start, end, clause.score)
        text, folded = message.view.original, message.folded(window, code)
        candidates, chances = [], self._languages[code].reconciled(folded, clause.finding.chances)
        for rank, rewrite in enumerate(rewrites(folded, chances)[:CHOICES]):
            edits = tuple(message.restore(window, span, edit) for edit in rewrite.edits)
            confidence = self._confidence(code, folded, rewrite, rank)
            candidates.append(Candidate(apply(text, edits, start, end), rewrite.score, edits, confidence))
        errors = [Mark(edit.start, edit.end, edit.kind(text)) for first in candidates[:1] for edit in first.edits]
        for mark in clause.finding.verdict:
            errors.append(Mark(*message.view.span(window.start + mark.start, window.start + mark.end), mark.type))
        return Segment(start, end, clause.score, tuple(errors), tuple(candidates))

    def _confidence(self, code: str, folded: str, rewrite: Rewrite, rank: int) -> Confidence:
        if rewrite.score < LIKELY:
            return "doubtful"
        risky = any(self._languages[code].changes_claim(folded, edit) for edit in rewrite.edits)
        return "sure" if rewrite.score >= SURE and rank == 0 and not risky else "likely"
