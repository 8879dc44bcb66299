"""What happens to a group's rows when it changes its id, or the bot leaves it."""

from sqlalchemy import delete, update
from sqlalchemy.orm import Session

from bot.store.tables import Card, Group, Post


def move_group(db: Session, old: int, new: int) -> None:
    """Telegram announces a migration twice, so a second call changes nothing. Message ids do not carry over."""
    if db.get(Group, old):
        db.execute(delete(Group).filter_by(id=new))
        db.execute(update(Group).filter_by(id=old).values(id=new))
    db.execute(update(Card).filter_by(chat_id=old).values(chat_id=new, message_id=None))
    db.execute(delete(Post).filter_by(chat_id=old))


def leave_group(db: Session, group: int) -> None:
    """Its settings, its members' consent and its cards go. Pairs are their authors', and stay."""
    db.execute(delete(Group).filter_by(id=group))
    db.execute(delete(Card).filter_by(chat_id=group))
    db.execute(delete(Post).filter_by(chat_id=group))
