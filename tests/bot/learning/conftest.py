import pytest

from bot.learning import resources
from tests.bot.learning.school import School
from tests.databases import opened


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(resources, "free_memory", lambda: 8 * resources.GB)
    monkeypatch.setattr(resources, "DISK", {False: 0, True: 0})
    with opened(tmp_path / "data") as store:
        school = School(store, tmp_path)
        monkeypatch.setattr("engine.retraining.run.retrain", school.train)
        monkeypatch.setattr("engine.retraining.gate.judge", school.judge)
        yield school
