"""A maintainer's correction replaces the learner's, clause by clause, so that history and practice follow."""

from collections.abc import Sequence
from typing import Any

from bot.spans import by_clause, clause_spans, merge, overlap
from bot.store.tables import Decision, Pair
from engine import Edit
from engine.explanation import kind_of
from engine.text.align import align
from engine.text.edit import apply

_DECISION = ("start", "end", "replacement", "by", "shown", "rank", "sure", "kind", "memory", "due_at", "week")


def rewrite(pair: Pair, target: str) -> None:
    """A clause whose correction stays the same keeps its decisions, and their practice schedule."""
    source, earlier = pair.source, pair.decisions
    clauses = merge([*clause_spans(source), *((each.start, each.end) for each in earlier)]) or [(0, len(source))]
    changed = by_clause(align(source, target), clauses, len(source))
    answered = (clause for clause in clauses if any(overlap(clause, (each.start, each.end)) for each in earlier))
    decisions = []
    for start, end in merge([*changed, *answered]) if pair.user_id else ():
        old = [each for each in earlier if overlap((start, end), (each.start, each.end))]
        edits = changed.get((start, end), ())
        chosen = apply(source, (Edit(each.start, each.end, each.replacement) for each in old), start, end)
        decisions += old if chosen == apply(source, edits, start, end) else [_decision(pair, start, end, edits, old)]
    pair.unsettled = tuple(span for span in pair.unsettled if not any(overlap(span, clause) for clause in changed))
    pair.target, pair.by, pair.decisions = target, "maintainer", decisions


def _decision(pair: Pair, start: int, end: int, edits: Sequence[Edit], old: Sequence[Decision]) -> Decision:
    return Decision(
        start=start,
        end=end,
        replacement=apply(pair.source, edits, start, end),
        by="maintainer",
        shown=next((each.shown for each in old if (each.start, each.end) == (start, end)), ()),
        sure=False,
        kind=kind_of(pair.source, edits[0], pair.language) if edits else None,
    )


def snapshot(pair: Pair) -> dict[str, Any]:
    """All that ``rewrite`` changes."""
    decisions = [{name: getattr(each, name) for name in _DECISION} for each in pair.decisions]
    return {"target": pair.target, "by": pair.by, "unsettled": pair.unsettled, "decisions": decisions}


def restore(pair: Pair, before: dict[str, Any]) -> None:
    kept = {(each.start, each.end, each.replacement): each for each in pair.decisions}
    pair.target, pair.by = before["target"], before["by"]
    pair.unsettled = tuple((start, end) for start, end in before["unsettled"])
    pair.decisions = [
        kept.get((each["start"], each["end"], each["replacement"]))
        or Decision(**each | {"shown": tuple(each["shown"])})
        for each in before["decisions"]
    ]
