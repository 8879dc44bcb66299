"""One run: from the shipped model and the pairs that are trusted now, to the best challenger that passes."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from engine.bundle import Bundle
from engine.errors import ModelError
from engine.retraining.drafts import Drafts
from engine.retraining.gate import Gate
from engine.retraining.lessons import Lesson
from engine.retraining.outcome import AdapterSource, Outcome, Verdict
from engine.retraining.record import Prints, Record, prints, standing
from engine.stages import Report, Setup

ENOUGH_NEW = 200
"""The approved pairs, new to the adapter in service, for which another is trained."""


@dataclass(frozen=True, slots=True)
class _Challenger:
    model: Bundle
    adapter: AdapterSource
    taken: str
    """What of the run it holds."""


def retrain(
    shipped: Bundle,
    champion: Bundle,
    lessons: Sequence[Lesson],
    out: Path,
    *,
    adapter_seconds: float | None = None,
    setup: Setup | None = None,
    report: Report = lambda *_: None,
) -> Outcome:
    """Write a challenger into ``out``, and judge it. ``lessons`` come oldest first.

    With ``adapter_seconds``, the adapter is fine-tuned too if enough is new. One part's failure holds back no other:
    a challenger that fails gives way to one that changes less. If all fail, the first is written.
    """
    if "neural" not in shipped.engines or not shipped.rows.exists():
        raise ModelError(f"The model in {shipped.folder} cannot be retrained; only the neural engine's can.")
    if "start" in shipped.about:
        raise ModelError(f"The model in {shipped.folder} is a retrained one; add it with `hongbi models install`.")
    setup = replace(setup or Setup(), many=True)
    past, trusted, teaching = Record.of(champion), standing(lessons), prints(lessons)
    withdrawn = not past.rules <= trusted
    is_new = bool(teaching) and (withdrawn or not teaching <= past.rules or not _is_akin(champion, shipped))
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}.") as scratch, ExitStack() as cleanup:
        drafts = Drafts(shipped, lessons, Path(scratch), setup, report)
        cleanup.callback(drafts.unbuild)
        if adapter_seconds and len(drafts.adapter_prints - past.adapter) < ENOUGH_NEW:
            adapter_seconds = None
        gate = Gate(lessons, setup)
        challengers = _challengers(drafts, champion, trusted, adapter_seconds, is_new)
        tried = _trials(gate, champion, _then_warily(challengers, drafts, champion), report)
        if not tried:
            return Outcome(None, withdrawn, 0, "kept" if past.adapter and not withdrawn else "shipped")
        if withdrawn and not tried[-1][1].passed:
            tried = _trials(gate, shipped, (challenger for challenger, _ in tried), report)
            tried = [(each, _noted(verdict, "It was judged against the shipped model.")) for each, verdict in tried]
        challenger, verdict = tried[-1] if tried[-1][1].passed else tried[0]
        if challenger is not tried[0][0]:
            verdict = _noted(verdict, f"It takes up {challenger.taken}, as a fuller one failed. ({tried[0][1].reason})")
        challenger.model.copy_to(Bundle(out))
        if challenger.adapter == "trained":
            cleanup.pop_all()
    return Outcome(verdict, withdrawn, len(Record.of(Bundle(out)).rules & teaching), challenger.adapter)


def _challengers(
    drafts: Drafts, champion: Bundle, trusted: Prints, adapter_seconds: float | None, is_new: bool
) -> Iterator[_Challenger]:
    """The boldest first. Of the champion's parts, they keep only those whose pairs are all still trusted."""
    shipped, past = drafts.shipped, Record.of(champion)
    if adapter_seconds and (model := drafts.tuned(adapter_seconds)):
        yield _Challenger(model, "trained", "everything")
    if not is_new:
        return
    if _is_akin(champion, shipped) and past.adapter and past.adapter <= trusted:
        yield _Challenger(drafts.refitted(champion), "kept", "all but a new adapter")
    else:
        yield _Challenger(drafts.refitted(shipped), "shipped", "all but a new adapter")
    only_rules = "only the trusted edits and silences"
    if past.weights <= trusted:
        yield _Challenger(drafts.ruled(champion), "kept" if past.adapter else "shipped", only_rules)
    else:
        yield _Challenger(drafts.ruled(shipped), "shipped", only_rules)


def _then_warily(challengers: Iterable[_Challenger], drafts: Drafts, champion: Bundle) -> Iterator[_Challenger]:
    """Three users who are wrong together must not stop all learning."""
    made = []
    for challenger in challengers:
        made.append(challenger)
        yield challenger
    for each, model in zip(made, drafts.wary([each.model for each in made], champion), strict=False):
        yield replace(each, model=model, taken=f"{each.taken}, less what users newly agree on")


def _is_akin(champion: Bundle, shipped: Bundle) -> bool:
    """Whether the champion goes back to this shipped model, which an upgrade changes."""
    return shipped.version in (champion.version, champion.about.get("start"))


def _trials(
    gate: Gate, champion: Bundle, challengers: Iterable[_Challenger], report: Report
) -> list[tuple[_Challenger, Verdict]]:
    """Up to the first that passes."""
    tried = []
    for challenger in challengers:
        if challenger.model.version == champion.version:
            continue
        report("Judging", 0, 1, "")
        tried.append((challenger, verdict := gate.judge(champion, challenger.model)))
        report("Judging", 1, 1, verdict.reason)
        if verdict.passed:
            break
    return tried


def _noted(verdict: Verdict, note: str) -> Verdict:
    return replace(verdict, reason=f"{verdict.reason} {note}")
