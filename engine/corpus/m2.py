"""M2: an ``S`` line of tokens, and an ``A`` line for each edit."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

import regex

from engine.corpus.record import NOT_CORRECTED, Dropped, Entries, Lines, Record
from engine.text.align import align

_NONE, _SPACE = "-NONE-", "▁"
_UNCORRECTED = ("UNK", "Um")
"""The types of an error that was found but not corrected."""
_EDIT = regex.compile(r"A (-?\d+) (-?\d+)\|\|\|([^|]*)\|\|\|(.*)\|\|\|[^|]*\|\|\|[^|]*\|\|\|\s*(\w+)\s*")
_TARGET = regex.compile(r"T\d+[-\s]")
"""ChERRANT's line that repeats the corrected text."""
_JOIN = regex.compile(r"(?<![A-Za-z]{2}(?= [A-Za-z]))(?<![A-Za-z](?= [A-Za-z]{2})) ")
"""A space between tokens, unless they are Latin words."""


class _Edit(NamedTuple):
    start: int
    end: int
    kind: str
    tokens: list[str]


def read_m2(lines: Lines) -> Entries:
    """Each annotator gives a pair."""
    for number, block in _blocks(lines):
        try:
            entries = list(_annotations(*block))
        except ValueError:
            entries = [Dropped("expected an S line, then A lines whose spans lie in it and do not overlap", True)]
        yield from ((number, entry) for entry in entries)


def _blocks(lines: Lines) -> Iterator[tuple[int, list[str]]]:
    first, block = 0, list[str]()
    for number, line in lines:
        if line.strip() and not _TARGET.match(line):
            if block and line.startswith("A "):
                block.append(line)
                continue
            if block:
                yield first, block
            first, block = number, [line]
    if block:
        yield first, block


def _annotations(sentence: str, *lines: str) -> Iterator[Record | Dropped]:
    sign, *tokens = sentence.split()
    if sign != "S":
        raise ValueError
    annotators: dict[str, list[_Edit]] = {}
    for line in lines:
        if not (match := _EDIT.fullmatch(line)):
            raise ValueError
        start, end, kind, fixes, annotator = match.groups()
        fix = [token for token in fixes.split("||")[0].split() if token != _NONE]
        annotators.setdefault(annotator, []).append(_Edit(int(start), int(end), kind, fix))
    for edits in annotators.values() or [[]]:
        yield Dropped(NOT_CORRECTED) if any(edit.kind == "NA" for edit in edits) else _record(tokens, edits)


def _record(tokens: list[str], edits: list[_Edit]) -> Record:
    target, unsettled, done = [], [], 0
    for start, end, kind, fix in sorted((edit for edit in edits if edit.kind != "noop"), key=lambda edit: edit[:2]):
        if not done <= start <= end <= len(tokens):
            raise ValueError
        if kind in _UNCORRECTED:
            if start == end:  # Something is missing here, so a neighbour carries the doubt.
                start, end = (start - 1, end) if start > done else (start, end + 1)
            fix = tokens[start:end]
            unsettled.append((len(_text(tokens[:start])), len(_text(tokens[:end]))))
        target += [*tokens[done:start], *fix]
        done = end
    return Record(_text(tokens), _text(target + tokens[done:]), unsettled=tuple(unsettled))


def _text(tokens: list[str]) -> str:
    return _JOIN.sub("", " ".join(tokens)).replace(_SPACE, " ")


def write_m2(records: Iterable[Record], file: TextIO) -> None:
    """A token is a character. An unsettled clause is an edit of type UNK."""
    for record in records:
        print("S", _tokens(record.source), file=file)
        for start, end, kind, fix in list(_edits(record)) or [(-1, -1, "noop", "")]:
            print(f"A {start} {end}", kind, _tokens(fix) or _NONE, "REQUIRED", _NONE, 0, sep="|||", file=file)
        print(file=file)


def _edits(record: Record) -> Iterator[tuple[int, int, str, str]]:
    at = 0
    for source, target in record.pieces():
        if target is None:
            yield at, at + len(source), _UNCORRECTED[0], source
        else:
            yield from ((at + e.start, at + e.end, e.kind(source), e.replacement) for e in align(source, target))
        at += len(source)


def _tokens(text: str) -> str:
    return " ".join(_SPACE if char.isspace() else char for char in text)
