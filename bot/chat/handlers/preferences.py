"""A learner's ``/settings``."""

from typing import get_args

from bot.chat.cards.reading import LANGUAGES
from bot.chat.menu import own_menu
from bot.chat.screen import Screen, button
from bot.chat.turn import Turn
from bot.chat.voice import Voice
from engine import Strictness
from engine.explanation import LOCALES, Readings

_DEFAULT = "auto"
CHOICES: dict[str, tuple[str, ...]] = {
    "language": (_DEFAULT, *LANGUAGES),
    "script": (_DEFAULT, "simplified", "traditional"),
    "strictness": get_args(Strictness),
    "readings": (_DEFAULT, *get_args(Readings)),
    "locale": LOCALES,
}


def show(turn: Turn, name: str | None = None, value: str | None = None) -> None:
    """The list of settings, or one setting's choices. Choosing returns to the list."""
    if name and (name not in CHOICES or (value and value not in CHOICES[name])):
        turn.tell("stale")
        return
    if name and value:
        _set(turn, name, value)
    t = Voice.of(turn.learner)
    if name and not value:
        ticks = {each: "✓ " if each == _current(turn, name) else "" for each in CHOICES[name]}
        rows = [[button(tick + t(f"{name}.{each}"), "set", name, each)] for each, tick in ticks.items()]
        turn.show(Screen(f"<b>{t(name)}</b>\n{t(f'{name}.about')}", [*rows, [button(t("button.back"), "set")]]))
    else:
        values = {each: t(f"{each}.{_current(turn, each)}") for each in CHOICES}
        turn.show(Screen(t("settings"), [[button(f"{t(each)}: {now}", "set", each)] for each, now in values.items()]))


def _current(turn: Turn, name: str) -> str:
    defaults = {"strictness": turn.settings.strictness, "locale": Voice.of(turn.learner).locale}
    return getattr(turn.learner, name) or defaults.get(name, _DEFAULT)


def _set(turn: Turn, name: str, value: str) -> None:
    setattr(turn.learner, name, None if value == _DEFAULT else value)
    turn.db.add(turn.learner)
    if name == "locale":
        turn.queue(own_menu(turn.chat_id, value, maintainer=turn.is_maintainer))
