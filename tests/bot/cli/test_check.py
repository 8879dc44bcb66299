import asyncio
import json
import subprocess
import sys

import pytest

from engine.result import MAX_TEXT

WRONG, RIGHT = "我买了一个衬衫。", "我买了一件衬衫。"


def objects(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_reads_well_without_colour(hongbi):
    result = hongbi("check", "我买了一个衬衫，很舒服得。")
    lines = result.out.splitlines()
    assert (result.status, result.err) == (0, "")
    assert lines[0] == "我买了一[-个-]{+件+}衬衫，很舒服[-得-]。"
    assert lines[2].startswith("  1 of 2 · ")
    assert lines[3] == "  1 ★  95%  我买了一[-个-]{+件+}衬衫，"
    assert [line[2] for line in lines if "%" in line] == list("1234512345")
    assert result.out.count("Less sure") == 2


def test_a_terminal_gets_colour(hongbi, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[31m[-个-]" in hongbi("check", WRONG).out


@pytest.mark.parametrize(
    ("text", "note"), [("你好。", "misses some"), ("hello", "Not checked"), ("これは本です。", "Japanese")]
)
def test_nothing_flagged_is_never_called_correct(hongbi, text, note):
    assert note in hongbi("check", text).out


def test_text_stays_text(hongbi):
    text = "[bold]你好:smile: {0}\x1b[2J\x9b\u2028"
    assert hongbi("check", text).out.startswith("[bold]你好:smile: {0}\\x1b[2J\\x9b")
    result = hongbi("check", text, "--json")
    assert result.out.strip().isprintable()
    assert objects(result)[0]["text"] == text


def test_json_of_an_argument_is_one_object(hongbi):
    (item,) = objects(hongbi("check", f"😀\n{WRONG}", "--json"))
    assert item["corrected"] == f"😀\n{RIGHT}"
    assert item["segments"][1]["errors"] == [{"start": 6, "end": 7, "type": "S"}]
    assert len(item["segments"][1]["candidates"]) == 5


@pytest.mark.parametrize("arguments", [["-"], ["--file", "-"], []])
def test_every_line_of_standard_input_gets_an_object(hongbi, arguments):
    result = hongbi("check", "--json", *arguments, stdin=f"{WRONG}\n\n \nhello".encode())
    assert [item["corrected"] for item in objects(result)] == [RIGHT, "", " ", "hello"]


def test_a_files_lines_are_numbered(hongbi):
    out = hongbi("check", "-", stdin=f"你好\n\n{WRONG}\n".encode()).out
    assert [line[:4] for line in out.splitlines() if line[:1].isdigit()] == ["1: 你", "3: 我"]


def test_an_overlong_line_loses_no_other(hongbi):
    long = "好" * (MAX_TEXT + 1)
    result = hongbi("check", "--json", "-", stdin=f"{WRONG}\n{long}\n{WRONG}\n".encode())
    assert [(item["corrected"], "error" in item) for item in objects(result)] == [
        (RIGHT, False),
        (long, True),
        (RIGHT, False),
    ]
    assert (result.status, result.err[:8]) == (1, "Line 2: ")


def test_strictness_comes_from_the_option_or_else_the_setting(hongbi, monkeypatch):
    monkeypatch.setenv("HONGBI_STRICTNESS", "quiet")
    assert hongbi("check", WRONG).options == {"strictness": "quiet", "language": None}
    result = hongbi("check", WRONG, "--strictness", "picky", "--lang", "zh", "--engine", "neural")
    assert result.options == {"strictness": "picky", "language": "zh"}


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--file", "no-such-file"], 1, "Cannot read no-such-file"),
        (["--file", "."], 1, "Cannot read ."),
        (["-", "--encoding", "hex"], 1, "hex is not a text encoding"),
        (["\udcce\udcd2"], 1, "not UTF-8"),
        ([WRONG, "--engine", "magic"], 2, "neural"),
        ([WRONG, "--file", "-"], 2, "not both"),
    ],
)
def test_a_mistake_is_named(hongbi, arguments, status, cause):
    result = hongbi("check", *arguments)
    assert (result.status, result.out) == (status, "")
    assert cause in result.err


def test_a_missing_base_model_is_not_looked_for_on_the_hub(hongbi, monkeypatch):
    monkeypatch.setenv("HONGBI_BASE_MODEL", "models/absent")
    result = hongbi("check", WRONG)
    assert result.status == 1
    assert "is not a folder" in result.err


async def test_a_piped_line_is_answered_before_the_next_is_sent(spawn, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    process = await spawn("check", "--json", "-")
    for ending in ("\n", "\r\n"):
        process.stdin.write(f"{WRONG}{ending}".encode())
        assert json.loads(await asyncio.wait_for(process.stdout.readline(), 120))["corrected"] == RIGHT
    process.stdin.close()
    assert await process.wait() == 0


@pytest.mark.usefixtures("corrector")
def test_the_shipped_model_is_served_without_torch():
    code = "import sys; sys.modules['torch'] = None; import bot.service, bot.cli; bot.cli.main()"
    done = subprocess.run([sys.executable, "-c", code, "check", "--json", "我很高行认识你。"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["corrected"] == "我很高兴认识你。"
