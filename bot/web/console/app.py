"""The console's routes, and the gate in front of all of them."""

import asyncio
import hmac
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from bot.learning.control import Control
from bot.review import access
from bot.settings import Settings
from bot.store import Store, StoreBusyError
from bot.web.console import actions, pages
from bot.web.console.visit import Address, Visit, see_other
from bot.web.rendering import render
from engine import HongbiError

Handler = Callable[[Visit], web.Response]

COOKIE = "hongbi_console"
PAGES: dict[str, Handler] = {
    "": pages.queue,
    "charts": pages.charts,
    "models": pages.models,
    "lists": pages.lists,
    "record": pages.record,
}
ACTIONS: dict[str, Handler] = {
    "decide": actions.decide,
    "edit": actions.edit,
    "undo": actions.undo,
    "block": actions.block,
    "term": actions.term,
    "retrain": actions.retrain,
    "promote": actions.promote,
    "roll-back": actions.roll_back,
    "sign-out": actions.sign_out,
}
_FOREIGN = "That form did not come from this sign-in. Go back, reload the page, and try again."
_UNREADABLE = "That address or form is not one of the console's, or something in it is too long."


def make_console(settings: Settings, store: Store, control: Control) -> web.Application:
    gate = _Gate(settings, store, control)
    app = web.Application()
    app.add_routes(
        [
            web.get("", _add_slash),
            web.get("/sign-in", gate.greet),
            web.post("/sign-in", gate.sign_in),
            *(web.get(f"/{path}", partial(gate.admit, page)) for path, page in PAGES.items()),
            *(web.post(f"/{path}", partial(gate.admit, action)) for path, action in ACTIONS.items()),
        ]
    )
    return app


async def _add_slash(_request: web.Request) -> web.Response:
    return see_other("console/")


class _Gate:
    def __init__(self, settings: Settings, store: Store, control: Control) -> None:
        self._settings, self._store, self._control = settings, store, control

    async def greet(self, request: web.Request) -> web.Response:
        """Opening a link only shows a button, since Telegram and mail scanners open links too."""
        return await asyncio.to_thread(self._greet, request.query.get("token", ""))

    async def sign_in(self, request: web.Request) -> web.Response:
        if _is_foreign(request):
            return _door(spent=False)
        return await asyncio.to_thread(self._sign_in, str((await _fields(request)).get("token", "")))

    async def admit(self, handler: Handler, request: web.Request) -> web.Response:
        return await asyncio.to_thread(self._admit, handler, request, await _fields(request))

    def _greet(self, token: str) -> web.Response:
        with self._store.transaction() as db:
            reviewer = access.holder(db, self._settings, "link", token)
        return render("console/door.html", invited=reviewer, token=token) if reviewer else _door(spent=True)

    def _sign_in(self, token: str) -> web.Response:
        try:
            with self._store.transaction() as db:
                secret = access.redeem(db, self._settings, token)
        except StoreBusyError as error:
            return _problem(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
        if secret is None:
            return _door(spent=True)
        response, secure = see_other("./"), (self._settings.web.public_url or "").startswith("https:")
        # With no path, the cookie is for the folder that the browser sees the console in.
        response.set_cookie(
            COOKIE, secret, max_age=access.SESSION_SECONDS, path="", secure=secure, httponly=True, samesite="Lax"
        )
        return response

    def _admit(self, handler: Handler, request: web.Request, fields: dict[str, Any]) -> web.Response:
        secret = request.cookies.get(COOKIE, "")
        try:
            with self._store.transaction() as db:
                reviewer = access.holder(db, self._settings, "session", secret)
                if reviewer is None:
                    return _door(spent=False)
                token, sent = access.form_token(secret), str(fields.get("token"))
                if request.method == "POST" and not (sent.isascii() and hmac.compare_digest(token, sent)):
                    return _problem(HTTPStatus.FORBIDDEN, _FOREIGN)
                address = Address.model_validate(
                    {name: value for name, value in request.query.items() if value.strip()}
                )
                return handler(Visit(self._settings, self._control, db, reviewer, secret, token, address, fields))
        except ValidationError:
            return _problem(HTTPStatus.BAD_REQUEST, _UNREADABLE)
        except HongbiError as error:
            busy = isinstance(error, StoreBusyError)
            return _problem(HTTPStatus.SERVICE_UNAVAILABLE if busy else HTTPStatus.CONFLICT, str(error))


def _is_foreign(request: web.Request) -> bool:
    """Another site must not sign a visitor in under its own link."""
    return request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"


async def _fields(request: web.Request) -> dict[str, Any]:
    """A form that cannot be read has no token, and is refused for that."""
    try:
        form = await request.post()
    except (ValueError, LookupError):
        return {}
    return {**form, "pairs": form.getall("pairs", [])}


def _door(*, spent: bool) -> web.Response:
    return render("console/door.html", HTTPStatus.FORBIDDEN, invited=None, spent=spent, minutes=access.LINK_MINUTES)


def _problem(status: HTTPStatus, problem: str) -> web.Response:
    return render("console/problem.html", status, problem=problem)
