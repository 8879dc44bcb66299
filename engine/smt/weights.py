"""What tuning decides: the one file that this engine adds to a model's tables."""

from dataclasses import dataclass

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from engine.bundle import Bundle
from engine.errors import ModelError
from engine.ngram.kneser_ney import Floats
from engine.result import THRESHOLDS, Strictness
from engine.smt.lattice import FEATURES

FILE = "smt.safetensors"


@dataclass(frozen=True, slots=True)
class Weights:
    features: Floats
    """One for each of ``FEATURES``."""
    cuts: dict[Strictness, float]
    """The evidence from which each strictness flags a segment."""

    @classmethod
    def load(cls, bundle: Bundle) -> "Weights":
        try:
            named = {name: value.item() for name, value in load((bundle.folder / FILE).read_bytes()).items()}
            return cls(np.array([named[name] for name in FEATURES]), {level: named[level] for level in THRESHOLDS})
        except (OSError, SafetensorError, KeyError, ValueError) as error:
            raise ModelError(
                f"{bundle.folder / FILE} is missing or damaged; make the model again with `hongbi train --engine smt`."
            ) from error

    def save(self, bundle: Bundle) -> None:
        named = [*zip(FEATURES, self.features, strict=True), *self.cuts.items()]
        (bundle.folder / FILE).write_bytes(save({name: np.array([value]) for name, value in named}))
