"""The Bot API client, and how its failures are met."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar, cast

from telegram import Bot, InputFile, Update
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from bot.chat.transport import Transport

log = logging.getLogger(__name__)
T = TypeVar("T")

WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY, Update.MY_CHAT_MEMBER)
POLL_SECONDS = 30
TIMEOUT = 20.0
FIRST_WAIT, LONGEST_WAIT = 0.25, 30.0


class Client(Bot):
    def __init__(self, token: str, base_url: str) -> None:
        # PTB logs URLs, which hold the token, and whole updates, which hold users' text.
        logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
        os.environ["PTB_TIMEDELTA"] = "true"  # PTB warns at each 429 until this opts in to its next type.
        request = Transport(base_url, TIMEOUT)
        super().__init__(token, base_url, request=request, get_updates_request=request)

    async def poll(self, offset: int | None) -> list[dict[str, Any]]:
        """Updates as Telegram sent them: ``get_updates`` would lose a whole batch to one that it cannot parse."""
        params = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": WANTED}
        return cast(list[dict[str, Any]], await self._post("getUpdates", params, read_timeout=POLL_SECONDS + TIMEOUT))

    async def call(self, method: str, params: dict[str, Any], file: bytes | None) -> object:
        """A call as the outbox stores it. The parameter that takes the ``file`` holds that file's name."""
        files = {key: InputFile(file, params[key]) for key in ("photo", "document") if file and key in params}
        return await self._post(method, params | files)


async def persist(call: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Retry after a 429, a 5xx or a time-out, for about this long. Only the caller waits."""
    deadline, backoff = time.monotonic() + seconds, FIRST_WAIT
    while True:
        try:
            return await call()
        except TelegramError as error:
            if not is_passing(error) or time.monotonic() > deadline:
                raise
            wait = cast(timedelta, error.retry_after).total_seconds() if isinstance(error, RetryAfter) else backoff
            log.log(logging.WARNING if wait > 4 else logging.DEBUG, "Telegram: %s; waiting.", type(error).__name__)
        await asyncio.sleep(wait)
        backoff = min(2 * backoff, LONGEST_WAIT)


def is_passing(error: TelegramError) -> bool:
    """A bare ``TelegramError`` is an answer that is not JSON, as from a proxy in trouble."""
    known = isinstance(error, RetryAfter | NetworkError) or type(error) is TelegramError
    return known and not isinstance(error, BadRequest)
