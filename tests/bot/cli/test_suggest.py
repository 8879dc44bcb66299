import json

from tests.scripted import WORDS

TEXT = "人人都有这个[权力]。"


def test_five_words(hongbi):
    first, *rows = hongbi("suggest", TEXT).out.splitlines()
    assert first == TEXT
    assert tuple(row.split()[-1] for row in rows) == WORDS


def test_a_text_without_brackets_gets_one_sentence(hongbi):
    result = hongbi("suggest", "你好", "--json")
    assert (result.status, result.out, result.err) == (1, "", "Put one word in brackets.\n")


def test_a_bad_line_loses_no_other(hongbi):
    result = hongbi("suggest", "--json", "-", stdin=f"{TEXT}\n你好\n\n{TEXT}\n".encode())
    items = [json.loads(line) for line in result.out.splitlines()]
    assert [(len(item["suggestions"]), "error" in item) for item in items] == [
        (5, False),
        (0, True),
        (0, False),
        (5, False),
    ]
    assert result.status == 1
    assert result.err == "Line 2: Put one word in brackets.\n1 of 4 lines could not be answered.\n"


def test_a_blank_line_is_no_failure(hongbi):
    result = hongbi("suggest", "-", stdin=f"\n{TEXT}\n".encode())
    assert (result.status, result.out.splitlines()[0]) == (0, f"2: {TEXT}")
