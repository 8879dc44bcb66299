import re
from html import unescape

import pytest
from aiohttp import ClientSession, CookieJar
from sqlalchemy import text

from bot.review.record import Reviewer
from bot.web.console.app import ACTIONS, PAGES


@pytest.fixture
async def client(site):
    async with ClientSession(site.url, cookie_jar=CookieJar(unsafe=True)) as client:
        yield client


async def sign_in(client, link, **options):
    return await client.post("sign-in", data={"token": link.rpartition("=")[2]}, **options)


@pytest.fixture
async def post(site, client):
    token = re.search(r'name="token" value="(\w+)"', await (await sign_in(client, site.link())).text())[1]

    async def post(path, expected=200, **fields):
        response = await client.post(path, data={"token": token} | fields)
        assert response.status == expected
        return unescape(await response.text())

    return post


async def test_nothing_works_without_signing_in(site, client):
    token = site.link().rpartition("=")[2]
    for cookie in ("", "hongbi_console=guess", f"hongbi_console={token}"):
        for method, paths in (("GET", PAGES), ("POST", ACTIONS)):
            for path in paths:
                response = await client.request(method, path or "./", headers={"Cookie": cookie})
                assert (response.status, "not signed in" in await response.text()) == (403, True)


async def test_a_link_survives_previews_and_works_once(site, client):
    link = site.link()
    for method in ("GET", "HEAD", "GET"):
        response = await client.request(method, link)
        assert (response.status, response.cookies) == (200, {})
    assert (await sign_in(client, link, headers={"Sec-Fetch-Site": "cross-site"})).status == 403
    response = await sign_in(client, link)
    assert response.status == 200
    assert re.search("HttpOnly.*SameSite=Lax", response.history[0].headers["Set-Cookie"])
    assert (await sign_in(client, link)).status == (await client.get(link)).status == 403
    assert link.rpartition("=")[2].encode() not in b"".join(
        each.read_bytes() for each in site.store.path.parent.iterdir()
    )


async def test_time_and_the_list_of_maintainers_end_a_sign_in(site, client):
    assert (await sign_in(client, site.link(Reviewer("Former", 901)))).status == 403
    assert (await sign_in(client, site.link(Reviewer("Dee", 900)))).status == 200
    link = site.link()
    with site.store.transaction() as db:
        db.execute(text("UPDATE sign_ins SET expires_at = 1"))
    assert (await client.get("./")).status == (await sign_in(client, link)).status == 403


async def test_every_form_needs_its_sessions_token(site, client, post):
    for path in ACTIONS:
        for token in ("", "0" * 64, "好"):
            await post(path, 403, token=token, action="approve", pairs=1, name="zh")
    assert ({status for status, _ in site.pairs()}, site.models.asked) == ({"pending"}, [])
    await post("sign-out", 403)
    assert (await client.get("./")).status == 403


async def test_pages_name_nobody_and_keep_text_as_text(client, post):
    await post("decide", action="reject", pairs=1)
    for path in (*PAGES, "?status=rejected", '?search="><script>alert(1)'):
        response = await client.get(f"./{path}")
        assert response.status == 200
        assert not re.search(r"<script>|Dee <b>|12345678|https?://", await response.text())


@pytest.mark.parametrize("query", ["page=0", "page=x", "status=lost", f"edit={2**70}", "search=%00", "done=-1"])
async def test_a_bad_address_is_refused(client, post, query):
    assert (await client.get(f"./?{query}")).status == 400


async def test_a_stale_or_empty_decision_says_so(site, post):
    assert "Approved 1 sentence." in await post("decide", action="approve", pairs=2)
    assert "decided already" in await post("decide", 409, action="reject", pairs=2)
    assert "ticked" in await post("decide", 409, action="reject")
    await post("edit?status=approved", pair=2, target="我买了一套衬衫。")
    assert site.pairs()[1] == ("approved", "我买了一套衬衫。")


async def test_lists_and_models_are_run_from_here_and_recorded(site, client, post):
    name = re.search(r"learner=([\w-]+)", await (await client.get("./?search=高行")).text())[1]
    assert "1 sentence waiting" in await post("block", learner=name, blocked=True, back="./")
    await post("block", 409, learner="nobody", blocked=True)
    assert "高行健" in await post("term", language="zh", text=" 高行健 ", listed=True)
    await post("term", 409, language="zh", text="高行健", listed=True)
    await post("term", language="zh", text="高行健", listed=False)
    await post("retrain", adapter="on")
    await post("promote", name="zh-0")
    assert "No kept version" in await post("promote", 409, name="zh-9")
    await post("roll-back", name="zh")
    assert site.models.asked == ["refresh", "refresh", ("retrain", True), ("promote", "zh-0"), ("roll back", "zh")]
    record = await (await client.get("record")).text()
    assert [deed.split()[0] for deed in re.findall("<b>(.*?)</b>", record)] == [
        *("zh-1", "zh-0", "Started", "Removed", "Added", "Blocked")
    ]


async def test_the_charts_count_answers(client, post):
    shares = dict(re.findall(r'"row">(.*?)</th>.*?<td>([\d.%–]+)<', await (await client.get("charts")).text(), re.S))
    assert shares.items() >= {"Candidate 1": "67%", "Candidate 3": "33%", "Mine is right": "0%"}.items()
    assert shares.items() >= {"Measure word": "67%", "zh-2": "32.0%"}.items()
