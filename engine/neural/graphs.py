"""The two int8 graphs: built once into the cache, and run with ONNX Runtime."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import onnxruntime
from filelock import FileLock

from engine.bundle import digest
from engine.errors import ModelError
from engine.files import atomically
from engine.neural.base_model import base_folder

Run = Callable[..., list[Any]]

_LAYOUT = "2"
"""Changes whenever the export does, so that no stale build is used."""


@dataclass(frozen=True, slots=True)
class Graphs:
    """Each run holds one window only: quantisation shares its scales across a run, so any other
    text in it would change the result.
    """

    tag: Run
    """A sentence's ids, to its ``Tags`` and then each layer's memory."""
    fill: Run
    """``SlotInputs`` and that memory, to each slot's log probabilities."""

    @classmethod
    def open(cls, folder: Path, threads: int) -> "Graphs":
        return cls(_session(folder / "tag.onnx", threads), _session(folder / "fill.onnx", threads))


def _session(path: Path, threads: int) -> Run:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False
    options.intra_op_num_threads = threads
    # The sessions take turns; one whose threads spin on after its run would slow the next.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    try:
        session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its exceptions share no narrower base.
        raise ModelError(f"The built model is damaged; delete {path.parent} and it will be built again.") from error
    names = [given.name for given in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))


def build_folder(adapter: Path, base_model: str, language: str, cache: Path) -> Path:
    """A base that lies beside its adapter belongs to it, so copies of that model share one build."""
    base = "" if Path(base_model).parent == adapter.parent else base_model
    return cache / f"{language}-{digest(adapter, base, _LAYOUT, version('onnxruntime'))}"


def built(adapter: Path, base_model: str, language: str, cache: Path, notify: Callable[[str], None]) -> Path:
    """The folder of this adapter's graphs and vocabulary, built first if need be."""
    folder = build_folder(adapter, base_model, language, cache)
    if folder.exists():
        return folder
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "build.lock"):
            if not folder.exists():
                for leftover in cache.glob(f".{language}-*"):
                    shutil.rmtree(leftover)
                if not Path(base_model).is_dir():
                    notify(f"Fetching {base_model}, unless it is here already.")
                base = base_folder(base_model)
                notify("Building the model for this machine. This happens once, and takes about a minute.")
                with atomically(folder) as scratch:
                    scratch.mkdir()
                    _export(base, adapter, language, scratch)
    except OSError as error:
        raise ModelError(f"Cannot write the model to {cache} ({error.strerror}); make room or allow it.") from error
    return folder


def _export(base: Path, adapter: Path, language: str, folder: Path) -> None:
    # -P: a folder called "engine" in the working directory must not stand in for this package.
    command = [sys.executable, "-P", "-m", "engine.neural.export", str(base), str(adapter), language, str(folder)]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if child.returncode:
        cause = "it was killed" if child.returncode < 0 else child.stderr.strip().rpartition("\n")[2]
        raise ModelError(f"Building the model failed ({cause}); free 3.5 GB of memory and 1 GB of disk, and try again.")
