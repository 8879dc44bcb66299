import traceback

import pytest
from pydantic import SecretStr
from sqlalchemy import select

from bot.settings import Settings
from bot.store import Pair, StoreBusyError, connect, open_store, snapshots
from bot.store.claims import OUTBOX, Claims
from bot.store.tables import Learner, Outgoing
from engine import HongbiError
from tests.databases import PASSWORD, opened, query
from tests.reviewed import log
from tests.stand_in.stage import until

pytestmark = pytest.mark.usefixtures("postgres")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://bot:{0}x@/bot?host={1}", "password authentication failed"),
        ("postgres://bot:{0}@/other?host={1}", "does not exist"),
        ("postgresql://bot:{0}@/bot?host={1}/gone", "cannot be reached"),
    ],
)
def test_a_failure_to_connect_is_explained_without_its_password(postgres, tmp_path, url, cause):
    with pytest.raises(HongbiError, match=cause) as caught:
        open_store(tmp_path, SecretStr(url.format(PASSWORD, postgres.folder)))
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    "url",
    [
        *(f"postgresql://bot:{password}@localhost/bot" for password in ("x@{0}", "{0}/x", "{0}%", "x@{0}/x", "1/{0}")),
        "postgresql://bot:{0}@localhost",
        "mysql://bot:{0}@localhost/bot",
    ],
)
def test_a_url_that_would_spill_its_password_is_refused_unquoted(tmp_path, url):
    with pytest.raises(HongbiError, match="%40 for any @") as caught:
        connect(tmp_path, SecretStr(url.format(PASSWORD)))
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))


def test_a_database_that_cannot_hold_chinese_is_refused(postgres, tmp_path):
    postgres.administer("CREATE DATABASE latin OWNER bot TEMPLATE template0 ENCODING 'LATIN1'")
    with pytest.raises(HongbiError, match="UTF8"):
        open_store(tmp_path, SecretStr(postgres.url.replace("/bot?", "/latin?")))


def test_a_read_only_server_counts_as_away(postgres, tmp_path):
    postgres.administer("CREATE DATABASE standby OWNER bot")
    postgres.administer("ALTER DATABASE standby SET default_transaction_read_only = on")
    with connect(tmp_path, SecretStr(postgres.url.replace("/bot?", "/standby?"))) as store:
        claims = Claims(store)
        with pytest.raises(StoreBusyError, match="read-only"):
            claims.may_poll()


def test_a_dropped_connection_may_be_tried_again_and_a_nul_may_not(postgres, tmp_path):
    with opened(tmp_path) as store:
        with pytest.raises(StoreBusyError, match="cannot be reached"), store.transaction() as db:  # noqa: PT012
            log(db, 1, "我很高行")
            postgres.drop_connections()
            db.execute(select(Pair))
        assert list(store.pairs(approved_only=False)) == []
        with pytest.raises(HongbiError, match="NUL"), store.transaction() as db:
            db.execute(select(Pair).filter_by(source="\0"))


async def test_a_chat_is_one_replicas_until_it_is_done_or_gone(tmp_path):
    chats = [-1_001_234_567_890_123, 5, 1 << 52]
    with opened(tmp_path) as store:
        with store.transaction() as db:
            db.add_all(Outgoing(chat_id=chat, method="sendMessage", params={}) for chat in chats * 2)
        one, other = Claims(store), Claims(store)
        assert one.unclaimed(OUTBOX, 9) == chats
        assert [one.first(OUTBOX, chat).id for chat in chats[::2]] == [1, 3]
        assert (other.first(OUTBOX, chats[0]), other.unclaimed(OUTBOX, 9)) == (None, [5])
        assert (one.may_poll(), other.may_poll(), one.may_poll()) == (True, False, True)
        one.close()
        await until(lambda: other.unclaimed(OUTBOX, 9) == chats and other.may_poll())
        other.close()


async def test_the_copy_from_before_a_migration_forgets_users_and_can_be_restored(filled, next_version, tmp_path):
    with filled, filled.transaction() as db:
        for user in (1, 2):
            log(db, user, f"{user}我很高行")
    with opened(tmp_path) as store:
        with store.transaction() as db:
            [copy] = snapshots.names(db.connection())
            db.delete(db.get(Learner, 2))
            db.add(Outgoing(chat_id=2, method="sendMessage", params={}, role="farewell"))
        store.purge()
        with connect(tmp_path, Settings().database_url) as other, pytest.raises(HongbiError, match="in use"):
            other.restore(copy)
    await until(lambda: not query(tmp_path, "SELECT 1 FROM pg_stat_activity WHERE application_name = 'hongbi'"))
    assert query(tmp_path, "SELECT DISTINCT target FROM pairs") == [("migrated",)]
    with connect(tmp_path, Settings().database_url) as store:
        with pytest.raises(HongbiError, match=f"it has {copy}"):
            store.restore("hongbi; DROP TABLE pairs")
        replaced = store.restore(copy)
        with store.transaction() as db:
            assert log(db, 3, "我很高行") > 3
    assert query(tmp_path, "SELECT target FROM pairs ORDER BY id") == [("高兴",), ("1我很高兴",), ("我很高兴",)]
    assert query(tmp_path, f"SELECT DISTINCT target FROM {replaced}.pairs") == [("migrated",)]
