"""Each interface as a process of its own, and what a piece of work costs that process. Linux only."""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from engine import HongbiError

# It tells its own peak, since the one that a parent is told starts from the parent's size.
_MAIN = """
import atexit, sys
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
from bot.cli import main
main()
"""
_HONGBI = (sys.executable, "-c", _MAIN)
_LIBRARY = (sys.executable, str(Path(__file__).with_name("interfaces_library.py")))


@dataclass(frozen=True, slots=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mb: float


def _environment(data: Path, **settings: str) -> dict[str, str]:
    """Without the user's own settings, so that no run has their token or touches their data."""
    kept = {name: value for name, value in os.environ.items() if not name.upper().startswith("HONGBI_")}
    kept.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed Hongbi is compiled.
    own = {"config": os.devnull, "data_dir": str(data), "retraining__nightly": "off", "retraining__weekly": "off"}
    return kept | {f"HONGBI_{name.upper()}": value for name, value in (own | settings).items()}


def command(data: Path, *arguments: object) -> Cost:
    """``hongbi`` with these arguments, from its start to its end."""
    start, words = time.perf_counter(), [*_HONGBI, *map(str, arguments)]
    with subprocess.Popen(words, env=_environment(data), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        assert child.stderr
        said = child.stderr.read().decode()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise HongbiError(f"hongbi {arguments[0]} failed:\n{said}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, _peak_mb(said))


def _peak_mb(status: str) -> float:
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


class Running:
    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self._child, self._process, self._files = child, psutil.Process(child.pid), Path(f"/proc/{child.pid}")

    async def cost(self, work: Callable[[], Awaitable[object]], times: int = 1) -> Cost:
        """The mean times, and the peak of resident memory meanwhile."""
        (self._files / "clear_refs").write_text("5")
        start, cpu = time.perf_counter(), self._cpu()
        for _ in range(times):
            await work()
        seconds, cpu = time.perf_counter() - start, self._cpu() - cpu
        return Cost(seconds / times, cpu / times, _peak_mb((self._files / "status").read_text()))

    def _cpu(self) -> float:
        return sum(self._process.cpu_times()[:2])

    async def line(self, holding: str = "") -> None:
        """Waits until the process writes such a line."""
        assert self._child.stdout
        said = []
        while line := (await self._child.stdout.readline()).decode():
            if holding in line:
                return
            said.append(line)
        raise HongbiError(f"A timed process failed:\n{''.join(said)}")

    async def call(self, job: str, texts: Sequence[str]) -> None:
        """For the library's process."""
        assert self._child.stdin
        self._child.stdin.write(json.dumps([job, texts]).encode() + b"\n")
        await self.line("done")


@asynccontextmanager
async def running(data: Path, *, library: bool = False, **settings: str) -> AsyncIterator[Running]:
    """``hongbi run`` with these settings, or a program that uses the library."""
    words = _LIBRARY if library else (*_HONGBI, "run")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    child = await asyncio.create_subprocess_exec(*words, env=_environment(data, **settings), **pipes)
    try:
        yield Running(child)
    finally:
        if child.returncode is None:
            child.terminate()
        await child.communicate(b"")
