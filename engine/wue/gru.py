"""The recurrent language model: one GRU layer, trained by noise-contrastive estimation."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from engine.wue.lexicon import Background, Floats, Lexicon
from engine.wue.recipe import Recipe
from engine.wue.sampling import MANY, Noise, Progress, Table, bounded, recurrent_steps, sampled_loss

_NEGATIVES = 20


class GruModel(nn.Module):
    """A word's log probability is that of drawing it as noise, and what the state adds. It is never normalised."""

    def __init__(self, lexicon: Lexicon, recipe: Recipe) -> None:
        super().__init__()
        self._lexicon, self._recipe, self._noise = lexicon, recipe, Noise(lexicon)
        self._candidates = torch.tensor(lexicon.ids(lexicon.candidates))
        self.inputs = nn.Parameter(torch.randn(len(lexicon), recipe.gru) * 0.1, requires_grad=False)
        self.outputs = nn.Parameter(torch.zeros(len(lexicon), recipe.gru + 1), requires_grad=False)
        self.gru = nn.GRU(recipe.gru, recipe.gru, batch_first=True)

    def fit(self, background: Background, told: Progress) -> None:
        inputs, outputs, odds = Table(self.inputs, 0.15), Table(self.outputs, 0.08), math.log(_NEGATIVES)
        for ids in recurrent_steps(self, [inputs, outputs], background, self._lexicon, self._recipe, told):
            states = F.pad(self.gru(inputs(ids[:, :-1]))[0], (0, 1), value=1)
            true, false = (states * outputs(ids[:, 1:])).sum(-1), states @ outputs(self._noise.draw(MANY)).T
            torch.autograd.backward(sampled_loss(true - odds, false - odds, _NEGATIVES).sum())

    @torch.inference_mode()
    def scores(self, words: Sequence[str], position: int) -> Floats:
        """The log probability of the clause with each candidate at the position, up to a constant."""
        ids, candidates = bounded(self._lexicon, words), self._candidates
        before = self.gru(self.inputs[ids[: position + 1]])[0][-1]
        total = self.outputs[candidates] @ F.pad(before, (0, 1), value=1) + self._noise.log_shares[candidates]
        states, last = before[None], self.inputs[candidates]
        for word in ids[position + 2 :]:
            states = self._advance(states, last)
            total += states @ self.outputs[word, :-1]
            last = self.inputs[word][None]
        return total.numpy()

    def _advance(self, states: Tensor, inputs: Tensor) -> Tensor:
        """One step of the GRU, in which one state or one input serves all candidates without being copied."""
        weights = dict(self.gru.named_parameters())
        new = F.linear(inputs, weights["weight_ih_l0"], weights["bias_ih_l0"]).chunk(3, -1)
        old = F.linear(states, weights["weight_hh_l0"], weights["bias_hh_l0"]).chunk(3, -1)
        reset, keep = (new[0] + old[0]).sigmoid_(), (new[1] + old[1]).sigmoid_()
        return torch.lerp(torch.addcmul(new[2], reset, old[2]).tanh_(), states, keep)
