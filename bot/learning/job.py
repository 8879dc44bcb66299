"""One run: for each language, study in a child process, then change the registry in one transaction."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

from sqlalchemy.orm import Session

from bot.learning import lessons, runs, scores
from bot.learning.child import Runner, explained, in_child
from bot.learning.registry import Registry
from bot.learning.resources import shortage
from bot.learning.shelf import is_intact
from bot.learning.starting import learns
from bot.learning.study import Aim, Challenger, Progress, Study, Withdrawn
from bot.review.notices import tell_maintainers
from bot.store import StoreBusyError
from bot.store.models import Cause, Ending, Run
from engine import ModelError
from engine.bundle import Bundle
from engine.stages import Report

log = logging.getLogger(__name__)

OVERTIME = 4 * 3600.0
"""Beyond the adapter's time box, after which a child is taken to hang."""

_NO_ADAPTER = "It has no new adapter: too few approved pairs are new, the time was too short, or the adapter did worse."

_Part = tuple[Ending, str]
"""What came of one language."""


@dataclass
class _News:
    report: Report
    withdrawn: frozenset[str] = frozenset()
    challenger: Challenger | None = None

    def hear(self, news: Progress | Withdrawn | Challenger) -> None:
        match news:
            case Progress():
                self.report(news.stage, news.done, news.total, news.remark)
            case Withdrawn():
                self.withdrawn = news.versions
            case Challenger():
                self.challenger = news


