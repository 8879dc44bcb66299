"""Moving to PostgreSQL, and the other commands there."""

import shutil

import pytest
from sqlalchemy import delete, select

from bot.learning.registry import Registry
from bot.review import rulings
from bot.review.record import Reviewer
from bot.settings import load_settings
from bot.store import Pair, open_store
from bot.store.tables import Base, Group, Incoming, Outgoing
from tests.bot.learning.school import make_model
from tests.databases import PASSWORD, opened, query
from tests.reviewed import log


def contents(store):
    with store.transaction() as db:
        return {name: sorted(map(repr, db.execute(select(table)))) for name, table in Base.metadata.tables.items()}


@pytest.fixture
def old(postgres, tmp_path):
    """A SQLite database in use for a while, whose last pair was undone, with a retrained model in service."""
    settings = load_settings().model_copy(update={"models": [make_model(tmp_path / "start", "shipped").folder]})
    settings = settings.model_copy(update={"languages": ("zh",)})
    with open_store(settings.data_dir) as store:
        registry = Registry(settings, store)
        draft = make_model(registry.shelf.draft().folder, "learnt")
        version = draft.version
        registry.shelf.put(draft)
        with store.transaction() as db:
            ids = [log(db, 1 << 40, "我很高行", rank) for rank in (1, None, 2)]
            rulings.edit(db, Reviewer("Dee", 900), ids[0], "我很开心")
            db.execute(delete(Pair).filter_by(id=ids[-1]))
            db.add(Outgoing(chat_id=-5, method="sendPhoto", params={"caption": "图"}, file=b"\0\xff"))
            db.add_all([Group(id=-5, cooldown=1), Incoming(key="1"), Incoming(key="2", payload={"a": 1}, lane=1)])
            model = registry.entry(db, "zh", version)
            model.origin = "tables"
            registry.serve(db, model)
        return settings, contents(store), version


def test_everything_moves_and_ids_go_on(hongbi, old):
    settings, before, version = old
    assert "hongbi move-database" in hongbi("export").err
    said = hongbi("move-database")
    assert (said.status, "2 are pairs" in said.out, PASSWORD in said.out) == (0, True, False)
    assert [path.name.partition(".")[2] for path in settings.data_dir.rglob("*.db*")] == ["before-move.db"]
    assert "no database" in hongbi("move-database").err
    shutil.rmtree(settings.data_dir)
    with opened(settings.data_dir) as store:
        assert contents(store) | {"model_files": []} == before
        served = Registry(settings, store).in_service("zh")
        assert (served.version, served.adapter.read_text()) == (version, "learnt")
        with store.transaction() as db:
            assert log(db, 2, "我很高行") == 4
    assert query(settings.data_dir, "SELECT key FROM inbox WHERE payload IS NULL") == [("1",)]


def test_a_move_that_cannot_be_whole_changes_nothing(hongbi, old, tmp_path):
    folder = old[0].data_dir
    with open_store(folder):
        assert "stop the bot" in hongbi("move-database").err
    with open_store(folder) as store, store.transaction() as db:
        log(db, 2, "\0我很高行")
    assert "NUL" in hongbi("move-database").err
    assert query(folder, "SELECT 1 FROM pg_tables WHERE schemaname = 'hongbi'") == []
    with opened(tmp_path) as store, store.transaction() as db:
        log(db, 3, "我很高行")
    assert "data already" in hongbi("move-database").err
    with open_store(folder) as store:
        assert len(list(store.pairs(approved_only=False))) == 3


def test_the_other_commands_work_there_and_leave_no_file(hongbi, postgres):
    assert hongbi("import", "-", "--format", "tsv", "--approve", stdin="高行\t高兴".encode()).status == 0
    assert hongbi("export").out == "高行\t高兴\n"
    assert '"target": "高兴"' in hongbi("export", "--format", "jsonl").out
    assert "/console/sign-in" in hongbi("console").out
    assert "serving" in hongbi("models").out
    refused = hongbi("backup")
    assert (refused.status, "pg_dump" in refused.err, PASSWORD in refused.err) == (1, True, False)
    assert "pg_restore" in hongbi("restore", "hongbi.dump").err
    assert list(load_settings().data_dir.iterdir()) == []
