import json
import shutil
import socket
import subprocess
import sys
from dataclasses import replace

import pytest

pytest.importorskip("stanza")

import stanza
import torch

from engine import InputError, ModelError
from engine.languages import LANGUAGES
from engine.parsing.parser import Parser, Word
from engine.parsing.sources import parser_for
from engine.parsing.treebanks import read_trees
from engine.stages import Job
from tests.toy_treebank import write_treebank

ZH = LANGUAGES["zh"]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It used the network."))


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stanza")
    job = Job(ZH, (), folder / "out", folder / "checkpoints", parser=write_treebank(folder / "treebank"))
    parser_for(job).models.copy_to(job.out)
    return job


@pytest.fixture
def folder(job, tmp_path):
    return shutil.copytree(job.out, tmp_path / "models")


def test_compact_models_learn_their_treebank(job):
    parser = parser_for(replace(job, parser=job.out))
    texts = ["我们喜欢咖啡。", "", "他 要\n\n书\u200b<PAD>", " "]
    words = parser.words(texts)
    assert words[0] == ["我们", "喜欢", "咖啡", "。"]
    assert ["".join(each) for each in words] == texts
    trees = parser.parse(words)
    assert trees[0][1:3] == [Word("喜欢", "VV", "VERB", 0, "root"), Word("咖啡", "NN", "NOUN", 2, "obj")]
    assert [[word.text for word in tree] for tree in trees] == words
    assert parser.tag(words[:1])[0][1] == Word("喜欢", "VV", "VERB")
    assert parser.models.scores["heads"] > 0.5


def test_trained_models_are_not_trained_again(job):
    parser = parser_for(replace(job, report=lambda *_: pytest.fail("It trained again.")))
    assert parser.models.version() == Parser.open(job.out, "zh").models.version()


def test_a_package_is_downloaded_by_name_and_only_once(job, tmp_path, monkeypatch):
    asked = []

    def download(language, cache, _, processors, **__):
        asked.append((language, processors["depparse"]))
        shutil.copytree(job.out / "zh", tmp_path / "zh-hans")
        index = json.loads((job.out / "resources.json").read_text())["zh"]
        index["packages"] = {"default_fast": index["packages"]["default"]}
        (tmp_path / "resources.json").write_text(json.dumps({"zh": {"alias": "zh-hans"}, "zh-hans": index}))

    monkeypatch.setattr(stanza.resources.common, "DEFAULT_MODEL_DIR", str(tmp_path))
    monkeypatch.setattr(stanza, "download", download)
    for _ in range(2):
        assert parser_for(replace(job, parser=type(tmp_path)("stanza:default_fast"))).words(["他要书"]) != [[]]
    assert asked == [("zh", "default_fast")]


def test_a_mistyped_folder_downloads_nothing(job):
    with pytest.raises(InputError, match="There is no folder"):
        parser_for(replace(job, parser=job.out / "nowhere"))


def test_a_model_that_holds_code_is_refused_and_not_run(folder):
    class Code:
        def __reduce__(self):
            return open, (str(folder / "ran"), "w")

    torch.save({"config": Code()}, next(folder.glob("zh/tokenize/*.pt")))
    with pytest.raises(ModelError, match="not a plain stanza model"):
        Parser.open(folder, "zh").words(["书"])
    assert not (folder / "ran").exists()


def test_a_model_that_would_download_a_transformer_is_refused(folder):
    saved = torch.load(file := next(folder.glob("zh/pos/*.pt")), weights_only=True)
    saved["config"]["bert_model"] = "someone/something"
    torch.save(saved, file)
    with pytest.raises(ModelError, match="needs a transformer"):
        Parser.open(folder, "zh").tag([["书"]])


def test_a_missing_or_stray_file_is_named(folder):
    next(folder.glob("zh/depparse/*.pt")).unlink()
    with pytest.raises(ModelError, match="is missing"):
        Parser.open(folder, "zh")
    index = folder / "resources.json"
    index.write_text(index.read_text().replace("tokenize-", "../../../tokenize-"))
    with pytest.raises(ModelError, match="outside its folder"):
        Parser.open(folder, "zh")


def test_old_labels_and_both_scripts_are_read_as_one(tmp_path):
    rows = ["# text", "1 也 _ SCONJ RB _ 2 mark _ _", "2 買 _ VERB VV _ 0 root _ _", "3 iPad _ X FW _ 2 dobj _ _"]
    (tmp_path / "old").write_text("\r\n".join(rows).replace(" ", "\t"), "utf-8-sig")
    assert list(read_trees(tmp_path / "old", ZH)) == [
        [Word("也", "RB", "ADV", 2, "advmod"), Word("买", "VV", "VERB", 0, "root"), Word("a", "FW", "X", 2, "obj")]
    ]


@pytest.mark.parametrize(
    "row", ["1 书", "1 书 _ NOUN _ _ _ _ _ _", "1 书 _ NOUN _ _ 2 obj _ _", "2 书 _ X _ _ 0 root _ _"]
)
def test_a_bad_treebank_is_refused(tmp_path, row):
    (tmp_path / "bad").write_text(row.replace(" ", "\t"), "utf-8")
    with pytest.raises(InputError, match="line 1"):
        list(read_trees(tmp_path / "bad", ZH))


def test_without_stanza_one_sentence_says_how_to_get_it():
    code = (
        "import sys; sys.modules['stanza'] = None; import bot.cli, engine.neural.engine; import engine.parsing.parser"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert result.stderr.endswith("needs stanza, which is not installed; run `pip install 'hongbi[papers]'`.\n")
