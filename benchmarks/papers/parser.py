"""The compact stanza models that stand in for the published ones."""

from benchmarks.papers.bench import Bench, Table
from engine.parsing.sources import parser_for

_TITLES = {
    "sentences": "Sentences",
    "word_f1": "Words, F1",
    "universal_tags": "Universal tags",
    "fine_tags": "Fine tags",
    "heads": "Heads (UAS)",
    "heads_and_relations": "Heads and relations (LAS)",
}


def tables(bench: Bench) -> dict[str, Table]:
    scores = parser_for(bench.job("parser", ())).models.scores
    return {"scores": Table(list(_TITLES.values()), [[scores[name] for name in _TITLES]])}
