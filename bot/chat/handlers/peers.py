"""Corrections by people: ``/fix`` among a group's members, and the answers to Ask a person."""

import hashlib
import re
from dataclasses import replace

from sqlalchemy import update

from bot.blanks import CJK
from bot.chat.cards import logbook, showing
from bot.chat.cards.placing import place
from bot.chat.handlers.asking import questions
from bot.chat.markup import changes, clip, render
from bot.chat.screen import Place, Screen
from bot.chat.turn import Turn, author_of
from bot.chat.voice import Voice
from bot.chat.writing import Writing
from bot.store.answers import Answer, Author
from bot.store.tables import Card, Pair, Vote
from engine import Segment


def fix(turn: Turn) -> None:
    """A reply to a member's message, or to a question that the bot put."""
    replied, about = turn.replied, replied_card_id(turn)
    shown = turn.db.get(Card, about) if about else None
    question = shown if shown and shown.mode == "ask" and _may_answer(turn, shown) else None
    author = author_of(replied) if replied and turn.in_group else None
    if question:
        card = _answer_to(question)
    elif replied and author and not author.is_bot:
        original, learner = Writing.of(replied), turn.learner if author == turn.user else turn.learner_for(author)
        card = Card(mode="fix", learner=learner, user_id=author.id, own=not replied.forward_origin)
        card.written, card.protected = original.text, original.protected
        card.chat_id, card.thread_id, card.message_id = turn.chat_id, turn.here.thread_id, replied.id
    else:
        turn.tell("question.gone" if about and not shown else "fix.how" if turn.in_group else "groups-only")
        return
    card.id = _offer_id(turn)
    if proposed := _propose(turn, card, asked=question is not None):
        _offer(turn, card, proposed, question)


def replied_card_id(turn: Turn) -> str | None:
    """The question or fix that a message replies to, by its button, which outlasts every record of it."""
    replied = turn.replied
    if not replied or not replied.reply_markup or not replied.from_user or replied.from_user.id != turn.bot.id:
        return None
    data = (str(each.callback_data).split(":") for row in replied.reply_markup.inline_keyboard for each in row)
    return next((parts[1] for parts in data if parts[-1] == "agree"), None)


def edited(turn: Turn) -> None:
    """A fix follows its message, until the author has accepted it. A maintainer's always does."""
    card = turn.db.get(Card, _offer_id(turn))
    if card is None or turn.group.paused or (card.answers and turn.in_group):
        return
    note, proposed = card.note, _propose(turn, card, asked=not turn.in_group or not card.proposed[0].edits)
    if not proposed or (proposed, card.note) == (card.proposed, note):
        card.note = note
        return
    if proposed != card.proposed:
        card.proposed, card.votes = proposed, []
    card.revision += 1
    if card.answers:
        logbook.undo(turn.db, card)
        turn.db.flush()
        logbook.answer(turn.db, card, proposed)
    showing.refresh(turn, card)
    for receipt in (each for each in card.posts if each.role == "notice"):
        turn.edit(_receipt(turn, card), receipt.chat_id, receipt.message_id)


def retract(turn: Turn, card_id: str, _revision: str) -> None:
    """A maintainer takes an answer back, from the learner and from the approved pairs."""
    card = showing.find(turn, card_id)
    if card is None:
        return
    if card.helper_id != turn.learner.id or card.proposed[0].by != "maintainer":
        turn.tell("stale")
        return
    logbook.undo(turn.db, card)
    for shown in (each for each in card.posts if each.role == "request"):
        turn.edit(Screen(Voice.of(card.learner)("withdrawn")), shown.chat_id, shown.message_id)
    turn.show(Screen(turn.t("withdrawn")))
    for question in questions(turn, card, card.written):
        question.votes = [vote for vote in question.votes if vote.user_id != card.helper_id]
        showing.redraw(turn, question)
    turn.db.flush()
    turn.db.delete(card)


def agree(turn: Turn, card_id: str, _revision: str) -> None:
    """Agree with a fix, which a second press takes back; or say that the sentence in a question is right."""
    card = showing.find(turn, card_id)
    if card is None:
        return
    me, team = turn.learner.id, _role(turn, card) == "maintainer"
    vote = next((vote for vote in card.votes if vote.user_id == me), None)
    if card.mode not in ("ask", "fix") or not _may_answer(turn, card):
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


def _may_answer(turn: Turn, card: Card) -> bool:
    return _role(turn, card) == "maintainer" or (turn.in_group and turn.chat_id == card.chat_id)


def _offer_id(turn: Turn) -> str:
    """A fix's card is named after the message that holds the fix, so that an edit finds it."""
    return hashlib.blake2b(f"{turn.chat_id}:{turn.message.id}".encode(), digest_size=8).hexdigest()


def _propose(turn: Turn, card: Card, *, asked: bool) -> tuple[Answer, ...]:
    """What the message changes in the card's text. If that is not clear, its writer is told why."""
    typed, card.note = _split(Writing.of(turn.message).text, card.written)
    # The engine finds the clauses, and helps to place a lone word. Its candidates are shown to nobody, but a
    # clause that it suspects stays unsettled unless the helper wrote it out.
    check = turn.corrector.check(card.written, strictness="picky", protected=card.protected)
    words = "".join(CJK.findall(typed))
    segments = (
        Segment(each.start, each.end, 0, () if _is_in(card.written[each.start : each.end], words) else each.errors)
        for each in check.segments
    )
    if asked and check.checked and words == "".join(CJK.findall(card.written)):
        proposed = place(check, typed, _role(turn, card)) or _as_it_is(turn, card)
    else:
        proposed = place(check, typed, _role(turn, card)) if check.checked and words else ()
    if proposed:
        card.check, card.model = replace(check, segments=tuple(segments)), turn.corrector.version
    elif not check.checked:
        turn.tell("fix.unreadable")
    elif not words:
        turn.tell("fix.how" if not asked else "question.group" if turn.in_group else "question.team")
    else:
        turn.tell("fix.unplaced")
    return proposed


def _is_in(clause: str, words: str) -> bool:
    return "".join(CJK.findall(clause)) in words


def _receipt(turn: Turn, card: Card) -> Screen:
    shown = render(changes(card.written, (edit for each in card.proposed for edit in each.edits)), 2000)
    undo = showing.view(turn, card, turn.chat_id).button("retract", turn.t("button.retract"))
    return Screen(f"{turn.t('question.passed-on')}\n{shown}", [[undo]])


def _role(turn: Turn, card: Card) -> Author:
    if turn.is_maintainer:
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
        turn.send(_receipt(turn, card), role="notice", card=card)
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
