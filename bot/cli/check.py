"""``hongbi check``."""

from collections.abc import Iterable
from functools import partial

import engine
from bot.cli import options
from bot.cli.answers import Refusal, one_by_one, print_answers
from bot.cli.texts import open_texts
from engine import Check, InputError


def check(
    text: options.Words = None,
    file: options.File = None,
    encoding: options.Encoding = "utf-8",
    language: options.Language = None,
    name: options.Engine = None,
    model: options.Model = None,
    strictness: options.Level = None,
    as_json: options.Json = False,
) -> None:
    """Find errors, and show five fixes for each clause that has one."""
    from bot.cli.terminal import show_check
    from bot.settings import load_settings

    settings = load_settings()
    level = strictness or settings.strictness
    with open_texts(text, file, encoding) as texts:
        corrector = options.open_corrector(settings, file is not None and file.is_file(), language, name, model)

        def check_batch(batch: list[str]) -> Iterable[Check | Refusal]:
            try:
                return list(engine.check_all(corrector, batch, strictness=level, language=language))
            except InputError:
                return one_by_one(partial(corrector.check, strictness=level, language=language), batch)

        print_answers(texts, check_batch, _empty, show_check, as_json)


def _empty(text: str) -> Check:
    return Check(text, "other", (), checked=False)
