"""SIGHAN's sentence-level correction."""

from collections.abc import Callable

from engine.evaluation.counts import Counts
from engine.evaluation.results import Results
from engine.text.edit import apply


def score_sentences(results: Results, keep: Callable[[str, str], bool] | None = None) -> Counts:
    """A changed sentence is right only if it is a reference whole.

    ``keep`` chooses the edits to make, from the text before and after each: it never sees a reference.
    """
    total = Counts()
    for item, check in results:
        source = item.source
        edits = check.edits
        text = apply(source, (e for e in edits if keep is None or keep(source[e.start : e.end], e.replacement)))
        changed = text != source
        right = changed and text in item.references
        total += Counts(int(right), int(changed and not right), int(not right and not item.is_correct))
    return total
