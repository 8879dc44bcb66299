"""The shipped phrase table with trusted edits counted in, and the local language model."""

from collections import Counter
from collections.abc import Sequence

from engine.ngram import write_ngrams
from engine.retraining.layout import Retrained
from engine.retraining.rules import Rules
from engine.retraining.trust import Taught
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit
from engine.text.segments import segments
from engine.training.examples import Example

_HALF_SHARE, _MOST_SHARE = 1_000_000, 0.5
"""The local model's share of the mixture grows with its characters, and stops at a half."""
_ORDER, _UNPRUNED = 4, 500_000


def extend_phrases(model: Retrained, approved: Sequence[Example], answers: Sequence[Taught], rules: Rules) -> None:
    """An unreviewed answer counts only for the edits that have become ``rules``, and once for its user."""
    agreed = {(t.lesson.author, t.example.text): edits for t in answers if (edits := _agreed(t, rules))}
    corrections = [(e.text, e.edits) for e in approved] + [(text, edits) for (_, text), edits in agreed.items()]
    local = PhraseTable.extract(corrections)
    if not local.fixes:
        return
    table = PhraseTable.load(model.phrases)
    for phrase, count in local.seen.items():
        table.seen[phrase] = table.seen.get(phrase, 0) + count
    for phrase, fixes in local.fixes.items():
        table.fixes[phrase] = dict((Counter(table.fixes.get(phrase)) + Counter(fixes)).most_common())
    table.save(model.phrases)


def _agreed(taught: Taught, rules: Rules) -> tuple[Edit, ...]:
    text = taught.example.text
    return tuple(e for e in taught.chosen if any(e in rules.edits(text, s) for s in segments(text, (0, len(text)))))


def write_local_ngrams(model: Retrained, approved: Sequence[Example]) -> float:
    """Gives its share of the mixture, which is 0 if there is no text for one."""
    texts = dict.fromkeys(example.corrected for example in approved if not example.unsure)
    if not (size := sum(map(len, texts))):
        return 0
    write_ngrams(texts, model.local_ngrams, _ORDER, (0,) if size < _UNPRUNED else (0, 1, 2))
    return min(_MOST_SHARE, size / (size + _HALF_SHARE))
