"""The chance that an edit is right: a small network, fitted by scikit-learn and run with NumPy."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from engine.neural.inputs import Floats


@dataclass(frozen=True, slots=True)
class Ranker:
    low: Floats
    high: Floats
    """Each feature is held to the range that the ranker was fitted on."""
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        return cls(**load(path.read_bytes()))

    def save(self, path: Path) -> None:
        path.write_bytes(save({name: np.ascontiguousarray(value, np.float32) for name, value in asdict(self).items()}))

    def units(self, rows: Floats) -> Floats:
        units: Floats = np.maximum(rows.clip(self.low, self.high) @ self.hidden + self.hidden_bias, 0)
        return units

    def logits(self, rows: Floats) -> Floats:
        logits: Floats = self.units(rows) @ self.output + self.output_bias
        return logits

    def chances(self, rows: Floats) -> list[float]:
        chances: list[float] = np.exp(-np.logaddexp(0, -self.logits(rows))).tolist()
        return chances
