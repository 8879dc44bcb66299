import pytest
from openapi_spec_validator import validate

from bot.web.api import openapi


async def test_check_gives_the_command_lines_json(client, scripted):
    text = "😀我买了一个衬衫，\r\n很好。"
    answer = await (await client.post("/api/check", json={"text": text})).json()
    assert answer == scripted.check(text).to_json()
    assert answer["corrected"] == "😀我买了一件衬衫，\r\n很好。"
    assert openapi.Check.model_validate(answer).segments[0].errors[0].start == 5


async def test_suggest_gives_five_words(client):
    answer = await (await client.post("/api/suggest", json={"text": "有这个[权力]"})).json()
    assert len(openapi.Suggestions.model_validate(answer).suggestions) == 5


async def test_options_override_the_settings(client_of, scripted):
    client = await client_of(strictness="quiet")
    await client.post("/api/check", json={"text": "你好"})
    assert scripted.options == {"strictness": "quiet", "language": None}
    await client.post("/api/check", json={"text": "你好", "strictness": "picky", "language": "zh"})
    assert scripted.options == {"strictness": "picky", "language": "zh"}


async def test_a_saved_file_may_be_sent_as_curl_sends_it(client):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    response = await client.post("/api/check", data='{"text": "高行"}\r\n'.encode("utf-8-sig"), headers=headers)
    assert (await response.json())["corrected"] == "高兴"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON"),
        (b"[]", "object"),
        (b"[" * 5000, "JSON"),
        (b"{}", "text"),
        (b'{"text": 1}', "text"),
        (b'{"text": "\\ud83d"}', "JSON"),
        ('{"text": "你好"}'.encode("gbk"), "UTF-8"),
        (b'{"text": "a", "strictness": "loud"}', "picky"),
        (b'{"text": "a", "lang": "zh"}', "lang"),
        (b'{"text": "a"}', "brackets"),
    ],
    ids=range(10),
)
async def test_a_bad_request_is_told_why(client, body, cause):
    response = await client.post("/api/suggest", data=body)
    assert response.status == 400
    assert cause in openapi.Refusal.model_validate(await response.json()).error


async def test_the_description_is_valid_openapi(client):
    description = await (await client.get("/api/openapi.json")).json()
    validate(description)
    assert list(description["paths"]) == ["/api/check", "/api/suggest"]
