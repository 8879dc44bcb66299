"""Whether a challenger may serve: it must be no worse than the champion on any set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isnan

from engine.bundle import Bundle
from engine.corpus.record import Record as Pair
from engine.corpus.references import Item, read_items
from engine.corrector import check_all
from engine.errors import ModelError
from engine.evaluation.candidates import false_alarms, fix_hits
from engine.evaluation.edits import BETA, score_edits
from engine.evaluation.results import Results
from engine.languages.base import Language
from engine.loading import open_model
from engine.pipeline import Pipeline
from engine.result import MAX_TEXT, Check
from engine.retraining.holdout import held_out
from engine.retraining.layout import Retrained
from engine.retraining.learned import Learned
from engine.retraining.lessons import Lesson
from engine.retraining.outcome import Scores, Trial, TrialName, Verdict
from engine.retraining.record import Record, print_of
from engine.retraining.rules import Rules
from engine.stages import Engine, Setup

_MOST_PAIRS, _LEAST_PAIRS = 1000, 30
_WHERE: dict[TrialName, str] = {"checks": "on the check set", "held_out": "on the held-out pairs"}


def check_set(language: Language) -> list[Item]:
    return read_items(language.model.parent / "checks.tsv")


class Gate:
    """Each model checks each sentence once, however often it is judged."""

    def __init__(self, lessons: Sequence[Lesson], setup: Setup) -> None:
        held = held_out(lessons)
        # A sentence that someone else sent too has been learnt from.
        taught = {lesson.source for lesson in lessons if lesson.author not in held and lesson.teaches}
        own = (lesson for lesson in lessons if lesson.author in held and lesson.approved)
        self._held = sorted((each for each in own if each.source not in taught), key=print_of)
        self._setup = replace(setup, many=True)
        self._checks: dict[tuple[str, TrialName], dict[str, Check]] = {}

    def judge(self, champion: Bundle, challenger: Bundle) -> Verdict:
        if champion.language is not challenger.language:
            raise ModelError(f"The model in {challenger.folder} is not for {champion.language.name}; name one that is.")
        sets: dict[TrialName, list[Item]] = {"checks": check_set(champion.language)}
        if unseen := self._unseen(champion, challenger):
            sets["held_out"] = unseen
        before, after = (self._scores(Retrained(model.folder), sets) for model in (champion, challenger))
        trials = tuple(Trial(name, len(items), before[name], after[name]) for name, items in sets.items())
        if faults := [fault for trial in trials for fault in _faults(trial)]:
            example = self._spoilt(champion, challenger, sets["checks"])
            return Verdict(False, f"It is worse: {', and '.join(faults)}.{example}", trials)
        return Verdict(True, f"It is no worse {' or '.join(_WHERE[name] for name in sets)}.", trials)

    def _spoilt(self, champion: Bundle, challenger: Bundle, items: Sequence[Item]) -> str:
        """A clue to the pairs at fault, from the check set, which holds no user's text."""
        before, after = (self._checks[model.version, "checks"] for model in (champion, challenger))
        for item in items:
            if before[item.source].corrected in item.references and after[item.source].corrected not in item.references:
                return f" It gives “{after[item.source].corrected}” for “{before[item.source].corrected}”."
        return ""

    def _unseen(self, *models: Bundle) -> list[Item]:
        """A model from before these authors were held out has learnt from their earlier pairs."""
        seen = frozenset().union(*(Record.of(model).trial_rules for model in models))
        lessons = [lesson for lesson in self._held if print_of(lesson) not in seen][:_MOST_PAIRS]
        pairs = (pair for each in lessons for pair in Pair(each.source, each.target, None, each.unsettled).settled())
        items = [Item(source, (target,)) for source, target in dict.fromkeys(pairs) if 0 < len(source) <= MAX_TEXT]
        return items if len(items) >= _LEAST_PAIRS else []

    def _scores(self, model: Retrained, sets: dict[TrialName, list[Item]]) -> dict[TrialName, Scores]:
        engine: Engine | None = None
        scores = {}
        for name, items in sets.items():
            checks = self._checks.setdefault((model.version, name), {})
            if new := [item.source for item in items if item.source not in checks]:
                engine = engine or open_model(model, None, self._setup)
                pipeline = Pipeline([_on_trial(engine, model, name)])
                checks |= zip(new, check_all(pipeline, new, language=engine.language.code), strict=True)
            scores[name] = _measured([(item, checks[item.source]) for item in items])
        return scores


def _on_trial(engine: Engine, model: Retrained, name: TrialName) -> Engine:
    if name == "held_out" and isinstance(engine, Learned) and model.has(model.trial_rules):
        return Learned(engine.inner, Rules.load(model.trial_rules))
    return engine


def _measured(results: Results) -> Scores:
    shares = score_edits(results).f(BETA), fix_hits(results).at_5, false_alarms(results)
    return Scores(*(0.0 if isnan(share) else round(100 * share, 2) for share in shares))


def _faults(trial: Trial) -> Iterator[str]:
    before, after, where = trial.champion, trial.challenger, _WHERE[trial.name]
    if after.f05 < before.f05:
        yield f"F0.5 {where} falls from {before.f05:.2f} to {after.f05:.2f}"
    if after.false_alarms > before.false_alarms:
        yield f"false alarms {where} rise from {before.false_alarms:.2f}% to {after.false_alarms:.2f}%"


def judge(champion: Bundle, challenger: Bundle, lessons: Sequence[Lesson], setup: Setup) -> Verdict:
    return Gate(lessons, setup).judge(champion, challenger)
