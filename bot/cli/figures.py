"""The reports of ``hongbi eval``, as Markdown tables or as JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from math import isnan

from engine.evaluation.calibration import BINS, Bin
from engine.evaluation.report import Report
from engine.evaluation.targets import measured_targets
from engine.result import THRESHOLDS

_PLACES = 4


def print_json(version: str, reports: Mapping[str, Report]) -> None:
    whole = {
        "model": version,
        "thresholds": THRESHOLDS,
        "sets": {name: asdict(report) for name, report in reports.items()},
        "targets": [
            asdict(target) | {"value": value, "met": target.met_by(value)}
            for target, value in measured_targets(reports)
        ],
    }
    print(json.dumps(_rounded(whole), ensure_ascii=False))


def _rounded(value: object) -> object:
    """JSON has no NaN, so a share of nothing is null."""
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    if isinstance(value, float):
        return None if isnan(value) else round(value, _PLACES)
    return value


def print_tables(version: str, reports: Mapping[str, Report]) -> None:
    print(f"Model {version}. Thresholds: {', '.join(f'{level} {at}' for level, at in THRESHOLDS.items())}.")
    for name, report in reports.items():
        print(f"\n## {name}")
        print_table(["Measure", "Value"], report.overall.items())
        if levels := list(report.levels.values()):
            print_table(["Measure", *report.levels], ([key, *(level[key] for level in levels)] for key in levels[0]))
        if report.calibration.get("all"):
            _print_calibration(report.calibration)
    if targets := list(measured_targets(reports)):
        print("\n## Targets")
        print_table(
            ["Set", "Measure", "Strictness", "Target", "Value", "Met"],
            (
                [
                    t.set,
                    t.measure,
                    t.strictness or "",
                    f"{t.comparison} {t.goal}",
                    value,
                    "yes" if t.met_by(value) else "no",
                ]
                for t, value in targets
            ),
        )


def _print_calibration(bins: Mapping[str, Sequence[Bin]]) -> None:
    cells = [{each.low: f"{each.matched:.2f} of {each.count}" for each in filled} for filled in bins.values()]
    print("\nThe share of the first candidates' edits that match a reference, by kind:")
    print_table(
        ["Score", *bins],
        ([f"{b.low:.1f} to {b.low + 1 / BINS:.1f}", *(kind.get(b.low, "") for kind in cells)] for b in bins["all"]),
    )


def print_table(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    print(f"\n{markdown_table(header, rows)}")


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    """Padded, so that it also reads in a terminal."""
    table = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in table)


def _cell(value: str | float) -> str:
    if isinstance(value, float):
        return "n/a" if isnan(value) else f"{value:.{_PLACES}f}"
    return value if isinstance(value, str) else f"{value:,}"
