"""The parts of a card's text: the marked-up original, a fix in brief, its readings and its reason."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from bot.chat.cards.state import edits_made
from bot.chat.markup import Piece, clip, plain, render, size
from bot.chat.voice import Voice
from bot.store.tables import Card, Learner
from engine import Check, Edit, Segment
from engine.explanation import Explanation, Readings, explain
from engine.text.edit import pivot

GAP = "＿"
"""Stands where a word is missing."""
_CONTEXT = 150
_LABEL = 16
_READINGS = 8
_REASONS = 1400


def marked(card: Card, pending: Sequence[Segment], units: int) -> str:
    """The text around the first open segment, as corrected so far, with its errors underlined."""
    text, current = card.check.text, pending[0]
    start, end = (0, len(text)) if size(text) <= units // 2 else (current.start - _CONTEXT, current.end + _CONTEXT)
    start, end = max(start, 0), min(end, len(text))
    spots = [(edit.start, edit.end, edit.replacement, "") for edit in edits_made(card)]
    for segment in pending:
        places = [(mark.start, mark.end) for mark in segment.errors] or [(segment.start, segment.end)]
        spots += [(first, last, text[first:last] or GAP, "bu" if segment is current else "u") for first, last in places]
    pieces: list[Piece] = [("…" if start else "", "")]
    for first, last, shown, tags in sorted(spots):
        if start <= first and last <= end:
            pieces += [(text[start:first], ""), (shown, tags)]
            start = last
    return render([*pieces, (text[start:end] + ("…" if end < len(text) else ""), "")], units)


def brief(text: str, edits: Iterable[Edit]) -> str:
    """Short enough for a button on a phone: 个→件, +了, −得, 去学校⇄明天."""
    parts = []
    for edit in edits:
        old, new = ("".join(side.split()) for side in (text[edit.start : edit.end], edit.replacement))
        if cut := pivot(old, new):
            parts.append(f"{clip(old[:cut], 4)}⇄{clip(old[cut:], 4)}")
        else:
            parts.append(f"+{new}" if not old else f"−{old}" if not new else f"{clip(old, 5)}→{new}")
    return clip(" ".join(parts), _LABEL)


def readings(check: Check, edits: Sequence[Edit], learner: Learner | None) -> str:
    """The changed words with their readings, if the learner has those on."""
    if learner is None or not learner.readings:
        return ""
    changed = [edit for edit in edits if edit.kind(check.text) != "W"][:_READINGS]
    explanations = [_explain(check, edit, learner, doubtful=False) for edit in changed]
    words = [word for each in explanations for word in each.after or each.before if word.reading]
    return f"<i>{plain(', '.join(f'{word.text} {word.reading}' for word in words), 100)}</i>" if words else ""


def reasons(check: Check, edits: Iterable[tuple[Edit, bool]], learner: Learner | None) -> str:
    """For each edit and whether it is doubtful: the rule, and both words side by side. As many as fit."""
    text, blocks = check.text, list[str]()
    for edit, doubtful in edits:
        why = _explain(check, edit, learner, doubtful=doubtful)
        lines = [f"💡 <b>{plain(brief(text, [edit]), 40)}</b> · {plain(why.title, 60)}", plain(why.reason, 400)]
        for sign, words in (("✗", why.before), ("✓", why.after)) if edit.kind(text) != "W" else (("•", why.after),):
            for word in words[:3]:
                gloss = f" · {word.gloss}" if word.gloss else ""
                lines.append(plain(f"{'•' if doubtful else sign} {word.text} {word.reading}{gloss}", 120))
        if size("\n\n".join([*blocks, *lines])) > _REASONS and blocks:
            return "\n\n".join([*blocks, "…"])
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def _explain(check: Check, edit: Edit, learner: Learner | None, *, doubtful: bool) -> Explanation:
    """Readings in another language's system mean this language's default."""
    chosen: dict[str, Any] = (
        {"readings": learner.readings} if learner and learner.readings in get_args(Readings) else {}
    )
    language = check.language_at(edit.start)
    return explain(check.text, edit, language, locale=Voice.of(learner).locale, doubtful=doubtful, **chosen)
