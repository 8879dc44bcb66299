"""The files of retrained models, a folder to a version. Nothing else knows where they are kept."""

import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from engine import ModelError
from engine.bundle import Bundle, digest

_DRAFT = ".draft-"
_VERSION = re.compile(r"[a-z]{2}-[0-9a-f]{12}")


class Shelf:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "retrained"
        self.cache = user_cache_path("hongbi")

    def get(self, version: str) -> Bundle:
        return Bundle(self.folder / version)

    def has(self, version: str) -> bool:
        """False for a version that a restored database names, but whose files are gone."""
        return self.get(version).manifest.is_file()

    def draft(self) -> Bundle:
        """A place for a new model, with room for scratch files beside it. It lasts until ``clear``."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        return Bundle(Path(tempfile.mkdtemp(prefix=_DRAFT, dir=self.folder)) / "model")

    def put(self, draft: Bundle) -> None:
        """It is on the disk for good before the registry can name it."""
        if is_intact(place := self.get(draft.version)):
            return
        for name in (*draft.about["files"], draft.manifest.name):
            with (draft.folder / name).open("r+b") as file:
                os.fsync(file.fileno())
        shutil.rmtree(place.folder, ignore_errors=True)
        draft.folder.rename(place.folder)

    def clear(self, versions: Collection[str], starts: Collection[Bundle], base_model: str | None) -> None:
        """Removes drafts and all but these versions, with the builds of their adapters, which hold what they learnt."""
        spared = [*starts, *map(self.get, versions)]
        places = {bundle.folder.resolve() for bundle in spared}
        ours = (path for path in self.folder.glob("*") if path.name.startswith(_DRAFT) or _VERSION.fullmatch(path.name))
        for path in [path for path in ours if path.resolve() not in places]:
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


def is_intact(bundle: Bundle) -> bool:
    """Whether its files are still those that its version was named after."""
    try:
        files = sorted(bundle.folder / name for name in bundle.about["files"])
        return bundle.version == f"{bundle.about['language']}-{digest(*files)}"
    except (ModelError, OSError, KeyError):
        return False
