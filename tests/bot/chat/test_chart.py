import pytest
from PIL import ImageFont

from bot.chat.chart import FONT
from bot.chat.voice import Voice
from engine.explanation import LOCALES
from engine.languages.explainer import message_files


@pytest.mark.parametrize("locale", LOCALES)
def test_the_shipped_font_draws_every_title(locale):
    """If a title gains a character, run bot/chat/fonts/subset.sh."""
    lines = [line for path in message_files(locale) for line in path.read_text(encoding="utf-8").splitlines()]
    titles = [line.partition("=")[2] for line in lines if line[:1].isalpha()]
    font = ImageFont.truetype(FONT, 20)
    missing = bytes(font.getmask("\U0010ffff"))
    needed = {*"".join(titles), *Voice(locale)("stats.kinds"), *Voice(locale)("stats.trend"), *"0123456789.-–"}
    assert [char for char in needed - {" "} if bytes(font.getmask(char)) == missing] == []
