"""The files of a model and of its checkpoints. They are plain data, and each appears whole or not at all."""

import json
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors.torch import load_file, save_file
from torch import nn

from engine.files import atomically

Network = TypeVar("Network", bound=nn.Module)


def once(path: Path, write: Callable[[Path], object]) -> Path:
    """Written only if an earlier run has not left it there. Either way, torch's random numbers go on the same."""
    if not path.exists():
        with atomically(path) as scratch, torch.random.fork_rng(devices=[]):
            write(scratch)
    return path


def write_json(path: Path, data: object) -> None:
    """A dataclass becomes the list of its fields."""
    path.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=_values), encoding="utf-8")


def _values(instance: Any) -> list[Any]:
    return [getattr(instance, field.name) for field in fields(instance)]


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def write_weights(path: Path, network: nn.Module) -> None:
    save_file(network.state_dict(), path)


def with_weights(build: Callable[[], Network], path: Path) -> Network:
    with torch.random.fork_rng(devices=[]):
        network = build()
    network.load_state_dict(load_file(path))
    return network.eval()
