"""The Bot API over HTTP: polling and the webhook, its refusals and flood limits, and the faults that a test injects."""

import asyncio
import inspect
import json
import math
import re
import time
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from tests.stand_in.chats import Chats, Refusal
from tests.stand_in.pusher import Pusher
from tests.stand_in.rules import Violation, check_parameters, demand

TOKEN = "4242:stand-in_secret"
_STRINGS = {"text", "caption", "parse_mode", "callback_query_id", "inline_query_id", "language_code"}


class Telegram(Chats):
    """``fault(method, params)`` may raise a Refusal, or return seconds to hang. ``limited`` sets flood limits."""

    def __init__(self):
        super().__init__()
        self.updates, self.calls, self.violations = [], [], []
        self.next_update = 1
        self.fault = lambda method, params: None
        self.limited, self.trusted = False, True
        self.allowed = self.webhook = self._secret = None
        self._arrived = asyncio.Event()
        self._poller = None
        self._sent = defaultdict(list)

    async def __aenter__(self):
        app = web.Application(client_max_size=50 << 20)
        app.router.add_post("/bot{token}/{method}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/bot"
        return self

    async def __aexit__(self, *_):
        await self.deleteWebhook()
        await self._runner.cleanup()

    def push(self, kind, body):
        update = {"update_id": self.next_update, kind: json.loads(json.dumps(body))}
        self.next_update += 1
        self.redeliver(update)
        return update

    def redeliver(self, update):
        self.updates.append(update)
        if self.webhook:
            self.webhook.add(update)
        self._arrived.set()

    def fail(self, method, *refusals, chat=None):
        """The next calls of this method meet these, in turn."""
        left = list(refusals)

        def fault(called, params):
            if left and called == method and chat in (None, params.get("chat_id")):
                if isinstance(left[0], Refusal):
                    raise left.pop(0)
                return left.pop(0)
            return None

        self.fault = fault

    def called(self, method):
        return [params for name, params in self.calls if name == method]

    async def _serve(self, request):
        method = request.match_info["method"]
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            if request.content_type == "application/json":
                params = await request.json()
            else:
                params = {key: _decode(key, value) for key, value in (await request.post()).items()}
            self.calls.append((method, params))
            check_parameters(method, params)
            await asyncio.sleep(self.fault(method, params) or 0)
            if self.limited and method.startswith(("send", "edit")):
                self._throttle(params["chat_id"])
            demand(hasattr(self, method), f"no method {method}")
            result = getattr(self, method)(**params)
            return web.json_response({"ok": True, "result": await result if inspect.isawaitable(result) else result})
        except Violation as violation:
            self.violations.append(f"{method}: {violation}")
            refusal = Refusal(400, f"Bad Request: {violation}")
        except Refusal as error:
            refusal = error
        body = {"ok": False, "error_code": refusal.status, "description": str(refusal)}
        return web.json_response(body | {"parameters": refusal.parameters}, status=refusal.status)

    def _confirm(self, update):
        self.updates.remove(update)

    def _throttle(self, chat):
        """30 a second in all, 20 a minute in a group, and one a second in a chat after a burst of three."""
        now = time.monotonic()
        for key, count, seconds in ((None, 30, 1), (chat, 20, 60) if chat < 0 else (chat, 3, 3)):
            if len(self._sent[key]) >= count and (wait := self._sent[key][-count] + seconds - now) > 0:
                raise Refusal(429, "Too Many Requests", retry_after=math.ceil(wait))
        self._sent[None].append(now)
        self._sent[chat].append(now)

    async def setWebhook(self, url, secret_token=None, allowed_updates=None, max_connections=40):  # noqa: N802
        demand(re.fullmatch(r"[\w-]{1,256}", secret_token or "-", re.ASCII), "secret token")
        self.allowed = allowed_updates or self.allowed
        if not self.webhook or (self.webhook.url, self._secret) != (url, secret_token):
            await self.deleteWebhook()
            self.webhook = Pusher(url, secret_token, max_connections, self.trusted, self._confirm)
            self._secret, self._poller = secret_token, None
            self._arrived.set()
            for update in self.updates:
                self.webhook.add(update)
        return True

    async def deleteWebhook(self, drop_pending_updates=False):  # noqa: N802
        demand(not drop_pending_updates, "updates would be lost")
        webhook, self.webhook = self.webhook, None
        if webhook:
            await webhook.close()
        return True

    def getWebhookInfo(self):  # noqa: N802
        url = self.webhook.url if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": len(self.updates)}

    async def getUpdates(self, offset=0, timeout=0, allowed_updates=None):  # noqa: N802, ASYNC109
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self.allowed = allowed_updates or self.allowed
        self.updates = [update for update in self.updates if update["update_id"] >= offset]
        poller = self._poller = object()
        self._arrived.set()
        await asyncio.sleep(0)
        self._arrived.clear()
        if not self.updates:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), timeout)
        if poller is not self._poller:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return self.updates[:100]


def _decode(key, value):
    if isinstance(value, web.FileField):
        with value.file:
            return value.file.read()
    return value if key in _STRINGS else json.loads(value)
