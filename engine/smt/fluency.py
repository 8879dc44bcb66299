"""What the language model makes of changes to one text. Every figure is a base-10 log probability."""

from collections.abc import Iterable, Sequence

import kenlm

from engine.text.edit import Edit, apply

_ENDINGS = ("", "。", "？")


class Fluency:
    def __init__(self, ngrams: kenlm.Model, text: str) -> None:
        self.text, self._score, self._reach = text, ngrams.score, ngrams.order - 1
        # Chat leaves out the last stop. Without one, cutting off the last word would always look like a gain.
        tail = text[-self._reach :]
        ending = max(_ENDINGS, key=lambda ending: self._score(" ".join(tail + ending), False, True))
        self._spaced = " ".join(text + ending) + " "
        """As KenLM takes it: token ``n`` is at ``2 * n``."""

    def gains(self, start: int, end: int, replacements: Iterable[str]) -> list[float]:
        """For each, how much likelier the text is with it in the place of ``start:end``."""
        spaced, score = self._spaced, self._score
        first, last = 2 * max(0, start - self._reach), 2 * (end + self._reach)
        left, right, opens, closes = spaced[first : 2 * start], spaced[2 * end : last], first == 0, last > len(spaced)
        old = score(spaced[first:last], opens, closes)
        return [score(f"{left}{' '.join(new)} {right}", opens, closes) - old for new in replacements]

    def gain(self, edits: Sequence[Edit]) -> float:
        """The same for several edits together, given from left to right."""
        start, end = edits[0].start, edits[-1].end
        return self.gains(start, end, [apply(self.text, edits, start, end)])[0]

    def around(self, start: int, end: int) -> float:
        """The mean for each token of this stretch, and of those after it that it bears on."""
        first = 2 * max(0, start - self._reach)
        lead, whole = self._spaced[first : 2 * start], self._spaced[first : 2 * (end + self._reach)]
        total: float = self._score(whole, first == 0, False) - self._score(lead, first == 0, False)
        return total / max((len(whole) - len(lead)) // 2, 1)

    def prior(self, phrase: str) -> float:
        """Of a phrase with no context. Beside the table's counts it gives the other direction, P(phrase | fix)."""
        score: float = self._score(" ".join(phrase), False, False)
        return score
