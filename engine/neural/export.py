"""Merge an adapter into its base model, and write int8 ONNX graphs. Runs as a child process."""

import logging
import platform
import shutil
import sys
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn

from engine.languages import LANGUAGES
from engine.neural.graphs import Graphs, Run
from engine.neural.inputs import Slot, SlotInputs, Tags, Vocabulary, slot_inputs
from engine.neural.network import Bert, Network
from engine.training.adapter import merge


class _Graph(nn.Module):
    def __init__(self, model: nn.Module, function: Callable[..., tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.model, self._function = model, function

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self._function(self.model, *inputs)


def _tag(network: Network, ids: Tensor) -> tuple[Tensor, ...]:
    hidden, memory = network.bert.encode(ids)
    return *network.tag(hidden), *memory


def _fill(network: Network, *inputs: Tensor) -> tuple[Tensor, ...]:
    count = len(SlotInputs._fields)
    return (network.fill(list(inputs[count:]), *inputs[:count]),)


def _judge(bert: Bert, ids: Tensor, asked: Tensor) -> tuple[Tensor, ...]:
    hidden, _ = bert.encode(ids, padded=True)
    return (bert.predict(hidden.flatten(0, 1)[asked]).log_softmax(-1),)


def _modules(base: Path, adapter: Path, vocabulary: Vocabulary) -> dict[str, _Graph]:
    network = Network(Bert(base, vocabulary))
    merge(network, load_file(adapter))
    plain = Bert(base, vocabulary)
    return {"tag": _Graph(network, _tag), "fill": _Graph(network, _fill), "judge": _Graph(plain, _judge)}


def float_graphs(base: Path, adapter: Path, vocabulary: Vocabulary) -> Graphs:
    """The same three functions in float torch, as the yardstick for the int8 ones."""

    @torch.inference_mode()
    def run(module: _Graph, *inputs: np.ndarray) -> list[np.ndarray]:
        return [output.numpy() for output in module(*map(torch.from_numpy, inputs))]

    runs: dict[str, Run] = {name: partial(run, module) for name, module in _modules(base, adapter, vocabulary).items()}
    return Graphs(**runs)


def export(base: Path, adapter: Path, language: str, folder: Path) -> None:
    vocabulary = Vocabulary(base / "vocab.txt", LANGUAGES[language])
    modules = _modules(base, adapter, vocabulary)
    for module in modules.values():
        for part in module.modules():
            if isinstance(part, Bert):
                part.words.half()
    ids = torch.tensor([vocabulary.sentence("".join(vocabulary.alphabet[:9]))])
    slots = slot_inputs([Slot(1, 2, 2), Slot(4, 4, 3)], *ids.shape, vocabulary)
    with torch.no_grad():
        memory = modules["tag"](ids)[len(Tags._fields) :]
    samples = {
        "tag": (ids,),
        "fill": (*map(torch.tensor, slots), *memory),
        "judge": (ids.repeat(2, 1), torch.tensor([1, 2, 3])),
    }
    for name, module in modules.items():
        _write(module, samples[name], folder / f"{name}.onnx")
    shutil.copyfile(base / "vocab.txt", folder / "vocab.txt")


def _write(module: _Graph, sample: tuple[Tensor, ...], path: Path) -> None:
    names = [f"input{index}" for index in range(len(sample))]
    free = {name: list(range(min(value.dim(), 2))) for name, value in zip(names, sample, strict=True)}
    floats, quantised = path.with_suffix(".float"), path.with_suffix(".int8")
    with torch.no_grad():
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
    onnxruntime.InferenceSession(quantised, options)
    floats.unlink()
    quantised.unlink()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    export(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]))
