"""Where a card stands. All of it follows from the card's check and its answers."""

from bot.spans import overlap
from bot.store.answers import Answer
from bot.store.tables import Card
from engine import Check, Edit, Segment
from engine.text.edit import apply
from engine.text.segments import Span


def span(part: Answer | Segment) -> Span:
    return part.start, part.end


def choices(check: Check) -> list[Segment]:
    """The segments that have candidates: the flagged ones or, on a card of suggestions, the blanks."""
    return [segment for segment in check.segments if segment.candidates]


def standing(card: Card) -> list[Answer]:
    """The answers in force, in the text's order. Text that was typed later replaces what it covers."""
    answers: list[Answer] = []
    for act in card.answers:
        answers = [old for old in answers if not any(overlap(span(old), span(new)) for new in act)] + list(act)
    return sorted(answers, key=span)


def open_segments(card: Card) -> list[Segment]:
    """The flagged segments that have no answer. The card shows the first."""
    answered = [span(answer) for answer in standing(card)]
    return [segment for segment in choices(card.check) if not any(overlap(span(segment), done) for done in answered)]


def starred(card: Card) -> list[Segment]:
    return [segment for segment in open_segments(card) if segment.candidates[0].confidence == "sure"]


def edits_made(card: Card) -> list[Edit]:
    return [edit for answer in standing(card) for edit in answer.edits]


def corrected(card: Card) -> str:
    return apply(card.check.text, edits_made(card))


def segment_of(card: Card, answer: Answer) -> Segment | None:
    """The flagged segment that it answers, unless it is a typed change elsewhere."""
    return next((segment for segment in choices(card.check) if span(segment) == span(answer)), None)
