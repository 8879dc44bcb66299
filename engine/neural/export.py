"""Merge an adapter into its base model, and write int8 ONNX graphs. Runs as a child process."""

import logging
import platform
import random
import shutil
import sys
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn

from engine.languages import LANGUAGES
from engine.neural.graphs import Graphs
from engine.neural.inputs import Slot, SlotInputs, Tags, Vocabulary, slot_inputs
from engine.neural.levelling import level
from engine.neural.network import Bert, Network
from engine.training.adapter import merge


class _Graph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network


class _Tag(_Graph):
    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        hidden, memory = self.network.bert.encode(ids)
        return *self.network.tag(hidden), *memory


class _Fill(_Graph):
    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        count = len(SlotInputs._fields)
        return (self.network.fill(list(inputs[count:]), inputs[:count]),)


def _merged(base: Path, adapter: Path, vocabulary: Vocabulary) -> Network:
    network = Network(Bert(base, vocabulary))
    merge(network, load_file(adapter))
    return network


def float_graphs(base: Path, adapter: Path, vocabulary: Vocabulary) -> Graphs:
    """The same functions in float torch, as the yardstick for the int8 ones."""

    @torch.inference_mode()
    def run(module: _Graph, *inputs: np.ndarray) -> list[np.ndarray]:
        return [output.numpy() for output in module(*map(torch.from_numpy, inputs))]

    network = _merged(base, adapter, vocabulary)
    return Graphs(partial(run, _Tag(network)), partial(run, _Fill(network)))


@torch.no_grad()
def export(base: Path, adapter: Path, language: str, folder: Path) -> None:
    vocabulary = Vocabulary(base / "vocab.txt", LANGUAGES[language])
    network = _merged(base, adapter, vocabulary)
    network.bert.words.half()
    if network.bert.locality is not None:
        network.bert.locality.grams.half()
    tag, fill, rng = _Tag(network), _Fill(network), random.Random(0)

    def sample() -> tuple[Tensor, tuple[Tensor, ...]]:
        text = "{}，{}。".format(*("".join(rng.choices(vocabulary.alphabet, k=11)) for _ in range(2)))
        ids = torch.tensor([vocabulary.sentence(text)])
        slots = slot_inputs([Slot(1, 2, 2), Slot(4, 4, 3), Slot(14, 15, 1)], ids.shape[1], vocabulary)
        return ids, (*map(torch.tensor, slots), *tag(ids)[len(Tags._fields) :])

    level(network, lambda: [fill(*sample()[1]) for _ in range(8)])
    ids, slots = sample()
    _write(tag, (ids,), folder / "tag.onnx")
    _write(fill, slots, folder / "fill.onnx")
    shutil.copyfile(base / "vocab.txt", folder / "vocab.txt")


def _write(module: _Graph, sample: tuple[Tensor, ...], path: Path) -> None:
    names = [f"input{index}" for index in range(len(sample))]
    free = {name: list(range(min(value.dim(), 2))) for name, value in zip(names, sample, strict=True)}
    floats, quantised = path.with_suffix(".float"), path.with_suffix(".int8")
    torch.onnx.export(module.eval(), sample, floats, input_names=names, dynamic_axes=free, dynamo=False)
    can = torch.cpu.get_capabilities()
    quantize_dynamic(
        floats,
        quantised,
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        weight_type=QuantType.QInt8,
        # Without VNNI, x86 adds up int8 products in 16 bits, which full-range weights overflow.
        reduce_range=platform.machine().lower() in ("x86_64", "amd64")
        and not (can.get("avx512_vnni") or can.get("avx_vnni")),
    )
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(path)
    # Weights in a file of their own are mapped, not parsed, which halves the memory that serving takes.
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", f"{path.stem}.data")
    onnxruntime.InferenceSession(quantised, options)
    floats.unlink()
    quantised.unlink()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    export(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]))
