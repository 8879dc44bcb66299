"""Updates that Telegram brings. It sends again whatever is not answered with 200."""

import hmac
import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.chat.client import WANTED, persist
from bot.settings import TelegramSettings
from engine import HongbiError

HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BYTES = 1 << 20
SET_WITHIN = 30.0
"""Replicas that start together are told to take turns."""


def secret_of(settings: TelegramSettings) -> str:
    """If none is set, one that follows from the token, and so is the same on every replica."""
    if settings.webhook_secret:
        return settings.webhook_secret.get_secret_value()
    assert settings.token is not None
    return hmac.new(settings.token.get_secret_value().encode(), b"webhook", "sha256").hexdigest()


async def register(bot: Bot, url: str, secret: str) -> None:
    """What waits at Telegram is kept, and comes this way now."""
    try:
        await persist(partial(bot.set_webhook, url, allowed_updates=WANTED, secret_token=secret), SET_WITHIN)
    except BadRequest as error:
        raise HongbiError(f"Telegram refused telegram.webhook_url. {error.message.rstrip('.')}.") from None


async def receive(request: web.Request, secret: str, take: Callable[[dict[str, Any]], Awaitable[bool]]) -> web.Response:
    """``take`` says whether the update is stored. A stranger's body is never read."""
    if not hmac.compare_digest(request.headers.get(HEADER, "").encode(errors="replace"), secret.encode()):
        return web.Response(status=403, text="The secret is wrong.")
    try:
        payload = json.loads(await request.clone(client_max_size=MAX_BYTES).read())
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict) or not isinstance(payload.get("update_id"), int):
        return web.Response(status=400, text="That is not an update.")
    return web.Response() if await take(payload) else web.Response(status=503, text="Send it again.")
