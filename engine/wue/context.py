"""Context2vec (Melamud et al., 2016): a vector for a blank, near those of the words that could fill it."""

from collections.abc import Sequence
from functools import cached_property

import torch
from torch import Tensor, nn

from engine.wue.lexicon import Background, Floats, Lexicon, unit
from engine.wue.recipe import Recipe
from engine.wue.sampling import MANY, Noise, Progress, Table, bounded, recurrent_steps, sampled_loss


class Context2vec(nn.Module):
    def __init__(self, lexicon: Lexicon, recipe: Recipe) -> None:
        super().__init__()
        self._lexicon, self._recipe, size = lexicon, recipe, recipe.size
        self.inputs = nn.Parameter(torch.randn(len(lexicon), size) * 0.1, requires_grad=False)
        self.targets = nn.Parameter(torch.zeros(len(lexicon), size), requires_grad=False)
        self.lstm = nn.LSTM(size, size, batch_first=True, bidirectional=True)
        self.joined = nn.Sequential(nn.Linear(2 * size, 2 * size), nn.ReLU(), nn.Linear(2 * size, size))

    def forward(self, clauses: Tensor) -> Tensor:
        """For each word between the bounds, from what stands before it and after it."""
        rightward, leftward = self.lstm(clauses)[0].chunk(2, -1)
        blanks: Tensor = self.joined(torch.cat([rightward[:, :-2], leftward[:, 2:]], -1))
        return blanks

    def fit(self, background: Background, told: Progress) -> None:
        inputs, targets, noise = Table(self.inputs, 0.15), Table(self.targets, 0.03), Noise(self._lexicon)
        for ids in recurrent_steps(self, [inputs, targets], background, self._lexicon, self._recipe, told):
            blanks = self(inputs(ids))
            loss = sampled_loss((blanks * targets(ids[:, 1:-1])).sum(-1), blanks @ targets(noise.draw(MANY)).T)
            torch.autograd.backward(loss.sum())

    @torch.inference_mode()
    def blank(self, words: Sequence[str], position: int) -> Floats:
        vector: Floats = self(self.inputs[bounded(self._lexicon, words)][None])[0, position].numpy()
        return vector

    def cosines(self, words: Sequence[str], position: int) -> Floats:
        """Of each candidate with the blank: sentence completion, which ignores what the learner wrote."""
        return unit(self._candidates) @ unit(self.blank(words, position))

    def scores(self, words: Sequence[str], position: int) -> Floats:
        """Each candidate's log probability in the blank, up to a constant. It ranks them better than the cosine."""
        return self._candidates @ self.blank(words, position) + self._priors

    @cached_property
    def _candidates(self) -> Floats:
        return self.words(self._lexicon.candidates)

    @cached_property
    def _priors(self) -> Floats:
        return Noise(self._lexicon).log_shares.numpy()[self._lexicon.ids(self._lexicon.candidates)]

    def words(self, words: Sequence[str]) -> Floats:
        return self.targets.numpy()[self._lexicon.ids(words)]
