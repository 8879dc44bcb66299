import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError
from engine.corpus.formats import WRITERS, Reading
from engine.corpus.pairs import Pair, read_pairs
from engine.corpus.record import Record

PAIR = ("我很高行", "我很高兴")
HALF = Record("我很高行，我很欢你，再见。", "我很高兴，我很欢你，再见。", "zh", ((5, 10),))


def read(text, form):
    reading = Reading("file")
    return list(reading.records(text.removeprefix("\ufeff").split("\n"), form)), reading.dropped


def pairs(text, form):
    return [(record.source, record.target) for record in read(text, form)[0]]


def written(form, *records):
    file = io.StringIO()
    WRITERS[form](records, file)
    return file.getvalue()


def journal(sentence, *corrections, language="Mandarin"):
    return json.dumps(["1", "2", language, "English", [sentence], [corrections]], ensure_ascii=False)


@pytest.mark.parametrize(
    ("source", "correction", "target"),
    [
        ("我很高行了", "我很高[sline]行[/sline][f-red]兴[/f-red][sline]了[/sline]", "我很高兴"),
        ("我很高行", "我很高[f-blue][sline]行[/f-blue][/sline][赤]兴", "我很高兴"),
        ("我很高行", "我很高[sline][sline]行[/sline][/sline][青]兴[/青][/f-bold]\x08", "我很高兴"),
        ("我很高行", "我很高兴 [f-red]GOOD![/f-red]", "我很高兴"),
        ("我很高行", "我很高兴 (very good)", "我很高兴"),
        ("我很高兴。", "我很高兴。ＯＫ", "我很高兴。"),
        ("我去场卡拉OK", "我去唱卡拉OK", "我去唱卡拉OK"),
        ("我去唱卡拉OK。", "我去唱卡拉OK。OK", "我去唱卡拉OK。"),
        ("我用Face", "我用Facebook", "我用Facebook"),
        ("我很高兴", "我很高兴一二三四五 GOOD", "我很高兴一二三四五"),
    ],
)
def test_lang8_is_cleaned(source, correction, target):
    assert pairs(journal(source, correction), "lang8") == [(source, target)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (journal("你好", "[f-blue]ok[/f-blue]!"), "only GOOD or OK"),
        (journal("你好", "你好一二三四五六"), "edit distance over 5"),
        (journal("你好"), "no correction"),
        (journal("你好", "[sline]你好[/sline]"), "no correction"),
        (journal("你很好", "你[sline]很好"), "unbalanced"),
        (journal("你很好", "你很[/sline]好"), "unbalanced"),
        (journal("你好", "您好", language="English"), "not a learner's"),
        (journal("Helo", "Hello"), "not a learner's"),
        (journal("私わ学生です", "私は学生です"), "not a learner's"),
    ],
)
def test_lang8_says_why_it_drops(line, reason):
    records, (given_reason,) = read(line, "lang8")
    assert (records, reason in given_reason) == ([], True)


def test_lang8_with_several_languages_is_judged_by_the_sentence():
    lines = [journal(*pair, language="Japanese, Mandarin") for pair in (PAIR, ("私わ学生です", "私は学生です"))]
    assert [record.language for record in read("\n".join(lines), "lang8")[0]] == ["zh", "ja"]


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("csv", "我很高行,我很高兴"),
        ("csv", "sep=;\nSource;Target;\n;;\n我很高行;我很高兴;\n"),
        ("csv", '三班,,\n\n备注, 改正 ,原句\n"甲,\n乙", "我很高兴",我很高行'),
        ("csv", "correct,target,source\nyes,我很高兴,我很高行"),
        ("csv", "我很高行\t我很高兴"),
        ("tsv", "source\ttarget\n我很高行 \t 我很高兴\t\nsource\ttarget\n\n"),
        ("tsv", '"我很高行"\t"我很高兴"'),
        ("tsv", "7\t我很高行\t我很高兴\t我真高兴"),
        ("jsonl", '{"source": "我很高行", "target": "我很高兴"}\n\n{"source": "好", "errors": []}'),
        ("jsonl", '{"source":"我很高行","target":"我很高兴"}\n{"source":"好","target":"号","status":"rejected"}'),
        ("m2", "S 我 很 高行\nA 2 3|||S|||高兴||开心|||REQUIRED|||-NONE-|||0"),
        ("m2", "S 我 很 高 行\nT0-A0 我 很 高 兴\nA 3 4|||S|||兴|||REQUIRED|||-NONE-|||0\n"),
        ("cged", '<DOC><SENTENCE id="a">我很高行</SENTENCE><MISTAKE><CORRECTION>我很高兴</CORRECTION></MISTAKE></DOC>'),
        ("cged", '<TEXT id="1">\n我很高行\n</TEXT>\n<CORRECTION>\n我很高兴\n</CORRECTION>\n<ERROR a="1"b="2">\n</DOC>'),
    ],
)
def test_the_same_pair_in_many_shapes(form, text):
    assert pairs(text, form) == [PAIR]


def test_tsv_tells_excels_quotes_from_a_sentences_own():
    excel = '"他说""好"",\n我很高行"\t"他说""好"",\n我很高兴"\n'
    plain = '"我很高行\t"我很高兴\n一个衬衫"\t一件衬衫"\n"好"的书\t"好"书'
    assert pairs(excel + plain, "tsv") == [
        ('他说"好",\n我很高行', '他说"好",\n我很高兴'),
        ('"我很高行', '"我很高兴'),
        ('一个衬衫"', '一件衬衫"'),
        ('"好"的书', '"好"书'),
    ]


def test_a_quoted_tsv_cell_may_hold_a_tab():
    assert pairs('"好\t高行"\t好高兴\n"高行\t高兴"', "tsv") == [("好\t高行", "好高兴"), ('"高行', '高兴"')]


