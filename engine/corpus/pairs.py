"""Learner corpora and clean text, from TSV, JSON Lines and plain files, gzipped or not."""

import gzip
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from engine.corpus.record import Record, spans_in
from engine.errors import InputError
from engine.text.edit import Kind, Mark


@dataclass(frozen=True, slots=True)
class Pair:
    """A learner's text with its correction or, where the corpus gives none, its marked errors."""

    source: str
    target: str | None
    marks: tuple[Mark, ...] = ()


def lines(path: Path, encoding: str = "utf-8-sig", errors: str = "strict") -> Iterator[tuple[int, str]]:
    """The lines that are not blank, numbered from 1."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding=encoding, errors=errors) as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield number, line.rstrip("\n")
    except UnicodeDecodeError as error:
        name = encoding.removesuffix("-sig").upper()
        raise InputError(f"{path} is not {name} text; save it as {name}.") from error
    except (OSError, EOFError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', '') or error}.") from error


def corpus_files(paths: Iterable[Path], formats: tuple[str, ...]) -> list[Path]:
    """The paths, with each folder replaced by its files of these formats."""
    files = []
    for path in paths:
        found = [path]
        if path.is_dir():
            found = sorted(file for file in path.iterdir() if set(formats) & set(file.suffixes))
        if not found:
            raise InputError(f"{path} holds no {' or '.join(formats)} file.")
        files += found
    return files


def read_pairs(path: Path) -> Iterator[Pair]:
    """TSV is source TAB target. JSON Lines has ``source``, and ``target`` or ``errors``.

    The ``unsettled`` clauses of an exported pair are left out.
    """
    is_json = ".jsonl" in path.suffixes
    for number, line in lines(path):
        try:
            yield from _from_json(line) if is_json else [_from_tsv(line)]
        except (ValueError, KeyError, TypeError) as error:
            form = 'JSON with "source", and "target" or "errors"' if is_json else "source TAB target"
            raise InputError(f"{path}, line {number}: expected {form}.") from error


def _from_tsv(line: str) -> Pair:
    source, target, *_ = line.split("\t")
    return Pair(source, target)


def _from_json(line: str) -> list[Pair]:
    item = json.loads(line)
    source, target = item["source"], item.get("target")
    marks = tuple(Mark(*error[:3]) for error in item["errors"]) if target is None else ()
    if not isinstance(source, str) or not isinstance(target, str | None):
        raise TypeError
    if not all(0 <= mark.start <= mark.end <= len(source) + 1 and mark.type in get_args(Kind) for mark in marks):
        raise ValueError
    if target is not None and (unsettled := spans_in(source, item.get("unsettled") or ())):
        return [Pair(*pair) for pair in Record(source, target, unsettled=unsettled).settled()]
    return [Pair(source, target, marks)]
