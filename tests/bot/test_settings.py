from pathlib import Path

import pytest

from bot.settings import ConfigError, Settings, load_settings, setting_keys

ROOT = Path(__file__).parents[2]
TOKEN = "123456:test-secret_x"


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.delenv("HONGBI_CONFIG")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "config.toml"


def refusal():
    with pytest.raises(ConfigError) as caught:
        load_settings()
    return str(caught.value)


def test_needs_no_file_and_listens_on_loopback(config):
    settings = load_settings()
    assert (settings.telegram.token, settings.web.host, settings.strictness) == (None, "127.0.0.1", "normal")


def test_a_variable_overrides_one_key_of_a_section(config, monkeypatch):
    config.write_text('strictness = "quiet"\n[web]\nhost = "localhost"\nport = 1')
    monkeypatch.setenv("HONGBI_WEB__PORT", "2")
    monkeypatch.setenv("HONGBI_STRICTNESS", "")
    settings = load_settings()
    assert (settings.strictness, settings.web.host, settings.web.port) == ("quiet", "localhost", 2)


def test_reads_a_file_from_notepad(config):
    config.write_text(f'# 设置\n[telegram]\ntoken = "{TOKEN} "\n', encoding="utf-8-sig", newline="\r\n")
    settings = load_settings()
    assert settings.telegram.token.get_secret_value() == TOKEN
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize(("value", "ids"), [("12", (12,)), ("12, 34", (12, 34)), ("[12,34]", (12, 34))])
def test_maintainers_from_a_variable(monkeypatch, value, ids):
    monkeypatch.setenv("HONGBI_TELEGRAM__MAINTAINERS", value)
    assert load_settings().telegram.maintainers == ids


def test_a_blank_secret_is_not_set(config):
    config.write_text('database_url = ""\n[web]\nkey = ""')
    settings = load_settings()
    assert (settings.database_url, settings.web.key) == (None, None)


def test_home_is_expanded(monkeypatch):
    monkeypatch.setenv("HONGBI_DATA_DIR", "~/pairs")
    assert load_settings().data_dir == Path.home() / "pairs"


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        ("strictnes = 1", "strictnes in config.toml is not a setting; did you mean strictness?"),
        (f'token = "{TOKEN}"', "token in config.toml is not a setting; did you mean telegram.token?"),
        ('[web]\nstrictness = "quiet"', "web.strictness in config.toml is not a setting; did you mean strictness?"),
        ("[telegarm]", "did you mean telegram?"),
        ("colour = 1", "the settings are data_dir, database_url"),
        ("_env_prefix = 1", "_env_prefix in config.toml is not a setting"),
        ('strictness = "loud"', "strictness in config.toml is not valid: it should be 'quiet', 'normal' or 'picky'."),
        ("[web]\nport = 70000", "web.port in config.toml is not valid"),
        ('[telegram]\nmaintainers = ["@me"]', "telegram.maintainers in config.toml is not valid"),
        ('[telegram]\ntoken = "test-secret_x"', "the whole token from @BotFather"),
        ('[telegram]\nbase_url = "http://127.0.0.1:1"', "end in /bot"),
        ('[telegram]\nwebhook_url = "http://bot.example/telegram"', "whole address with HTTPS"),
        ('[web]\nkey = "test-secret"', "16 to 256 letters"),
        ('[web]\norigins = ["*"]', "a scheme and a host"),
        (f"[telegram]\ntoken = {TOKEN}", "not valid TOML"),
        ('base_model = "C:\\bert"', "Windows path in 'single quotes'"),
        ('base_model = "~no-such-user/bert"', "base_model in config.toml is not valid"),
    ],
)
def test_a_wrong_file_gets_one_sentence_without_the_token(config, content, sentence):
    config.write_text(content)
    message = refusal()
    assert sentence in message
    assert "\n" not in message
    assert "test-secret" not in message


def test_a_file_that_is_not_utf8(config):
    config.write_text("# 设置", encoding="utf-16")
    assert refusal() == "config.toml is not UTF-8 text; save it as UTF-8."


@pytest.mark.parametrize(
    ("name", "value", "sentence"),
    [
        ("HONGBI_TELEGRAM_TOKEN", TOKEN, "did you mean HONGBI_TELEGRAM__TOKEN?"),
        ("HONGBI_WEB__COLOUR", "red", "HONGBI_WEB__COLOUR is not a setting"),
        ("HONGBI_WEB__PORT", "eighty", "HONGBI_WEB__PORT is not valid"),
        ("HONGBI_WEB", "eighty", "names a whole section"),
        ("HONGBI_CONFIG", "missing.toml", "Cannot read missing.toml"),
    ],
)
def test_a_wrong_variable_is_named(monkeypatch, name, value, sentence):
    monkeypatch.setenv(name, value)
    assert sentence in refusal()


def test_a_container_platforms_variables_are_left_alone(monkeypatch):
    monkeypatch.setenv("HONGBI_PORT", "tcp://127.0.0.1:80")
    monkeypatch.setenv("HONGBI_SERVICE_HOST", "127.0.0.1")
    assert load_settings().web.port == 8080


def test_the_example_gives_the_defaults(monkeypatch):
    example = ROOT / "config.example.toml"
    monkeypatch.setenv("HONGBI_CONFIG", str(example))
    assert load_settings().model_dump() == Settings().model_dump()


@pytest.mark.parametrize("key", setting_keys())
def test_every_key_is_in_the_example_and_the_manual(key):
    assert f"{key.rpartition('.')[2]} = " in (ROOT / "config.example.toml").read_text(encoding="utf-8")
    assert f"`{key}`" in (ROOT / "docs" / "running.md").read_text(encoding="utf-8")
