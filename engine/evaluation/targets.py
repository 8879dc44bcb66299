"""What the shipped models aim for on the development sets."""

import operator
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from engine.evaluation.report import Report
from engine.result import Strictness

_COMPARISONS = {">": operator.gt, ">=": operator.ge, "<=": operator.le, "<": operator.lt}


@dataclass(frozen=True, slots=True)
class Target:
    set: str
    measure: str
    strictness: Strictness | None
    comparison: Literal[">", ">=", "<=", "<"]
    goal: float
    language: str = "zh"

    def met_by(self, value: float) -> bool:
        return bool(_COMPARISONS[self.comparison](value, self.goal))


TARGETS = (
    Target("correct", "false_alarms", "normal", "<=", 0.04),
    Target("correct", "false_alarms", "quiet", "<=", 0.01),
    Target("mucgec", "edit_f0.5", "normal", ">=", 0.32),
    Target("mucgec", "edit_f0.5", "picky", ">=", 0.37),
    Target("mucgec", "best_edit_f0.5", None, ">=", 0.24),
    Target("mucgec", "stars_matched", "normal", ">=", 0.8),
    Target("mucgec", "fix_hit@5", "normal", ">=", 0.5),
    Target("mucgec", "five_candidates", "normal", ">=", 0.95),
    Target("cged2020", "detection_f1", "normal", ">=", 0.82),
    Target("cged2020", "identification_f1", "normal", ">=", 0.55),
    Target("cged2020", "false_positive_rate", "normal", "<", 0.2),
    Target("suggest", "word_hit@1", None, ">=", 0.42),
    Target("suggest", "word_hit@5", None, ">=", 0.7),
    Target("sighan15", "alike_edits_f1", "normal", ">=", 0.6),
    Target("cged2015", "identification_f1", "normal", ">", 0.358),
    Target("teacher", "edit_f0.5", "normal", ">=", 0.6, "ja"),
    Target("teacher", "fix_hit@5", "normal", ">=", 0.75, "ja"),
    Target("learner", "edit_f0.5", "normal", ">=", 0.25, "ja"),
    Target("learner", "bleu_gain", "normal", ">", 0, "ja"),
    Target("correct", "false_alarms", "normal", "<=", 0.04, "ja"),
)


def measured_targets(reports: Mapping[str, Report]) -> Iterator[tuple[Target, float]]:
    """The targets that these reports speak to, each with its figure."""
    for target in TARGETS:
        if (report := reports.get(target.set)) and report.language == target.language:
            figures = report.levels.get(target.strictness) if target.strictness else report.overall
            if figures:
                yield target, figures[target.measure]
