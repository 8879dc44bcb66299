"""What a model that starts from nothing is told about neighbours, since it would take long to find out."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

_REACH = 12
_GRAM_SIZE = 64
_GAIN = 10.0


class Locality(nn.Module):
    """Hashed embeddings of character pairs and triples, and a bias on attention for each distance."""

    def __init__(self, buckets: int, size: int, depth: int, heads: int) -> None:
        super().__init__()
        self.grams = nn.Embedding(2 * buckets, _GRAM_SIZE, sparse=True)
        self.mix: nn.Module = nn.Linear(3 * _GRAM_SIZE, size)
        # Half the heads start by looking back and half ahead, some to the next character only and some far.
        offsets = torch.arange(-_REACH, _REACH + 1) * torch.tensor([-1, 1]).repeat(heads // 2)[:, None]
        slopes = (2.0 / 4.0 ** (torch.arange(heads) // 2))[:, None]
        nearness = -slopes * (offsets - 1).abs() - 2.0 * (offsets < 1)
        self.nearness = nn.Parameter(nearness.repeat(depth, 1, 1) / _GAIN)

    def embed(self, ids: Tensor, like: Tensor) -> Tensor:
        buckets = self.grams.num_embeddings // 2
        padded = F.pad(ids, (1, 1))
        pairs = padded[:, :-1] * 7919 + padded[:, 1:]
        triples = (pairs[:, :-1] * 6271 + padded[:, 2:]) % buckets + buckets
        grams = self.grams(torch.stack([pairs[:, :-1] % buckets, pairs[:, 1:] % buckets, triples], -1))
        mixed: Tensor = self.mix(grams.flatten(2).to(like.dtype))
        return mixed

    def biases(self, length: int) -> Tensor:
        """For each layer and head, between each two tokens."""
        at = torch.arange(length)
        return _GAIN * self.nearness[:, :, (at - at[:, None]).clamp(-_REACH, _REACH) + _REACH]
