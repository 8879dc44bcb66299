"""Simulated learners and a simulated maintainer, who act on the real store as the bot's handlers do."""

import random
from collections.abc import Callable

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.chat.cards import logbook
from bot.review import rulings
from bot.review.record import Reviewer
from bot.store.answers import Answer
from bot.store.tables import Card, Learner, Pair
from engine import Check, Edit, Segment
from engine.text.align import align
from engine.text.edit import apply

CAREFUL = 0.75
"""How often a learner gives the right answer. Otherwise they press the first button."""
TYPES = 0.5
"""How often a careful learner who is offered no right answer types it. Otherwise they press Not sure."""

Behaviour = Callable[[str, Segment, tuple[Edit, ...], random.Random], Answer]
"""Answers a flagged segment of a text, knowing the corpus's edits of it."""


def _press(segment: Segment, rank: int) -> Answer:
    """Rank 0 is Mine is right."""
    edits = segment.candidates[rank - 1].edits if rank else ()
    return Answer(segment.start, segment.end, "button", edits, rank or None)


def _buttons(text: str, segment: Segment) -> list[str]:
    return [text[segment.start : segment.end], *(candidate.text for candidate in segment.candidates)]


def honest(text: str, segment: Segment, right: tuple[Edit, ...], rng: random.Random) -> Answer:
    wanted, buttons = apply(text, right, segment.start, segment.end), _buttons(text, segment)
    if rng.random() >= CAREFUL:
        return _press(segment, 1)
    if wanted in buttons:
        return _press(segment, buttons.index(wanted))
    if rng.random() < TYPES:
        return Answer(segment.start, segment.end, "typed", right)
    return Answer(segment.start, segment.end, None)


def careless(text: str, segment: Segment, right: tuple[Edit, ...], rng: random.Random) -> Answer:
    """Three presses in ten are on any button at all."""
    if rng.random() < 0.3:
        return _press(segment, rng.randrange(len(segment.candidates) + 1))
    return honest(text, segment, right, rng)


def vandal(text: str, segment: Segment, right: tuple[Edit, ...], rng: random.Random) -> Answer:
    """Types an insult, or presses a wrong button, but never the first, which would teach nothing."""
    wanted = apply(text, right, segment.start, segment.end)
    wrong = [rank for rank, button in enumerate(_buttons(text, segment)) if button != wanted and rank != 1]
    if not wrong or rng.random() < 0.2:
        return Answer(segment.start, segment.end, "typed", (Edit(segment.start, segment.start + 1, "笨蛋"),))
    return _press(segment, rng.choice(wrong))


def _within(edits: list[Edit], start: int, end: int) -> tuple[Edit, ...]:
    return tuple(edit for edit in edits if start <= edit.start < end and edit.end <= end)


def answer(
    db: Session, user: int, check: Check, target: str, behaviour: Behaviour, rng: random.Random, *, reviewed: bool
) -> int:
    """Answers a message's card, and gives the number of pairs logged. An error that has no card is never seen."""
    if not check.flagged:
        return 0
    learner = db.get(Learner, user) or Learner(id=user)
    card = Card(mode="check", learner=learner, user_id=user, own=True, chat_id=user, check=check, model="simulated")
    db.add(card)
    edits = align(check.text, target)
    logbook.answer(
        db, card, tuple(behaviour(check.text, s, _within(edits, s.start, s.end), rng) for s in check.flagged)
    )
    db.flush()
    pairs = db.scalars(select(Pair).filter_by(card_id=card.id)).all()
    for pair in pairs if reviewed else ():
        start, end = pair.card_offset, pair.card_offset + len(pair.source)
        rulings.edit(db, Reviewer("simulated"), pair.id, apply(check.text, _within(edits, start, end), start, end))
    return len(pairs)
