"""A learner's ``/settings``."""

from typing import get_args

from bot.chat.menu import own_menu
from bot.chat.screen import Screen, button
from bot.chat.turn import Turn
from bot.chat.voice import Voice
from engine import Strictness
from engine.explanation import LOCALES

_DEFAULT = "auto"


def _choices(turn: Turn) -> dict[str, tuple[str, ...]]:
    """Scripts and readings are those of the enabled languages."""
    languages = turn.offer.languages
    choices = {
        "language": (_DEFAULT, *turn.settings.languages),
        "script": (_DEFAULT, *dict.fromkeys(name for each in languages for name in each.scripts)),
        "strictness": get_args(Strictness),
        "readings": (_DEFAULT, *dict.fromkeys(name for each in languages for name in each.readings)),
        "locale": LOCALES,
    }
    return {name: values for name, values in choices.items() if len(values) > 1}


def show(turn: Turn, name: str | None = None, value: str | None = None) -> None:
    """The list of settings, or one setting's choices. Choosing returns to the list."""
    choices = _choices(turn)
    if name and (name not in choices or (value and value not in choices[name])):
        turn.tell("stale")
        return
    if name and value:
        _set(turn, name, value)
    t = Voice.of(turn.learner)
    if name and not value:
        ticks = {each: "✓ " if each == _current(turn, name) else "" for each in choices[name]}
        rows = [[button(tick + t(f"{name}.{each}"), "set", name, each)] for each, tick in ticks.items()]
        turn.show(Screen(f"<b>{t(name)}</b>\n{t(f'{name}.about')}", [*rows, [button(t("button.back"), "set")]]))
    else:
        values = {each: t(f"{each}.{_current(turn, each)}") for each in choices}
        turn.show(Screen(t("settings"), [[button(f"{t(each)}: {now}", "set", each)] for each, now in values.items()]))


def _current(turn: Turn, name: str) -> str:
    defaults = {"strictness": turn.settings.strictness, "locale": Voice.of(turn.learner).locale}
    chosen = getattr(turn.learner, name)
    return chosen if chosen in _choices(turn)[name] else defaults.get(name, _DEFAULT)


def _set(turn: Turn, name: str, value: str) -> None:
    setattr(turn.learner, name, None if value == _DEFAULT else value)
    turn.db.add(turn.learner)
    if name == "locale":
        turn.queue(own_menu(turn.chat_id, value, maintainer=turn.is_maintainer))
