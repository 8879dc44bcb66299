"""A message with its buttons, and the calls that show one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Required, TypedDict

from telegram.constants import ParseMode

from bot.store.tables import Outgoing


class Button(TypedDict, total=False):
    """As Telegram takes it: a label and one action. PTB's class is slow to build and to serialise."""

    text: Required[str]
    callback_data: str
    url: str
    copy_text: dict[str, str]


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, a topic in it, and a message to reply to."""

    chat_id: int
    thread_id: int | None = None
    reply_to: int | None = None


@dataclass(frozen=True, slots=True)
class Screen:
    """``text`` is HTML. ``placeholder`` makes it a forced reply."""

    text: str
    rows: Sequence[Sequence[Button]] = ()
    placeholder: str | None = None

    def params(self) -> dict[str, Any]:
        params: dict[str, Any] = {"text": self.text, "parse_mode": ParseMode.HTML}
        params["link_preview_options"] = {"is_disabled": True}
        if keyboard := [list(row) for row in self.rows if row]:
            params["reply_markup"] = {"inline_keyboard": keyboard}
        if self.placeholder:
            forced = {"force_reply": True, "selective": True, "input_field_placeholder": self.placeholder}
            params["reply_markup"] = forced
        return params

    def at(self, place: Place) -> dict[str, Any]:
        """The parameters of ``sendMessage``. Nobody's phone rings for the bot in a group."""
        params = self.params() | {"chat_id": place.chat_id, "message_thread_id": place.thread_id}
        if place.reply_to:
            params["reply_parameters"] = {"message_id": place.reply_to, "allow_sending_without_reply": True}
        return params | ({"disable_notification": True} if place.chat_id < 0 else {})


def button(label: str, *data: object) -> Button:
    return Button(text=label, callback_data=":".join(map(str, data)))


def in_rows(buttons: Sequence[Button], width: int = 2) -> list[Sequence[Button]]:
    return [buttons[at : at + width] for at in range(0, len(buttons), width)]


def removal(chat_id: int, message_id: int) -> Outgoing:
    return Outgoing(chat_id=chat_id, method="deleteMessage", params={"chat_id": chat_id, "message_id": message_id})


def redrawing(screen: Screen, chat_id: int, message_id: int) -> Outgoing:
    params = {"chat_id": chat_id, "message_id": message_id, **screen.params()}
    return Outgoing(chat_id=chat_id, method="editMessageText", params=params)
