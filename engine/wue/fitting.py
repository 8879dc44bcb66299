"""The training loop of stages 2 and 3."""

import copy
from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn

BATCH = 32
_PATIENCE, _MOST_EPOCHS = 4, 40
"""The thesis waits two epochs, of a larger training set and with a steadier validation set."""


def fit(
    network: nn.Module,
    optimizer: torch.optim.Optimizer,
    losses: Callable[[], Iterable[Tensor]],
    accuracy: Callable[[], float],
) -> None:
    """Epochs of ``losses`` until the validation accuracy stops rising. The network is left at its best."""
    best, best_epoch, weights = -1.0, 0, network.state_dict()
    for epoch in range(_MOST_EPOCHS):
        network.train()
        for loss in losses():
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            optimizer.step()
        network.eval()
        if (reached := accuracy()) > best:
            best, best_epoch, weights = reached, epoch, copy.deepcopy(network.state_dict())
        elif epoch - best_epoch >= _PATIENCE:
            break
    network.load_state_dict(weights)
