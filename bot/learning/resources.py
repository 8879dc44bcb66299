"""Whether this machine has room for a run."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

GB = 10**9
MEMORY = {False: 1.5 * GB, True: 3.5 * GB}
DISK = {False: 0.3 * GB, True: 1.5 * GB}
"""Without and with a new adapter, which must be exported and built."""
MEMORY_A_PAIR = 4000

_OWN_GROUP, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


def shortage(data_dir: Path, cache: Path, pairs: int, *, adapter: bool) -> str | None:
    """What is lacking, as a clause."""
    needs = [("memory", MEMORY[adapter] + pairs * MEMORY_A_PAIR, free_memory())]
    for folder in (data_dir, cache) if adapter else (data_dir,):
        existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        needs.append((f"disk at {folder}", DISK[adapter], shutil.disk_usage(existing).free))
    for what, needed, free in needs:
        if free < needed:
            return f"it needs {needed / GB:.1f} GB of {what}, and {free / GB:.2f} GB is free"
    return None


def free_memory() -> int:
    return min([psutil.virtual_memory().available, *_left_in_groups()])


def _left_in_groups() -> Iterator[int]:
    """A container or a systemd unit may be allowed far less than the machine has."""
    with suppress(OSError):
        own = Path(_OWN_GROUP.read_text().rpartition("0::/")[2].strip())
        for group in (_GROUPS / path for path in (own, *own.parents)):
            with suppress(OSError, ValueError):  # "max" is no limit.
                limit, used = (int((group / name).read_text()) for name in ("memory.max", "memory.current"))
                counts = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
                yield limit - used + int(counts.get("inactive_file", 0))
