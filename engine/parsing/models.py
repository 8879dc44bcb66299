"""A folder of stanza's models, laid out as ``stanza.download`` lays it out."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from stanza.resources.common import add_dependencies, maintain_processor_list

from engine.bundle import digest
from engine.errors import ModelError

PROCESSORS = ("tokenize", "pos", "depparse")
INDEX = "resources.json"
_SCORES = "held_out_scores"
_TRANSFORMER = ("bert_model", "bert_lora", "use_peft")
_DAMAGE = (OSError, EOFError, UnpicklingError, RuntimeError, ValueError, LookupError, TypeError, AttributeError)

Files = Mapping[str, Path]
"""By kind: a processor's own file, and the embeddings and character models that it needs."""


@dataclass(frozen=True, slots=True)
class Models:
    """``scores`` are on held-out treebank sentences; published models come without them."""

    language: str
    files: Mapping[str, Files]
    scores: Mapping[str, float]

    @classmethod
    def find(cls, folder: Path, language: str, package: str = "default") -> "Models":
        try:
            index = json.loads((folder / INDEX).read_text(encoding="utf-8"))
            name = index[language].get("alias", language)
            wanted = maintain_processor_list(index, name, None, dict.fromkeys(PROCESSORS, package), maybe_add_mwt=False)
            specs = {processor: spec for processor, (spec,) in add_dependencies(index, name, wanted)}
            files = {
                processor: {
                    kind: folder / name / kind / f"{stem}.pt"
                    for kind, stem in ((processor, specs[processor].package), *specs[processor].dependencies)
                }
                for processor in PROCESSORS
            }
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelError(f"{folder} holds no stanza package {package!r} for the language {language}.") from error
        for file in (file for each in files.values() for file in each.values()):
            if not file.is_relative_to(folder) or ".." in file.relative_to(folder).parts:
                raise ModelError(f"{folder / INDEX} lists {file}, which lies outside its folder.")
            if not file.is_file():
                raise ModelError(f"The stanza model {file} is missing; download or copy the whole folder again.")
        return cls(language, files, index[name].get(_SCORES, {}))

    def version(self, *processors: str) -> str:
        """Names the contents of these processors' files, or of all."""
        return digest(*(file for processor in processors or self.files for file in self.files[processor].values()))

    def copy_to(self, folder: Path) -> None:
        """Only these files, as that folder's default package. The index is written last."""
        index: dict[str, Any] = {"packages": {"default": {}}, _SCORES: self.scores}
        for processor, files in self.files.items():
            needs = [{"model": kind, "package": file.stem} for kind, file in files.items() if kind != processor]
            index["packages"]["default"][processor] = files[processor].stem
            index[processor] = {files[processor].stem: {"dependencies": needs}}
        for kind, file in {item for files in self.files.values() for item in files.items()}:
            (folder / self.language / kind).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / self.language / kind / file.name)
        (folder / INDEX).write_text(json.dumps({self.language: index}, indent=2) + "\n", encoding="utf-8")

    @contextmanager
    def opening(self, processor: str) -> Iterator[Files]:
        """The processor's files, once they are known to be plain data. Damage that shows in the block is named."""
        file = self.files[processor][processor]
        try:
            if _names_transformer(torch.load(file, "cpu", weights_only=True)):
                raise ModelError(f"{file} needs a transformer from the network; choose a stanza package without one.")
            yield self.files[processor]
        except _DAMAGE as error:
            raise ModelError(f"{file} is damaged, or is not a plain stanza model; get it again.") from error


def _names_transformer(saved: object) -> bool:
    """Stanza would download whatever such a setting names. An ensemble keeps its members' settings further down."""
    if isinstance(saved, dict):
        return any(saved.get(key) for key in _TRANSFORMER) or any(
            _names_transformer(value) for key, value in saved.items() if key not in ("vocab", "lexicon")
        )
    return isinstance(saved, list | tuple) and any(map(_names_transformer, saved))
