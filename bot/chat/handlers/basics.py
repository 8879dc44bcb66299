"""The first words, help, and the short refusals."""

from bot.chat.cards import showing
from bot.chat.handlers import inline
from bot.chat.menu import MAINTAINERS_MENU, own_menu
from bot.chat.screen import Button, Screen, button
from bot.chat.sweep import CARD_DAYS
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.store.tables import Card


def start(turn: Turn) -> None:
    """A link from a group carries the id of the card to open."""
    card_id = Writing.of(turn.message).text
    card = turn.db.get(Card, card_id)
    if card and card.user_id == turn.learner.id:
        showing.post(turn, card, turn.here)
        return
    if card or len(card_id) == 16:
        turn.tell("not-yours" if card else "expired")
    else:
        turn.send(Screen(turn.offer.say("start", days=CARD_DAYS), [[button(turn.t("button.example"), "example")]]))
        if turn.is_maintainer:
            turn.queue(own_menu(turn.chat_id, turn.t.locale, maintainer=True))


def explain_use(turn: Turn) -> None:
    text = turn.offer.say("help.group" if turn.in_group else "help", bot=turn.bot.username)
    extra = "\n".join(f"/{name} – {turn.t(f'menu.{name}')}" for name in MAINTAINERS_MENU)
    turn.send(Screen(f"{text}\n\n{extra}" if turn.is_maintainer else text), role="notice")


def private_only(turn: Turn) -> None:
    link = Button(text=turn.t("button.private"), url=turn.link(Writing.of(turn.message).command or ""))
    turn.send(Screen(turn.t("private-only"), [[link]]), role="notice")


def groups_only(turn: Turn) -> None:
    turn.tell("groups-only")


def stale(turn: Turn) -> None:
    turn.tell("stale")


def slow_down(turn: Turn, limit: int) -> None:
    if turn.update.inline_query:
        inline.respond(turn, {}, turn.t("inline.slow-down", limit=limit))
    elif _is_waiting(turn):
        turn.tell("slow-down.presses" if turn.press else "slow-down", limit=limit)


def apologise(turn: Turn) -> None:
    if _is_waiting(turn):
        turn.send(Screen(turn.t("sorry")), role="notice")


def ignore(turn: Turn) -> None:
    """The update is erased, and nothing is said."""


def _is_waiting(turn: Turn) -> bool:
    """Whether someone expects an answer, as they do not from automatic checking."""
    if turn.press:
        return bool(turn.chat_id)
    message = turn.update.message or turn.update.edited_message
    return message is not None and (not turn.in_group or bool(Writing.of(message).command and not turn.group.paused))
