"""Answers become decisions, and a sentence's decisions become its pair."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.chat.cards.state import segment_of, span, standing
from bot.spans import merge, overlap, sentence_spans
from bot.store.answers import Answer
from bot.store.tables import Card, Decision, Pair
from engine.explanation import kind_of
from engine.text.blanks import find_blanks
from engine.text.edit import apply
from engine.text.segments import Span

_Key = tuple[int, int, str]
"""A stretch of the card's text, and what replaces it."""


def answer(db: Session, card: Card, act: tuple[Answer, ...]) -> None:
    _change(db, card, (*card.answers, act))


def undo(db: Session, card: Card) -> None:
    _change(db, card, card.answers[:-1])


def follow_edit(db: Session, card: Card, moved: dict[Span, int]) -> None:
    """The card's text has changed, and some sentences have only ``moved`` by so much.

    Its pairs stay; answering a sentence again replaces that sentence's.
    """
    for pair in _pairs(db, card):
        place = _place(pair)
        at = place[0] + moved[place] if place in moved else card.check.text.find(pair.source)
        pair.card_id, pair.card_offset = (card.id, at) if at >= 0 else (None, None)


def is_logged(card: Card) -> bool:
    return card.own and card.learner is not None and not card.learner.unlogged


def _pairs(db: Session, card: Card) -> list[Pair]:
    return list(db.scalars(select(Pair).filter_by(card_id=card.id)))


def _place(pair: Pair) -> Span:
    return pair.card_offset or 0, (pair.card_offset or 0) + len(pair.source)


def _key(card: Card, answer: Answer) -> _Key:
    return *span(answer), apply(card.check.text, answer.edits, *span(answer))


def _change(db: Session, card: Card, answers: tuple[tuple[Answer, ...], ...]) -> None:
    """Derive afresh the pairs of the sentences whose decisions change.

    An answer is logged when it is given or never, whatever becomes of the learner's setting. A maintainer's word
    stands until the learner undoes the answer that it was about.
    """
    before = [each for each in standing(card) if each.by]
    card.answers, card.revision = answers, card.revision + 1
    after = [each for each in standing(card) if each.by]
    fresh = [each for each in after if each not in before and is_logged(card)]
    dropped = [each for each in before if each not in after]
    earlier: dict[_Key, Decision] = {}
    for pair in _pairs(db, card):
        at = _place(pair)[0]
        decisions = {(at + each.start, at + each.end, each.replacement): each for each in pair.decisions}
        if pair.status == "rejected" or pair.by == "maintainer":
            if any(overlap(key[:2], span(each)) for key in decisions for each in dropped):
                db.delete(pair)
        elif any(overlap(_place(pair), span(each)) for each in (*fresh, *dropped)):
            earlier |= decisions
            db.delete(pair)
    settled = [each for each in after if each in fresh or _key(card, each) in earlier]
    for sentence in sentence_spans(card.check.text, card.protected if card.mode != "blank" else (), map(span, settled)):
        own = [each for each in settled if overlap(span(each), sentence)]
        # A sentence with a hole in it is not one that the learner wrote.
        hole = card.mode == "blank" and find_blanks(card.check.text[slice(*sentence)])
        if own and not hole:
            db.add(_pair(card, sentence, own, earlier))


def _unsettled(card: Card, sentence: Span, answers: list[Answer]) -> list[Span]:
    """The suspect segments that no answer covers. A word for a blank does not settle the clause around it."""
    suspect = [span(each) for each in card.check.segments if each.candidates or each.errors]
    covered = merge(map(span, answers))
    return merge(
        (max(start, sentence[0]), min(end, sentence[1]))
        for start, end in suspect
        if overlap((start, end), sentence) and not any(first <= start and end <= last for first, last in covered)
    )


def _pair(card: Card, sentence: Span, answers: list[Answer], earlier: dict[_Key, Decision]) -> Pair:
    text, (start, end) = card.check.text, sentence
    by = next((each.by for each in answers if each.by != "button"), "button")
    return Pair(
        source=text[start:end],
        target=apply(text, (edit for each in answers for edit in each.edits), start, end),
        language=card.check.language_at(answers[0].start),
        by=by,
        status="approved" if by == "maintainer" else "pending",
        unsettled=tuple((first - start, last - start) for first, last in _unsettled(card, sentence, answers)),
        model=card.model,
        user_id=card.user_id,
        helper_id=card.helper_id,
        agreed=len(card.votes),
        card=card,
        card_offset=start,
        decisions=[_decision(card, each, start, earlier.get(_key(card, each))) for each in answers],
    )


def _decision(card: Card, answer: Answer, offset: int, earlier: Decision | None) -> Decision:
    """It keeps the practice schedule of the same decision in the pair that is replaced."""
    text, segment = card.check.text, segment_of(card, answer)
    candidates = segment.candidates if segment else ()
    schedule = {"memory": earlier.memory, "due_at": earlier.due_at} if earlier else {}
    return Decision(
        start=answer.start - offset,
        end=answer.end - offset,
        replacement=apply(text, answer.edits, answer.start, answer.end),
        by=answer.by,
        shown=tuple(candidate.text for candidate in candidates),
        rank=answer.rank,
        sure=answer.rank is not None and candidates[answer.rank - 1].confidence == "sure",
        kind=kind_of(text, answer.edits[0], card.check.language_at(answer.start)) if answer.edits else None,
        **schedule,
    )
