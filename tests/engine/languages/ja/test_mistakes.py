import random

import pytest

from engine.languages.ja import Japanese
from engine.languages.ja.verbs import FORMS, PAIRS, Verb
from engine.languages.ja.words import reading, tokens


@pytest.fixture(scope="module")
def miswrite():
    return Japanese().miswriter(["意外に安い。", "それ以外はない。"] * 3)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("図書館で読む", "図書館に読む"),
        ("本を読んでください", "本を読みてください"),
        ("この本", "これ本"),
        ("今日行く", "今日に行く"),
        ("行かない", "行きない"),
        ("高い車", "高いな車"),
        ("静かじゃない", "静かくない"),
        ("おいしかったです", "おいしいでした"),
        ("窓を開けた", "窓を開いた"),
        ("学校", "がっこ"),
        ("学校", "がこう"),
        ("学校", "かっこう"),
        ("コーヒー", "コヒー"),
        ("それ以外", "それ意外"),
    ],
)
def test_each_kind_of_error_is_made(miswrite, right, wrong):
    rng = random.Random(0)
    assert any(miswrite(right, 1, rng)[0] == wrong for _ in range(3000))


def test_with_no_error_only_the_spelling_varies(miswrite):
    rng, text = random.Random(0), "私は毎日学校へ行きます。"
    made = {miswrite(text, 0, rng) for _ in range(200)}
    assert all(wrong == right and reading(right) == reading(text) for wrong, right in made)
    assert {text, "わたしはまいにちがっこうへいきます。"} <= {right for _, right in made}


@pytest.mark.parametrize(
    ("lemma", "forms"),
    [
        ("買う", "買わ 買い 買う 買え 買おう 買って 買った"),
        ("泳ぐ", "泳が 泳ぎ 泳ぐ 泳げ 泳ごう 泳いで 泳いだ"),
        ("行く", "行か 行き 行く 行け 行こう 行って 行った"),
        ("帰る", "帰ら 帰り 帰る 帰れ 帰ろう 帰って 帰った"),
        ("見る", "見 見 見る 見れ 見よう 見て 見た"),
        ("する", "し し する すれ しよう して した"),
    ],
)
def test_conjugation(lemma, forms):
    assert " ".join(map(Verb.of(tokens(lemma)[0]).form, FORMS)) == forms


def test_the_paired_verbs_conjugate_as_the_dictionary_has_them():
    verbs = [each.verb for pair in PAIRS for each in pair]
    assert [verb for verb in verbs if Verb.of(tokens(f"それを{verb.lemma}。")[2]) != verb] == []