def test_m2_gives_a_pair_for_each_annotator_and_keeps_latin_words_apart():
    edits = ["A 4 5|||R|||-NONE-", "A 0 0|||M|||我", "A -1 -1|||noop|||-NONE-"]
    lines = [f"{edit}|||REQUIRED|||-NONE-|||{who}" for edit, who in zip(edits, "001", strict=True)]
    found = pairs("\n".join(["S 爱 New York 市 了", *lines, "S 2 0 年"]), "m2")
    assert found == [("爱New York市了", "我爱New York市"), ("爱New York市了",) * 2, ("20年",) * 2]


def test_an_essays_corrections_find_their_sentences_by_id():
    essay = """<ESSAY title="信"><TEXT>
    <SENTENCE id="a">看<红楼梦>&amp;一个书</SENTENCE><SENTENCE id="b">我很高行</SENTENCE><SENTENCE id="c">好</SENTENCE>
    </TEXT>
    <MISTAKE id="b"><TYPE>Selection</TYPE><CORRECTION>我很高兴</CORRECTION></MISTAKE>
    <MISTAKE id="a"><TYPE>Selection</TYPE><CORRECTION>看<红楼梦>&一本书</CORRECTION></MISTAKE></ESSAY>"""
    assert pairs(essay, "cged") == [("看<红楼梦>&一个书", "看<红楼梦>&一本书"), PAIR]


@pytest.mark.parametrize(
    ("form", "text", "message"),
    [
        ("csv", "好,好\n你好,我很高行,你好,我很高兴", "line 2: too many cells"),
        ("csv", '好,好\n好,"我很高兴\n好,好', "line 2: a quote"),
        ("tsv", '好\t"好\n我很高行', "line 1: a quote"),
        ("tsv", "\n我很高行 我很高兴", "line 2: expected the source"),
        ("jsonl", '{"source": "好", "target": 1}', "line 1: expected one JSON"),
        ("jsonl", '{"source": "好", "target": "好", "unsettled": [[0, 2]]}', "line 1"),
        ("jsonl", journal(*PAIR), "--format lang8"),
        ("lang8", '["1", "2", "Mandarin", "English", ["好"], ["好"]]', "line 1: expected Lang-8"),
        ("lang8", '["1", "2", "Mandarin", "English", ["好"], []]', "line 1: expected Lang-8"),
        ("m2", "S 好\n\nS 好\nA 0 2|||R||||||REQUIRED|||-NONE-|||0", "line 3"),
        ("cged", "<DOC>\n<TEXT>好</TEXT>\n<CORRECTION>好", "ends before"),
        ("cged", "<TEXT>好<CORRECTION>好</CORRECTION></DOC>", "each closed"),
    ],
)
def test_what_is_malformed_is_named(form, text, message):
    with pytest.raises(InputError, match=message):
        read(text, form)


def test_what_is_of_no_use_is_counted():
    text = f"wrong one\tright one\n好\t\n\t好\n{'好' * 20_001}\t好\n好\ufffd\t好\n好\t无法标注\n好\t没有错误"
    records, dropped = read(text, "tsv")
    assert [(record.source, record.target) for record in records] == [("好", "好")]
    assert (dropped.total(), dropped["no correction"]) == (6, 2)


AWKWARD = ["好", "很", "OK", "[sline]", "[f-red]", "=", "'", '"', ",", ";", "|", " ", "-NONE-", "😀", "\\"]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=8).map(lambda parts: "".join(parts).strip() + "。")


@pytest.mark.parametrize("form", WRITERS)
@given(texts=st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=3))
def test_what_is_written_reads_back_the_same(form, texts):
    records = [Record(f"{source}我", target, "zh") for source, target in texts]
    assert pairs(written(form, *records), form) == [(record.source, record.target) for record in records]


def test_lang8_reads_back_what_its_cleaning_would_change():
    records = [Record("学校\n行", "学校に行きましたよね\x07 GOOD", "ja"), Record("Hi", "OK", "other"), HALF]
    assert read(written("lang8", *records), "lang8")[0] == records


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", "＝1"])
def test_no_csv_cell_is_a_formula(text):
    _, row = csv.reader(io.StringIO(written("csv", Record(text, text, "zh")), newline=""))
    assert row[1:3] == [f"'{text}"] * 2


def test_each_format_keeps_an_unsettled_clause_from_passing_as_right(tmp_path):
    assert written("tsv", HALF) == "我很高行，\t我很高兴，\n"
    assert json.loads(written("lang8", HALF))[5] == [["我很高兴，"], [], ["再见。"]]
    assert written("m2", HALF).splitlines()[2] == "A 5 10|||UNK|||我 很 欢 你 ，|||REQUIRED|||-NONE-|||0"
    assert written("csv", HALF).endswith(",5..10\r\n")
    (tmp_path / "a.jsonl").write_text(written("jsonl", HALF), encoding="utf-8")
    assert list(read_pairs(tmp_path / "a.jsonl")) == [Pair("我很高行，", "我很高兴，")]


@pytest.mark.parametrize(
    ("record", "settled"),
    [
        (Record("很欢你，很欢你，", "很欢你，很欢你，", unsettled=((4, 8),)), [("很欢你，", "很欢你，")]),
        (Record("欢你，欢你，", "喜欢你，欢你，", unsettled=((3, 6),)), [("欢你，", "喜欢你，")]),
        (Record("甲，乙，丙。", "甲甲，乙，丁。", unsettled=((2, 4),)), [("甲，", "甲甲，"), ("丙。", "丁。")]),
    ],
)
def test_the_settled_pieces(record, settled):
    assert record.settled() == settled
