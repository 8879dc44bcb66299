"""A trained model on disk: a folder of data files, none of which can run code."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.errors import ModelError
from engine.stages import EngineName

if TYPE_CHECKING:
    from engine.languages.base import Language

FORMAT = 1


@dataclass(frozen=True)
class Bundle:
    folder: Path

    @property
    def manifest(self) -> Path:
        """Written last, so a folder that has one is whole."""
        return self.folder / "model.json"

    @property
    def adapter(self) -> Path:
        return self.folder / "adapter.safetensors"

    @property
    def ranker(self) -> Path:
        return self.folder / "ranker.safetensors"

    @property
    def rows(self) -> Path:
        """What the ranker was fitted on, so that it can be fitted again without the corpora."""
        return self.folder / "rows.npz"

    @property
    def phrases(self) -> Path:
        return self.folder / "phrases.json.gz"

    @property
    def ngrams(self) -> Path:
        return self.folder / "ngrams.arpa.gz"

    @property
    def words(self) -> Path:
        """Those to suggest from, for a model too small to know many."""
        return self.folder / "words.txt"

    @property
    def base(self) -> Path:
        """The base model, where it is the model's own and not a published one."""
        return self.folder / "base"

    def base_model(self, setting: str | None) -> str:
        """A folder or a hub's name. ``setting`` stands in only for one that would be downloaded."""
        published: str | None = self.about["base_model"]
        return (setting or published) if published else str(self.base)

    @cached_property
    def about(self) -> dict[str, Any]:
        try:
            about: dict[str, Any] = json.loads(self.manifest.read_text(encoding="utf-8"))
            newer, files = about["format"] > FORMAT, about.get("files", ())
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{self.folder} holds no finished model; make one with `hongbi train`.") from error
        if newer:
            raise ModelError(f"The model in {self.folder} is from a newer Hongbi; upgrade to open it.")
        if strays := [name for name in files if Path(name).is_absolute() or ".." in Path(name).parts]:
            raise ModelError(f"The model in {self.folder} lists {strays[0]}, which lies outside it; train it again.")
        if missing := [name for name in files if not (self.folder / name).is_file()]:
            raise ModelError(f"The model in {self.folder} lacks {', '.join(missing)}; copy the whole folder again.")
        return about

    @property
    def version(self) -> str:
        return str(self.about["version"])

    @property
    def engines(self) -> list[EngineName]:
        """Those that it serves, the default first."""
        return list(self.about["engines"])

    @property
    def language(self) -> "Language":
        from engine.languages import LANGUAGES

        return LANGUAGES[self.about["language"]]

    def copy_to(self, other: "Bundle") -> None:
        other.manifest.unlink(missing_ok=True)
        for name in (*self.about["files"], self.manifest.name):
            (other.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.folder / name, other.folder / name)

    def finish(self, language: str, engines: Sequence[EngineName], **about: Any) -> None:
        """Write the manifest, for all the data files that are in the folder now."""
        files = sorted(f for f in self.folder.rglob("*") if f.is_file() and f != self.manifest and f.suffix != ".md")
        about |= {
            "format": FORMAT,
            "version": f"{language}-{digest(*files)}",
            "language": language,
            "engines": list(engines),
            "files": [file.relative_to(self.folder).as_posix() for file in files],
        }
        self.manifest.write_text(json.dumps(about, ensure_ascii=False, indent=2, sort_keys=True) + "\n", "utf-8")


@contextmanager
def drafted(out: Path, scratch: Path) -> Iterator[Bundle]:
    """An empty model under ``scratch``, to fill and finish. Only then does it replace the one in ``out``."""
    scratch.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        draft = Bundle(Path(folder))
        yield draft
        draft.copy_to(Bundle(out))


def digest(*parts: Path | str) -> str:
    """A short name for these files' contents and these strings."""
    total = hashlib.sha256()
    for part in parts:
        total.update(part.read_bytes() if isinstance(part, Path) else part.encode())
    return total.hexdigest()[:12]
