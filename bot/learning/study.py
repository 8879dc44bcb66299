"""What the child process does for one language. It reads the store, and writes only into its draft."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from bot.learning.child import Tell
from bot.learning.lessons import gather
from bot.learning.starting import base_model
from bot.settings import Settings
from bot.store import open_store
from bot.store.models import Origin
from engine import ModelError
from engine.bundle import Bundle, digest
from engine.retraining.lessons import Lesson
from engine.retraining.outcome import Verdict
from engine.stages import Setup

Aim = Literal["survey", "tables", "adapter", "installed"]
"""A survey only finds the withdrawn versions. An installed model is in the draft already."""


@dataclass(frozen=True, slots=True)
class Progress:
    stage: str
    done: int
    total: int
    remark: str


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """These learnt from pairs that have since been rejected, undone, forgotten or blocked."""

    versions: frozenset[str]


@dataclass(frozen=True, slots=True)
class Challenger:
    """The draft is whole, and has been judged."""

    origin: Origin
    verdict: Verdict
    pairs: int = 0
    lessons: str | None = None


@dataclass(frozen=True)
class Study:
    """``tried`` has the digests of the lessons that kept versions were made from, and whether one has a new adapter."""

    settings: Settings
    aim: Aim
    start: Bundle
    champion: Bundle
    kept: tuple[Bundle, ...]
    tried: Mapping[str | None, bool]
    draft: Bundle

    def __call__(self, tell: Tell) -> None:
        from engine.retraining.record import is_withdrawn

        with open_store(self.settings.data_dir, self.settings.database_url) as store, store.transaction() as db:
            lessons = gather(db, self.start.about["language"])
        withdrawn = frozenset(model.version for model in self.kept if is_withdrawn(model, lessons))
        tell(Withdrawn(withdrawn))
        if self.aim == "installed":
            from engine.retraining.gate import judge

            if is_withdrawn(self.draft, lessons):
                raise ModelError("It learnt from pairs that are not trusted here now; train it on a newer backup.")
            rival = self.start if self.champion.version in withdrawn else self.champion
            tell(Challenger("installed", judge(rival, self.draft, lessons, self._setup(tell))))
        elif self.aim != "survey" and lessons:
            self._train(lessons, tell)

    def _train(self, lessons: list[Lesson], tell: Tell) -> None:
        """The same lessons would only make again what was promoted, refused or rolled back."""
        taught = digest(*(repr(lesson) for lesson in lessons if lesson.teaches))
        if taught in self.tried and (self.aim == "tables" or self.tried[taught]):
            return
        from engine.retraining.run import retrain

        outcome = retrain(
            self.start,
            self.champion,
            lessons,
            self.draft.folder,
            adapter_seconds=60 * self.settings.retraining.adapter_minutes if self.aim == "adapter" else None,
            setup=self._setup(tell),
            report=lambda *news: tell(Progress(*news)),
        )
        trained = outcome.adapter == "trained"
        if outcome.verdict and (trained or taught not in self.tried):
            tell(Challenger("adapter" if trained else "tables", outcome.verdict, outcome.pairs, taught))

    def _setup(self, tell: Tell) -> Setup:
        return Setup(
            base_model=base_model(self.settings), notify=lambda line: tell(Progress(line, 1, 1, "")), many=True
        )
