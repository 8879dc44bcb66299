from base64 import b64encode

import aiohttp
import pytest

KEY = "sixteen-or-more-letters"
BEARER = {"Authorization": f"Bearer {KEY}"}
TEXT = {"text": "我很高行有[权力]"}
EXPOSED = [
    {"web": {"host": "0.0.0.0"}},
    {"web": {"public_url": "https://hongbi.example/"}},
    {"web": {"proxy": True}},
    {"web": {}, "telegram": {"webhook_url": "https://hongbi.example/telegram"}},
]


async def statuses(client, headers=None):
    """Of every way to the engine."""
    calls = [
        client.post("/", data=TEXT, headers=headers),
        client.post("/api/check", json=TEXT, headers=headers),
        client.post("/api/suggest", json=TEXT, headers=headers),
        client.get("/api/openapi.json", headers=headers),
        client.post("/v2/check", data=TEXT, headers=headers),
        client.get("/v2/check", params=TEXT, headers=headers),
        client.get("/v2/languages", headers=headers),
        client.post("/key/any/v2/check", data=TEXT, headers=headers),
    ]
    return {(await call).status for call in calls}


@pytest.mark.parametrize("host", ["127.0.0.1:8080", "localhost:9000", "LOCALHOST", "[::1]:8080"])
async def test_this_machine_needs_no_key(client, host):
    assert await statuses(client, {"Host": host}) == {200}


@pytest.mark.parametrize("settings", EXPOSED)
async def test_an_exposed_server_is_closed_even_to_a_request_with_no_trace_of_a_proxy(client_of, settings):
    client = await client_of(**settings)
    assert await statuses(client) == await statuses(client, BEARER) == {403}
    assert "web.key" in await (await client.get("/")).text()
    assert await statuses(await client_of(**settings | {"web": settings["web"] | {"public": True}})) == {200}


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=192.0.2.1"},
        {"X-Real-IP": "192.0.2.1"},
        {"Host": "hongbi.example"},
        {"Host": "localhost.example:8080", "Origin": "http://localhost.example:8080", "Sec-Fetch-Site": "same-origin"},
        {"Host": "[broken"},
    ],
)
async def test_a_proxy_or_a_rebound_name_is_not_this_machine(client, headers):
    assert await statuses(client, headers) == {403}


async def test_nor_is_nginx_with_no_settings(client):
    async with aiohttp.ClientSession(client.make_url(""), version=aiohttp.HttpVersion10) as proxy:
        assert await statuses(proxy) == {403}


async def test_a_key_is_needed_by_everyone_once_it_is_set(client_of):
    client = await client_of(web={"key": KEY})
    for wrong in ("", f"Bearer {KEY}x", "Bearer 钥匙", "Basic ?", "Basic /w==", KEY):
        assert await statuses(client, {"Authorization": wrong}) == {401}
    basic = {"Authorization": "Basic " + b64encode(f"anyone:{KEY}".encode()).decode()}
    assert await statuses(client, BEARER) == await statuses(client, basic) == {200}
    assert (await client.get("/")).headers["WWW-Authenticate"].startswith("Basic")


async def test_an_add_on_gives_the_key_in_its_form_or_in_the_address(client_of):
    client = await client_of(web={"key": KEY, "host": "0.0.0.0"})
    assert (await client.post("/v2/check", data=TEXT | {"username": "me", "apiKey": KEY})).status == 200
    assert (await client.get("/v2/check", params=TEXT | {"apiKey": KEY})).status == 200
    assert (await client.post("/v2/check", data=TEXT | {"apiKey": "wrong"})).status == 401
    assert (await client.post(f"/key/{KEY}/v2/check", data=TEXT)).status == 200


@pytest.mark.parametrize("web", [{}, {"public": True}, {"key": KEY}])
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1", "Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Referer": "https://other.example/page"},
    ],
)
async def test_another_sites_page_can_neither_drive_nor_read_it(client_of, scripted, web, headers):
    client = await client_of(web=web)
    assert await statuses(client, headers | BEARER) == {403}
    assert not scripted.options
    assert "Access-Control-Allow-Origin" not in (await client.options("/api/check", headers=headers)).headers
    assert (await client.get("/", headers=headers | BEARER)).status == 200


async def test_its_own_page_can(client):
    assert await statuses(client, {"Origin": str(client.make_url(""))}) == {200}


@pytest.mark.parametrize("origin", ["moz-extension://a1", "chrome-extension://b2", "https://class.example"])
async def test_add_ons_and_listed_sites_can_with_the_key(client_of, origin):
    client = await client_of(web={"key": KEY, "origins": "https://Class.example/"})
    headers = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
    assert await statuses(client, headers | BEARER) == {200}
    for method, status in (("OPTIONS", 204), ("POST", 401)):
        response = await client.request(method, "/v2/check", headers=headers)
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (status, origin)
