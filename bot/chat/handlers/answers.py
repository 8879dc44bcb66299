"""The author works through a card, by its buttons or by typing."""

from html import escape

from telegram.constants import MessageLimit

from bot.chat.cards import logbook, showing
from bot.chat.cards.placing import fill, place
from bot.chat.cards.reading import CJK
from bot.chat.cards.state import corrected, open_segments, span, starred
from bot.chat.markup import clip, head
from bot.chat.screen import Place, Screen, removal
from bot.chat.turn import Turn
from bot.chat.writing import Writing
from bot.store.answers import Answer
from bot.store.tables import Card, Post
from engine import Segment


def press(turn: Turn, card_id: str, revision: str, action: str) -> None:
    card = showing.pressed(turn, card_id, revision)
    if card is None:
        return
    segment = next(iter(open_segments(card)), None)
    if action in ("why", "back"):
        showing.refresh(turn, card, why=action == "why")
    elif action == "copy":
        _send_whole(turn, corrected(card))
    elif action == "write" and segment:
        _prompt(turn, card, segment, f"prompt.{'word' if card.mode == 'blank' else 'clause'}")
    elif action == "undo" and card.answers and card.answers[-1][0].by != "maintainer":
        logbook.undo(turn.db, card)
        showing.refresh(turn, card)
    elif act := _act(card, segment, action):
        logbook.answer(turn.db, card, act)
        showing.refresh(turn, card)
    else:
        turn.tell("stale")


def dismiss(turn: Turn, card_id: str, _revision: str) -> None:
    """The author, the helper or an admin takes it out of the group. What was answered stays logged."""
    card = showing.find(turn, card_id)
    if card is None:
        return
    if turn.learner.id not in (card.user_id, card.helper_id) and not turn.is_admin():
        turn.tell("not-yours")
        return
    turn.queue(removal(turn.chat_id, turn.pressed_id))
    if shown := turn.db.get(Post, (turn.chat_id, turn.pressed_id)):
        turn.db.delete(shown)
    if all(each is shown for each in card.posts):
        turn.db.delete(card)


def replied_post(turn: Turn) -> Post | None:
    return turn.db.get(Post, (turn.chat_id, turn.replied.id)) if turn.replied else None


def typed(turn: Turn, prompt: Post) -> None:
    """A reply to Write my own."""
    card, text = prompt.card, Writing.of(turn.message).text.strip()
    if card is None or card.revision != prompt.revision:
        turn.tell("prompt.late")
        return
    if not showing.is_author(turn, card):
        turn.tell("not-yours")
        return
    segment = open_segments(card)[0]
    act = _typed_act(card, segment, text) if CJK.search(text) else ()
    turn.queue(removal(prompt.chat_id, prompt.message_id))
    if act:
        logbook.answer(turn.db, card, act)
        showing.refresh(turn, card)
        turn.mark()
    else:
        _prompt(turn, card, segment, "prompt.again")


def _act(card: Card, segment: Segment | None, action: str) -> tuple[Answer, ...]:
    if action == "accept" and not card.answers:
        return card.proposed
    if action == "all":
        return tuple(Answer(*span(each), None, each.candidates[0].edits, 1) for each in starred(card))
    if segment and action in ("mine", "skip"):
        return (Answer(*span(segment), "button" if action == "mine" else None),)
    if segment and action.isdigit() and int(action) <= len(segment.candidates):
        return (Answer(*span(segment), "button", segment.candidates[int(action) - 1].edits, int(action)),)
    return ()


def _typed_act(card: Card, segment: Segment, text: str) -> tuple[Answer, ...]:
    """Typing the segment as it stands says that it is right."""
    original = card.check.text[segment.start : segment.end]
    if card.mode == "blank":
        return (fill(card.check, text, span(segment)),)
    unchanged = CJK.findall(text) in (CJK.findall(original), CJK.findall(card.check.text))
    return place(card.check, text, "typed", span(segment)) or ((Answer(*span(segment), "typed"),) if unchanged else ())


def _prompt(turn: Turn, card: Card, segment: Segment, key: str) -> None:
    """In a group, the forced reply reaches the author because it replies to their message."""
    text = turn.t(key, text=clip(card.check.text[segment.start : segment.end], 1000))
    target = turn.here.reply_to or (card.message_id if turn.in_group else turn.pressed_id)
    screen = Screen(text, placeholder=turn.t("prompt.placeholder"))
    turn.send(screen, Place(turn.chat_id, turn.here.thread_id, target), role="prompt", card=card)


def _send_whole(turn: Turn, text: str) -> None:
    """For a text that is too long for a copy button. A tap copies a block."""
    while part := head(text, MessageLimit.MAX_TEXT_LENGTH):
        turn.send(Screen(f"<pre>{escape(part, quote=False)}</pre>"), role="notice")
        text = text[len(part) :]
