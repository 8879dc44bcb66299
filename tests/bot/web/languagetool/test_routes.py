import asyncio
import json

import pytest
from language_tool_python import LanguageTool
from language_tool_python.exceptions import LanguageToolError

from engine.result import MAX_TEXT

KEY = "sixteen-or-more-letters"


@pytest.fixture
def use(monkeypatch):
    """The real client. Given a remote server, it downloads and starts nothing."""
    monkeypatch.setenv("no_proxy", "*")

    def work(url, act):
        with LanguageTool("zh-CN", remote_server=url, host="127.0.0.1") as tool:
            return act(tool)

    return lambda url, act: asyncio.to_thread(work, str(url), act)


@pytest.fixture
def check(client):
    async def post(status=200, **fields):
        response = await client.post("/v2/check", data={"language": "auto"} | fields)
        assert response.status == status
        return await response.json() if status == 200 else await response.text()

    return post


def corrected(source, answer):
    """As a client in JavaScript or Java would."""
    units = source.encode("utf-16-le")
    for match in answer["matches"][::-1]:
        start, end = 2 * match["offset"], 2 * (match["offset"] + match["length"])
        assert start < end
        for fix in match["replacements"][:1]:
            units = units[:start] + fix["value"].encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")


async def test_the_real_client_corrects_with_the_shipped_model(client_of, corrector, use):
    client, text = await client_of(corrector), "😀𠮷 Hello!\n我很高行认识你。我昨天买了一个衬衫。"
    found, mended = await use(client.make_url("/"), lambda tool: (tool.check(text), tool.correct(text)))
    assert mended == corrector.check(text).corrected == text.replace("行", "兴").replace("个", "件")
    assert [(match.matched_text, match.category, match.rule_id) for match in found] == [
        ("行", "TYPOS", "HONGBI_SOUND_ALIKE"),
        ("个", "GRAMMAR", "HONGBI_MEASURE_WORD"),
    ]


async def test_the_real_client_sends_a_key_and_shows_a_refusal(client_of, use):
    url = (await client_of(web={"key": KEY})).make_url("/")
    for keyed in (url.with_user("me").with_password(KEY), url / "key" / KEY / ""):
        assert await use(keyed, lambda tool: tool.correct("我很欢😀它")) == "我很喜欢😀它"
    with pytest.raises(LanguageToolError, match="needs the server's key"):
        await use(url, str)
    with pytest.raises(LanguageToolError, match="20,000 characters"):
        await use(keyed, lambda tool: tool.check("好" * (MAX_TEXT + 1)))


async def test_the_languages_are_those_enabled(client_of, check):
    listed = await (await (await client_of(languages=["ja", "zh"])).get("/v2/languages")).json()
    assert [each["longCode"] for each in listed] == ["ja-JP", "zh-CN", "zh-TW"]
    assert "use zh-CN, zh-TW" in await check(400, text="Hello", language="en-US")


@pytest.mark.parametrize(("tag", "script"), [("zh", None), ("zh_TW", "traditional"), ("zh-Hant-HK", "traditional")])
async def test_a_language_tag(check, scripted, tag, script):
    await check(text="你好", language=tag)
    assert (scripted.options["language"], scripted.options["script"]) == ("zh", script)


@pytest.mark.parametrize(("text", "confidence"), [("你好", 1), ("Hello", 0), ("", 0)])
async def test_detection(check, text, confidence):
    answer = await check(text=text)
    assert (answer["language"]["detectedLanguage"]["confidence"], answer["matches"]) == (confidence, [])


async def test_the_browser_add_ons_two_requests_show_each_error_once(check):
    text = "😀很高行。\n\n我很欢它，很舒服得。我不有钱。"
    fields = {"data": json.dumps({"text": text, "metaData": {}}), "textSessionId": "user:1", "level": "picky"}
    fields |= {"preferredVariants": "en-US,de-DE", "disabledRules": "WHITESPACE_RULE", "useragent": "webextension"}
    answer = await check(mode="allButTextLevelOnly", **fields)
    assert corrected(text, answer) == "😀很高兴。\n\n我很喜欢它，很舒服。我没有钱。"
    assert [match["rule"]["tags"] for match in answer["matches"]] == [[], [], [], ["picky"]]
    assert answer["sentenceRanges"] == [[0, 6], [8, 18], [18, 23]]
    assert (await check(mode="textLevelOnly", **fields))["matches"] == []


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        ("|<p a='😀高行'>|很高|<b>|行|</b>", "<p a='😀高行'>很高<b>兴</b>"),
        ("我|<i>|很|</i>|欢它", "我<i>很喜</i>欢它"),
        ("我|&#24456;=很|欢它", "我&#24456;喜欢它"),
        ("很高|&#34892;=行|。", "很高&#34892;。"),
        ("很高|<p>=\n\n|行", "很高<p>行"),
    ],
)
async def test_markup_is_counted_and_never_replaced(check, source, mended):
    """Text and markup take turns between the bars, and an = after markup gives what it stands for."""
    parts = []
    for index, piece in enumerate(source.split("|")):
        markup, _, meaning = (piece, "", "") if "'" in piece else piece.partition("=")
        parts.append({"markup": markup, "interpretAs": meaning} if index % 2 else {"text": piece})
    whole = "".join(part.get("text", part.get("markup")) for part in parts)
    assert corrected(whole, await check(data=json.dumps({"annotation": parts}))) == mended


async def test_a_match_has_rival_fixes_and_a_reason_in_the_mother_tongue(check):
    (match,) = (await check(text="我买了一个衬衫", motherTongue="zh-CN"))["matches"]
    assert [fix["value"] for fix in match["replacements"]] == ["件", "套", "条", "些"]
    assert match["message"].startswith("量词 (个 → 件): ")


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"disabledCategories": "TYPOS"}, ["GRAMMAR"]),
        ({"disabledRules": "OTHER,HONGBI_MEASURE_WORD"}, ["TYPOS"]),
        ({"enabledRules": "HONGBI_MEASURE_WORD", "enabledOnly": "true"}, ["GRAMMAR"]),
        ({"enabledOnly": "false"}, ["TYPOS", "GRAMMAR"]),
    ],
)
async def test_rules_can_be_turned_off(check, fields, left):
    answer = await check(text="我很高行，买了一个衬衫。", **fields)
    assert [match["rule"]["category"]["id"] for match in answer["matches"]] == left


@pytest.mark.parametrize(
    "fields",
    [{}, {"text": "a", "data": "{}"}, {"data": "{"}, {"data": "{}"}, {"data": '{"annotation": [{}]}'}, {"data": "[]"}],
)
async def test_a_bad_request_is_told_why(check, fields):
    assert "data" in await check(400, **fields)
