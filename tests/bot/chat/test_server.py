"""Starting, and failing to, in one plain sentence."""

import traceback

import pytest

from bot.chat import server
from engine import HongbiError
from tests.scripted import Scripted
from tests.stand_in.chats import Refusal
from tests.stand_in.stage import Stage


async def test_a_bad_token_is_named_but_never_shown(telegram, tmp_path):
    token = "1:not-the-one"
    with pytest.raises(HongbiError, match="refused the bot token") as caught:
        async with Stage(telegram, Scripted(), tmp_path, token=token):
            pass
    assert token not in "".join(traceback.format_exception(caught.value))


async def test_a_second_poller_is_explained(telegram, tmp_path):
    first = Stage(telegram, Scripted(), tmp_path / "first")
    await first.start()
    async with Stage(telegram, Scripted(), tmp_path / "second"):
        with pytest.raises(HongbiError, match="Another program is receiving"):
            await first.serving


async def test_a_telegram_that_stays_down_is_explained(telegram, tmp_path, monkeypatch):
    monkeypatch.setattr(server, "CONNECT_SECONDS", 0.1)
    telegram.fail("getMe", *[Refusal(502)] * 9)
    with pytest.raises(HongbiError, match="Cannot reach Telegram"):
        async with Stage(telegram, Scripted(), tmp_path):
            pass


async def test_messages_sent_while_it_was_down_are_answered(stage, ann):
    await stage.stop()
    ann.write("我很高行")
    await stage.start()
    await stage.settle()
    assert [message.replies_to for message in stage.telegram.sent] == [ann.last.id]
