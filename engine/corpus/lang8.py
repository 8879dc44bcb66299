"""Raw Lang-8: a JSON array for each journal, with the cleaning of Mizumoto and others (2011)."""

import json
from collections.abc import Iterable, Iterator
from typing import TextIO

import regex
from rapidfuzz.distance import Levenshtein

from engine.corpus.record import NOT_CORRECTED, Dropped, Entries, Lines, Record
from engine.languages.detect import OTHER, detect

MAX_DISTANCE = 5

_OURS = "hongbi-"
"""Begins the journal ids that we write. Such a journal is one pair, and is clean already."""
_NAMES = {"zh": "Mandarin", "ja": "Japanese"}
_LANGUAGES = {"zh": regex.compile("(?i)mandarin|chinese"), "ja": regex.compile("(?i)japanese")}
_DELETED = regex.compile(r"(?is)\[sline\](?:(?!\[/?sline\]).|(?R))*+\[/sline\]")
_DELETION_TAG = regex.compile(r"(?i)\[/?sline\]")
_EMPHASIS = regex.compile(r"(?i)\[/?(?:f-[a-z]+|赤|青|太字)\]")
_BREAKS = regex.compile(r"[\t\n\r]+")
_CONTROLS = regex.compile(r"\p{Cc}")
_PRAISE = regex.compile(r"(?i)(?<!\p{Latin})(?:good|ok|ｇｏｏｄ|ｏｋ)(?!\p{Latin})")
_LAST_PRAISE = regex.compile(rf"(?i)[(（]?(?:very )?{_PRAISE.pattern.removeprefix('(?i)')}[\s!！.。~～)）]*$")


def read_lang8(lines: Lines) -> Entries:
    for number, line in lines:
        if not line.strip():
            continue
        try:
            entries = list(_journal(line))
        except (ValueError, TypeError, RecursionError):
            entries = [Dropped("expected Lang-8's JSON array of ids, languages, sentences and corrections", True)]
        yield from ((number, entry) for entry in entries)


def _journal(line: str) -> Iterator[Record | Dropped]:
    match json.loads(line, strict=False):
        case [journal, _, str(learning), _, list(sentences), list(corrections)]:
            items = [(_text(a), [*map(_text, _list(b))]) for a, b in zip(sentences, corrections, strict=True)]
        case _:
            raise ValueError
    languages = [code for code, name in _LANGUAGES.items() if name.search(learning)]
    if str(journal).startswith(_OURS):
        yield _joined(items, languages[0] if languages else OTHER)
        return
    for sentence, fixes in items:
        source = _plain(sentence)
        if not fixes:
            yield Dropped(NOT_CORRECTED)
            continue
        language = detect([source], languages[0] if len(languages) == 1 else None)[0]
        for fix in fixes:
            target = _cleaned(source, fix) if language in languages else Dropped("not a learner's Chinese or Japanese")
            yield target if isinstance(target, Dropped) else Record(source, target, language, document=str(journal))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise TypeError
    return value


def _plain(text: str) -> str:
    return _CONTROLS.sub("", _BREAKS.sub(" ", _EMPHASIS.sub("", text))).strip()


def _cleaned(source: str, correction: str) -> str | Dropped:
    target = _plain(_DELETED.sub("", correction))
    if _DELETION_TAG.search(target):
        return Dropped("an unbalanced [sline], so what was deleted is unknown")
    if _LAST_PRAISE.fullmatch(target):
        return Dropped("only GOOD or OK")
    if len(_PRAISE.findall(target)) > len(_PRAISE.findall(source)):  # Else it is the learner's own word.
        target = _LAST_PRAISE.sub("", target).rstrip()
    if not target:
        return Dropped(NOT_CORRECTED)
    if Levenshtein.distance(source, target, score_cutoff=MAX_DISTANCE) > MAX_DISTANCE:
        return Dropped(f"edit distance over {MAX_DISTANCE}, so probably a comment")
    return target


def _joined(pieces: list[tuple[str, list[str]]], language: str) -> Record:
    source, target, unsettled = "", "", []
    for piece, fixes in pieces:
        if not fixes:
            unsettled.append((len(source), len(source) + len(piece)))
        source, target = source + piece, target + (fixes[0] if fixes else piece)
    return Record(source, target, language, tuple(unsettled))


def write_lang8(records: Iterable[Record], file: TextIO) -> None:
    """An unsettled clause is a sentence of its own, with no corrections."""
    for number, record in enumerate(records, 1):
        pieces = record.pieces()
        sentences, corrections = [piece for piece, _ in pieces], [[] if fix is None else [fix] for _, fix in pieces]
        language = _NAMES.get(record.language or OTHER, "Other")
        journal = [f"{_OURS}{number}", str(number), language, "Unknown", sentences, corrections]
        print(json.dumps(journal, ensure_ascii=False), file=file)
