"""Saying no to a request, in the form that its client reads."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from pydantic import ValidationError

MAX_BODY = 512 * 1024
READ_SECONDS = 30

json_response = partial(web.json_response, dumps=partial(json.dumps, ensure_ascii=False))


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(reason)
        self.status, self.headers = status, headers or {}

    def answer(self, request: web.Request) -> web.Response:
        """LanguageTool's clients show an error only if it is not JSON."""
        if request.path.startswith("/api/"):
            return json_response({"error": str(self)}, status=self.status, headers=self.headers)
        return web.Response(text=f"Error: {self}\n", status=self.status, headers=self.headers)


def invalid(error: ValidationError, whole: str) -> Refusal:
    problem = error.errors()[0]
    place = ".".join(map(str, (whole, *problem["loc"])))
    return Refusal(HTTPStatus.BAD_REQUEST, f"{place}: {problem['msg'].removeprefix('Value error, ')}.")


@asynccontextmanager
async def reading(request: web.Request) -> AsyncIterator[None]:
    """For a block that reads the body. One that declares too great a size is refused unread."""
    large = Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"A request may have {MAX_BODY // 1024} KiB; send less.")
    if (request.content_length or 0) > MAX_BODY:
        raise large
    try:
        async with asyncio.timeout(READ_SECONDS):
            yield
    except web.HTTPRequestEntityTooLarge:
        raise large from None
    except TimeoutError:
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, f"The request did not arrive within {READ_SECONDS} s.") from None
    except (ValueError, LookupError, ConnectionError, HttpProcessingError, web.RequestPayloadError, web.HTTPException):
        raise Refusal(HTTPStatus.BAD_REQUEST, "The request cannot be read; send it whole, in UTF-8.") from None


async def form_of(request: web.Request) -> dict[str, str]:
    async with reading(request):
        return {name: value for name, value in (await request.post()).items() if isinstance(value, str)}


async def fields_of(request: web.Request) -> dict[str, str]:
    """LanguageTool's clients put them in the form, or in the address."""
    return {**request.query, **await form_of(request)}


def retry_after(seconds: int) -> dict[str, str]:
    return {hdrs.RETRY_AFTER: str(seconds)}
