"""The engine as its front ends see it."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Protocol

from engine.result import Check, Strictness, Suggestions
from engine.text.segments import Span


class Corrector(Protocol):
    """Safe to call from several threads. No call changes the result of another.

    ``language`` reads every sentence that could be in it as that language. ``script`` is for
    inserted characters when the text itself does not show one. ``protected`` adds spans to leave
    alone. Text over ``MAX_TEXT`` raises ``InputError``.
    """

    @property
    def version(self) -> str:
        """Names the model, for the record of who proposed what."""

    def check(
        self,
        text: str,
        *,
        strictness: Strictness = "normal",
        language: str | None = None,
        script: str | None = None,
        protected: Sequence[Span] = (),
    ) -> Check: ...

    def guess(
        self, text: str, *, language: str | None = None, script: str | None = None, protected: Sequence[Span] = ()
    ) -> Check:
        """Flag the one segment that is likeliest to be wrong, however unlikely that is."""

    def suggest(self, text: str, *, language: str | None = None, script: str | None = None) -> Suggestions:
        """Five words for the text's one blank. ``InputError`` if it has none, several, or no model."""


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
