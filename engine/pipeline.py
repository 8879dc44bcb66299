"""Split, detect, propose, rank: the one path from a text to its corrections."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from engine.corrector import Corrector
from engine.errors import InputError
from engine.message import Message
from engine.neural.engine import Evidence, NeuralEngine
from engine.neural.suggest import suggest
from engine.rank.candidates import Rewrite, rewrites, segment_score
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
        segments = (
            self._segment(message, window, span, evidence, THRESHOLDS[strictness])
            for window, span, evidence in self._examine(message)
        )
        return Check(text, message.language, tuple(segments), message.language == self._language.code)

    def guess(
        self, text: str, *, language: str | None = None, script: str | None = None, protected: Sequence[Span] = ()
    ) -> Check:
        message = Message(text, self._language, language, script, protected)
        examined = list(self._examine(message))
        segments = [self._segment(message, *item, threshold=float("inf")) for item in examined]
        order = sorted(range(len(segments)), key=lambda i: (-segments[i].score, -examined[i][2].suspicion))
        for index in order[:CHOICES]:
            window, span, evidence = examined[index]
            if evidence.suspicion:
                evidence = evidence if evidence.edits else self._evidence(message, window, span)[span]
                segments[index] = self._segment(message, window, span, evidence, threshold=0)
            if segments[index].candidates:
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

    def _examine(self, message: Message) -> Iterator[tuple[Window, Span, Evidence]]:
        for window, code in message.windows:
            found = self._evidence(message, window) if code == self._language.code else {}
            yield from ((window, span, found.get(span, Evidence(0))) for span in window.segments)

    def _evidence(self, message: Message, window: Window, forced: Span | None = None) -> dict[Span, Evidence]:
        inside = {span: (span[0] - window.start, span[1] - window.start) for span in window.segments}
        found = self._engine.evidence(message.folded(window), list(inside.values()), forced and inside[forced])
        return dict(zip(inside, found, strict=True))

    def _segment(self, message: Message, window: Window, span: Span, evidence: Evidence, threshold: float) -> Segment:
        start, end = message.view.span(*span)
        if evidence.rows is None:
            return Segment(start, end, 0.0)
        chances = dict(zip(evidence.edits, self._ranker.chances(evidence.rows), strict=True))
        score = segment_score(chances)
        if score < threshold or not chances:
            return Segment(start, end, score)
        text, folded = message.view.original, message.folded(window)
        candidates = []
        for rank, rewrite in enumerate(rewrites(folded, chances)[:CHOICES]):
            edits = tuple(message.restore(window, span, edit) for edit in rewrite.edits)
            confidence = self._confidence(folded, rewrite, rank)
            candidates.append(Candidate(apply(text, edits, start, end), rewrite.score, edits, confidence))
        errors = tuple(Mark(edit.start, edit.end, edit.kind(text)) for edit in candidates[0].edits)
        return Segment(start, end, score, errors, tuple(candidates))

    def _confidence(self, folded: str, rewrite: Rewrite, rank: int) -> Confidence:
        if rewrite.score < LIKELY:
            return "doubtful"
        risky = any(self._language.changes_claim(folded[e.start : e.end], e.replacement) for e in rewrite.edits)
        return "sure" if rewrite.score >= SURE and rank == 0 and not risky else "likely"


def check_all(corrector: Corrector, texts: Iterable[str], **options: Any) -> Iterator[Check]:
    """``check`` for each text, in order, on all cores. It reads only a few texts ahead."""
    workers = os.cpu_count() or 1
    pending: deque[Future[Check]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for text in texts:
            pending.append(pool.submit(corrector.check, text, **options))
            if len(pending) > 8 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
