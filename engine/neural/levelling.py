"""Make a network fit for int8, without changing what it computes.

Quantisation gives all of a product's input one scale, and a few of BERT's channels and tokens are
hundreds of times larger than the rest, which are then rounded away.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from engine.neural.network import Network

_LEAST = 1e-2


class _ByChannel(nn.Module):
    """Splits each channel's range evenly between the input and the weights (SmoothQuant)."""

    def __init__(self, linear: nn.Linear, peaks: Tensor) -> None:
        super().__init__()
        scale = (peaks.clamp_min(_LEAST) / linear.weight.abs().amax(0).clamp_min(_LEAST)).sqrt()
        self.linear, self.shrink = linear, nn.Buffer(1 / scale)
        linear.weight = nn.Parameter(linear.weight * scale)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.linear(x * self.shrink)
        return y


class _ByToken(nn.Module):
    """Scales each token by its own peak. It follows GELU, whose negative values are small."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = nn.Buffer(linear.weight.T.contiguous()), linear.bias

    def forward(self, x: Tensor) -> Tensor:
        peak = x.amax(-1, keepdim=True).clamp_min(1)
        return (x * peak.reciprocal()) @ self.weight * peak + self.bias


@torch.no_grad()
def level(network: Network, exercise: Callable[[], object]) -> None:
    """``exercise`` runs the network on any text: the large channels are the same whatever it says."""
    linears = {name: module for name, module in network.named_modules() if isinstance(module, nn.Linear)}
    peaks = {linear: torch.zeros(linear.in_features) for linear in linears.values()}

    def note(linear: nn.Linear, inputs: tuple[Tensor]) -> None:
        peaks[linear] = peaks[linear].maximum(inputs[0].abs().flatten(0, -2).amax(0))

    hooks = [linear.register_forward_pre_hook(note) for linear in peaks]
    exercise()
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        if name.endswith(".down"):
            network.set_submodule(name, _ByToken(linear))
        elif not name.endswith(".out"):  # Attention's output is level already.
            network.set_submodule(name, _ByChannel(linear, peaks[linear]))
