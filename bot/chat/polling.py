"""Updates that the bot fetches. Telegram allows one poller, so replicas elect one."""

import asyncio
import math
from functools import partial
from typing import Any

from telegram.error import Conflict

from bot.chat.client import Client, persist
from bot.chat.inbox import Inbox
from bot.chat.keeper import Keeper
from bot.store.claims import Claims

STAND_BY_SECONDS = 1.0


async def poll_forever(bot: Client, keeper: Keeper, inbox: Inbox) -> None:
    async def is_elected() -> bool:
        return not keeper.store.shared or await keeper.claim(Claims.may_poll)

    async def fetch(offset: int | None) -> list[dict[str, Any]] | None:
        """None once another replica has taken over."""
        try:
            return await bot.poll(offset) if await is_elected() else None
        except Conflict:
            if await is_elected():
                raise
            return None

    while True:
        if await is_elected():
            await persist(bot.delete_webhook, math.inf)  # What waits at Telegram is kept.
            offset = None
            while (updates := await persist(partial(fetch, offset), math.inf)) is not None:
                await inbox.accept(updates)
                # An offset confirms what came before it. An idle one is dropped, since ids may restart lower.
                offset = updates[-1]["update_id"] + 1 if updates else None
        await asyncio.sleep(STAND_BY_SECONDS)
