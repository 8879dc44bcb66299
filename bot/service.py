"""The parts of ``hongbi run``, wired together: the web server, the scheduler and, with a token, the bot."""

import asyncio
import logging
import signal
import socket

from bot import web
from bot.learning.control import Control
from bot.learning.schedule import scheduled
from bot.settings import Settings

_log = logging.getLogger(__name__)

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_NO_TOKEN = (
    "No Telegram token is set, so the bot is not running. To run it too, send /newbot to @BotFather in "
    "Telegram, put the token that it gives you in HONGBI_TELEGRAM__TOKEN or in config.toml (token, under "
    "[telegram]), and start again. `hongbi console` prints a link to the review console."
)


async def serve(settings: Settings, control: Control, listener: socket.socket, stop: asyncio.Event) -> None:
    """Runs until ``stop`` is set or the bot fails."""
    bot = None
    if settings.telegram.token:
        from bot import chat  # Slow to load.

        bot = chat.Server(settings, control.registry.store, control.serving, web.observe_update)

    def in_service() -> bool:
        return not stop.is_set() and (bot is None or bot.ready)

    webhook = bot.webhook if bot and settings.telegram.webhook_url else None
    with scheduled(control):
        async with web.serving(settings, control, listener, in_service, webhook) as url:
            _log.info("Serving at %s (Ctrl-C stops it). %s", url, web.audience(settings))
            if bot:
                await bot.run(stop)
            else:
                _log.info(_NO_TOKEN)
                await stop.wait()
    _log.info("Stopped.")


def stopped_by_signals() -> asyncio.Event:
    """An event that Ctrl-C or SIGTERM sets. A second Ctrl-C ends the process at once."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def ask_to_stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in _SIGNALS:
        signal.signal(number, ask_to_stop)  # The loop's own add_signal_handler is missing on Windows.
    return stop
