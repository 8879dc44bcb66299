import asyncio
import os
import sys
import threading
from contextlib import suppress

import psutil
import pytest

from bot.learning.child import in_child
from bot.learning.runs import Interrupted
from engine import HongbiError
from tests.bot.learning import works
from tests.stand_in.stage import until


def gone(pids):
    for pid in pids.split():
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE:
                return False
    return True


def test_work_is_done_elsewhere_at_the_lowest_priority():
    heard = []
    in_child(works.introduce, heard.append, threading.Event(), 600)
    assert [(pid != os.getpid(), niceness) for pid, niceness in heard] == [(True, 19)]


def test_a_killed_child_gets_a_sentence():
    with pytest.raises(HongbiError, match="lack of memory"):
        in_child(works.die, print, threading.Event(), 600)


async def test_stopping_ends_the_child_and_what_it_started():
    stop, heard = threading.Event(), []
    with pytest.raises(Interrupted):
        in_child(works.linger, lambda pids: (heard.append(pids), stop.set()), stop, 600)
    await until(lambda: gone(heard[0]))


async def test_nothing_outlives_a_killed_parent(pytestconfig):
    command = sys.executable, "-m", works.__name__
    parent = await asyncio.create_subprocess_exec(*command, cwd=pytestconfig.rootpath, stdout=asyncio.subprocess.PIPE)
    pids = (await parent.stdout.readline()).decode()
    assert not gone(pids)
    parent.kill()
    await until(lambda: gone(pids))
    await parent.communicate()
