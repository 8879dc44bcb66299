"""Messages for the bot to pass on. Any process may leave one, in the transaction of the change that it reports."""

from collections.abc import Iterable

from sqlalchemy.orm import Session

from bot.store.tables import Notice


def tell_maintainers(db: Session, maintainers: Iterable[int], key: str, **slots: str | int) -> None:
    """``key`` names a message of ``bot/chat/locales``."""
    db.add_all(Notice(chat_id=maintainer, key=key, slots=slots) for maintainer in maintainers)


def send_digest(db: Session, maintainers: Iterable[int]) -> None:
    """What waits is counted when the digest is sent. If nothing does, there is none."""
    tell_maintainers(db, maintainers, "digest")