class Job:
    """Setting ``stop`` ends it within a moment, and leaves the registry as it was."""

    def __init__(self, registry: Registry, runner: Runner = in_child, report: Report = lambda *_: None) -> None:
        self._registry, self._runner, self._report = registry, runner, report
        self._settings, self._store = registry.settings, registry.store
        self.stop = threading.Event()

    def retrain(self, *, adapter: bool = False, run: Run | None = None) -> Run:
        """``run`` is one that has been begun for this."""
        aim: Aim = "adapter" if adapter else "tables"
        parts = [partial(self._language, language, aim, None) for language in self._registry.starts]
        return self._carry_out(run or self._begin("manual"), parts)

    def install(self, folder: Path) -> Run:
        """Judges a model from elsewhere as it would a challenger."""
        model = Bundle(folder)
        language = model.about.get("language")
        if not is_intact(model):
            raise ModelError(f"The files in {folder} are not those that were trained; copy the whole folder again.")
        if language not in self._registry.starts:
            raise ModelError(f"The model in {folder} is for {language!r}; add that to the setting languages.")
        if not (learns(model, None) and learns(self._registry.starts[language], self._settings.engine)):
            raise ModelError(f"Only the neural engine has a line of models; name {folder} under `models` instead.")
        for known in self._registry.versions():
            if known.version == model.version and known.state != "pruned":
                raise ModelError(f"{model.version} is here already; `hongbi models promote` puts it in service.")
        return self._carry_out(self._begin("install"), [partial(self._language, language, "installed", model)])

    def _begin(self, cause: Cause) -> Run:
        with self._store.transaction() as db:
            return runs.begin(db, cause)

    def _carry_out(self, run: Run, parts: Sequence[Callable[[Run], _Part]]) -> Run:
        done: list[_Part] = []
        try:
            with runs.alive(self._store, run, self.stop):
                try:
                    self._prune(run)
                    done.extend(part(run) for part in parts)
                finally:
                    self._prune(run)
        except (runs.Interrupted, KeyboardInterrupt, StoreBusyError):
            with suppress(runs.Interrupted, StoreBusyError), self._store.transaction() as db:
                runs.finish(db, run, "interrupted", "\n\n".join([*(text for _, text in done), runs.CUT_SHORT]))
            raise
        except Exception as error:
            done.append(("failed", f"The run failed. {explained(error)}"))
        outcome = min((ending for ending, _ in done), key=get_args(Ending).index)
        with self._store.transaction() as db:
            ended = runs.finish(db, run, outcome, "\n\n".join(text for _, text in done))
            self._announce(db, ended)
        return ended

    def _prune(self, run: Run) -> None:
        with self._store.transaction() as db:
            runs.hold(db, run)
        self._registry.prune()

    def _announce(self, db: Session, run: Run) -> None:
        telegram = self._settings.telegram
        if telegram.token and run.outcome != "unchanged":
            tell_maintainers(db, telegram.maintainers, f"retraining.{run.outcome}", details=run.message)

    def _language(self, language: str, aim: Aim, offered: Bundle | None, run: Run) -> _Part:
        """Withdrawn versions go even if the rest is skipped or fails: a run that always fails must not keep them."""
        registry, news = self._registry, _News(self._report)
        champion, draft = registry.in_service(language), registry.shelf.draft()
        with self._store.transaction() as db:
            kept = [model for model in registry.kept(db, language) if model.origin != "base"]
            pairs = lessons.count(db, language)
        aim, ending, text = self._affordable(language, aim, pairs)
        tried = {model.lessons: False for model in kept} | {m.lessons: True for m in kept if m.origin == "adapter"}
        bundles = tuple(registry.shelf.get(model.version) for model in kept)
        study = Study(self._settings, aim, registry.starts[language], champion, bundles, tried, draft)
        try:
            if offered and aim == "installed":
                offered.copy_to(draft)
            if kept or aim != "survey":
                self._runner(study, news.hear, self.stop, 60 * self._settings.retraining.adapter_minutes + OVERTIME)
            if news.challenger:
                registry.shelf.put(draft)
        except runs.Interrupted:
            raise
        except Exception as error:
            news.challenger, ending, text = None, "failed", f"No model was added. {explained(error)}"
        with self._store.transaction() as db:
            runs.hold(db, run)
            undisturbed = registry.line(db, language)[0] == champion.version
            registry.drop(db, news.withdrawn)
            lines = [text] if text else []
            if news.challenger:
                if champion == registry.starts[language]:
                    measured = scores.shares(news.challenger.verdict, "champion")
                    registry.entry(db, language, champion.version).scores = measured
                ending, said = self._enter(db, language, draft.version, news.challenger, undisturbed)
                lines += said
                if aim == "adapter" and news.challenger.origin != "adapter":
                    lines.append(_NO_ADAPTER)
            elif ending == "unchanged" and not text:
                lines.append("There is nothing new to learn.")
            if news.withdrawn:
                ending = "withdrawn" if ending == "unchanged" else ending
                lines.append(f"Removed for holding pairs since withdrawn: {', '.join(sorted(news.withdrawn))}.")
            lines.append(f"In service: {registry.line(db, language)[0]}.")
        return ending, f"{registry.starts[language].language.name}: " + "\n".join(lines)

    def _affordable(self, language: str, aim: Aim, pairs: int) -> tuple[Aim, Ending, str]:
        """As much of the aim as can be done here; how it ends if no challenger comes of it; and why it is less."""
        if not learns(self._registry.starts[language], self._settings.engine):
            return "survey", "unchanged", "Only the neural engine is retrained; the pairs are kept."
        if not pairs and aim != "installed":
            return "survey", "unchanged", ""
        lacking = partial(shortage, self._settings.data_dir, self._registry.shelf.cache, pairs)
        if lack := lacking(adapter=aim == "installed"):
            return "survey", "skipped", f"Skipped, since {lack}."
        if aim == "adapter" and (lack := lacking(adapter=True)):
            return "tables", "skipped", f"The adapter was skipped, since {lack}."
        return aim, "unchanged", ""

    def _enter(
        self, db: Session, language: str, version: str, challenger: Challenger, undisturbed: bool
    ) -> tuple[Ending, list[str]]:
        """A model that a maintainer put in service meanwhile is not overruled."""
        registry, verdict = self._registry, challenger.verdict
        model = registry.entry(db, language, version)
        model.origin, model.pairs, model.lessons = challenger.origin, challenger.pairs, challenger.lessons
        model.scores, model.kept, model.created_at = scores.shares(verdict, "challenger"), True, time.time()
        name = f"{version}, from {challenger.pairs:,} pairs," if challenger.pairs else version
        details = [verdict.reason, *scores.comparison(verdict)]
        if verdict.passed and undisturbed:
            registry.serve(db, model)
            return "promoted", [f"{name} was promoted.", *details]
        db.flush()
        why = ", since the model in service was changed meanwhile" if verdict.passed else ""
        return "refused", [f"{name} was not promoted{why}.", *details]
