"""The life of the server."""

import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from bot.learning.control import Control
from bot.logs import describe
from bot.settings import Settings
from bot.web.access import Gate
from bot.web.app import make_app
from bot.web.console import make_console
from bot.web.health import Health
from bot.web.monitoring import Monitoring

FINISH_SECONDS = 50.0
"""How long the requests in hand get at a stop: about what the longest queue takes."""


def _without_requests(record: logging.LogRecord) -> bool:
    """aiohttp's errors quote the request, which may hold a user's text. A malformed one is no news."""
    error = record.exc_info[1] if record.exc_info else None
    if error:
        record.msg, record.args, record.exc_info = "A request failed: %s", (describe(error),), None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


_log = logging.getLogger(__name__)
_log.addFilter(_without_requests)


@asynccontextmanager
async def serving(
    settings: Settings,
    control: Control,
    listener: socket.socket,
    in_service: Callable[[], bool],
    webhook: Handler | None = None,
) -> AsyncIterator[str]:
    """Serves inside the block, and yields the page's address. The console and the ``webhook`` guard themselves."""
    host, port = listener.getsockname()[:2]
    store, app = control.registry.store, make_app(control.serving, settings)
    app.add_routes(Gate(settings).guarded(Monitoring(store, control.serving).routes, private=True))
    app.add_routes(Health(store, in_service).routes)
    app.add_subapp("/console", make_console(settings, store, control))
    if webhook:
        app.router.add_post("/telegram", webhook)
    # aiohttp waits that long twice.
    runner = web.AppRunner(app, access_log=None, logger=_log, shutdown_timeout=FINISH_SECONDS / 2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield f"http://{f'[{host}]' if ':' in host else host}:{port}/"
    finally:
        await runner.cleanup()
