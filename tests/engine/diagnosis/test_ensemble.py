import json
import random
from itertools import product

import pytest
from typer.testing import CliRunner

import engine
from bot.cli import app
from engine import InputError, ModelError
from engine.diagnosis.classifiers import CLASSIFIERS, SUBMITTED, Fitted, cross_validate
from engine.diagnosis.sentences import Sentence, balanced, read_sentences
from engine.diagnosis.trigrams import Features, trigrams
from engine.evaluation.counts import share
from engine.forest import Forest
from engine.languages import LANGUAGES

ZH = LANGUAGES["zh"]


def made_up():
    """Each kind of error, in frames that share their tags. Shuffled, so that the last few can be held out."""
    cases = []
    for who, where, what in product(
        ["我", "你", "他", "我们", "他们"], ["学校", "家里", "教室", "公园"], ["看书", "吃饭", "唱歌"]
    ):
        cases += [
            (f"{who}{what}在{where}", "Disorder", f"{who}在{where}{what}"),
            (f"{who}想{where}{what}", "Missing", f"{who}想在{where}{what}"),
            (f"{who}在{where}的{what}了", "Redundant", f"{who}在{where}{what}了"),
            (f"{who}很在{where}{what}吗", "Selection", f"{who}也在{where}{what}吗"),
        ]
    random.Random(1).shuffle(cases)
    return cases


TRAIN, HELD_OUT = made_up()[:-40], made_up()[-40:]


def sgml(cases):
    unit = "<DOC><SENTENCE>{}</SENTENCE>\n<MISTAKE><TYPE>{}</TYPE><CORRECTION>{}</CORRECTION></MISTAKE></DOC>\n"
    return "".join(unit.format(*case) for case in cases)


