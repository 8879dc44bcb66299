import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Edit
from engine.explanation import LOCALES, Word, explain, kind_of

RULES = {
    "図書館[に>で]勉強します": "case-particle.swapped",
    "先生[>に]なる": "case-particle.added",
    "駅の後ろ[に>]です": "case-particle.removed",
    "ぼく[わ>は]学生だ": "case-particle.spelt",
    "泳ぐ[>の]が好き": "case-particle.nominal",
    "毎日[に>]走る": "case-particle.no-time",
    "肉[を>]も食べる": "case-particle.with-mo",
    "同じ[の>]学校": "case-particle.direct",
    "誰[は>が]来た？": "case-particle.question",
    "こ[れ>の]本": "demonstrative.noun",
    "こ[の>れ]は本だ": "demonstrative.alone",
    "本を読[みて>んで]寝た": "te-form.te",
    "音楽を聞[き>い]た": "verb-form.ta",
    "本を読[む>み]ます": "verb-form.masu",
    "食べ[る>]すぎた": "verb-form.masu",
    "行[き>か]ない": "verb-form.nai",
    "帰[ります>る]つもりだ": "verb-form.plain",
    "時間があ[る>れ]ば行く": "verb-form.ba",
    "一緒に帰[りよ>ろ]う": "verb-form.volitional",
    "昨日買った[の>]本": "verb-form.direct",
    "昨日行きま[す>した]。": "tense.past",
    "明日行きま[した>す]。": "tense.future",
    "高い[の>]車": "adjective-class.i-direct",
    "難し[>い]です": "adjective-class.i-whole",
    "高い[だ>]と思う": "adjective-class.i-no-da",
    "楽し[いだ>か]った": "adjective-class.i-past",
    "楽し[いでした>かったです]": "adjective-class.i-past",
    "便利[かったです>でした]": "adjective-class.na-past",
    "安[いで>くて]おいしい": "adjective-class.i-te",
    "高[いじゃ>く]ない": "adjective-class.i-not",
    "寒[い>く]なった": "adjective-class.i-adverb",
    "有名[の>な]人": "adjective-class.na-noun",
    "静か[く>に]なった": "adjective-class.na-adverb",
    "静か[くて>で]、広い": "adjective-class.na-te",
    "静か[く>じゃ]ない": "adjective-class.na-not",
    "静か[か>だ]った": "adjective-class.na-past",
    "学生[>な]ので": "copula-form.na-no",
    "夏[>だ]から暑い": "copula-form.needed",
    "明日行く[です>]。": "copula-form.after-verb",
    "留守[だ>]かもしれない": "copula-form.dropped",
    "電気を消[え>し]て": "transitivity.transitive",
    "会議が始[め>まり]ます": "transitivity.intransitive",
    "犬が[あり>い]ます": "existence.iru",
    "本が[い>あり]ます": "existence.aru",
    "それ[意>以]外はない": "kanji-choice.same",
    "が[>っ]こうへいく": "kana-spelling.doubled",
    "りょこ[>う]がすき": "kana-spelling.long",
    "とも[た>だ]ちがいる": "kana-spelling.voicing",
    "コ[>ー]ヒーを飲む": "katakana.long",
    "サ[>ッ]カーをする": "katakana.doubled",
    "アル[パ>バ]イトをする": "katakana.voicing",
    "レスト[ロ>ラ]ンへ行く": "katakana.loan",
    "私は[猫>犬]が好き": None,
}


@pytest.mark.parametrize(("line", "rule"), RULES.items())
def test_each_rule_is_found_and_worded_in_each_locale(marked, line, rule):
    whys = [explain(*marked(line), "ja", locale=locale) for locale in LOCALES]
    assert {why.rule for why in whys} == {rule}
    assert len({why.reason for why in whys}) == len(LOCALES)


@pytest.mark.parametrize(
    ("line", "use"),
    [
        ("東京[で>に]住んでいる", "the place where something is"),
        ("七時[で>に]起きる", "which marks a point in time"),
        ("寿司[を>が]好きだ", "what is liked"),
        ("公園[に>を]散歩する", "passes through"),
    ],
)
def test_a_particle_is_given_the_use_that_it_has_here(marked, line, use):
    assert use in explain(*marked(line), "ja", locale="en").reason


@pytest.mark.parametrize(
    ("line", "before", "after"),
    [
        ("私は 図書館 [に>で] 勉強します", ("図書館に", "としょかんに"), ("図書館で", "としょかんで")),
        ("家に帰[>っ]た", ("帰た", "かえた"), ("帰った", "かえった")),
        ("手紙を出[>し]た", ("出た", "でた"), ("出した", "だした")),
        ("ねこ[を>が]すき", ("ねこを", ""), ("ねこが", "")),
    ],
)
def test_words_come_with_their_endings_and_readings(marked, line, before, after):
    why = explain(*marked(line), "ja", locale="en")
    assert (why.before, why.after) == ((Word(*before, ""),), (Word(*after, ""),))


_PIECES = st.lists(
    st.sampled_from([*"私はがをにでのないかってたますだ行高くるーッｶﾞ 、。\n\u3099[{a3𠀀", "静か", "食べ", "👍"]),
    max_size=7,
).map("".join)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(_PIECES, _PIECES, _PIECES, _PIECES, st.sampled_from(LOCALES))
def test_any_edit_of_any_text_gets_an_answer(left, old, new, right, locale):
    text, edit = left + old[:3] + right, Edit(len(left), len(left + old[:3]), new[:3])
    why = explain(text, edit, "ja", locale=locale)
    assert why.reason
    assert why.kind == kind_of(text, edit, "ja")
