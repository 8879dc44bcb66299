"""What is kept, turning that off, and erasing it."""

from sqlalchemy import delete, or_, select, update

from bot.chat.cards import showing
from bot.chat.menu import own_menu
from bot.chat.screen import Screen, button
from bot.chat.sweep import CARD_DAYS, TALLY_WEEKS
from bot.chat.turn import Turn
from bot.store.tables import Card, Learner, Member, Notice, Outgoing, Pair, Post, Ruling, SignIn, Vote


def show(turn: Turn, logging: str | None = None) -> None:
    if logging:
        turn.learner.unlogged = logging == "off"
        turn.db.add(turn.learner)
    now, other = ("off", "on") if turn.learner.unlogged else ("on", "off")
    text = f"{turn.t('privacy', days=CARD_DAYS, weeks=TALLY_WEEKS)}\n\n{turn.t(f'privacy.{now}')}"
    turn.show(Screen(text, [[button(turn.t(f"privacy.turn-{other}"), "logging", other)]]))


def confirm(turn: Turn) -> None:
    choices = [button(turn.t(f"forget.{choice}"), "forget", choice) for choice in ("yes", "no")]
    turn.send(Screen(turn.t("forget"), [choices]))


def forget(turn: Turn, choice: str) -> None:
    """The farewell is sent only once the file itself has been rewritten."""
    if choice == "no":
        turn.show(Screen(turn.t("forget.kept")))
        return
    db, user, farewell = turn.db, turn.learner.id, Screen(turn.t("forget.done"))
    cards = select(Card.id).where(or_(Card.user_id == user, Card.helper_id == user))
    for theirs in (select(Learner.id).filter_by(id=user), cards):  # Waits for what other chats are adding to them.
        db.execute(theirs.with_for_update()).all()
    elsewhere = db.scalars(select(Post).where(Post.card_id.in_(cards), Post.chat_id != user)).all()
    calls = [call for shown in elsewhere for call in showing.removals(turn, shown)]
    calls += [own_menu(user, None)] if turn.learner.locale or turn.is_maintainer else []
    db.expunge_all()
    db.execute(delete(Outgoing).where(or_(Outgoing.chat_id == user, Outgoing.card_id.in_(cards))))
    db.execute(delete(Card).where(Card.id.in_(cards)))
    db.execute(update(Pair).filter_by(helper_id=user).values(helper_id=None))
    db.execute(update(Ruling).filter_by(reviewer_id=user).values(reviewer=None, reviewer_id=None))
    db.execute(update(Ruling).filter_by(undone_by_id=user).values(undone_by=None, undone_by_id=None))
    for column in (Learner.id, Member.user_id, Vote.user_id, Post.chat_id, Notice.chat_id, SignIn.reviewer_id):
        db.execute(delete(column.class_).where(column == user))
    for call in calls:
        turn.queue(call)
    turn.show(farewell)
    turn.calls[-1].role = "farewell"
