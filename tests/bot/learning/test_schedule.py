from datetime import datetime
from types import SimpleNamespace

import pytest
from sqlalchemy import select, update

from bot import cron
from bot.learning import runs
from bot.learning.schedule import TRIES, Schedule
from bot.store.models import Run
from bot.store.tables import Notice
from tests.bot.learning.school import make_model


def at(day, hour):
    """In March 2027, whose first day is a Monday."""
    return datetime(2027, 3, day, hour, tzinfo=cron.zone()).timestamp()


@pytest.fixture
def look(school):
    """Starts the service anew at that time, and gives the causes of the runs that it began."""

    def attend(now, crash=False):
        begun = []

        def carry_out(run, adapter):
            begun.append(run.cause)
            if not crash:
                school.job().retrain(adapter=adapter, run=run)

        Schedule(SimpleNamespace(registry=school.registry, carry_out=carry_out)).attend(now)
        if crash:
            school.execute(update(Run).values(seen_at=0))
        return begun

    assert attend(at(2, 12)) == []
    return attend


def test_a_job_runs_once_at_its_time_however_often_the_bot_restarts(look):
    assert [look(now) for now in (at(3, 3) - 1, at(3, 3), at(3, 3), at(3, 20))] == [[], ["nightly"], [], []]


def test_weeks_of_missed_runs_are_made_up_once(look):
    assert [look(at(24, 12)), look(at(24, 13))] == [["weekly", "nightly"], []]


def test_a_run_that_was_cut_short_is_made_up(look):
    assert [look(at(3, 3), crash=True), look(at(3, 4)), look(at(3, 5))] == [["nightly"], ["nightly"], []]


def test_a_run_that_keeps_crashing_waits_for_its_next_time(look):
    assert [look(at(3, 3 + hour), crash=True) for hour in range(TRIES + 1)] == [["nightly"]] * TRIES + [[]]
    assert look(at(4, 3)) == ["nightly"]


def test_a_job_waits_for_a_run_in_hand(look, school):
    with school.store.transaction() as db:
        run = runs.begin(db, "manual")
    assert look(at(3, 3)) == []
    school.job().retrain(run=run)
    assert look(at(3, 4)) == ["nightly"]


def test_a_new_starting_model_is_taught_at_once(look, school):
    school.configure(models=[make_model(school.folder / "newer", "newer").folder])
    assert [look(at(2, 13)), look(at(2, 14))] == [["nightly"], []]


def test_the_digest_goes_once_and_retraining_can_be_off(look, school):
    school.configure(telegram={"token": "1:a", "maintainers": [7]}, retraining={"nightly": "off", "weekly": "off"})
    assert [look(now) for now in (at(2, 13), at(8, 8), at(8, 9), at(8, 10))] == [[]] * 4
    with school.store.transaction() as db:
        assert db.scalars(select(Notice.key)).all() == ["digest"]
