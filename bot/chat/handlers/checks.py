"""A text comes in, and a card goes out."""

from sqlalchemy import select
from telegram import Message

from bot.blanks import CJK
from bot.chat.cards import logbook, showing
from bot.chat.cards.editing import read_again
from bot.chat.cards.reading import new_card, read
from bot.chat.cards.state import choices
from bot.chat.handlers import automatic
from bot.chat.screen import Button, Place, Screen
from bot.chat.turn import Turn, author_of
from bot.chat.writing import Writing
from bot.store.tables import Card, Tally


def check_message(turn: Turn) -> None:
    _check(turn, turn.message, turn.here)


def check_command(turn: Turn) -> None:
    """``/check`` with a text, or as a reply."""
    replied = turn.replied
    if Writing.of(turn.message).text:
        check_message(turn)
    elif replied is None or (replied.from_user and replied.from_user.id == turn.bot.id):
        turn.tell("check-how")
    elif turn.user is None:  # Even a message from the same group or channel may be another person's.
        turn.tell("anonymous")
    elif author_of(replied) == turn.user:
        _check_again(turn, replied)
    else:
        _check_anothers(turn, Writing.of(replied))


def example(turn: Turn) -> None:
    card = new_card(turn, Writing(turn.offer.example()), own=False)
    read(turn, card)
    showing.post(turn, card, turn.here)


def look_again(turn: Turn, card_id: str, revision: str, how: str) -> None:
    """Look harder, or check a text whose brackets were no request."""
    card = showing.pressed(turn, card_id, revision)
    if card is None:
        return
    clean = card.mode == "check" and not choices(card.check)
    if card.answers or not (clean if how == "harder" else card.mode == "blank"):
        turn.tell("stale")
        return
    read(turn, card, blanks=False, harder=how == "harder")
    card.revision += 1
    showing.refresh(turn, card)


def may_have_card(turn: Turn) -> bool:
    """Whether an edited message has a card, or may have one by the time that its turn comes."""
    asked = not turn.in_group or Writing.of(turn.message).command in ("check", "fix")
    return asked or bool(_cards(turn, turn.message)) or automatic.covers(turn)


def edited(turn: Turn) -> None:
    writing = Writing.of(turn.message)
    for card in _cards(turn, turn.message):
        if (writing.text, writing.protected) == (card.written, card.protected) or turn.group.paused:
            continue
        read_again(turn, card, writing)
        showing.refresh_lines(turn, card)
        if card.unasked and not choices(card.check) and not any(each.chat_id > 0 for each in card.posts):
            for shown in (each for each in card.posts if each.role != "line"):
                showing.take_down(turn, shown)
        else:
            showing.refresh(turn, card)


def _cards(turn: Turn, message: Message) -> list[Card]:
    query = select(Card).filter_by(chat_id=turn.chat_id, message_id=message.id)
    return list(turn.db.scalars(query.where(Card.mode.not_in(["ask", "fix"]))))


def _check_again(turn: Turn, message: Message) -> None:
    """A message that has a card gets a copy of it, so that one mistake is not logged twice."""
    writing, place = Writing.of(message), Place(turn.chat_id, turn.here.thread_id, message.id)
    wanted = (writing.text, turn.learner.strictness or turn.settings.strictness)
    if card := next((each for each in _cards(turn, message) if (each.written, each.strictness) == wanted), None):
        showing.post(turn, card, place)
    else:
        _check(turn, message, place)


def _check(turn: Turn, message: Message, place: Place) -> None:
    card = new_card(turn, Writing.of(message), own=not message.forward_origin, message_id=message.id)
    read(turn, card)
    if card.mode == "check" and logbook.is_logged(card):
        characters = len(CJK.findall(card.written))
        turn.db.add(Tally(learner=card.learner, characters=characters, flagged=len(choices(card.check))))
    showing.post(turn, card, place)


def _check_anothers(turn: Turn, writing: Writing) -> None:
    """Nobody is corrected in public unasked. A user who never started the bot gets a link to the answer."""
    card = new_card(turn, writing, own=False)
    read(turn, card)
    link = Screen(turn.t("in-private"), [[Button(text=turn.t("button.private"), url=turn.link(card.id))]])
    showing.post(turn, card, Place(turn.learner.id), fallback=link.at(turn.here) if turn.in_group else None)
    if turn.in_group:
        turn.mark()
