"""An engine that is opened when a text first needs it."""

import threading
from collections.abc import Callable, Sequence
from functools import cache

from engine.languages.base import Language
from engine.stages import Engine, Finding
from engine.text.segments import Span


class Deferred:
    def __init__(self, language: Language, open_engine: Callable[[], Engine]) -> None:
        self.language, self._open, self._lock = language, cache(open_engine), threading.Lock()

    @property
    def _engine(self) -> Engine:
        with self._lock:
            return self._open()

    @property
    def version(self) -> str:
        return self._engine.version

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        return self._engine.examine(text, segments, forced)

    def score(self, finding: Finding, rate: float) -> float:
        return self._engine.score(finding, rate)

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        return self._engine.suggest(text, start, end)
