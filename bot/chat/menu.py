"""The command menus: one for private chats, one for groups, and one for their admins."""

import asyncio
from contextlib import suppress
from functools import partial

from telegram import Bot, BotCommand, BotCommandScope
from telegram.error import TelegramError

from bot.chat.client import persist
from bot.chat.voice import Voice
from bot.store.tables import Outgoing

PRIVATE_MENU = ("practice", "stats", "history", "export", "settings", "privacy", "forget", "help")
MAINTAINERS_MENU = ("review", "console")
_GROUP_MENU = ("check", "fix", "correctme", "help")
_MENUS = {
    BotCommandScope.ALL_PRIVATE_CHATS: PRIVATE_MENU,
    BotCommandScope.ALL_GROUP_CHATS: _GROUP_MENU,
    BotCommandScope.ALL_CHAT_ADMINISTRATORS: (*_GROUP_MENU, "settings", "pause", "resume"),
}
_LOCALES = {None: "en", "zh": "zh-Hans", "ja": "ja"}
"""Telegram takes two-letter codes only. A user who picks a language gets a menu of their own."""
_PATIENCE = 600.0


def menu(t: Voice, commands: tuple[str, ...]) -> list[BotCommand]:
    return [BotCommand(command, t(f"menu.{command}")) for command in commands]


def own_menu(chat_id: int, locale: str | None, *, maintainer: bool = False) -> Outgoing:
    """The call that gives one private chat a menu in this language, or takes that menu away."""
    scope = {"scope": {"type": BotCommandScope.CHAT, "chat_id": chat_id}}
    if locale is None:
        return Outgoing(chat_id=chat_id, method="deleteMyCommands", params=scope)
    names = (*MAINTAINERS_MENU, *PRIVATE_MENU) if maintainer else PRIVATE_MENU
    commands = [each.to_dict() for each in menu(Voice(locale), names)]
    return Outgoing(chat_id=chat_id, method="setMyCommands", params={"commands": commands, **scope})


async def register_menus(bot: Bot) -> None:
    for code, locale in _LOCALES.items():
        for scope, names in _MENUS.items():
            commands = await asyncio.to_thread(menu, Voice(locale), names)  # The first use parses the locale's file.
            with suppress(TelegramError):
                await persist(partial(bot.set_my_commands, commands, BotCommandScope(scope), code), _PATIENCE)
