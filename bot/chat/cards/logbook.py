"""Answers become decisions, and a sentence's decisions become its pair."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.chat.cards.spans import overlap, sentence_spans
from bot.chat.cards.state import segment_of, span, standing
from bot.store.answers import Answer
from bot.store.tables import Card, Decision, Pair
from engine.explanation import kind_of
from engine.text.blanks import find_blanks
from engine.text.edit import apply
from engine.text.segments import Span


def answer(db: Session, card: Card, act: tuple[Answer, ...]) -> None:
    card.answers += (act,)
    _log(db, card, act)


def undo(db: Session, card: Card) -> None:
    act, card.answers = card.answers[-1], card.answers[:-1]
    _log(db, card, act)


def follow_edit(db: Session, card: Card) -> None:
    """The card's text has changed. Its pairs stay; answering a sentence again replaces that sentence's."""
    for pair in _pairs(db, card):
        at = card.check.text.find(pair.source)
        pair.card_id, pair.card_offset = (card.id, at) if at >= 0 else (None, None)


def is_logged(card: Card) -> bool:
    return card.own and card.learner is not None and not card.learner.unlogged


def _pairs(db: Session, card: Card) -> list[Pair]:
    return list(db.scalars(select(Pair).filter_by(card_id=card.id)))


def _log(db: Session, card: Card, act: tuple[Answer, ...]) -> None:
    """Derive afresh the pairs of the sentences that the act touches."""
    card.revision += 1
    touched = [span(each) for each in act]
    for pair in _pairs(db, card):
        place = (pair.card_offset or 0, (pair.card_offset or 0) + len(pair.source))
        if any(overlap(place, span(each)) for each in act):
            touched.append(place)
            db.delete(pair)
    if not is_logged(card):
        return
    settled = [each for each in standing(card) if each.by]
    for sentence in sentence_spans(card.check.text, card.protected if card.mode != "blank" else (), map(span, settled)):
        answers = [each for each in settled if overlap(span(each), sentence)]
        # A sentence with a hole in it is not one that the learner wrote.
        hole = card.mode == "blank" and find_blanks(card.check.text[slice(*sentence)])
        if answers and not hole and any(overlap(sentence, place) for place in touched):
            db.add(_pair(card, sentence, answers))


def _pair(card: Card, sentence: Span, answers: list[Answer]) -> Pair:
    text, (start, end) = card.check.text, sentence
    by = next((each.by for each in answers if each.by != "button"), "button")
    flagged = [span(segment) for segment in card.check.flagged if overlap(span(segment), sentence)]
    unsettled = [place for place in flagged if not any(overlap(place, span(each)) for each in answers)]
    return Pair(
        source=text[start:end],
        target=apply(text, (edit for each in answers for edit in each.edits), start, end),
        language=card.check.language,
        by=by,
        status="approved" if by == "maintainer" else "pending",
        unsettled=tuple((first - start, last - start) for first, last in unsettled),
        model=card.model,
        user_id=card.user_id,
        helper_id=card.helper_id,
        agreed=len(card.votes),
        card=card,
        card_offset=start,
        decisions=[_decision(card, each, start) for each in answers],
    )


def _decision(card: Card, answer: Answer, offset: int) -> Decision:
    text, segment = card.check.text, segment_of(card, answer)
    candidates = segment.candidates if segment else ()
    return Decision(
        start=answer.start - offset,
        end=answer.end - offset,
        replacement=apply(text, answer.edits, answer.start, answer.end),
        by=answer.by,
        shown=tuple(candidate.text for candidate in candidates),
        rank=answer.rank,
        sure=answer.rank is not None and candidates[answer.rank - 1].confidence == "sure",
        kind=kind_of(text, answer.edits[0], card.check.language) if answer.edits else None,
    )
