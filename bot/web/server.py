"""Listening, and the life of the server."""

import errno
import ipaddress
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.learning.control import Control
from bot.settings import ConfigError, Settings, WebSettings
from bot.web.console import make_console
from bot.web.page import make_app

_log = logging.getLogger(__name__)


def listen(settings: WebSettings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ConfigError(
                f"Port {port} is already in use; stop the program that has it, "
                "or choose another with HONGBI_WEB__PORT or web.port in config.toml."
            ) from error
        reason = os.strerror(error.errno) if error.errno and error.errno in errno.errorcode else "no such host"
        raise ConfigError(f"Cannot listen on {host}, port {port} ({reason}); change web.host or web.port.") from error


@asynccontextmanager
async def serving(settings: Settings, control: Control, listener: socket.socket) -> AsyncIterator[str]:
    """Serves the page and the console inside the block, and yields the page's address."""
    host, port = listener.getsockname()[:2]
    if not ipaddress.ip_address(host).is_loopback:
        _log.warning("The page has no password, and web.host opens it to other machines.")
    app = make_app(control.serving, settings)
    app.add_subapp("/console", make_console(settings, control.registry.store, control))
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield f"http://{f'[{host}]' if ':' in host else host}:{port}/"
    finally:
        await runner.cleanup()
