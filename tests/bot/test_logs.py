import logging

import pytest
from pydantic import SecretStr

from bot.logs import logging_without
from engine import HongbiError

TOKEN = SecretStr("12:hidden")


def test_a_librarys_warning_loses_the_token(capsys):
    with logging_without(TOKEN):
        logging.getLogger("library").warning("POST %s", "/bot12%3Ahidden/getMe")
    assert capsys.readouterr().err.endswith("POST /bot12%3A<token>/getMe\n")


def test_a_crash_is_reported_without_the_token(capsys):
    with pytest.raises(SystemExit, match="1"), logging_without(TOKEN):
        raise RuntimeError(TOKEN.get_secret_value())
    assert capsys.readouterr().err.endswith("RuntimeError: 12:<token>\n")


def test_a_sentence_for_the_user_loses_the_token():
    with pytest.raises(HongbiError, match=r"^12:<token>$"), logging_without(TOKEN):
        raise HongbiError(TOKEN.get_secret_value())
