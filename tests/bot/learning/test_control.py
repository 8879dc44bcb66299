import threading
from functools import partial

import pytest
from sqlalchemy import delete, insert

from bot.learning import schedule
from bot.learning.control import Control
from bot.learning.job import Job
from bot.learning.runs import Interrupted, UnderWayError
from bot.learning.serving import Serving
from bot.store.models import Duty
from bot.store.tables import Term
from engine import ModelError
from tests.bot.learning.school import open_scripted
from tests.stand_in.stage import until


@pytest.fixture
def control(school):
    return Control(school.registry, Serving(school.registry, open_scripted))


async def test_the_corrector_follows_what_another_process_changes(school, control, monkeypatch):
    monkeypatch.setattr(schedule, "FOLLOW_SECONDS", 0.01)
    with schedule.scheduled(control):
        version = school.learn("甲")
        await until(lambda: control.serving.version == version)
        school.execute(insert(Term).values(language="zh", text="高行"))
        await until(lambda: not control.serving.check("我很高行。").flagged)
        school.execute(delete(Term))
        control.refresh()
        assert control.serving.check("我很高行。").flagged


def test_the_consoles_changes_are_in_service_on_return(school, control):
    start, version = school.serving, school.learn("甲")
    control.roll_back("zh")
    assert control.serving.version == start
    control.promote(version)
    assert control.serving.version == version


def test_a_model_that_cannot_be_opened_never_stops_the_bot(school, control):
    start = school.serving
    school.learn("坏")
    with pytest.raises(ModelError, match=f"{start} still answers"):
        control.serving.follow()
    assert Serving(school.registry, open_scripted).version == start


async def test_a_missed_run_begins_at_start_and_stops_with_the_service(school, control, monkeypatch):
    working = threading.Event()

    def endless(work, tell, stop, seconds):
        working.set()
        stop.wait()
        raise Interrupted

    monkeypatch.setattr("bot.learning.control.Job", partial(Job, runner=endless))
    school.add("甲")
    school.execute(insert(Duty).values(name="nightly", begun_at=0, basis=school.serving))
    with schedule.scheduled(control):
        await until(working.is_set)
        with pytest.raises(UnderWayError):
            control.retrain()
    assert [(run.cause, run.outcome) for run in control.runs()] == [("nightly", "interrupted")]
    assert school.shelved == set()
