"""A check as LanguageTool's matches: one for each change that a flagged clause's first fix makes."""

from collections.abc import Iterator, Sequence
from typing import Any

import regex

from bot.spans import merge, overlap
from bot.web.languagetool.document import Document, is_astral
from engine import Check, Edit, Segment, Strictness
from engine.explanation import explain
from engine.result import THRESHOLDS
from engine.text.edit import apply
from engine.text.segments import Span

_CONTEXT = 40
_BEFORE = regex.compile(rf"(?r)[\x00-\uffff]{{0,{_CONTEXT}}}")
"""Context with no astral character, so that its offset is right also for clients that count code points there."""
_SPELLING = {"sound-alike", "look-alike", "script", "kanji-choice", "kana-spelling", "katakana"}


def matches(
    document: Document, check: Check, sentences: Sequence[Span], locale: str, usual: Strictness
) -> Iterator[dict[str, Any]]:
    """Those that the ``usual`` strictness would not flag are tagged as picky."""
    for segment in check.flagged:
        first, language = segment.candidates[0], check.language_at(segment.start)
        anchors = {edit: _anchor(document, segment, edit) for edit in first.edits}
        sentence = next(each for each in sentences if overlap(each, (segment.start, segment.end)))
        for span in merge(anchors.values()):
            edits = [edit for edit, anchor in anchors.items() if overlap(anchor, span)]
            why = explain(check.text, edits[0], language, locale=locale, doubtful=first.confidence == "doubtful")
            fixes = _fixes(check.text, segment, span, edits)
            change = f"{check.text[span[0] : span[1]]} → {fixes[0] or '∅'}"
            start, end = document.in_utf16(span)
            spelling = why.kind in _SPELLING
            yield {
                "message": f"{why.title} ({change}): {why.reason}",
                "shortMessage": why.title,
                "replacements": [{"value": fix} for fix in fixes if document.is_plain(span)],
                "offset": start,
                "length": end - start,
                "context": _context(document, span) | {"length": end - start},
                "sentence": check.text[sentence[0] : sentence[1]],
                "type": {"typeName": "Other"},
                "rule": {
                    "id": "HONGBI_" + why.kind.upper().replace("-", "_"),
                    "description": why.title,
                    "issueType": "misspelling" if spelling else "grammar",
                    "category": {"id": "TYPOS", "name": "Typos"} if spelling else {"id": "GRAMMAR", "name": "Grammar"},
                    "tags": ["picky"] if segment.score < THRESHOLDS[usual] else [],
                },
                "ignoreForIncompleteSentence": True,
                "contextForSureMatch": -1,
            }


def _anchor(document: Document, segment: Segment, edit: Edit) -> Span:
    """Clients underline nothing for an empty stretch, so an insertion takes in a neighbour: a plain one, if any."""
    if edit.start < edit.end:
        return edit.start, edit.end

    def fitness(span: Span) -> tuple[bool, bool, bool]:
        char = document.text[span[0]]
        return document.is_plain(span), not is_astral(char), char.isalnum()

    return max(((at, at + 1) for at in (edit.start - 1, edit.start) if segment.start <= at < segment.end), key=fitness)


def _fixes(text: str, segment: Segment, span: Span, edits: list[Edit]) -> list[str]:
    """The first fix's text for the span, and then that of each rival which keeps within it."""
    fixes = [apply(text, edits, *span)]
    for candidate in segment.candidates[1:]:
        rivals = [other for other in candidate.edits if any(map(other.touches, edits))]
        if rivals and all(span[0] <= other.start and other.end <= span[1] for other in rivals):
            fixes.append(apply(text, rivals, *span))
    return list(dict.fromkeys(fixes))


def _context(document: Document, span: Span) -> dict[str, Any]:
    source, (start, end) = document.source, document.place(span)
    before = _BEFORE.match(source, 0, start)
    assert before
    opening = "..." * (before.start() > 0) + before[0]
    text = opening + source[start : end + _CONTEXT] + "..." * (end + _CONTEXT < len(source))
    return {"text": regex.sub(r"[\n\r\t]", " ", text), "offset": len(opening)}
