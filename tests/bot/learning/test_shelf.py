"""Replicas that share a database, and no disk."""

import pytest
from sqlalchemy import delete

from bot.learning import runs
from bot.learning.registry import Registry
from bot.learning.shelf import is_intact
from bot.store.tables import Learner
from tests.databases import opened

pytestmark = pytest.mark.usefixtures("postgres")


@pytest.fixture
def other(school, tmp_path):
    with opened(tmp_path / "other") as store:
        yield Registry(school.settings.model_copy(update={"data_dir": store.data_dir}), store)


def test_another_replica_serves_what_one_promotes_and_drops_what_it_withdraws(school, other):
    version = school.learn("秘密")
    copy = other.in_service("zh")
    assert (copy.folder, is_intact(copy)) == (other.shelf.folder / version, True)
    other.tidy()
    assert is_intact(copy)
    school.execute(delete(Learner))
    school.job().retrain()
    other.tidy()
    assert other.in_service("zh") == other.starts["zh"]
    with other.store.transaction() as db:
        assert (list(other.shelf.folder.iterdir()), other.shelf.has(db, version)) == ([], False)


def test_a_damaged_copy_is_fetched_again(school, other):
    version = school.learn("对")
    other.in_service("zh").adapter.write_text("torn")
    other.prune()
    assert (school.serving, is_intact(other.in_service("zh"))) == (version, True)


def test_one_replica_retrains_and_only_a_dead_runs_draft_is_tidied_away(school, other):
    def meanwhile():
        school.registry.tidy()
        with pytest.raises(runs.UnderWayError), other.store.transaction() as db:
            runs.begin(db, "manual")

    school.during = meanwhile
    assert school.learn("对") != other.starts["zh"].version
    draft = other.shelf.draft()
    other.tidy()
    assert not draft.folder.parent.exists()
