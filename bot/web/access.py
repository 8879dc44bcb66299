"""Who may use the page, the API and the metrics."""

import hmac
import ipaddress
from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import HttpVersion11, hdrs, web
from aiohttp.typedefs import Handler

from bot.settings import Settings
from bot.web.refusals import Refusal, fields_of
from engine import InputError

CALLER = web.RequestKey("caller", str)
"""Whose allowance a request draws on. It is not set for this machine's own requests, which need none."""

_FORWARDING = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")
_ADD_ONS = ("chrome-extension://", "moz-extension://", "safari-web-extension://", "app://")
"""Origins of installed programs, which no web page can claim."""
_PREFLIGHT = {hdrs.ACCESS_CONTROL_ALLOW_HEADERS: "Authorization, Content-Type", hdrs.ACCESS_CONTROL_MAX_AGE: "3600"}
_NO_KEY = "This needs the server's key: as a Bearer token, or as the password, with any user name."
_CLOSED = "This is closed to other machines and proxies, until the server's operator sets web.key"
_FOREIGN = "Pages on other sites may not use this, unless the server's operator lists them in web.origins."


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def is_exposed(settings: Settings) -> bool:
    """A proxy need leave no trace in a request, so any setting that implies one counts."""
    web = settings.web
    return bool(not is_loopback(web.host) or web.public_url or web.proxy or settings.telegram.webhook_url)


def audience(settings: Settings) -> str:
    """Who may use the page and the API, as a sentence for the operator."""
    if settings.web.public:
        return "The page and the API are open to anyone who can reach them (web.public)."
    if settings.web.key:
        return "The page and the API need web.key."
    if is_exposed(settings):
        return "The server is exposed, so the page and the API are closed; set web.key to use them."
    return "The page and the API are open to this machine only."


class Gate:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._exposed = settings.web, is_exposed(settings)

    def guarded(self, routes: Iterable[web.RouteDef], *, private: bool = False) -> list[web.RouteDef]:
        """The routes behind the gate, with their preflights. ``web.public`` does not open ``private`` ones."""
        own = [web.route(r.method, r.path, partial(self._serve, r.handler, private)) for r in routes]
        paths = dict.fromkeys(route.path for route in own)
        return own + [web.options(path, partial(self._serve, _preflight, private)) for path in paths]

    async def _serve(self, handler: Handler, private: bool, request: web.Request) -> web.StreamResponse:
        origin = request.headers.get(hdrs.ORIGIN, "")
        invited = not private and (origin in self._settings.origins or origin.startswith(_ADD_ONS))
        response: web.StreamResponse
        try:
            if not invited and self._is_foreign(request):
                raise Refusal(HTTPStatus.FORBIDDEN, _FOREIGN)
            if request.method != hdrs.METH_OPTIONS:  # A browser sends a preflight without the key.
                await self._admit(request, private)
            response = await handler(request)
        except Refusal as refusal:
            response = refusal.answer(request)
        except InputError as error:
            response = Refusal(HTTPStatus.BAD_REQUEST, str(error)).answer(request)
        response.headers.update({hdrs.CACHE_CONTROL: "no-store", "X-Content-Type-Options": "nosniff"})
        if invited:
            response.headers[hdrs.ACCESS_CONTROL_ALLOW_ORIGIN] = origin
        return response

    def _is_foreign(self, request: web.Request) -> bool:
        """Whether a page on another origin sent it. A link to the blank page may be followed from anywhere."""
        if request.method == hdrs.METH_GET and request.path == "/":
            return False
        if site := request.headers.get("Sec-Fetch-Site"):
            return site not in ("same-origin", "none")
        source = request.headers.get(hdrs.ORIGIN) or request.headers.get(hdrs.REFERER)
        return bool(source) and _authority(source) not in (request.host, _authority(self._settings.public_url))

    async def _admit(self, request: web.Request, private: bool) -> None:
        local, public = self._is_local(request), self._settings.public and not private
        holder = await self._has_key(request)
        if not (holder or public):
            if self._settings.key:
                raise Refusal(HTTPStatus.UNAUTHORIZED, _NO_KEY, {hdrs.WWW_AUTHENTICATE: 'Basic realm="Hongbi"'})
            if not local:
                raise Refusal(HTTPStatus.FORBIDDEN, _CLOSED + ("." if private else " or web.public."))
        if not local:
            request[CALLER] = f"{'key' if holder else 'guest'} {self._address(request)}"

    def _is_local(self, request: web.Request) -> bool:
        """Another host's name is a proxy, or a site whose name was pointed here. A bare nginx speaks HTTP/1.0."""
        if self._exposed or request.version < HttpVersion11 or any(name in request.headers for name in _FORWARDING):
            return False
        with suppress(ValueError):
            return is_loopback(request.remote) and is_loopback(urlsplit(f"//{request.host}").hostname)
        return False

    async def _has_key(self, request: web.Request) -> bool:
        if not self._settings.key:
            return False
        key = self._settings.key.get_secret_value()
        offered = [request.match_info.get("key", ""), _credential(request.headers.get(hdrs.AUTHORIZATION, ""))]
        if not any(offered) and request.path == "/v2/check":
            offered.append((await fields_of(request)).get("apiKey", ""))
        return any(each.isascii() and hmac.compare_digest(each, key) for each in offered)

    def _address(self, request: web.Request) -> str:
        """The last forwarded address is the one that our own proxy added."""
        forwarded = request.headers.getall(hdrs.X_FORWARDED_FOR, [""])[-1].rpartition(",")[2].strip()
        return (self._settings.proxy and forwarded) or request.remote or ""


async def _preflight(_request: web.Request) -> web.Response:
    return web.Response(status=HTTPStatus.NO_CONTENT, headers=_PREFLIGHT)


def _authority(url: str | None) -> str | None:
    return url.partition("://")[2].partition("/")[0] if url else None


def _credential(header: str) -> str:
    scheme, _, value = header.partition(" ")
    with suppress(ValueError):
        if scheme.lower() == "basic":
            return b64decode(value).decode().partition(":")[2]
    return value.strip() if scheme.lower() == "bearer" else ""
