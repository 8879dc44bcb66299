"""Finds the place in a text for what someone typed: all of it, a sentence, a clause or one word."""

from bisect import bisect_left
from collections.abc import Iterator

import regex
from rapidfuzz.distance import Indel, Levenshtein

from bot.chat.cards.state import choices
from bot.spans import by_clause
from bot.store.answers import Answer, Author
from engine import Check, Edit
from engine.languages import LANGUAGES
from engine.text.align import align
from engine.text.segments import MAX_SEGMENT, Span

_CLOSING = regex.compile(r"(?r)[\p{P}\s]*+$")
_ARROW = regex.compile(r"\s*(?:→|[-=]+>)\s*")
_QUOTED = regex.compile(r'[“「"]([^“”「」"]+)[”」"]')
_ALIKE = 0.4
"""The least similarity at which typed text is taken for a rewriting of some stretch."""
_WHOLE = 0.75
"""From this share of a clause's length, typed text stands for all of the clause."""


def place(check: Check, typed: str, by: Author, focus: Span | None = None) -> tuple[Answer, ...]:
    """An answer for each clause that changes; none if nothing does, or the place is not clear.

    ``focus`` is the segment that was asked about. It wins a tie, and takes what fits nowhere else.
    """
    text, typed = check.text, _in_script(check, _bare(check.text, typed))
    clauses = [(segment.start, segment.end) for segment in check.segments]
    if _ARROW.search(typed) and not _ARROW.search(text):
        old, typed = (_unquoted(text, side) for side in _ARROW.split(typed, maxsplit=1))
        found = _only(text, old, focus) if old and not _ARROW.search(typed) else None
    else:
        found = _find(check, typed, clauses, focus)
    if found is None:
        return ()
    start, end = found
    edits = [edit.shifted(start) for edit in align(text[start:end], typed)]
    return tuple(Answer(*clause, by, own) for clause, own in by_clause(edits, clauses, end).items())


def fill(check: Check, typed: str, blank: Span) -> Answer:
    """A word for a blank. The text around the blank may have been typed with it."""
    start, end = blank
    before, after = check.text[:start], check.text[end:]
    for tail in (after, after[: _open_end(after, (0, len(after)))]):
        if len(typed) > len(before + tail) > 1 and typed.startswith(before) and typed.endswith(tail):
            typed = typed.removeprefix(before).removesuffix(tail)
            break
    return Answer(start, end, "typed", (Edit(start, end, typed),) if typed != check.text[start:end] else ())


def _bare(text: str, typed: str) -> str:
    """Without the asterisk or the quotes with which people set off a correction."""
    typed = typed.strip()
    typed = typed if {"*", "＊"} & set(text) else typed.strip("*＊ ")
    return typed if _unquoted(text, typed) in text else _unquoted(text, typed)  # Or else the quotes are the fix.


def _unquoted(text: str, typed: str) -> str:
    quoted = _QUOTED.fullmatch(typed)
    return quoted[1] if quoted and typed[0] not in text else typed


def _in_script(check: Check, typed: str) -> str:
    """A helper's keyboard may write the other script, which is no correction. A bilingual text shows no one script."""
    language = None if check.turns else LANGUAGES.get(check.language)
    script = language.script_of(check.text) if language else None
    if language is None or script is None or language.script_of(typed) in (None, script):
        return typed
    return language.unfold(language.fold(typed), script, check.text)


def _only(text: str, old: str, focus: Span | None) -> Span | None:
    """Where ``old`` stands, if it does so once in the focus, or else once in the text."""
    for start, end in (focus or (0, 0), (0, len(text))):
        if (at := text.find(old, start, end)) >= 0 and at == text.rfind(old, start, end):
            return at, at + len(old)
    return None


def _find(check: Check, typed: str, clauses: list[Span], focus: Span | None) -> Span | None:
    text, closed = check.text, _open_end(typed, (0, len(typed))) < len(typed)

    def fitted(span: Span) -> Span:
        """Closing punctuation that was not typed is kept."""
        return span if closed else (span[0], _open_end(text, span))

    def likeness(span: Span) -> tuple[float, bool]:
        return Indel.normalized_similarity(text[slice(*span)], typed), focus is not None and span[0] == focus[0]

    best = max(map(fitted, _runs(clauses, len(typed))), key=likeness, default=None)
    length = best[1] - best[0] if best else 0
    offered = _offered(check, typed, focus)
    part = offered or _part(text, typed, focus or (0, len(text)))
    if best and likeness(best)[0] >= _ALIKE and len(typed) >= _WHOLE * length and (len(typed) > 2 or not offered):
        # People often leave out a clause's first words, which is no request to delete them.
        tail = best[0] < best[1] - len(typed) and part == (best[1] - len(typed), best[1]) and typed not in text
        return part if tail and typed[0] != text[best[0]] else best
    if part and text[slice(*part)] == typed:  # Only something around it can have been dropped.
        return best if best and 2 * len(typed) >= length and typed in text[slice(*best)] else None
    last_resort = focus or (clauses[0] if len(clauses) == 1 else None)
    if part or not last_resort:
        return part
    start, end = fitted(last_resort)
    return (start, end) if 2 * len(typed) >= end - start else None


def _open_end(text: str, span: Span) -> int:
    closing = _CLOSING.search(text, *span)
    return closing.start() if closing else span[1]


def _runs(clauses: list[Span], length: int) -> Iterator[Span]:
    """From each clause, the runs of whole clauses that are nearest to this length."""
    ends = [end for _, end in clauses]
    for first, (start, _) in enumerate(clauses):
        nearest = bisect_left(ends, start + length)
        yield from ((start, end) for end in ends[max(first, nearest - 1) : nearest + 2])


def _offered(check: Check, typed: str, focus: Span | None) -> Span | None:
    """Where the engine proposes this very word, which may share no character with what it replaces."""
    segments = (segment for segment in choices(check) if focus in (None, (segment.start, segment.end)))
    edits = (edit for segment in segments for candidate in segment.candidates for edit in candidate.edits)
    return next(((edit.start, edit.end) for edit in edits if edit.replacement == typed), None)


def _part(text: str, typed: str, within: Span) -> Span | None:
    """The one stretch that is nearest to a word or phrase, if there is just one."""
    if len(typed) > MAX_SEGMENT:
        return None
    scores: dict[Span, tuple[bool, int, int]] = {}
    for length in range(max(1, len(typed) - 2), len(typed) + 3):
        for start in range(within[0], within[1] - length + 1):
            stretch = text[start : start + length]
            if Indel.normalized_similarity(stretch, typed) >= _ALIKE:
                moved = sorted(stretch) == sorted(typed)
                scores[start, start + length] = (
                    not moved,
                    Levenshtein.distance(stretch, typed),
                    abs(length - len(typed)),
                )
    ranked = sorted(scores, key=lambda span: (scores[span], span))
    if not ranked or (len(ranked) > 1 and scores[ranked[0]] == scores[ranked[1]]):
        return None
    return ranked[0]
