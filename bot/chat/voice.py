"""The interface text, in the user's language. It is Telegram HTML, and lives in ``locales/``."""

from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.store.tables import Learner

FOLDER = Path(__file__).parent / "locales"
_TRADITIONAL = {"hant", "tw", "hk", "mo"}


@dataclass(frozen=True, slots=True)
class Voice:
    locale: str = "en"

    @classmethod
    def of(cls, learner: Learner | None) -> "Voice":
        """Their choice, or else the language of their Telegram app."""
        if learner is None:
            return cls()
        if learner.locale:
            return cls(learner.locale)
        language, *rest = (learner.telegram_language or "").lower().split("-")
        if language == "zh":
            return cls("zh-Hant" if _TRADITIONAL.intersection(rest) else "zh-Hans")
        return cls("ja" if language == "ja" else "en")

    def __call__(self, key: str, **values: str | int) -> str:
        """``key`` is a message, or ``message.attribute``. The values are escaped."""
        bundle = _bundle(self.locale)
        name, _, attribute = key.partition(".")
        message = bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        safe = {slot: escape(value) if isinstance(value, str) else value for slot, value in values.items()}
        text, errors = bundle.format_pattern(pattern, safe)
        if errors:
            raise errors[0]
        return str(text)


@cache
def _bundle(locale: str) -> FluentBundle:
    bundle = FluentBundle([locale], use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / f"{locale}.ftl").read_text(encoding="utf-8")))
    return bundle