def hongbi(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "train.sgml"
    path.write_text(sgml(TRAIN), "utf-8")
    return path


@pytest.fixture(scope="module")
def model(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ensemble")
    hongbi("train", corpus, "--engine", "ensemble", "--out", folder / "model", "--checkpoints", folder)
    return folder / "model"


def test_it_beats_chance_on_sentences_that_it_has_not_seen(model, tmp_path):
    rows = [(wrong, f"1, 1, {kind}") for wrong, kind, _ in HELD_OUT] + [(right, "correct") for *_, right in HELD_OUT]
    texts, truth = (tmp_path / f"NLPTEA15_CGED_Test{name}.txt" for name in ("Input", "Truth"))
    texts.write_text("".join(f"(sid={at})\t{text}\n" for at, (text, _) in enumerate(rows)), "utf-8")
    truth.write_text("".join(f"{at}, {verdict}\n" for at, (_, verdict) in enumerate(rows)))
    figures = json.loads(hongbi("eval", tmp_path, "--model", model, "--json"))["sets"]["cged2015"]["levels"]["normal"]
    assert figures["detection_accuracy"] > 0.8
    assert figures["identification_f1"] > 0.7


def test_a_verdict_has_errors_and_no_candidates(model):
    text = "你在學校看書， 我看書在學校。"
    answer = json.loads(hongbi("check", text, "--model", model, "--json"))
    assert answer["corrected"] == text
    assert [(segment["errors"], segment["candidates"]) for segment in answer["segments"]] == [
        ([], []),
        ([{"start": 8, "end": 15, "type": "W"}], []),
    ]
    assert "1 of 1 · The word order may be wrong\n  我看書在學校。\n" in hongbi("check", text, "--model", model)


def test_sets_with_references_measure_its_detection(model, tmp_path):
    (tmp_path / "MuCGEC_dev.txt").write_text("1\t我看书在学校\t我在学校看书\n2\t你在学校看书\t没有错误\n", "utf-8")
    figures = json.loads(hongbi("eval", tmp_path, "--model", model, "--json"))["sets"]["mucgec"]["levels"]["normal"]
    assert (figures["detection_f1"], figures["edit_f0.5"]) == (1, 0)


def test_it_refuses_to_suggest(model):
    with pytest.raises(InputError, match="only says whether a clause is wrong"):
        engine.load(model).suggest("我[看]书")


def test_a_damaged_model_is_named(model, tmp_path):
    for file in model.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes()[: 50 if file.suffix == ".safetensors" else None])
    with pytest.raises(ModelError, match="is damaged"):
        engine.load(tmp_path)


def test_the_saved_trees_answer_as_scikit_learn_does(corpus):
    fitted, texts = Fitted.to(read_sentences([corpus], ZH), SUBMITTED, True, 1), [case[0] for case in HELD_OUT]
    rows, forest = fitted.features.rows(texts), Forest.of(fitted.identifier)
    for row, expected in zip(rows, fitted.identifier.predict_proba(rows), strict=True):
        assert forest.chances(row) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("classifier", CLASSIFIERS)
def test_each_classifier_beats_chance(corpus, classifier):
    fitted = Fitted.to(balanced(read_sentences([corpus], ZH), 1), classifier, True, 1)
    found = fitted.types([wrong for wrong, _, _ in HELD_OUT] + [right for _, _, right in HELD_OUT])
    assert share(bool(kind) == (at < len(HELD_OUT)) for at, kind in enumerate(found)) > 0.7


def test_a_sentence_and_its_correction_share_a_fold(corpus, monkeypatch):
    fit, trained_on, seen = Fitted.to, set(), 0

    def spy(sentences, *more):
        trained_on.clear()
        trained_on.update(sentence.text for sentence in sentences)
        return fit(sentences, *more)

    monkeypatch.setattr(Fitted, "to", spy)
    partner = {a: b for wrong, _, right in TRAIN for a, b in ((wrong, right), (right, wrong))}
    for sentence, _ in cross_validate(read_sentences([corpus], ZH), "naive Bayes", False, 1):
        assert not trained_on & {sentence.text, partner[sentence.text]}
        seen += 1
    assert seen == len(partner)


def test_the_papers_own_example():
    assert trigrams("这一天很有意思。") == ("start r m", "r m zg", "m zg l", "zg l end")
    features = Features.of(["这一天很有意思"] * 5 + ["好"] * 4, probability=True)
    assert features.rows(["这一天"])[0].tolist() == pytest.approx([1, 0, 0, 0, 5 / 24, 0, 0, 0])


def test_pairs_without_types_give_their_clauses_with_one_edit(tmp_path):
    (tmp_path / "pairs.tsv").write_text("他們高興，你好，一个书了二本\t他們很高興，你好，一本书两本\n", "utf-8")
    assert [(s.text, s.type) for s in read_sentences([tmp_path], ZH)] == [("他们高兴，", "M"), ("他们很高兴，", None)]


def test_a_repeated_sentence_counts_once_and_a_broken_one_is_dropped(tmp_path):
    (tmp_path / "a.sgml").write_bytes(
        sgml(TRAIN[:1] * 20 + [("好#", "Missing", "很好")]).encode().replace(b"#", b"\xe5")
    )
    wrong, right = read_sentences([tmp_path], ZH)
    assert (wrong.text, right) == (TRAIN[0][0], Sentence(TRAIN[0][2], None, wrong.family))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (sgml(TRAIN).encode("gb18030"), "not CGED's SGML in UTF-8"),
        (b"", "no sentences"),
        (sgml([("好", "", "很好")]).encode(), "gives no TYPE"),
        (sgml(TRAIN[:1]).encode(), "too few wrong sentences"),
    ],
    ids=["encoding", "empty", "untyped", "small"],
)
def test_a_corpus_that_cannot_be_used_is_refused(tmp_path, content, cause):
    (tmp_path / "a.sgml").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        hongbi("train", tmp_path, "--engine", "ensemble", "--out", tmp_path / "model", "--checkpoints", tmp_path)
