"""Where the parts are wired together."""

import gzip
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import kenlm
from platformdirs import user_cache_path

from engine.bundle import Bundle
from engine.corrector import Corrector
from engine.languages import LANGUAGES
from engine.languages.base import Language
from engine.neural.base_model import base_folder
from engine.neural.engine import NeuralEngine
from engine.neural.graphs import Graphs, built
from engine.neural.inputs import Vocabulary
from engine.pipeline import Pipeline
from engine.rank.ranker import Ranker
from engine.smt.phrases import PhraseTable

Precision = Literal["int8", "float"]


def load(
    model: Path | None = None,
    *,
    cache: Path | None = None,
    base_model: str | None = None,
    precision: Precision = "int8",
    notify: Callable[[str], None] = lambda _: None,
) -> Corrector:
    """The shipped model, or the one in the folder ``model``.

    The first call downloads the base model and builds it into ``cache``, telling ``notify``.
    ``base_model`` names a folder to take it from instead. ``float`` runs on torch, for comparison.
    """
    bundle = Bundle(model or LANGUAGES["zh"].model)
    language = LANGUAGES[bundle.about["language"]]
    engine = open_engine(bundle, language, base_model or bundle.about["base_model"], cache, precision, notify)
    return Pipeline(engine, Ranker.load(bundle.ranker), bundle.about["version"])


def open_engine(
    bundle: Bundle,
    language: Language,
    base_model: str,
    cache: Path | None,
    precision: Precision,
    notify: Callable[[str], None],
) -> NeuralEngine:
    """All of a model but its ranker, which is fitted on what this gives."""
    folder = built(bundle.adapter, base_model, language.code, cache or user_cache_path("hongbi"), notify)
    vocabulary = Vocabulary(folder / "vocab.txt", language)
    if precision == "int8":
        graphs = Graphs.open(folder)
    else:
        from engine.neural.export import float_graphs

        graphs = float_graphs(base_folder(base_model), bundle.adapter, vocabulary)
    return NeuralEngine(language, graphs, vocabulary, PhraseTable.load(bundle.phrases), _ngrams(bundle.ngrams))


def _ngrams(path: Path) -> kenlm.Model:
    config = kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    # KenLM reads gzip only if zlib's headers were there when it was compiled.
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "ngrams.arpa"
        plain.write_bytes(gzip.decompress(path.read_bytes()))
        return kenlm.Model(str(plain), config)
