"""A trained model on disk: a folder of data files, none of which can run code."""

import hashlib
import json
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from engine.errors import ModelError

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
    def phrases(self) -> Path:
        return self.folder / "phrases.json.gz"

    @property
    def ngrams(self) -> Path:
        return self.folder / "ngrams.arpa.gz"

    @cached_property
    def about(self) -> dict[str, Any]:
        try:
            about: dict[str, Any] = json.loads(self.manifest.read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise ModelError(f"{self.folder} holds no finished model; make one with `hongbi train`.") from error
        if about.get("format") != FORMAT:
            raise ModelError(f"The model in {self.folder} is from a newer Hongbi; upgrade to open it.")
        if missing := [file.name for file in self._data if not file.is_file()]:
            raise ModelError(f"The model in {self.folder} lacks {', '.join(missing)}; copy the whole folder again.")
        return about

    @property
    def _data(self) -> tuple[Path, ...]:
        return self.adapter, self.ranker, self.phrases, self.ngrams

    def copy_to(self, other: "Bundle") -> None:
        other.folder.mkdir(parents=True, exist_ok=True)
        other.manifest.unlink(missing_ok=True)
        for file in (*self._data, self.manifest):
            shutil.copyfile(file, other.folder / file.name)

    def finish(self, language: str, base_model: str, recipe: dict[str, Any]) -> None:
        version = f"{language}-{digest(*self._data)}"
        about = {"format": FORMAT, "version": version, "language": language, "base_model": base_model, "recipe": recipe}
        self.manifest.write_text(json.dumps(about, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def digest(*parts: Path | str) -> str:
    """A short name for these files' contents and these strings."""
    total = hashlib.sha256()
    for part in parts:
        total.update(part.read_bytes() if isinstance(part, Path) else part.encode())
    return total.hexdigest()[:12]
