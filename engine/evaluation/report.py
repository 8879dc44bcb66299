"""Each kind of set's results as named figures, at every strictness."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import get_args

from engine.corpus.cged import Error, Unit
from engine.evaluation import calibration, candidates, selection
from engine.evaluation.bleu import character_bleu
from engine.evaluation.calibration import Bin
from engine.evaluation.counts import Counts, Hits, share
from engine.evaluation.diagnosis import Diagnosis, diagnose, errors_found, likeliest_error
from engine.evaluation.edits import BETA, best_threshold, score_edits
from engine.evaluation.results import Gold, Results, at_threshold, flagged
from engine.evaluation.spelling import score_sentences
from engine.languages.zh.likeness import alike
from engine.result import THRESHOLDS, Check, Strictness, Suggestions
from engine.text.edit import Kind

Figures = dict[str, float]


@dataclass(frozen=True, slots=True)
class Report:
    """``overall`` holds what no one strictness decides. ``calibration`` is by kind of edit, and for ``all``.

    ``language`` is that of most of the items.
    """

    overall: Figures
    levels: dict[Strictness, Figures] = field(default_factory=dict)
    calibration: dict[str, list[Bin]] = field(default_factory=dict)
    language: str | None = None


def correct_report(results: Results) -> Report:
    return Report(_sizes(results), _by_level(results, lambda kept: {"false_alarms": candidates.false_alarms(kept)}))


def references_report(results: Results) -> Report:
    def figures(kept: Results) -> Figures:
        stars = candidates.starred(kept)
        bleu = character_bleu([(item, check.corrected) for item, check in kept])
        return {
            **_counts("edit", score_edits(kept), BETA),
            "bleu": bleu,
            "bleu_gain": bleu - unchanged,
            **_counts("detection", candidates.detection(kept)),
            "false_alarms": candidates.false_alarms(kept),
            "stars": len(stars),
            "stars_matched": share(stars),
            **_hits("fix", candidates.fix_hits(kept)),
            **_hits("whole_fix", candidates.whole_fix_hits(kept)),
            "mendable": candidates.mendable(kept),
        }

    unchanged = character_bleu([(item, item.source) for item, _ in results])
    threshold, best = best_threshold(results)
    found = calibration.outcomes(results)
    bins = {"all": calibration.bins(found)}
    bins |= {kind: calibration.bins(o for o in found if o.kind == kind) for kind in get_args(Kind)}
    overall = {
        **_sizes(results),
        "unchanged_bleu": unchanged,
        "best_threshold": threshold,
        **_counts("best_edit", best, BETA),
        **{f"calibration_error_{kind}": calibration.expected_error(filled) for kind, filled in bins.items()},
    }
    return Report(overall, _by_level(results, figures), bins)


def diagnosis_report(results: Sequence[tuple[Unit, Check]]) -> Report:
    def figures(kept: Sequence[tuple[Unit, Check]]) -> Figures:
        scores = diagnose((unit.errors, errors_found(check)) for unit, check in kept)
        return {
            **diagnosis_figures(scores),
            **_counts("correction", scores.correction),
            **_hits("end_to_end", selection.hits_end_to_end(kept)),
        }

    return Report(_sizes(results), _by_level(results, figures))


def diagnosis_2015_report(results: Sequence[tuple[Unit, Check]]) -> Report:
    """By that year's rules: one claim a sentence, and only a claim about a correct one is a false positive."""

    def figures(kept: Sequence[tuple[Unit, Check]]) -> Figures:
        return diagnosis_figures(diagnose(((unit.errors, likeliest_error(c)) for unit, c in kept), lenient=True))

    return Report(_sizes(results), _by_level(results, figures))


def diagnosis_figures(scores: Diagnosis) -> Figures:
    return {
        "false_positive_rate": scores.false_positive_rate,
        "detection_accuracy": scores.detection_accuracy,
        **_counts("detection", scores.detection),
        "identification_accuracy": scores.identification_accuracy,
        **_counts("identification", scores.identification),
        **_counts("position", scores.position),
    }


def suggestions_report(answers: Sequence[tuple[Error, Suggestions | None]]) -> Report:
    refused = sum(found is None for _, found in answers)
    return Report({"items": len(answers), "refused": refused, **_hits("word", selection.hits_given_position(answers))})


def spelling_report(results: Results) -> Report:
    def figures(kept: Results) -> Figures:
        return {
            **_counts("alike_edits", score_sentences(kept, alike)),
            **_counts("all_edits", score_sentences(kept)),
            "false_alarms": candidates.false_alarms(kept),
        }

    return Report(_sizes(results), _by_level(results, figures))


def _sizes(results: Sequence[tuple[Gold, Check]]) -> Figures:
    return {"items": len(results), "unchecked": sum(not check.checked for _, check in results)}


def _by_level(
    results: Sequence[tuple[Gold, Check]], figures: Callable[[Sequence[tuple[Gold, Check]]], Figures]
) -> dict[Strictness, Figures]:
    levels = {}
    for level, threshold in THRESHOLDS.items():
        kept = at_threshold(results, threshold)
        cards = {"flagged_segments": len(list(flagged(kept))), "five_candidates": candidates.full_cards(kept)}
        levels[level] = figures(kept) | cards
    return levels


def _counts(name: str, counts: Counts, beta: float = 1) -> Figures:
    return {f"{name}_precision": counts.precision, f"{name}_recall": counts.recall, f"{name}_f{beta}": counts.f(beta)}


def _hits(name: str, hits: Hits) -> Figures:
    return {f"{name}_hit@1": hits.at_1, f"{name}_hit@5": hits.at_5, f"{name}_mrr": hits.mrr}
