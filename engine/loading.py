"""The way in. It imports the heavy parts only when called, so that ``import engine`` is quick."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from engine.bundle import Bundle
from engine.corrector import Corrector
from engine.errors import ModelError
from engine.stages import Engine, EngineName, Job, Precision, Setup

_PACKAGES: dict[EngineName, str] = {"neural": "neural", "smt": "smt", "wue": "wue", "ensemble": "diagnosis"}
"""Each has ``engine.open_engine(bundle, setup)`` and ``training.train(job)``."""


def load(
    *models: Path | str,
    languages: Sequence[str] | None = None,
    engine: EngineName | None = None,
    cache: Path | None = None,
    base_model: str | None = None,
    precision: Precision = "int8",
    notify: Callable[[str], None] = lambda _: None,
    many: bool = False,
    lazy: bool = False,
) -> Corrector:
    """A corrector for ``languages``: by default those of the ``models``, or Chinese.

    Each of ``models`` is a folder that takes the place of its language's shipped model. ``engine`` is by
    default the one that a model was trained for. The first call downloads the base model and builds it into
    ``cache``, telling ``notify``; ``base_model`` names a folder to take it from instead. ``float`` runs on torch,
    for comparison. With ``many``, each text takes one core, not all: slower for one, faster for many at once,
    with the same results. With ``lazy``, a shipped model is opened only when a text is in its language.
    """
    from engine.deferred import Deferred
    from engine.pipeline import Pipeline

    setup = Setup(cache, base_model, precision, notify, many)

    def opened(bundle: Bundle) -> Engine:
        opening = partial(open_model, bundle, engine, setup)
        return Deferred(bundle.language, opening) if lazy and bundle.folder == bundle.language.model else opening()

    return Pipeline([opened(bundle) for bundle in bundles(models, languages)])


def bundles(models: Sequence[Path | str], languages: Sequence[str] | None) -> list[Bundle]:
    """One model for each language: the last of ``models`` that is for it, or else the shipped one."""
    from engine.languages import LANGUAGES

    own = {bundle.about["language"]: bundle for bundle in (Bundle(Path(folder)) for folder in models)}
    codes = dict.fromkeys(languages or own or ["zh"])
    if unknown := [code for code in codes if code not in LANGUAGES]:
        raise ModelError(f"There is no model for the language {unknown[0]!r}; use {' or '.join(LANGUAGES)}.")
    return [own.get(code) or Bundle(LANGUAGES[code].model) for code in codes]


def open_model(bundle: Bundle, engine: EngineName | None, setup: Setup) -> Engine:
    from engine.retraining.learned import with_rules

    name = engine or bundle.engines[0]
    if name not in bundle.engines:
        raise ModelError(
            f"The model in {bundle.folder} is not for the {name} engine; make one with "
            f"`hongbi train --engine {name}`, and name its folder with --model or under `models`. "
            "With no engine set, each model uses its own."
        )
    opened: Engine = import_module(f"engine.{_PACKAGES[name]}.engine").open_engine(bundle, setup)
    return with_rules(opened, bundle)


def train(engine: EngineName, job: Job) -> None:
    """Write a model into ``job.out``. An earlier one there lasts until the new one is whole."""
    import_module(f"engine.{_PACKAGES[engine]}.training").train(job)
