"""JSON Lines: an object for each pair."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from engine.corpus.record import NOT_CORRECTED, Dropped, Entries, Lines, Record, spans_in


def read_jsonl(lines: Lines) -> Entries:
    for number, line in lines:
        if line.strip():
            try:
                entry = _entry(json.loads(line, strict=False))
            except (ValueError, TypeError, RecursionError):
                reason = 'expected one JSON object with the texts "source" and "target", and any "unsettled" in order'
                entry = Dropped(reason, True)
            yield number, entry


def _entry(item: Any) -> Record | Dropped:
    match item:
        case {"source": str(source), "target": str(target)}:
            language, document = item.get("language"), item.get("essay")
            unsettled = spans_in(source, item.get("unsettled") or ())
            return Record(source, target, language and str(language), unsettled, document and str(document), item)
        case {"source": str(), "target": None} | {"source": str(), "errors": list()}:
            return Dropped(NOT_CORRECTED)
        case [_, _, _, _, list(), list()]:
            return Dropped("expected a JSON object, but this looks like Lang-8, which --format lang8 reads", True)
    raise ValueError


def write_jsonl(records: Iterable[Record], file: TextIO) -> None:
    for record in records:
        item = {name: getattr(record, name) for name in ("source", "target", "language", "unsettled")}
        print(json.dumps({**item, **record.details}, ensure_ascii=False), file=file)
