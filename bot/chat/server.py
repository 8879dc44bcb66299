"""Wires the bot's parts, and runs them until told to stop."""

import asyncio
import logging
import sys
from contextlib import AsyncExitStack
from typing import Any

from aiohttp import web
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.chat import webhook
from bot.chat.client import Client, persist
from bot.chat.courier import carry_forever
from bot.chat.inbox import Inbox, Observer
from bot.chat.keeper import Keeper
from bot.chat.menu import register_menus
from bot.chat.outbox import Outbox
from bot.chat.polling import poll_forever
from bot.chat.sweep import sweep_forever
from bot.chat.turn import Services
from bot.settings import Settings
from bot.store import Store
from engine import Corrector, HongbiError

log = logging.getLogger(__name__)

CONNECT_SECONDS = 5.0
SWITCH_SECONDS = 0.001
"""A press gives up the interpreter at each query and socket call, and by default may wait 5 ms to get it back."""


class Server:
    """``observe`` hears of each update's kind, and the seconds from its arrival until its answer was stored."""

    def __init__(
        self, settings: Settings, store: Store, corrector: Corrector, observe: Observer = lambda *_: None
    ) -> None:
        if settings.telegram.token is None:
            raise HongbiError("There is no bot token; get one from @BotFather and set telegram.token.")
        self._settings, self._store, self._corrector, self._observe = settings, store, corrector, observe
        self._bot = Client(settings.telegram.token.get_secret_value(), settings.telegram.base_url)
        self._secret = webhook.secret_of(settings.telegram)
        self._inbox: Inbox | None = None

    @property
    def ready(self) -> bool:
        """Whether it takes updates."""
        return self._inbox is not None

    async def webhook(self, request: web.Request) -> web.Response:
        return await webhook.receive(request, self._secret, self._take)

    async def run(self, stop: asyncio.Event) -> None:
        """Answers Telegram until ``stop`` is set. What is unfinished then goes to another replica or the next start."""
        running, stopping = asyncio.create_task(self._run()), asyncio.create_task(stop.wait())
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

    async def _take(self, payload: dict[str, Any]) -> bool:
        return self._inbox is not None and await self._inbox.try_to_accept(payload)

    async def _run(self) -> None:
        bot, telegram = self._bot, self._settings.telegram
        sys.setswitchinterval(SWITCH_SECONDS)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(bot.shutdown)
            await persist(bot.initialize, CONNECT_SECONDS)
            keeper = await stack.enter_async_context(Keeper(self._store, bot, telegram.maintainers))
            outbox = await stack.enter_async_context(Outbox(bot, keeper))
            services = Services(self._settings, self._corrector, bot, asyncio.get_running_loop())
            inbox = await stack.enter_async_context(Inbox(services, keeper, outbox, self._observe))
            for chore in (register_menus(bot), sweep_forever(keeper, outbox), carry_forever(keeper, outbox)):
                stack.callback(asyncio.create_task(chore).cancel)
            self._inbox = inbox
            stack.callback(setattr, self, "_inbox", None)
            if telegram.webhook_url:
                await webhook.register(bot, telegram.webhook_url, self._secret)
            log.info("Answering as @%s on Telegram%s.", bot.username, ", by webhook" if telegram.webhook_url else "")
            await (asyncio.Future() if telegram.webhook_url else poll_forever(bot, keeper, inbox))
