"""The way in. It imports the heavy parts only when called, so that ``import engine`` is quick."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from engine.bundle import Bundle
from engine.corrector import Corrector

Precision = Literal["int8", "float"]


def load(
    model: Path | None = None,
    *,
    cache: Path | None = None,
    base_model: str | None = None,
    precision: Precision = "int8",
    notify: Callable[[str], None] = lambda _: None,
    many: bool = False,
) -> Corrector:
    """The shipped model, or the one in the folder ``model``.

    The first call downloads the base model and builds it into ``cache``, telling ``notify``.
    ``base_model`` names a folder to take it from instead. ``float`` runs on torch, for comparison.
    With ``many``, each text takes one core, not all: slower for one, faster for many at once, with the same results.
    """
    from engine.languages import LANGUAGES
    from engine.neural.engine import open_engine
    from engine.pipeline import Pipeline
    from engine.rank.ranker import Ranker

    bundle = Bundle(model or LANGUAGES["zh"].model)
    language = LANGUAGES[bundle.about["language"]]
    engine = open_engine(bundle, language, base_model or bundle.about["base_model"], cache, precision, notify, many)
    return Pipeline(engine, Ranker.load(bundle.ranker), bundle.about["version"])
