import asyncio
import socket
import sqlite3
import time
from contextlib import closing

import pytest

from bot.store import open_store
from bot.store.sqlite import FILE_NAME
from tests.stand_in.server import TOKEN


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("HONGBI_WEB__PORT", "0")
    monkeypatch.setenv("HONGBI_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


def failures(result):
    assert result.status == int("FAIL" in result.out)
    return [line.split()[1] for line in result.out.splitlines() if line.startswith("FAIL")]


def test_a_new_installation_is_healthy_and_is_left_as_it_was(hongbi, data):
    result = hongbi("doctor")
    assert failures(result) == []
    assert "@BotFather" in result.out
    assert not data.exists()


@pytest.mark.parametrize(("privacy", "said"), [(True, "/setprivacy"), (False, "Privacy mode is off")])
async def test_it_asks_telegram_and_changes_nothing_there(hongbi, telegram, data, privacy, said):
    open_store(data).close()
    telegram.privacy_mode = privacy
    result = await asyncio.to_thread(hongbi, "doctor")
    assert failures(result) == []
    assert said in result.out
    assert "is up to date" in result.out
    assert TOKEN not in result.out
    assert [method for method, _ in telegram.calls] == ["getMe", "getWebhookInfo"]


@pytest.mark.usefixtures("telegram")
async def test_each_failure_is_told(hongbi, monkeypatch, data):
    monkeypatch.setenv("HONGBI_TELEGRAM__TOKEN", "4242:revoked")
    monkeypatch.setenv("HONGBI_MODELS", str(data))
    data.mkdir()
    (data / FILE_NAME).write_text("This is not a database. " * 100)
    result = await asyncio.to_thread(hongbi, "doctor")
    assert failures(result) == ["telegram", "database", "models"]
    assert "revoked" not in result.out + result.err


def test_a_missing_model_is_no_fault_of_the_database(hongbi, monkeypatch, data):
    open_store(data).close()
    monkeypatch.setenv("HONGBI_MODELS", str(data))
    assert failures(hongbi("doctor")) == ["models"]


@pytest.mark.parametrize(("age", "failed"), [(30, ["telegram"]), (3600, [])])
async def test_only_a_webhooks_recent_error_is_a_failure(hongbi, telegram, monkeypatch, age, failed):
    url = "http://127.0.0.1:1/telegram"
    error = {"last_error_message": "Connection refused", "last_error_date": int(time.time()) - age}
    info = telegram.getWebhookInfo() | {"url": url, "pending_update_count": 1} | error
    monkeypatch.setattr(telegram, "getWebhookInfo", lambda: info)
    monkeypatch.setenv("HONGBI_TELEGRAM__WEBHOOK_URL", url)
    assert failures(await asyncio.to_thread(hongbi, "doctor")) == failed


@pytest.mark.parametrize(("revision", "said"), [("0001", "next start will bring"), ("9999", "newer Hongbi")])
def test_another_schema_is_not_migrated(hongbi, data, revision, said):
    open_store(data).close()
    with closing(sqlite3.connect(data / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE alembic_version SET version_num = ?", [revision])
        assert said in hongbi("doctor").out
        assert db.execute("SELECT * FROM alembic_version").fetchall() == [(revision,)]


def test_a_running_server_is_no_failure(hongbi, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("HONGBI_WEB__PORT", str(taken.getsockname()[1]))
        result = hongbi("doctor")
    assert failures(result) == []
    assert "is in use" in result.out
