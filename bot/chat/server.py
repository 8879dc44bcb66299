"""Wires the bot's parts, and runs them until told to stop."""

import asyncio
import logging
import math
import sys
from contextlib import AsyncExitStack
from functools import partial

from telegram.error import Conflict, InvalidToken, TelegramError

from bot.chat.client import Client, persist
from bot.chat.courier import carry_forever
from bot.chat.inbox import Inbox
from bot.chat.keeper import Keeper
from bot.chat.menu import register_menus
from bot.chat.outbox import Outbox
from bot.chat.sweep import sweep_forever
from bot.chat.turn import Services
from bot.settings import Settings
from bot.store import open_store
from engine import Corrector, HongbiError

log = logging.getLogger(__name__)

CONNECT_SECONDS = 5.0
SWITCH_SECONDS = 0.001
"""A press gives up the interpreter at each query and socket call, and by default may wait 5 ms to get it back."""


async def serve(settings: Settings, corrector: Corrector, stop: asyncio.Event) -> None:
    """Answer Telegram until ``stop`` is set. What is unfinished then is taken up at the next start."""
    running, stopping = asyncio.create_task(_run(settings, corrector)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
    finally:
        running.cancel()
        stopping.cancel()
        await asyncio.wait([running, stopping])
    # No cause is chained, since PTB's errors may hold the token.
    match None if running.cancelled() else running.exception():
        case InvalidToken():
            raise HongbiError("Telegram refused the bot token; copy it again from @BotFather into telegram.token.")
        case Conflict():
            raise HongbiError("Another program is receiving this bot's messages; stop it, or use another token.")
        case TelegramError():
            raise HongbiError("Cannot reach Telegram; check the network, and telegram.base_url if you set it.")
        case BaseException() as error:
            raise error


async def _run(settings: Settings, corrector: Corrector) -> None:
    if settings.telegram.token is None:
        raise HongbiError("There is no bot token; get one from @BotFather and set telegram.token.")
    sys.setswitchinterval(SWITCH_SECONDS)
    async with AsyncExitStack() as stack:
        store = stack.enter_context(await asyncio.to_thread(open_store, settings.data_dir))
        bot = Client(settings.telegram.token.get_secret_value(), settings.telegram.base_url)
        stack.push_async_callback(bot.shutdown)
        await persist(bot.initialize, CONNECT_SECONDS)
        await persist(bot.delete_webhook, CONNECT_SECONDS)
        keeper = Keeper(store, bot, settings.telegram.maintainers)
        outbox = await stack.enter_async_context(Outbox(bot, keeper))
        services = Services(settings, corrector, bot, asyncio.get_running_loop())
        inbox = await stack.enter_async_context(Inbox(services, keeper, outbox))
        for chore in (register_menus(bot), sweep_forever(keeper, outbox), carry_forever(keeper, outbox)):
            stack.callback(asyncio.create_task(chore).cancel)
        log.info("Answering as @%s on Telegram.", bot.username)
        await _poll(bot, inbox)


async def _poll(bot: Client, inbox: Inbox) -> None:
    offset = None
    while True:
        updates = await persist(partial(bot.poll, offset), math.inf)
        await inbox.accept(updates)
        # An offset confirms what came before it. An idle one is dropped, since ids may restart lower.
        offset = updates[-1]["update_id"] + 1 if updates else None
