"""LanguageTool's HTTP protocol, so that its editor and browser add-ons can use Hongbi."""

from bot.web.languagetool.routes import LanguageTool

__all__ = ["LanguageTool"]
