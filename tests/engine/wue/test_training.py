"""Each stage, trained small, beats chance on units that it never saw."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from engine.bundle import Bundle
from engine.errors import InputError
from engine.evaluation.counts import share
from engine.wue import background, stages
from engine.wue.dataset import balanced
from engine.wue.detection import Classifier, classifier
from engine.wue.embeddings import Embedding
from engine.wue.features import SETS, matrix
from engine.wue.lexicon import unit
from engine.wue.location import Design
from engine.wue.reranking import harmonic, rank_of, ranks
from engine.wue.training import Workshop


@pytest.fixture(scope="module")
def described(shop):
    splits = (balanced(shop.usable(split), 0) for split in ("training", "test"))
    return [(matrix(map(shop.described, items), SETS), [bool(item.fix) for item in items]) for items in splits]


@pytest.mark.parametrize("kind", get_args(Classifier))
def test_each_classifier_tells_wrong_clauses(shop, described, kind):
    training, test = described
    assert classifier(kind, shop.recipe, 0).fit(*training).score(*test) > 0.7


@pytest.mark.parametrize("kind", get_args(Embedding))
def test_each_embedding_puts_like_words_together(shop, kind):
    vectors = shop.resources.vectors(kind)[shop.resources.lexicon.ids(["咖啡", "牛奶", "明天", "周末"])]
    coffee, milk, tomorrow, weekend = unit(vectors)
    assert min(coffee @ milk, tomorrow @ weekend) > max(coffee @ tomorrow, milk @ weekend)


@pytest.mark.parametrize("design", [stages.LOCATING, Design("structured", tags=True)])
def test_the_locator_finds_the_wrong_word(shop, design):
    locator = shop.stages.locator if design == stages.LOCATING else shop.locator(design)
    assert share(locator.rank(case, shop.resources.counts) == 1 for case in shop.cases("test")) > 0.5


@pytest.mark.parametrize("model", ["ngrams", "gru"])
def test_the_reranked_correction_is_the_right_word(shop, model):
    lexicon, found = shop.resources.lexicon, []
    for case in shop.answerable("test"):
        fluency = getattr(shop.resources, model).scores(case.item.clause.words, case.position)
        cosines = shop.stages.corrector.cosines(case.item.clause, case.position)
        both = ranks(fluency, lexicon, case.wrong), ranks(cosines, lexicon, case.wrong)
        found.append([rank_of(lexicon.places[case.answer], each) for each in (*both, harmonic(*both, 0.355))])
    by_model, by_vector, by_both = np.transpose(found)
    assert share(by_model <= 6) > 0.8
    assert min(share(by_vector == 1), share(by_both == 1)) > 0.6


def test_an_item_never_sees_its_own_correction(shop):
    clause = next(item for item in shop.usable("training") if not item.fix)
    words = clause.clause.words[:5]
    assert shop.sources.counts_for(clause.unit).count(*words) == shop.resources.counts.count(*words) - 1
    unseen = shop.usable("test")[0].unit
    assert not shop.sources.counts_for(unseen).left_out


def test_a_resumed_run_makes_only_what_is_missing_and_ends_the_same(shop, tmp_path):
    (shop.folder / stages.CORRECTOR).unlink()
    (shop.sources.folder / background.CONTEXT).unlink()
    made = set()
    job = replace(shop.job, out=tmp_path, report=lambda stage, *_: made.add(stage))
    Workshop(job, shop.parser, shop.recipe).write_model()
    assert made == {f"Making {stages.CORRECTOR}", f"Making {background.CONTEXT}"}
    assert Bundle(tmp_path).version == Bundle(shop.job.out).version


def test_a_corpus_without_replaced_words_is_refused(shop, tmp_path):
    (tmp_path / "pairs.tsv").write_text("我今天也想喝茶了。\t我今天也想喝茶。\n", "utf-8")
    job = replace(shop.job, corpus=[tmp_path / "pairs.tsv"], out=tmp_path / "model", checkpoints=tmp_path)
    with pytest.raises(InputError, match="too small"):
        Workshop(job, shop.parser, shop.recipe).write_model()
    assert not job.out.exists()
