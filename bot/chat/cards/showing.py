"""Puts a card before its readers, keeps its copies alike, and vets the presses on it."""

import time
from typing import Any

from bot.chat.cards.state import choices
from bot.chat.cards.view import CardView
from bot.chat.offer import Offer
from bot.chat.screen import Place, Screen, redrawing, removal
from bot.chat.turn import Turn
from bot.store.tables import Card, Outgoing, Post

_DELETABLE = 47 * 3600
"""Telegram lets a bot delete a message for 48 hours, and edit it for ever."""


def view(turn: Turn, card: Card, chat_id: int, **options: Any) -> CardView:
    anyone = bool(turn.settings.telegram.maintainers) or card.chat_id < 0
    return CardView(
        card, Offer.of(turn.settings, card.learner), in_group=chat_id < 0, can_ask=card.own and anyone, **options
    )


def origin(card: Card) -> Place:
    return Place(card.chat_id, card.thread_id, card.message_id)


def post(turn: Turn, card: Card, place: Place, fallback: dict[str, Any] | None = None) -> None:
    turn.db.add(card)
    screen = view(turn, card, place.chat_id).screen()
    turn.send(screen, place, role="request" if card.mode in ("ask", "fix") else "card", card=card, fallback=fallback)


def post_line(turn: Turn, card: Card) -> None:
    turn.db.add(card)
    turn.send(_line(turn, card), role="line", card=card)


def refresh(turn: Turn, card: Card, **options: Any) -> None:
    """Redraw every copy. The pressed one may be a copy that was sent twice, and is not on record."""
    for each in card.posts:
        if each.role == "prompt" and each.revision != card.revision:  # Or it would swallow the next message.
            take_down(turn, each)
    redraw(turn, card, *([(turn.chat_id, turn.pressed_id)] if turn.press else []), **options)


def redraw(turn: Turn, card: Card, *others: tuple[int, int], **options: Any) -> None:
    places = [(each.chat_id, each.message_id) for each in card.posts if each.role in ("card", "request")]
    for chat_id, message_id in dict.fromkeys([*others, *places]):
        turn.edit(view(turn, card, chat_id, **options).screen(), chat_id, message_id)


def refresh_lines(turn: Turn, card: Card) -> None:
    for each in card.posts:
        if each.role == "line" and choices(card.check):
            turn.edit(_line(turn, card), each.chat_id, each.message_id)
        elif each.role == "line":
            take_down(turn, each)


def take_down(turn: Turn, shown: Post) -> None:
    for call in removals(turn, shown):
        turn.queue(call)
    turn.db.delete(shown)


def removals(turn: Turn, shown: Post) -> list[Outgoing]:
    """A message that may be too old to delete is emptied first."""
    place = shown.chat_id, shown.message_id
    old = shown.card and shown.card.created_at < time.time() - _DELETABLE
    return [*([redrawing(Screen(turn.t("withdrawn")), *place)] if old else []), removal(*place)]


def find(turn: Turn, card_id: str) -> Card | None:
    """The pressed card. One that has expired loses its buttons."""
    card, shown = turn.db.get(Card, card_id), turn.db.get(Post, (turn.chat_id, turn.pressed_id))
    if shown and shown.card_id != card_id:  # A client can send any data from any message.
        turn.tell("stale")
        return None
    if card is None:
        turn.tell("expired")
        turn.call("editMessageReplyMarkup", turn.chat_id, message_id=turn.pressed_id)
    return card


def is_author(turn: Turn, card: Card) -> bool:
    """An anonymous sender presses under their own name, so the group's admins may answer for them."""
    if card.user_id is None:
        return turn.chat_id == card.chat_id and turn.is_admin()
    return turn.user is not None and turn.user.id == card.user_id


def pressed(turn: Turn, card_id: str, revision: str) -> Card | None:
    """The card, if its author pressed it as it now stands. A double tap finds it moved on."""
    card = find(turn, card_id)
    if card is None:
        return None
    if not is_author(turn, card):
        turn.tell("not-yours")
    elif card.revision != int(revision):
        turn.tell("moved-on")
        refresh(turn, card)
    else:
        return card
    return None


def _line(turn: Turn, card: Card) -> Screen:
    return view(turn, card, card.chat_id).line(turn.link(card.id))
