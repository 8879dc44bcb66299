"""PTB's requests over aiohttp, which takes far less of the processor than its own httpx."""

import json
import ssl
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CONNECT_SECONDS = 5.0


class Transport(BaseRequest):
    """It trusts the system's certificates and certifi's, and follows the usual proxy variables."""

    def __init__(self, base_url: str, timeout: float) -> None:
        self._address, self._timeout = urlsplit(base_url), timeout
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._timeout

    async def initialize(self) -> None:
        if self._session is None:
            trusted = ssl.create_default_context()
            trusted.load_verify_locations(certifi.where())
            proxies = {} if proxy_bypass(self._address.hostname or "") else getproxies()
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(ssl=trusted),
                cookie_jar=aiohttp.DummyCookieJar(),
                proxy=proxies.get(self._address.scheme) or proxies.get("all"),
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        """No error keeps its cause, which may quote the URL, and so the token."""
        assert self._session is not None
        seconds = read_timeout if isinstance(read_timeout, float) else self._timeout
        limits = aiohttp.ClientTimeout(total=3 * seconds, sock_read=seconds, sock_connect=CONNECT_SECONDS)
        body = _body(request_data or RequestData())
        try:
            async with self._session.request(method, url, data=body, timeout=limits, allow_redirects=False) as answer:
                return answer.status, await answer.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _body(data: RequestData) -> aiohttp.BytesPayload | aiohttp.FormData:
    if not data.contains_files:
        return aiohttp.BytesPayload(json.dumps(data.parameters).encode(), content_type="application/json")
    form = aiohttp.FormData(data.json_parameters)
    for name, (file_name, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=kind)
    return form
