"""The files of retrained models, a folder to a version. Nothing else knows where they are kept."""

import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from bot.learning import runs
from bot.store import Store
from bot.store.models import Model, ModelFile
from engine import ModelError
from engine.bundle import Bundle, digest

_DRAFT = ".draft-"
_VERSION = re.compile(r"[a-z]{2}-[0-9a-f]{12}")


class Shelf:
    def __init__(self, store: Store) -> None:
        self.folder = store.data_dir / "retrained"
        self.cache = user_cache_path("hongbi")

    def get(self, version: str) -> Bundle:
        return Bundle(self.folder / version)

    def has(self, db: Session, version: str) -> bool:
        """False for a version that a restored database names, but whose files are gone."""
        return self.get(version).manifest.is_file()

    def is_whole(self, version: str) -> bool:
        return is_intact(self.get(version))

    def draft(self) -> Bundle:
        """A place for a new model, with room for scratch files beside it. It lasts until ``clear``."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return Bundle(Path(tempfile.mkdtemp(prefix=_DRAFT, dir=self.folder)) / "model")

    def put(self, draft: Bundle) -> None:
        """It is on the disk for good before the registry can name it."""
        if is_intact(place := Bundle(self.folder / draft.version)):
            return
        for name in (*draft.about["files"], draft.manifest.name):
            with (draft.folder / name).open("r+b") as file:
                os.fsync(file.fileno())
        shutil.rmtree(place.folder, ignore_errors=True)
        draft.folder.rename(place.folder)

    def clear(self, versions: Collection[str], starts: Collection[Bundle], base_model: str | None) -> None:
        """Removes drafts and all but these versions, with the builds of their adapters, which hold what they learnt."""
        self._remove(self._ours(), versions, starts, base_model)

    def _ours(self) -> list[Path]:
        return [path for path in self.folder.glob("*") if path.name.startswith(_DRAFT) or _VERSION.fullmatch(path.name)]

    def _remove(
        self, paths: Iterable[Path], versions: Collection[str], starts: Collection[Bundle], base_model: str | None
    ) -> None:
        spared = [*starts, *(Bundle(self.folder / version) for version in versions)]
        places = {bundle.folder.resolve() for bundle in spared}
        for path in [path for path in paths if path.resolve() not in places]:
            builds = self._builds((Bundle(each.parent) for each in path.rglob(Bundle(path).adapter.name)), base_model)
            for build in builds and builds - self._builds(spared, base_model):
                shutil.rmtree(build, ignore_errors=True)
            shutil.rmtree(path)

    def _builds(self, bundles: Iterable[Bundle], base_model: str | None) -> set[Path]:
        from engine.neural.graphs import build_folder

        builds = set()
        for bundle in bundles:
            with suppress(ModelError, OSError, KeyError):  # What is not a whole neural model was never built.
                base = bundle.base_model(base_model)
                builds.add(build_folder(bundle.adapter, base, bundle.about["language"], self.cache))
        return builds


class SharedShelf(Shelf):
    """The files are in the database, and the folder is this machine's copy of those that it has needed."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store

    def get(self, version: str) -> Bundle:
        if not (bundle := super().get(version)).manifest.is_file():
            self._fetch(version)
        return bundle

    def has(self, db: Session, version: str) -> bool:
        return db.scalar(select(ModelFile.name).filter_by(version=version).limit(1)) is not None

    def is_whole(self, version: str) -> bool:
        """One machine's damaged copy must not condemn the version."""
        self._fetch(version)
        return is_intact(super().get(version))

    def put(self, draft: Bundle) -> None:
        with self._store.transaction() as db:
            _upload(db, draft)
        with self._locked():
            super().put(draft)

    def share_kept(self, db: Session) -> None:
        """For a database that has just come from SQLite, whose models are only in the folder."""
        for version in db.scalars(select(Model.version).filter_by(kept=True).distinct()).all():
            if is_intact(bundle := super().get(version)):
                _upload(db, bundle)

    def clear(self, versions: Collection[str], starts: Collection[Bundle], base_model: str | None) -> None:
        with self._store.transaction() as db:
            db.execute(delete(ModelFile).where(ModelFile.version.not_in(versions)))
        with self._locked():
            super().clear(versions, starts, base_model)

    def tidy(self, starts: Collection[Bundle], base_model: str | None) -> None:
        """Removes the versions that the database no longer has, and the drafts of a run that was killed here."""
        if not self._ours():
            return
        with self._locked(), self._store.transaction() as db:
            paths = self._ours()  # Listed first, so that a run that begins now keeps its draft.
            if runs.is_under_way(db):
                paths = [path for path in paths if not path.name.startswith(_DRAFT)]
            self._remove(paths, db.scalars(select(ModelFile.version).distinct()).all(), starts, base_model)

    def _fetch(self, version: str) -> None:
        """Unless the copy here is whole."""
        with self._locked():
            if is_intact(super().get(version)):
                return
            draft, files = self.draft(), select(ModelFile.name, ModelFile.content).filter_by(version=version)
            try:
                with self._store.transaction() as db:
                    for name, content in db.execute(files):
                        (draft.folder / name).parent.mkdir(parents=True, exist_ok=True)
                        (draft.folder / name).write_bytes(content)
                if is_intact(draft):
                    super().put(draft)
            finally:
                shutil.rmtree(draft.folder.parent)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self.folder.with_suffix(".lock")):
            yield


def _upload(db: Session, bundle: Bundle) -> None:
    db.execute(delete(ModelFile).filter_by(version=bundle.version))
    for name in (*bundle.about["files"], bundle.manifest.name):
        content = (bundle.folder / name).read_bytes()
        db.execute(insert(ModelFile).values(version=bundle.version, name=name, content=content))


def is_intact(bundle: Bundle) -> bool:
    """Whether its files are still those that its version was named after."""
    try:
        files = sorted(bundle.folder / name for name in bundle.about["files"])
        return bundle.version == f"{bundle.about['language']}-{digest(*files)}"
    except (ModelError, OSError, KeyError):
        return False
