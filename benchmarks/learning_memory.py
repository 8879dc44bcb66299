"""The simulation checks the same sentences with many models that differ little. This remembers the network's part."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

from engine.bundle import Bundle, digest
from engine.files import atomically
from engine.neural.examiner import open_examiner
from engine.retraining.layout import Retrained
from engine.smt.phrases import PhraseTable

_MARKS = str.maketrans("", "", "[]|")


class _Remembering:
    """An examiner's evidence depends on the adapter, the n-grams, and the phrases that occur in the text."""

    def __init__(self, memory: dict, start: PhraseTable, bundle: Bundle, language, *arguments) -> None:
        self.language, self._memory = language, memory
        model, table = Retrained(bundle.folder), PhraseTable.load(bundle.phrases)
        self._name = digest(model.adapter, model.ngrams, model.local_ngrams if model.has(model.local_ngrams) else "")
        self._changed = [
            (phrase.translate(_MARKS), repr((phrase, seen, table.fixes.get(phrase))))
            for phrase, seen in table.seen.items()
            if seen != start.seen.get(phrase)
        ]
        self._examiner = cache(lambda: open_examiner(bundle, language, *arguments))

    def evidence(self, text, segments, forced=None):
        entries = (entry for phrase, entry in self._changed if phrase in text)
        key = digest(self._name, *entries), text, tuple(segments), forced
        if key not in self._memory:
            self._memory[key] = self._examiner().evidence(text, segments, forced)
        return self._memory[key]


@contextmanager
def remembering(start: Bundle, path: Path) -> Iterator[None]:
    """``path`` is the simulation's own scratch file, which carries the memory over to a resumed run."""
    memory = pickle.loads(path.read_bytes()) if path.exists() else {}
    table = PhraseTable.load(start.phrases)

    def opened(*arguments):
        return _Remembering(memory, table, *arguments)

    try:
        with (
            mock.patch("engine.neural.engine.open_examiner", opened),
            mock.patch("engine.retraining.drafts.open_examiner", opened),
        ):
            yield
    finally:
        with atomically(path) as scratch:
            scratch.write_bytes(pickle.dumps(memory))
