"""Takes the fixes that touch a never-flag term out of a check. The model has still read the whole sentence."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine import Candidate, Check, Edit, Mark, Segment
from engine.languages import LANGUAGES
from engine.text.edit import apply
from engine.text.protect import STAND_INS
from engine.text.segments import Span
from engine.text.view import View


class Terms:
    """They match in sentences of their own language, in either script, and whatever the spacing."""

    def __init__(self, terms: Iterable[tuple[str, str]]) -> None:
        """Each is a language and a text."""
        self._folded: dict[str, set[str]] = {}
        for code, term in terms:
            if folded := _folded(View.of(term), code)[0]:
                self._folded.setdefault(code, set()).add(folded)

    def spare(self, check: Check, *, guessing: bool = False) -> Check:
        if not (self._folded and check.flagged and (spans := list(self._spans(check)))):
            return check
        return replace(check, segments=tuple(_spared(each, check.text, spans, guessing) for each in check.segments))

    def _spans(self, check: Check) -> Iterator[Span]:
        view = View.of(check.text)
        for code, terms in self._folded.items():
            folded, units = _folded(view, code)
            for term in terms:
                at = -1
                while (at := folded.find(term, at + 1)) >= 0:
                    start, end = view.span(units[at], units[at + len(term) - 1] + 1)
                    if check.language_at(start) == code:
                        yield start, end


def _folded(view: View, code: str) -> tuple[str, list[int]]:
    """With Latin words and numbers spelt out, since the view has one stand-in for all; and each character's unit."""
    spans = zip(LANGUAGES[code].fold(view.text), view.starts, view.ends, strict=True)
    parts = [view.original[start:end].casefold() if char in STAND_INS.values() else char for char, start, end in spans]
    return "".join(parts), [unit for unit, part in enumerate(parts) for _ in part]


def _spared(segment: Segment, text: str, spans: list[Span], guessing: bool) -> Segment:
    """It stays flagged only for a fix that could have flagged it alone."""
    left: dict[str, Candidate] = {}
    for candidate in segment.candidates:
        if edits := tuple(edit for edit in candidate.edits if not any(_touches(edit, text, span) for span in spans)):
            fixed = apply(text, edits, segment.start, segment.end)
            left.setdefault(fixed, replace(candidate, text=fixed, edits=edits))
    candidates = tuple(left.values())
    if candidates[:1] == segment.candidates[:1]:
        return replace(segment, candidates=candidates)
    if not candidates or (candidates[0].confidence == "doubtful" and not guessing):
        return Segment(segment.start, segment.end, 0)
    marks = tuple(Mark(edit.start, edit.end, edit.kind(text)) for edit in candidates[0].edits)
    return Segment(segment.start, segment.end, min(segment.score, candidates[0].score), marks, candidates)


def _touches(edit: Edit, text: str, span: Span) -> bool:
    """An insertion at its edge would make another word of it. A move may carry it whole."""
    start, end = span
    if edit.start == edit.end:
        return start <= edit.start <= end
    carried = edit.start <= start and end <= edit.end and edit.kind(text) == "W" and text[start:end] in edit.replacement
    return edit.start < end and start < edit.end and not carried
