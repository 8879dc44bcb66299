import pytest

from bot.review import access
from bot.review.record import Reviewer
from bot.settings import load_settings
from bot.store import open_store


@pytest.mark.parametrize(
    ("variable", "value", "base"),
    [
        ("PORT", "9000", "http://127.0.0.1:9000/"),
        ("HOST", "::", "http://[::1]:8080/"),
        ("PUBLIC_URL", "https://example.org/hongbi", "https://example.org/hongbi/"),
    ],
)
def test_it_prints_a_link_in_the_given_name_with_no_token_set(hongbi, monkeypatch, variable, value, base):
    monkeypatch.setenv(f"HONGBI_WEB__{variable}", value)
    address, token = hongbi("console", "--name", "小林").out.strip().split("?token=")
    assert address == f"{base}console/sign-in"
    settings = load_settings()
    with open_store(settings.data_dir) as store, store.transaction() as db:
        assert access.holder(db, settings, "link", token) == Reviewer("小林")


def test_a_blank_name_is_refused(hongbi):
    assert hongbi("console", "--name", " ").status == 2
