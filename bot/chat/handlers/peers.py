"""Corrections by people: ``/fix`` among a group's members, and the answers to Ask a person."""

import re
from dataclasses import replace

from sqlalchemy import update

from bot.chat.cards import logbook, showing
from bot.chat.cards.placing import place
from bot.chat.cards.reading import CJK
from bot.chat.handlers.answers import replied_post
from bot.chat.markup import changes, clip, render
from bot.chat.screen import Place, Screen
from bot.chat.turn import Turn, author_of
from bot.chat.writing import Writing
from bot.store.answers import Answer, Author
from bot.store.tables import Card, Pair, Vote
from engine import Segment


def fix(turn: Turn) -> None:
    """A reply to a member's message, or to a question that the bot put."""
    post, replied = replied_post(turn), turn.replied
    question = post.card if post and post.card and post.card.mode == "ask" else None
    author = author_of(replied) if replied and turn.in_group else None
    if question:
        card = _answer_to(question)
    elif replied and author and not author.is_bot:
        original, learner = Writing.of(replied), turn.learner if author == turn.user else turn.learner_for(author)
        card = Card(mode="fix", learner=learner, user_id=author.id, own=not replied.forward_origin)
        card.written, card.protected = original.text, original.protected
        card.chat_id, card.thread_id, card.message_id = turn.chat_id, turn.here.thread_id, replied.id
    else:
        turn.tell("fix.how" if turn.in_group else "groups-only")
        return
    typed, note = _split(Writing.of(turn.message).text, card.written)
    # The engine finds the clauses, and helps to place a lone word. Its candidates are shown to nobody.
    check = turn.corrector.check(card.written, strictness="picky", protected=card.protected)
    card.check = replace(check, segments=tuple(Segment(each.start, each.end, 0) for each in check.segments))
    card.model, card.note = turn.corrector.version, note
    if question and typed.strip() == card.written.strip():
        _offer(turn, card, _as_it_is(turn, card), question)
    elif not check.checked:
        turn.tell("fix.unreadable")
    elif not CJK.search(typed):
        turn.tell("fix.how" if not question else "question.group" if turn.in_group else "question.team")
    elif not (proposed := place(check, typed, _role(turn, card))):
        turn.tell("fix.unplaced")
    else:
        _offer(turn, card, proposed, question)


def agree(turn: Turn, card_id: str, _revision: str) -> None:
    """Agree with a fix, which a second press takes back; or say that the sentence in a question is right."""
    card = showing.find(turn, card_id)
    if card is None:
        return
    me, team = turn.learner.id, _role(turn, card) == "maintainer"
    vote = next((vote for vote in card.votes if vote.user_id == me), None)
    if card.mode not in ("ask", "fix") or not (team or (turn.in_group and turn.chat_id == card.chat_id)):
        turn.tell("stale")
    elif me in (card.user_id, card.helper_id) and not team:
        turn.tell("fix.others-only")
    elif card.mode == "ask" and vote:
        turn.tell("question.answered")
    elif card.mode == "ask":
        _offer(turn, _answer_to(card), _as_it_is(turn, card), card)
    else:
        card.votes = [each for each in card.votes if each is not vote] if vote else [*card.votes, Vote(user_id=me)]
        showing.refresh(turn, card)
        turn.db.execute(update(Pair).filter_by(card_id=card.id).values(agreed=len(card.votes)))


def _role(turn: Turn, card: Card) -> Author:
    """In a group a maintainer is a member like any other."""
    if not turn.in_group and turn.learner.id in turn.settings.telegram.maintainers:
        return "maintainer"
    return "typed" if turn.learner.id == card.user_id else "peer"


def _as_it_is(turn: Turn, card: Card) -> tuple[Answer, ...]:
    return (Answer(0, len(card.written), _role(turn, card)),)


def _split(text: str, original: str) -> tuple[str, str | None]:
    """The note follows a bar, or a line break, unless the original holds one too."""
    marks = "".join(mark for mark in "|｜\n" if mark not in original)
    typed, *note = re.split(f"[{marks}]", text, maxsplit=1) if marks else [text]
    return typed, "".join(note).strip() or None


def _answer_to(question: Card) -> Card:
    kept = ("learner", "user_id", "own", "chat_id", "thread_id", "message_id", "written", "check", "model")
    return Card(mode="fix", **{name: getattr(question, name) for name in kept})


def _offer(turn: Turn, card: Card, proposed: tuple[Answer, ...], question: Card | None) -> None:
    """A maintainer's word is logged at once, since the learner asked for it. A peer's waits to be accepted."""
    team = proposed[0].by == "maintainer"
    card.proposed, card.helper_id = proposed, turn.learner.id
    name = turn.user.full_name if turn.user else turn.message.author_signature or turn.t("fix.anonymous")
    card.helper_name = None if team else clip(name, 64)
    if team:
        logbook.answer(turn.db, card, proposed)
        shown = render(changes(card.written, (edit for each in proposed for edit in each.edits)), 2000)
        turn.send(Screen(f"{turn.t('question.passed-on')}\n{shown}"))
    else:
        showing.post(turn, card, showing.origin(card))
    if question and card.user_id:
        # The learner agreed to show the maintainers, not the group, so the fallback is only a link.
        link = Screen(showing.view(turn, card, card.chat_id).t("question.ready", link=turn.link(card.id)))
        private = showing.origin(card) if card.chat_id > 0 else Place(card.user_id)
        showing.post(turn, card, private, link.at(showing.origin(card)) if team and card.chat_id < 0 else None)
        if turn.user and all(vote.user_id != turn.user.id for vote in question.votes):
            question.votes.append(Vote(user_id=turn.user.id))
            showing.refresh(turn, question)
