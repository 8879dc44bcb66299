"""Low-rank adapters (LoRA) over frozen linear layers, as fast as the CPU allows."""

from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

from engine.neural.network import Bert

_SCALE = 2.0


def _quantise(x: Tensor) -> tuple[Tensor, Tensor]:
    x = x.float()
    scale = x.abs().amax(1, keepdim=True).clamp_min(1e-20) / 127
    return (x * (1 / scale)).round().to(torch.int8), scale


def _rescale(product: Tensor, rows: Tensor, columns: Tensor, bias: Tensor) -> Tensor:
    return (product * rows * columns + bias).bfloat16()


@cache
def _fused(function: Callable[..., Any]) -> Callable[..., Any]:
    return torch.compile(function, dynamic=True)


class _Frozen:
    """``x @ weight.T + bias``. With ``int8``, both sides are quantised row by row."""

    def __init__(self, weight: Tensor, bias: Tensor, int8: bool) -> None:
        self._bias, self._int8 = bias, int8
        if int8:
            weight, scales = _quantise(weight)
            self._scales = scales.flatten()
        self._weight = weight.T.contiguous()

    def __call__(self, x: Tensor) -> Tensor:
        if not self._int8:
            return torch.addmm(self._bias, x, self._weight)
        quantised, scales = _fused(_quantise)(x)
        y: Tensor = _fused(_rescale)(torch._int_mm(quantised, self._weight), scales, self._scales, self._bias)
        return y


class _Product(torch.autograd.Function):
    """Written out so that each direction is one frozen product and one update in place."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, a: Tensor, b: Tensor, layer: "Adapted") -> Tensor:
        low = x @ a
        ctx.save_for_backward(x, a, b, low)
        ctx.layer = layer
        return layer.forwards(x.detach()).addmm_(low, b, alpha=_SCALE)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, a, b, low = ctx.saved_tensors
        gradient = gradients[0].contiguous()
        back = gradient @ b.T * _SCALE
        to_x = ctx.layer.backwards(gradient).addmm_(back, a.T) if ctx.needs_input_grad[0] else None
        return to_x, (back.T @ x).T, (low.T * _SCALE) @ gradient, None


class Adapted(nn.Module):
    """At rank 0 the layer stays as it is, and is only faster."""

    def __init__(self, linear: nn.Linear, rank: int, int8: bool) -> None:
        super().__init__()
        weight = linear.weight.detach()
        self.forwards = _Frozen(weight, linear.bias.detach(), int8)
        self.backwards = _Frozen(weight.T, weight.new_zeros(linear.in_features), int8)
        a = torch.randn(linear.in_features, rank) * (3 * linear.in_features) ** -0.5
        self.a = nn.Parameter(a, requires_grad=rank > 0)
        self.b = nn.Parameter(torch.zeros(rank, linear.out_features), requires_grad=rank > 0)

    def forward(self, x: Tensor) -> Tensor:
        rows = x.reshape(-1, x.shape[-1])
        y: Tensor = _Product.apply(rows, self.a.to(x.dtype), self.b.to(x.dtype), self)  # type: ignore[no-untyped-call]
        return y.view(*x.shape[:-1], -1)


def adapt(bert: Bert, rank: int, int8: bool) -> None:
    """Put an adapter on the linear layers, but for the output's and the lowest quarter."""
    lowest = tuple(f"layers.{index}." for index in range(bert.depth // 4))
    for name, module in list(bert.named_modules()):
        if isinstance(module, nn.Linear) and module is not bert.letters:
            bert.set_submodule(name, Adapted(module, 0 if name.startswith(lowest) else rank, int8))


def merge(network: nn.Module, trained: dict[str, Tensor]) -> None:
    """Load trained weights into a network that has no adapters, adding those to their layers."""
    with torch.no_grad():
        for name, value in trained.items():
            layer, _, leaf = name.rpartition(".")
            if leaf == "a":
                update = value.float() @ trained[f"{layer}.b"].float()
                network.get_parameter(f"{layer}.weight").add_(update.T, alpha=_SCALE)
            elif leaf != "b":
                network.get_parameter(name).copy_(value)
