"""Reads a card's edited text, and keeps the answers to the sentences that did not change."""

from dataclasses import replace

from rapidfuzz.distance import Indel

from bot.chat.cards import logbook
from bot.chat.cards.reading import read
from bot.chat.cards.state import choices, span
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.spans import overlap, sentence_spans
from bot.store.answers import Answer
from bot.store.tables import Card
from engine import Check
from engine.text.segments import Span


def read_again(turn: Turn, card: Card, writing: Writing) -> None:
    old, acts = card.check, card.answers
    card.written, card.protected = writing.text, writing.protected
    card.revision += 1
    read(turn, card, blanks=not card.unasked, detect=card.unasked)
    moved = _moved(old, card.check)
    kept = (tuple(each for answer in act for each in _follow(answer, moved)) for act in acts)
    card.answers = tuple(filter(None, kept))
    logbook.follow_edit(turn.db, card, moved)


def _moved(old: Check, new: Check) -> dict[Span, int]:
    """How far each sentence has moved that is still there, with the same fixes on offer."""
    before, after = sentence_spans(old.text), sentence_spans(new.text)
    blocks = Indel.opcodes([_reading(old, each) for each in before], [_reading(new, each) for each in after])
    return {
        before[block.a + step]: after[block.b + step][0] - before[block.a + step][0]
        for block in blocks.as_matching_blocks()
        for step in range(block.size)
    }


def _reading(check: Check, sentence: Span) -> tuple[object, ...]:
    flagged = (each for each in choices(check) if overlap(span(each), sentence))
    fixes = (
        (each.start - sentence[0], each.end - sentence[0], fix.text) for each in flagged for fix in each.candidates
    )
    return check.text[slice(*sentence)], *fixes


def _follow(answer: Answer, moved: dict[Span, int]) -> list[Answer]:
    return [
        replace(answer, start=answer.start + by, end=answer.end + by, edits=tuple(e.shifted(by) for e in answer.edits))
        for (start, end), by in moved.items()
        if start <= answer.start and answer.end <= end
    ]
