"""Heavy work in a process of its own, which yields to the bot and never outlives it."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psutil

from bot.learning.runs import Interrupted
from bot.logs import describe
from engine import HongbiError

log = logging.getLogger(__name__)

Tell = Callable[[Any], None]
Work = Callable[[Tell], None]
"""Tells its news and its results as it goes. It must be picklable."""
Runner = Callable[[Work, Tell, threading.Event, float], None]

_POLL = 0.2


def in_process(work: Work, tell: Tell, stop: threading.Event, seconds: float) -> None:
    """For simulations, which have no bot to protect."""
    work(tell)


def in_child(work: Work, tell: Tell, stop: threading.Event, seconds: float) -> None:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_main, args=(work, theirs))
    with ours:
        with theirs:
            child.start()
        try:
            _lower(psutil.Process(child.pid))
            _listen(ours, tell, stop, time.monotonic() + seconds)
        except EOFError:
            child.join()
            if stop.is_set() or child.exitcode in (-signal.SIGINT, -signal.SIGTERM):  # As when a service is stopped.
                raise Interrupted from None
            raise HongbiError(f"Its process died with status {child.exitcode}, perhaps for lack of memory.") from None
        finally:
            if child.is_alive():
                _kill_descendants(child.pid)
                child.kill()
            child.join()
            child.close()


def _listen(pipe: Connection, tell: Tell, stop: threading.Event, deadline: float) -> None:
    while not stop.is_set():
        if time.monotonic() > deadline:
            raise HongbiError("It ran for hours too long, and was stopped; see whether the machine is overloaded.")
        if pipe.poll(_POLL):
            match pipe.recv():
                case None:
                    return
                case HongbiError() as error:
                    raise error
                case news:
                    tell(news)
    raise Interrupted


def _lower(process: psutil.Process) -> None:
    """Last for the processor, and first to be killed if memory runs out. What it starts inherits both."""
    with suppress(psutil.Error, OSError):
        process.nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
        Path(f"/proc/{process.pid}/oom_score_adj").write_text("1000")


def _kill_descendants(pid: int | None) -> None:
    with suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                process.kill()


def explained(error: Exception) -> HongbiError:
    """In words that are safe to store and to send: an unforeseen error's own may quote a user."""
    if isinstance(error, HongbiError):
        return HongbiError(str(error))
    log.error("Retraining failed: %s", describe(error))
    cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
    return HongbiError(f"{cause}; the log has the details.")


def _main(work: Work, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()
    try:
        work(pipe.send)
    except Exception as error:
        pipe.send(explained(error))
    else:
        pipe.send(None)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _kill_descendants(os.getpid())
        os._exit(1)
