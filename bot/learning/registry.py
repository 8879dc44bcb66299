"""Which versions each language has, and which one serves. A change of model is one row's change."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from bot.learning.shelf import SharedShelf, Shelf
from bot.learning.starting import base_model, learns
from bot.settings import Settings
from bot.store import Store
from bot.store.dialects import exclude_others
from bot.store.models import Model, Origin
from engine import ModelError
from engine.bundle import Bundle
from engine.loading import bundles

State = Literal["serving", "previous", "kept", "pruned"]


@dataclass(frozen=True, slots=True)
class Version:
    """``scores`` are shares, from when it was judged. A rollback goes to the ``previous`` one."""

    language: str
    version: str
    origin: Origin
    created_at: float
    pairs: int
    scores: dict[str, float]
    state: State


class Registry:
    """A line belongs to its starting model, so after an upgrade the new shipped model serves, with a new line."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.shelf = SharedShelf(store) if store.shared else Shelf(store)
        self.starts = {str(start.about["language"]): start for start in bundles(settings.models, settings.languages)}

    def in_service(self, language: str) -> Bundle:
        with self.store.transaction() as db:
            version = self.line(db, language)[0]
        return self.starts[language] if version == self.starts[language].version else self.shelf.get(version)

    def line(self, db: Session, language: str) -> list[str]:
        """The version in service, and then each that a rollback would reach."""
        start = self.starts[language]
        if not learns(start, self.settings.engine):
            return [start.version]
        turns = {model.version: model.turn for model in self.kept(db, language) if model.turn}
        return list(dict.fromkeys([*sorted(turns, key=lambda version: -turns[version]), start.version]))

    def kept(self, db: Session, language: str) -> list[Model]:
        """Those of the present line that could serve, newest first."""
        query = select(Model).filter_by(base=self.starts[language].version, kept=True)
        models = db.scalars(query.order_by(Model.created_at.desc(), Model.id.desc()))
        return [model for model in models if model.origin == "base" or self.shelf.has(db, model.version)]

    def versions(self) -> list[Version]:
        """Each language's, oldest first."""
        listed = []
        with self.store.transaction() as db:
            for language, start in self.starts.items():
                states: dict[str, State] = {model.version: "kept" for model in self.kept(db, language)}
                states[start.version] = "kept"
                states.update(zip(self.line(db, language), ("serving", "previous"), strict=False))
                models = db.scalars(select(Model).filter_by(language=language).order_by(Model.created_at, Model.id))
                for each in models:
                    state = states.pop(each.version, "pruned") if each.base == start.version else "pruned"
                    about = each.origin, each.created_at, each.pairs, each.scores or {}
                    listed.append(Version(language, each.version, *about, state))
                if start.version in states:
                    listed.append(Version(language, start.version, "base", 0, 0, {}, states[start.version]))
        return listed

    def entry(self, db: Session, language: str, version: str) -> Model:
        """The version's row, which is added if it has none."""
        base = self.starts[language].version
        model = db.scalar(select(Model).filter_by(base=base, version=version))
        if not model:
            model = Model(language=language, base=base, version=version, origin="base")
            db.add(model)
            db.flush()
        return model

    def serve(self, db: Session, model: Model) -> None:
        exclude_others(db.connection(), "registry")
        model.turn = (db.scalar(select(func.max(Model.turn))) or 0) + 1
        db.flush()

    def promote(self, version: str) -> str:
        """Whatever its scores. The start of a version is enough, if only one begins so."""
        usable = [each for each in self.versions() if each.state != "pruned" and each.version.startswith(version)]
        if len(usable) != 1:
            found = "Several versions begin" if usable else "No kept version begins"
            raise ModelError(f"{found} with {version!r}; `hongbi models` lists them.")
        chosen = usable[0]
        if chosen.state == "serving":
            return f"{chosen.version} is in service already."
        if not learns(self.starts[chosen.language], self.settings.engine):
            raise ModelError("Retrained models serve the neural engine only; change the setting engine first.")
        self._verify(chosen.language, chosen.version)
        with self.store.transaction() as db:
            self.serve(db, self.entry(db, chosen.language, chosen.version))
        return f"{chosen.version} is now in service."

    def roll_back(self, language: str) -> str:
        if language not in self.starts:
            raise ModelError(f"The language {language!r} is not enabled; use {' or '.join(self.starts)}.")
        with self.store.transaction() as db:
            serving, *earlier = self.line(db, language)
            if not earlier:
                raise ModelError(f"{serving} is the starting model, so there is nothing to roll back to.")
            self._verify(language, earlier[0])
            self.entry(db, language, serving).turn = None
        return f"{earlier[0]} is back in service, in place of {serving}."

    def _verify(self, language: str, version: str) -> None:
        if version != self.starts[language].version and not self.shelf.is_whole(version):
            raise ModelError(f"The files of {version} are damaged; promote another version.")

    def drop(self, db: Session, versions: Collection[str]) -> None:
        """Out of service and out of line. Their files go at the next ``prune``."""
        dropped = update(Model).where(Model.version.in_(versions), Model.origin != "base")
        db.execute(dropped.values(kept=False, turn=None))

    def prune(self) -> None:
        """Keeps the newest versions, the one in service and the one before it. Only a run may call this."""
        wanted = set()
        with self.store.transaction() as db:
            for language in self.starts:
                own = [model.version for model in self.kept(db, language) if model.origin != "base"]
                choice = {*own[: self.settings.retraining.keep], *self.line(db, language)[:2]}
                wanted |= {version for version in own if version in choice and self.shelf.is_whole(version)}
            self.drop(db, set(db.scalars(select(Model.version).filter_by(kept=True))) - wanted)
        self.shelf.clear(wanted, self.starts.values(), base_model(self.settings))

    def tidy(self) -> None:
        """Removes this machine's copies of what a run on another has pruned."""
        if isinstance(self.shelf, SharedShelf):
            self.shelf.tidy(self.starts.values(), base_model(self.settings))
