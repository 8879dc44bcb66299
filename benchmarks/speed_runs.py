"""Timed runs through the library, the command line and the try-it page, each in a fresh process."""

import http.client
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import IO
from urllib.parse import urlencode

from speed_peer import peer_python
from speed_worker import WARM_UP

from engine import HongbiError
from engine.languages.zh import Chinese
from engine.neural.base_model import base_folder

_HONGBI = (sys.executable, "-c", "from bot.cli import main; main()")
_WORKER = str(Path(__file__).with_name("speed_worker.py"))
_LOOPBACK = "127.0.0.1"
_PATIENCE = 120


@dataclass(frozen=True, slots=True)
class Run:
    """``seconds`` has one figure for each text, or one for them all. ``answers`` has None for a failure."""

    seconds: list[float]
    peak_mb: float
    answers: Sequence[str | None] = ()


class _Child:
    def __init__(self, process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
        assert process.stdout
        self.process, self.output, self._log = process, process.stdout, log

    def finish(self) -> float:
        """Waits for a good end, and gives the peak resident memory in MB."""
        _, status, usage = os.wait4(self.process.pid, 0)
        self.process.returncode = os.waitstatus_to_exitcode(status)
        if self.process.returncode:
            raise self.failure()
        return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6

    def failure(self) -> HongbiError:
        self._log.seek(0)
        return HongbiError(f"A timed process failed:\n{self._log.read().decode(errors='replace')[-2000:]}")

    def resident_mb(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) * 1024 / 1e6


@contextmanager
def _child(command: Sequence[str], given: str = "", **settings: str) -> Iterator[_Child]:
    """It runs in a scratch folder, with ``given`` in the file ``input`` and on standard input.

    The user's own settings are left out, so no run has a Telegram token or touches their data.
    """
    with tempfile.TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if not name.upper().startswith("HONGBI_")}
        environment |= {"HONGBI_CONFIG": os.devnull, "HONGBI_DATA_DIR": folder, **settings}
        path = Path(folder) / "input"
        path.write_text(given, encoding="utf-8")
        with (
            path.open("rb") as stdin,
            tempfile.TemporaryFile() as log,
            subprocess.Popen(
                command, cwd=folder, env=environment, stdin=stdin, stdout=subprocess.PIPE, stderr=log
            ) as process,
        ):
            try:
                yield _Child(process, log)
            finally:
                process.kill()


def library(system: str, job: str, texts: Sequence[str]) -> Run:
    is_peer = system == "peer"
    model = str(base_folder(Chinese.base_model)) if is_peer else ""
    request = json.dumps({"system": system, "job": job, "texts": texts, "peer_model": model})
    with _child([str(peer_python()) if is_peer else sys.executable, _WORKER], request) as child:
        output = child.output.read()
        peak = child.finish()
    return Run(peak_mb=peak, **json.loads(output.splitlines()[-1]))


def _check_file(texts: Sequence[str]) -> AbstractContextManager[_Child]:
    return _child([*_HONGBI, "check", "--json", "--file", "input"], "\n".join(texts) + "\n")


def command_line(texts: Sequence[str]) -> Run:
    """``hongbi check --json --file``, from its start to its last answer."""
    with _check_file(texts) as child:
        start = time.perf_counter()
        ends = [time.perf_counter() for _ in child.output]
        peak = child.finish()
    return Run([ends[-1] - start], peak)


def start_up(times: int = 3) -> float:
    """The median seconds from starting the command to its answer for one sentence."""
    return median(command_line([WARM_UP]).seconds[0] for _ in range(times))


def memory(texts: Sequence[str], samples: int = 10) -> tuple[dict[int, float], float]:
    """Resident MB after each tenth of a file's lines but the last, and the peak over them all."""
    marks = {len(texts) * part // samples for part in range(1, samples)}
    with _check_file(texts) as child:
        found = {done: child.resident_mb() for done, _ in enumerate(child.output, 1) if done in marks}
        return found, child.finish()


def page(texts: Sequence[str]) -> tuple[Run, float, float]:
    """``hongbi run`` asked about each text in turn; the seconds to its first answer; and its resident MB at the end."""
    with socket.create_server((_LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    with (
        _child(
            [*_HONGBI, "run"], HONGBI_LANGUAGES="zh", HONGBI_WEB__HOST=_LOOPBACK, HONGBI_WEB__PORT=str(port)
        ) as child,
        closing(http.client.HTTPConnection(_LOOPBACK, port, timeout=_PATIENCE)) as connection,
    ):
        start = time.perf_counter()
        try:
            while not _connects(connection):
                if child.process.poll() is not None or time.perf_counter() - start > _PATIENCE:
                    raise child.failure()
                time.sleep(0.02)
            _post(connection, WARM_UP)
            ready = time.perf_counter() - start
            seconds = [_post(connection, text) for text in texts]
        except OSError as error:
            raise child.failure() from error
        resident = child.resident_mb()
        child.process.terminate()
        return Run(seconds, child.finish()), ready, resident


def _connects(connection: http.client.HTTPConnection) -> bool:
    try:
        connection.connect()
    except ConnectionRefusedError:
        return False
    return True


def _post(connection: http.client.HTTPConnection, text: str) -> float:
    start = time.perf_counter()
    connection.request("POST", "/", urlencode({"text": text}), {"Content-Type": "application/x-www-form-urlencoded"})
    response = connection.getresponse()
    response.read()
    if response.status != http.HTTPStatus.OK:
        raise HongbiError(f"The page answered {response.status} for {text}")
    return time.perf_counter() - start
