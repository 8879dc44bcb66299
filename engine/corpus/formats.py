"""The formats that pairs are imported from and exported to, and which pairs of a file are of use."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TextIO

import regex

from engine.corpus.jsonl import read_jsonl, write_jsonl
from engine.corpus.lang8 import read_lang8, write_lang8
from engine.corpus.m2 import read_m2, write_m2
from engine.corpus.record import NOT_CORRECTED, Dropped, Entries, Lines, Record
from engine.corpus.sgml import read_sgml
from engine.corpus.sheets import read_csv, read_tsv, write_csv, write_tsv
from engine.errors import InputError
from engine.languages import LANGUAGES
from engine.languages.detect import OTHER, detect
from engine.result import MAX_TEXT

Writable = Literal["lang8", "tsv", "m2", "jsonl", "csv"]
Readable = Literal[Writable, "cged", "sgml"]

WRITERS: dict[Writable, Callable[[Iterable[Record], TextIO], None]] = {
    "lang8": write_lang8,
    "tsv": write_tsv,
    "m2": write_m2,
    "jsonl": write_jsonl,
    "csv": write_csv,
}
_READERS: dict[Readable, tuple[Callable[[Lines], Entries], str]] = {
    "lang8": (read_lang8, ".lang8 .dat"),
    "tsv": (read_tsv, ".tsv .tab .txt"),
    "m2": (read_m2, ".m2"),
    "jsonl": (read_jsonl, ".jsonl .ndjson"),
    "csv": (read_csv, ".csv"),
    "cged": (read_sgml, ".xml"),
    "sgml": (read_sgml, ".sgml .sgm"),
}
"""Each with its extensions."""
_DAMAGE = regex.compile(r"[\ufffd\p{Cs}\0]")
_LANGUAGES = (*LANGUAGES, OTHER)


def format_of(path: Path) -> Readable | None:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return next((name for name, (_, suffixes) in _READERS.items() if suffix in suffixes.split()), None)


@dataclass(slots=True)
class Reading:
    """One pass over the file ``name``. It counts what it drops by reason, and notes each reason's first line."""

    name: str
    skip_bad: bool = False
    kept: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    first_lines: dict[str, int] = field(default_factory=dict)

    def records(self, lines: Iterable[str], form: Readable) -> Iterator[Record]:
        """The pairs that are of use, each with its language."""
        for number, found in _READERS[form][0](enumerate(lines, 1)):
            entry = _vetted(found) if isinstance(found, Record) else found
            if isinstance(entry, Record):
                self.kept += 1
                yield entry
            elif entry.malformed and not self.skip_bad:
                raise InputError(f"{self.name}, line {number}: {entry.reason}.")
            else:
                self.dropped[entry.reason] += 1
                self.first_lines.setdefault(entry.reason, number)


def _vetted(record: Record) -> Record | Dropped:
    source, target = record.source, record.target
    if not source.strip():
        return Dropped("no source")
    if not target.strip():
        return Dropped(NOT_CORRECTED)
    if max(len(source), len(target)) > MAX_TEXT:
        return Dropped(f"over {MAX_TEXT:,} characters")
    if _DAMAGE.search(source + target + (record.document or "")):
        return Dropped("a damaged character")
    if str(record.details.get("status")).strip().lower() == "rejected":
        return Dropped("its status is rejected")
    if record.language in _LANGUAGES:
        return record
    language = detect([source + target])[0]
    return Dropped("neither Chinese nor Japanese") if language == OTHER else replace(record, language=language)
