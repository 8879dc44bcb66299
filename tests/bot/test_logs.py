import logging

import pytest

from bot.logs import logging_without
from bot.settings import Settings
from engine import HongbiError

TOKEN, KEY = "12:hidden", "the-servers-own-key"
SECRETS = Settings(telegram={"token": TOKEN}, web={"key": KEY}).secrets


def test_a_librarys_warning_loses_the_token(capsys):
    with logging_without(SECRETS):
        logging.getLogger("library").warning("POST %s", "/bot12%3Ahidden/getMe")
    assert capsys.readouterr().err.endswith("POST /bot12%3A<secret>/getMe\n")


def test_a_crash_is_reported_without_the_token(capsys):
    with pytest.raises(SystemExit, match="1"), logging_without(SECRETS):
        raise RuntimeError(TOKEN, KEY)
    assert capsys.readouterr().err.endswith("RuntimeError: ('12:<secret>', '<secret>')\n")


def test_a_sentence_for_the_user_loses_the_token():
    with pytest.raises(HongbiError, match=r"^12:<secret>$"), logging_without(SECRETS):
        raise HongbiError(TOKEN)
