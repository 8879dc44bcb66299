"""What the command line, the page and the bot show of a check, before any of them dresses it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import regex

from engine import Check, Edit, Segment
from engine.explanation import kind_of, title_of
from engine.languages import LANGUAGES
from engine.text.edit import Kind, pivot

Role = Literal["kept", "removed", "added"]
Pieces = list[tuple[Role, str]]

LESS_SURE = "Less sure; some of these are wrong:"
NO_FIXES = "This engine gives a verdict only, and no fixes."
_HAN = regex.compile(r"\p{Han}")
_VERDICTS: dict[Kind, str] = {
    "M": "A word may be missing",
    "R": "A word may be redundant",
    "S": "A word may be wrong",
    "W": "The word order may be wrong",
}


@dataclass(frozen=True, slots=True)
class Fix:
    """``opens_doubt`` is set on the first doubtful one, before which ``LESS_SURE`` is said."""

    rank: int
    pieces: Pieces
    score: float
    starred: bool
    opens_doubt: bool


@dataclass(frozen=True, slots=True)
class Finding:
    """A flagged segment. ``title`` names the errors that its first fix mends; a verdict alone has no ``fixes``."""

    title: str
    clause: str
    fixes: list[Fix]
    language: str


def changes(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> Pieces:
    """``text[start:end]`` cut into what the edits keep, remove and add. No piece is empty.

    In a swap, the shorter part moves.
    """
    pieces: Pieces = []
    for edit in sorted(edits):
        pieces.append(("kept", text[start : edit.start]))
        old = text[edit.start : edit.end]
        if not (cut := pivot(old, edit.replacement)):
            pieces += [("removed", old), ("added", edit.replacement)]
        elif 2 * cut <= len(old):
            pieces += [("removed", old[:cut]), ("kept", old[cut:]), ("added", old[:cut])]
        else:
            pieces += [("added", old[cut:]), ("kept", old[:cut]), ("removed", old[cut:])]
        start = edit.end
    pieces.append(("kept", text[start:end]))
    return [piece for piece in pieces if piece[1]]


def correction(check: Check) -> Pieces:
    return changes(check.text, check.edits)


def findings(check: Check) -> list[Finding]:
    flagged = check.flagged
    return [
        Finding(
            f"{number} of {len(flagged)} · {_title(check, s)}",
            check.text[s.start : s.end],
            _fixes(check, s),
            check.language_at(s.start),
        )
        for number, s in enumerate(flagged, 1)
    ]


def verdict(check: Check) -> str:
    """What is said of a text with nothing flagged. It is never called correct."""
    if check.checked:
        return "No errors found. Hongbi misses some."
    if language := LANGUAGES.get(check.language):
        return f"Not checked: this looks like {language.name}, which is not among the languages in use."
    names = " or ".join(each.name for each in LANGUAGES.values())
    if _HAN.search(check.text):
        return f"Not checked: Hongbi cannot tell whether this is {names}; give a whole sentence."
    return f"Not checked: this does not look like {names}."


def _title(check: Check, segment: Segment) -> str:
    edits = (edit for first in segment.candidates[:1] for edit in first.edits)
    titles = [title_of(kind_of(check.text, edit, check.language_at(segment.start)), "en") for edit in edits]
    return ", ".join(dict.fromkeys(titles or (_VERDICTS[mark.type] for mark in segment.errors)))


def _fixes(check: Check, segment: Segment) -> list[Fix]:
    first_doubt = next((one for one in segment.candidates if one.confidence == "doubtful"), None)
    return [
        Fix(
            rank=rank,
            pieces=changes(check.text, candidate.edits, segment.start, segment.end),
            score=candidate.score,
            starred=candidate.confidence == "sure",
            opens_doubt=candidate is first_doubt,
        )
        for rank, candidate in enumerate(segment.candidates, 1)
    ]
