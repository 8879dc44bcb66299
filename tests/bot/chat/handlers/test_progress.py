"""/history, /stats and /export."""

import csv
import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from PIL import Image


@pytest.mark.parametrize("command", ["/history", "/stats", "/export"])
async def test_another_users_pairs_are_not_shown(ann, bo, command):
    await bo.presses(await bo.says("我很高行"), "1")
    assert "No corrections yet" in (await ann.says(command)).text


async def test_history_pages_from_the_newest(ann):
    card = await ann.says("".join(f"{number}我很高行。" for number in range(9)))
    for _ in range(9):
        await ann.presses(card, "1")
    history = await ann.says("/history")
    assert ("• 8我很高<s>行</s><b>兴</b>。\n• 7" in history.html, history.labels) == (True, ["Older ›"])
    await ann.presses(history, "Older")
    assert (history.text.endswith("\n• 0我很高行兴。"), history.labels) == (True, ["‹ Newer"])


async def test_stats_is_a_picture_of_kinds_and_of_errors_for_the_amount_written(stage, ann, monkeypatch):
    from bot.chat import chart

    drawn, draw = [], chart.draw
    monkeypatch.setattr(chart, "draw", lambda *parts: drawn.extend(parts) or draw(*parts))
    await ann.presses(await ann.says("我很高行"), "1")
    stage.sql("UPDATE tallies SET created_at = created_at - 8 * 24 * 3600")
    for _ in range(2):
        await ann.presses(await ann.says("我昨天又买了一个衬衫。"), "1")
    picture = await ann.says("/stats")
    assert "Corrections so far: 3. Your commonest kind: Measure word" in picture.text
    assert Image.open(io.BytesIO(picture.params["photo"])).width == 1080
    assert [count for _, count in drawn[1]] == [2, 1]
    assert [rate for _, rate in drawn[3]] == [None] * 6 + [25, 10]


async def test_export_gives_a_safe_spreadsheet_and_a_deck_of_finished_sentences(stage, ann):
    for text in ("=1+1<b>我很高行", "我很高行，我很欢你"):
        await ann.presses(await ann.says(text), "1")
    await ann.says("/export")
    sheet, deck = (message.params["document"] for message in stage.telegram.sent[-2:])
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert [row["target"] for row in rows] == ["'=1+1<b>我很高兴", "我很高兴，我很欢你"]
    with zipfile.ZipFile(io.BytesIO(deck)) as package, closing(sqlite3.connect(":memory:")) as anki:
        anki.deserialize(package.read("collection.anki2"))
        notes = [
            fields.split("\x1f")[:2]
            for (fields,) in anki.execute("SELECT flds FROM notes JOIN cards ON nid = notes.id")
        ]
    assert notes == [["=1+1&lt;b&gt;我很高行", "=1+1&lt;b&gt;我很高兴"]]
