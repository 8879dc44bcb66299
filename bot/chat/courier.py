"""Words the notices that the console and the jobs leave, and moves them to the outbox."""

import asyncio
import logging
from collections import defaultdict

from sqlalchemy.orm import Session

from bot.chat.handlers.review import change_of
from bot.chat.keeper import Keeper
from bot.chat.markup import difference, plain
from bot.chat.outbox import Outbox
from bot.chat.screen import Place, Screen
from bot.chat.voice import Voice
from bot.logs import describe
from bot.review import notices
from bot.review.queue import Queue
from bot.store.tables import Learner, Notice, Outgoing, Pair

log = logging.getLogger(__name__)

LOOK_EVERY = 1.0
MAX_SENTENCES = 4
COMMONEST = 3


async def carry_forever(keeper: Keeper, outbox: Outbox) -> None:
    while True:
        await asyncio.sleep(LOOK_EVERY)
        try:
            outbox.send(await keeper.transact(carry))
        except Exception as error:
            log.error("Notices were not passed on: %s", describe(error))


def carry(db: Session) -> list[Outgoing]:
    """A learner gets one message about all of their sentences."""
    batches: dict[tuple[int, int | None], list[Notice]] = defaultdict(list)
    for notice in notices.take_due(db):
        batches[notice.chat_id, None if notice.pair_id else notice.id].append(notice)
    calls = []
    for (chat_id, _), batch in batches.items():
        if screen := _word(db, Voice.of(db.get(Learner, chat_id)), batch):
            calls.append(Outgoing(chat_id=chat_id, method="sendMessage", params=screen.at(Place(chat_id))))
    db.add_all(calls)
    return calls


def _word(db: Session, t: Voice, batch: list[Notice]) -> Screen | None:
    first = batch[0]
    if first.pair_id:
        return _overturned(db, t, batch)
    if first.key == "digest":
        return _digest(db, t)
    try:
        return Screen(t(first.key, **first.slots))
    except (LookupError, ValueError):  # Another version left it, and it must not hold up the rest.
        log.error("A notice for the maintainers has no wording: %s", first.key)
        return None


def _overturned(db: Session, t: Voice, batch: list[Notice]) -> Screen | None:
    pairs = ((db.get(Pair, notice.pair_id), notice.slots["was"]) for notice in batch)
    changed = [(pair, was) for pair, was in pairs if pair and was != notices.standing(pair)]
    if not changed:
        return None
    blocks = [_news(t, pair, was) for pair, was in changed[:MAX_SENTENCES]]
    more = [t("overturned.more", count=len(changed) - MAX_SENTENCES)] if len(changed) > MAX_SENTENCES else []
    return Screen("\n\n".join([*blocks, *more, t("overturned")]))


def _news(t: Voice, pair: Pair, was: str | None) -> str:
    now = difference(pair.source, pair.target, 400)
    if pair.status == "rejected":
        return f"{t('overturned.rejected-kept' if pair.source == pair.target else 'overturned.rejected')}\n{now}"
    key = "restored" if pair.by != "maintainer" else "right" if pair.source == pair.target else "changed"
    return f"{t(f'overturned.{key}')}\n{now}" + (f"\n{t('overturned.was')} {plain(was, 300)}" if was else "")


def _digest(db: Session, t: Voice) -> Screen | None:
    queue = Queue(db)
    if not (groups := queue.groups(COMMONEST, 1)):
        return None
    lines = [f"{group.size} × {change_of(t, group.pairs[0])}" for group in groups]
    return Screen("\n".join([t("digest", count=queue.count()), *lines, f"\n/review – {t('menu.review')}"]))
