"""A verdict's figures, for the registry and for people."""

from typing import Literal

from engine.retraining.outcome import Verdict

SETS = {"checks": "check set", "held_out": "held-out pairs"}
MEASURES = {"f05": "F0.5", "hit5": "hit@5", "false_alarms": "false alarms"}


def label(measure: str, name: str) -> str:
    return f"{MEASURES[measure]}, {SETS[name]}"


def shares(verdict: Verdict, side: Literal["champion", "challenger"]) -> dict[str, float]:
    return {
        label(measure, trial.name): getattr(getattr(trial, side), measure) / 100
        for trial in verdict.trials
        for measure in MEASURES
    }


def comparison(verdict: Verdict) -> list[str]:
    """A line for each set."""
    lines = []
    for trial in verdict.trials:
        changes = (
            f"{name} {getattr(trial.champion, measure):.1f} → {getattr(trial.challenger, measure):.1f}"
            for measure, name in MEASURES.items()
        )
        lines.append(f"{SETS[trial.name].capitalize()}, {trial.sentences:,} sentences: {', '.join(changes)}.")
    return lines
