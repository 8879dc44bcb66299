"""``hongbi suggest``."""

from functools import partial

from bot.cli import options
from bot.cli.answers import one_by_one, print_answers
from bot.cli.texts import open_texts
from engine import Suggestions


def suggest(
    text: options.Words = None,
    file: options.File = None,
    encoding: options.Encoding = "utf-8",
    language: options.Language = None,
    name: options.Engine = None,
    model: options.Model = None,
    _strictness: options.IgnoredLevel = None,
    as_json: options.Json = False,
) -> None:
    """Suggest five words for the one [word] or [] in a text."""
    from bot.cli.terminal import show_suggestions
    from bot.settings import load_settings

    settings = load_settings()
    with open_texts(text, file, encoding) as texts:
        answer = partial(options.open_corrector(settings, False, language, name, model).suggest, language=language)
        print_answers(texts, partial(one_by_one, answer), _empty, show_suggestions, as_json)


def _empty(text: str) -> Suggestions:
    return Suggestions(text, "other", 0, 0, ())
