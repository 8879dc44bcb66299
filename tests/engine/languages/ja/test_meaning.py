import subprocess
import sys

import pytest

from engine.languages.ja import Japanese
from engine.scope import Scope


def allowed(text, edit):
    return Scope.of(text, Japanese(), text).allows(edit, (0, len(text)))


@pytest.mark.parametrize(
    "line",
    [
        "図書館[に>で]勉強する",
        "高い[の>]車",
        "冬[>だ]から寒い",
        "本を読[みて>んで]寝た",
        "たばこをす[い>っ]てもいい",
        "まだ[き>こ]ない",
        "窓を開[い>け]てください",
        "まどをあ[い>け]てください",
        "犬が[あり>い]ます",
        "コ[>ー]ヒーを飲む",
        "レスト[ロ>ラ]ンで食べる",
        "が[>っ]こうへいく",
        "日曜日[意外>以外]は働く",
        "友達に[合>会]いました",
        "パスポ[>ー]トを見せる",
        "コーヒ[>ー]を飲む",
        "日[木>本]へ行きたい",
        "本を[呼>読]むのが好き",
        "鉛筆を三[枚>本]買った",
        "寒い[だ>]。",
        "行く[です>]。",
    ],
)
def test_grammar_and_spelling_may_change(marked, line):
    assert allowed(*marked(line))


@pytest.mark.parametrize(
    "line",
    [
        "私は[猫>犬]が好きです",
        "わたしは[ねこ>いぬ]がすきです",
        "[あめ>あさ]がすきです",
        "[パ>ペ]ンを買った",
        "本を[読み>書き]ます",
        "本をか[く>う]。",
        "ご飯を[食べ>し]ます",
        "[昨>明]日行きます",
        "[>新しい]車を買った",
        "[赤い>]車を買った",
        "[とても>]おいしい",
        "りんごを[三>五]つ買った",
        "三[日>月]に会う",
        "電[車>話]で行く",
        "[タナカ>タナ]さんに会う",
        "「ありがとう」这个词怎么说[>の]",
    ],
)
def test_no_content_word_is_swapped_added_or_dropped(marked, line):
    assert not allowed(*marked(line))


@pytest.mark.parametrize(
    "line",
    [
        "毎日走[る>ります]。",
        "昨日食べ[ました>た]。",
        "もう行[かない>きません]よ",
        "学生[だ>です]。",
        "学生[>です]。",
        "寒い[>です]から，帰る",
        "静か[だった>でした]。",
        "学生[じゃ>では]ない",
        "何をして[>い]る？",
        "[がっこう>学校]へ行く",
        "[学校>がっこう]へ行く",
        "子[ども>供]が好き",
        "コンピュータ[>ー]を使う",
    ],
)
def test_one_right_style_or_spelling_is_never_changed_for_another(marked, line):
    assert not allowed(*marked(line))


@pytest.mark.parametrize(
    ("line", "changes"),
    [("行きま[す>せん]", True), ("行[かない>きません]", False), ("[三>五]人いる", True), ("本[が>を]読まない", False)],
)
def test_changes_claim(marked, line, changes):
    assert Japanese().changes_claim(*marked(line)) == changes


def test_the_dictionary_stays_shut_until_japanese_is_read():
    code = (
        "import sys; from engine.explanation import title_of; from engine.languages.detect import detect;"
        "detect(['私は学生です']); title_of('te-form', 'en'); sys.exit('sudachipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
