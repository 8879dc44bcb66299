"""Clears away what has had its time."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlalchemy import and_, delete, exists, select
from sqlalchemy.orm import Session

from bot.chat.keeper import Keeper
from bot.chat.outbox import Outbox
from bot.chat.screen import removal
from bot.logs import describe
from bot.store import StoreBusyError
from bot.store.dialects import exclude_others
from bot.store.tables import Block, Card, Incoming, Learner, Outgoing, Pace, Pair, Post, SignIn, Tally

log = logging.getLogger(__name__)

DAY = 24 * 3600
CARD_DAYS, KEY_DAYS, TALLY_WEEKS = 7, 2, 8
SWEEP_EVERY = 60.0
_STRANGERS = 10_000


async def sweep_forever(keeper: Keeper, outbox: Outbox) -> None:
    while True:
        try:
            outbox.send(await keeper.transact(lambda db: sweep(db, time.time())))
            with suppress(StoreBusyError):
                await asyncio.to_thread(keeper.store.scrub, wait=False)
        except Exception as error:
            log.error("The sweep failed: %s", describe(error))
        await asyncio.sleep(SWEEP_EVERY)


def sweep(db: Session, now: float) -> list[Outgoing]:
    """Returns the calls that delete unanswered messages from groups, and old ones of ``/review``."""
    exclude_others(db.connection(), "sweep")
    calls = []
    for post in db.scalars(select(Post).where(Post.clear_at <= now)).all():
        if post.role in ("card", "request") and post.card and (post.card.answers or post.card.votes):
            post.clear_at = None
        else:
            calls.append(removal(post.chat_id, post.message_id))
            db.delete(post)
    db.add_all(calls)
    db.flush()
    db.execute(delete(Card).where(Card.created_at < now - CARD_DAYS * DAY))
    db.execute(delete(Tally).where(Tally.created_at < now - TALLY_WEEKS * 7 * DAY))
    db.execute(delete(Incoming).where(Incoming.created_at < now - KEY_DAYS * DAY, Incoming.payload.is_(None)))
    db.execute(delete(SignIn).where(SignIn.expires_at < now))
    db.execute(delete(Pace).where(Pace.start < now - 2 * 60))
    _drop_strangers(db)
    return calls


def _drop_strangers(db: Session) -> None:
    """A user with no settings is kept only while something is theirs. Another member's ``/fix`` may have added them."""
    choices = (Learner.locale, Learner.language, Learner.script, Learner.strictness, Learner.readings)
    unused = (~exists().where(table.user_id == Learner.id) for table in (Block, Card, Pair, Tally))
    stranger = and_(~Learner.unlogged, *(each.is_(None) for each in choices), *unused)
    # Locked and then checked again, or PostgreSQL would take a card that is being stored with its learner.
    found = db.scalars(select(Learner.id).where(stranger).limit(_STRANGERS).with_for_update(skip_locked=True)).all()
    db.execute(delete(Learner).where(Learner.id.in_(found), stranger))
