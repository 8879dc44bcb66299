import re
from dataclasses import replace
from html import unescape

import pytest

from bot.web.page import MAX_TEXT
from tests.scripted import WORDS, Scripted


@pytest.fixture
def send(client):
    async def post(text, status=200, **fields):
        response = await client.post("/", data={"text": text, **fields})
        assert response.status == status
        return await response.text()

    return post


def box(page):
    return unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", page, re.DOTALL)[1])


async def test_everything_that_it_loads_is_its_own(client):
    response = await client.get("/")
    links = re.findall(r'(?:href|src)="([^"]*)"', await response.text())
    assert "static/page.css" in links
    assert all(link.startswith(("./", "static/")) for link in links)
    assert [(await client.get("/" + link.removeprefix("./"))).status for link in links] == [200] * len(links)
    assert response.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


async def test_each_flagged_clause_gets_five_fixes(send):
    page = await send("我买了一个衬衫，很舒服得。")
    assert ">我买了一<del>个</del><ins>件</ins>衬衫，很舒服<del>得</del>。<" in page
    assert ">我买了一件衬衫，很舒服。<" in page
    assert (page.count('class="rank"'), page.count("★"), page.count("Less sure")) == (10, 1, 2)


async def test_brackets_get_words_and_the_rest_is_still_checked(send):
    page = await send("我很高行有这个［权力］。")
    assert all(f"这个<ins>{word}</ins>。" in page for word in WORDS)
    assert "<del>行</del><ins>兴</ins>" in page


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("【通知】我很高行", 0),
        ("我很高行！[微笑]", 0),
        ("【通知】我很高行有[权力]", 1),
        ("我很高行有[权力]和[]", 2),
        ("我[一]很高行[二]了[三]吗[四]", 0),
    ],
)
async def test_brackets_are_requests_by_the_bots_rule(send, text, places):
    page = await send(text)
    assert page.count("Words for this place") == places
    assert "<del>行</del><ins>兴</ins>" in page


class Bilingual(Scripted):
    """It takes all after the first sentence for Japanese."""

    def check(self, text, **options):
        return replace(super().check(text, **options), turns=((0, "zh"), (text.index("。") + 1, "ja")))

    def suggest(self, text, *, language, **_):
        return replace(super().suggest(text), language=language)


async def test_each_sentence_is_marked_with_its_own_language(client_of):
    client = await client_of(Bilingual(), languages=["zh", "ja"])
    blank = await (await client.get("/")).text()
    assert ("Write Chinese or Japanese." in blank, '<textarea name="text" lang=""' in blank) == (True, True)
    page = await (await client.post("/", data={"text": "很高行。一个衬衫，有[权力]。"})).text()
    assert '<textarea name="text" lang=""' in page
    assert '<span lang="zh">很高<del>行</del><ins>兴</ins>。</span><span lang="ja">一<del>个</del>' in page
    assert '<span lang="zh">很高兴。</span><span lang="ja">一件衬衫，有[权力]。</span>' in page
    assert re.findall(r'<span class="text" lang="(\w*)"', page) == ["ja"] * 5 + ["zh"] * 5 + ["ja"] * 5


async def test_lone_brackets_need_a_sentence(send):
    assert "sentence around the brackets" in await send("[微笑]")


async def test_look_harder_gives_a_guess(send):
    page = await send("你明天有空吗")
    assert "misses some" in page
    assert "Look harder" in page
    assert "A guess" in await send("你明天有空吗", harder="")


async def test_another_language_is_not_checked(send):
    page = await send("hello")
    assert "Not checked" in page
    assert "Look harder" not in page


@pytest.mark.parametrize(("asked", "used"), [("picky", "picky"), ("loud", "normal")])
async def test_strictness(send, scripted, asked, used):
    assert f"<option selected>{used}<" in await send("你好", strictness=asked)
    assert scripted.options["strictness"] == used


@pytest.mark.parametrize("chinese", ["很高行", "你好", "有[权力]"])
async def test_text_stays_text(send, chinese):
    text = f'\n</textarea>"><b>{chinese}<b>&amp;{{{{ 1 }}}}\n'
    page = await send(text.replace("\n", "\r\n"))
    assert "<b>" not in page
    assert box(page) == text


async def test_the_size_limit_loses_no_text(send):
    assert "misses some" in await send("𰻞" * MAX_TEXT)
    assert box(await send("好" * (MAX_TEXT + 1), status=413)) == "好" * (MAX_TEXT + 1)


@pytest.mark.parametrize(("body", "charset"), [(b"", "utf-8"), (b"text=\xff", "utf-8"), (b"text=a", "no-such")])
async def test_a_bad_form_is_refused(client, body, charset):
    headers = {"Content-Type": f"application/x-www-form-urlencoded; charset={charset}"}
    assert (await client.post("/", data=body, headers=headers)).status == 400


async def test_the_rate_limit_loses_no_text(client_of):
    client = await client_of(web={"public": True, "proxy": True, "rate": 100})
    _, refused = [await client.post("/", data={"text": "你好"}) for _ in range(2)]
    assert (refused.status, box(await refused.text())) == (429, "你好")
    assert int(refused.headers["Retry-After"]) > 0
