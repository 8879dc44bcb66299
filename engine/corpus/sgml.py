"""The SGML of the CGED shared tasks. It is seldom well formed, so no XML parser reads it."""

import html
from collections.abc import Iterator

import regex

from engine.corpus.record import NOT_CORRECTED, Dropped, Entries, Lines, Record

_UNIT_END = regex.compile(r"(?i)</(?:DOC|ESSAY)\s*>")
_TEXT_START = regex.compile(r"(?i)<(?:SENTENCE|TEXT)\b")
_ID = r"""(?:\s+id\s*=\s*["']?(?P<id>[^"'\s>]*))?"""
_TAG = regex.compile(
    rf"(?i)<(?P<name>SENTENCE|TEXT|CORRECTION|MISTAKE|TYPE)\b{_ID}[^>]*>"
    r"(?P<text>(?:[^<]|<(?!/?(?:SENTENCE|TEXT|CORRECTION|MISTAKE|ERROR|TYPE)\b))*+)(?P<closed></(?P=name)\s*>)?"
)
_ENTITY = regex.compile(r"&#?\w+;")
_LINE_BREAK = regex.compile(r"\s*\n\s*")


def read_sgml(lines: Lines) -> Entries:
    first, unit = 0, list[str]()
    for number, line in lines:
        for at, part in enumerate(_UNIT_END.split(line)):
            if at:
                yield from ((first or number, entry) for entry in _entries("\n".join(unit)))
                first, unit = 0, []
            if first or _TEXT_START.search(part):
                first = first or number
                unit.append(part)
    if unit:
        yield first, Dropped("the file ends before </DOC> or </ESSAY>", True)


def _entries(unit: str) -> Iterator[Record | Dropped]:
    """A correction is for the sentence that its MISTAKE names (2014), or else for the last one.

    The TYPE before it, in the years that have one, is the record's detail ``type``.
    """
    sentences: list[tuple[str | None, str, list[tuple[str, dict[str, str]]]]] = []
    details: dict[str, str] = {}
    named, broken = None, Dropped("expected a SENTENCE or TEXT and then its CORRECTION, each closed", True)
    for tag in _TAG.finditer(unit):
        name = tag["name"].upper()
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _LINE_BREAK.sub("", tag["text"].strip()))
        if name == "MISTAKE":
            named = tag["id"]
        elif name == "TYPE":
            details = {"type": text}
        elif name == "TEXT" and not text:
            continue
        elif tag["closed"] and name != "CORRECTION":
            sentences.append((tag["id"], text, []))
            named = None
        elif tag["closed"] and (fitting := [fixes for key, _, fixes in sentences if named in (None, key)]):
            fitting[-1].append((text, details))
            details = {}
        else:
            yield broken
            return
    for _, source, fixes in sentences:
        if not fixes:
            yield Dropped(NOT_CORRECTED)
        yield from (Record(source, fix, document=sentences[0][0], details=more) for fix, more in fixes)
